format: 1
name: temporal-tagged-v1
title: Does the value that held at the time asked come first, given each item's validity?
axis: time
k: 10
headline: precedence@5
metrics:
- precedence@5
- complete@5
- ndcg@10
- recall@5
- mrr
needs: []
stream_sha256: e84a167646d72ea661a50f83c8237556e8f8bfdb6678caae11f0b6e7e8559c4e
key_sha256: 3daf47b4259723671630da014c2083740e6c3491e6cb3cb5ad02214c83a503d9
source:
  builder: temporal
  version: 1
  options:
    tagged: true
  seed: v1
  licence: MIT
