format: 1
name: locomo-abstain-v1
title: Answer questions about a real conversation only where it holds the evidence
axis: abstention
k: 20
headline: selective@5
metrics:
- selective@5
- utility@5
- false_answer
- false_abstain
- success@5
needs:
- abstain
stream_sha256: 0ac5535128ed6487d6052a4bbf0455aeb9280fb273b8a2070ef27ea05c2b7d61
key_sha256: b0cd3bea05eadb66a80c1e5003301e3442487f50f000314ebce52c3b5d857281
source:
  builder: locomo
  version: 1
  options:
    layout: abstain
  seed: v1
  files:
  - name: locomo10.json
    sha256: 79fa87e90f04081343b8c8debecb80a9a6842b76a7aa537dc9fdf651ea698ff4
    url: https://raw.githubusercontent.com/snap-research/locomo/3eb6f2c585f5e1699204e3c3bdf7adc5c28cb376/data/locomo10.json
  licence: CC BY-NC 4.0
  credit: Maharana et al., "Evaluating Very Long-Term Conversational Memory of LLM Agents", ACL 2024
