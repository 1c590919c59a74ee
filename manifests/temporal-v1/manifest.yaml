format: 1
name: temporal-v1
title: Does the value that held at the time asked come first, given only words and timestamps?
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
stream_sha256: abb4c4dec3db060dd6f63c8c4ec16776103f402247abbedc15a1ac2201125e77
key_sha256: 3daf47b4259723671630da014c2083740e6c3491e6cb3cb5ad02214c83a503d9
source:
  builder: temporal
  version: 1
  seed: v1
  licence: MIT
