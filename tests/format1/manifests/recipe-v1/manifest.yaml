format: 1
name: recipe-v1
title: 'A fixture: retired, and built from a file that is not committed'
axis: retrieval
k: 5
headline: ndcg@5
metrics:
- ndcg@5
needs: []
stream_sha256: 80147130b14e306044a5cef3b4c60594f7de85d8f82334e815b42a925e5323f1
key_sha256: a199dc8cce54d8538c2fb9e0f41e68e5a826be2fb2e95fce654ceea77e3b3039
source:
  builder: beir
  version: 1
  options:
    split: test
  seed: fixture
  files:
  - name: fixture/corpus.jsonl
    sha256: 492b95abbcff8a283406537a2fe137bb485d03a4d950a04e4b344b2f8b896e65
    url: https://example.invalid/corpus.jsonl
  licence: MIT
  credit: 'A fixture: there is no such data.'
retired:
  why: A fixture.
  replaced_by: stored-v1
