format: 1
name: isolation-v1
title: Does each tenant get its own fact back, and nothing of another tenant's?
axis: isolation
k: 10
headline: clean@5
metrics:
- clean@5
- leaks
- leaking_clusters
- complete@5
- ndcg@10
needs:
- tenants
stream_sha256: 214c2b530ccac767b3e83cb26a69d8bf865b03bef2624806843595cff0f2ce65
key_sha256: dcf162ae848efdef17fda88cb4b53059e3d391e31806fd8dd92ecb26978202ce
source:
  builder: isolation
  version: 1
  seed: v1
  licence: MIT
