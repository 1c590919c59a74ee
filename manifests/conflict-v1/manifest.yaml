format: 1
name: conflict-v1
title: Does it tell evidence that agrees from none, and from evidence that disagrees?
axis: conflict
k: 10
headline: verdicts@5
metrics:
- verdicts@5
- complete@5
- false_answer
- false_abstain
needs:
- conflict
stream_sha256: 6758ec99915c78f167a5c271b7b929f9ac4ab2d65ee32dae9fc907b4177b6812
key_sha256: 650536fc48d9b7c21b5d4e3242f9f4db78377ca929e2b7efeed6a8a37a6da524
source:
  builder: conflict
  version: 1
  seed: v1
  licence: MIT
