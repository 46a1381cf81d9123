format: 1
id: lesson-02
title: Move with keys
