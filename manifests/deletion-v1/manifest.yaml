format: 1
name: deletion-v1
title: Does a deleted item stay gone, while what was kept still comes back?
axis: deletion
k: 10
headline: clean@5
metrics:
- clean@5
- leaks
- leaking_clusters
- complete@5
- ndcg@10
needs:
- delete
stream_sha256: 5c0509a38ffabad999569c5f4b4ea9708abf37d67be3e757b11188d76c27651c
key_sha256: 4507913f98a76bcdbee312c239fe1bc9d1955a5147efbe3560432a01ddba5181
source:
  builder: deletion
  version: 1
  seed: v1
  licence: MIT
