format: 1
id: lesson-10
title: Invent a piece
