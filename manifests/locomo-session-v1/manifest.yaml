format: 1
name: locomo-session-v1
title: Find the sessions of a long conversation that answer a question
axis: retrieval
k: 10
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
stream_sha256: fa9122b72e40ffa524332a4542b67600ce8588d0bd6154878283ade5cc704a9d
key_sha256: 1c024d98eada4e59af387fdd440430e36132c72f0c43333b2e0ee79c2ec49508
source:
  builder: locomo
  version: 1
  options:
    layout: session
  seed: v1
  files:
  - name: locomo10.json
    sha256: 79fa87e90f04081343b8c8debecb80a9a6842b76a7aa537dc9fdf651ea698ff4
    url: https://raw.githubusercontent.com/snap-research/locomo/3eb6f2c585f5e1699204e3c3bdf7adc5c28cb376/data/locomo10.json
  licence: CC BY-NC 4.0
  credit: Maharana et al., "Evaluating Very Long-Term Conversational Memory of LLM Agents", ACL 2024
