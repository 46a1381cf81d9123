format: 1
id: lesson-06
title: Does it fit?
