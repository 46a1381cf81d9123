format: 1
id: lesson-07
title: Clear rows
