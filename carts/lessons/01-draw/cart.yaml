format: 1
id: lesson-01
title: Draw
