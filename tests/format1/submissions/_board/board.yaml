format: 1
title: 'A fixture: every file of format 1'
url: https://example.invalid/board
repository: https://example.invalid/repository
maintainers:
- keeper
