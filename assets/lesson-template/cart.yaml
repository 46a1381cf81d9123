format: 1
title: Jump
