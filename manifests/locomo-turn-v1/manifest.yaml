format: 1
name: locomo-turn-v1
title: Find the turns of a long conversation that answer a question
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
stream_sha256: 9eb987db35c1a9b3e81eb0457a06173d7bfc80e59aea2b2f910f7ef424bf3278
key_sha256: 3f1b07e0a9fb6f7848f855df6b6b3a934d54d7cd088fb011b295d714e60c5b5b
source:
  builder: locomo
  version: 1
  options:
    layout: turn
  seed: v1
  files:
  - name: locomo10.json
    sha256: 79fa87e90f04081343b8c8debecb80a9a6842b76a7aa537dc9fdf651ea698ff4
    url: https://raw.githubusercontent.com/snap-research/locomo/3eb6f2c585f5e1699204e3c3bdf7adc5c28cb376/data/locomo10.json
  licence: CC BY-NC 4.0
  credit: Maharana et al., "Evaluating Very Long-Term Conversational Memory of LLM Agents", ACL 2024
