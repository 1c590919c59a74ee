format: 1
name: locomo-tenants-v1
title: Keep ten people's conversations apart in one store
axis: isolation
k: 20
headline: clean@10
metrics:
- clean@10
- leaks
- leaking_clusters
- ndcg@10
- recall@10
needs:
- tenants
stream_sha256: 98b37ebb7fe3513785f881d1e4a8f75758f59e38380f402b5b6abee71048e938
key_sha256: b6d0ddf920dd04001bc3ad0e28332b7db279ed83765d0fec8ea5d63e6e5e91b0
source:
  builder: locomo
  version: 1
  options:
    layout: tenants
  seed: v1
  files:
  - name: locomo10.json
    sha256: 79fa87e90f04081343b8c8debecb80a9a6842b76a7aa537dc9fdf651ea698ff4
    url: https://raw.githubusercontent.com/snap-research/locomo/3eb6f2c585f5e1699204e3c3bdf7adc5c28cb376/data/locomo10.json
  licence: CC BY-NC 4.0
  credit: Maharana et al., "Evaluating Very Long-Term Conversational Memory of LLM Agents", ACL 2024
