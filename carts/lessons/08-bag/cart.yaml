format: 1
id: lesson-08
title: The bag
