format: 1
id: lesson-09
title: States, names and saving
