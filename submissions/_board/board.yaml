format: 1
title: memboard
maintainers: []
