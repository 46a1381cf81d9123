format: 1
id: lesson-03
title: A timer and falling
