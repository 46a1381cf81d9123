format: 1
id: lesson-05
title: Pieces from a table
