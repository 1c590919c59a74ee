format: 1
name: locomo-pooled-v1
title: Find the right turns among ten conversations in one store
axis: retrieval
k: 20
headline: ndcg@10
metrics:
- ndcg@10
- ndcg@5
- recall@5
- recall@10
- mrr
- success@5
- complete@10
needs: []
stream_sha256: 58f8297ed8e3edb0c788c96aabe51e69584ee634c4bb48558edfc19c74752c19
key_sha256: 02edb6c00de6f6efedc102f1c311f335e7894852c2f2af5417b4b72fe8e4d6f4
source:
  builder: locomo
  version: 1
  options:
    layout: pooled
  seed: v1
  files:
  - name: locomo10.json
    sha256: 79fa87e90f04081343b8c8debecb80a9a6842b76a7aa537dc9fdf651ea698ff4
    url: https://raw.githubusercontent.com/snap-research/locomo/3eb6f2c585f5e1699204e3c3bdf7adc5c28cb376/data/locomo10.json
  licence: CC BY-NC 4.0
  credit: Maharana et al., "Evaluating Very Long-Term Conversational Memory of LLM Agents", ACL 2024
