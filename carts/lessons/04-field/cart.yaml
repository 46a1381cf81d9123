format: 1
id: lesson-04
title: The field
