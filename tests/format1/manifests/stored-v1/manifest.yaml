format: 1
name: stored-v1
title: A fixture
axis: retrieval
k: 5
headline: ndcg@5
metrics:
- ndcg@5
- recall@5
- mrr
- success@1
- complete@5
- precedence@5
- clean@5
- selective@5
- utility@5
- false_answer
- false_abstain
- verdicts@5
- leaks
needs:
- tenants
- delete
stream_sha256: e3c08ed6526b9391afa9b66413aba1cc8741c91ba747ab75853c2180ea05befe
key_sha256: 5295e13a36f149dbc09bbf41a7d1c023341f18ddff9ba9e7a2198f297b4e1c65
source:
  builder: fixture
  version: 1
