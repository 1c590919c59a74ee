format: 1
name: stress-v1
title: Does the right fact come first despite distance, look-alikes and stale values?
axis: stress
k: 10
headline: precedence@5
metrics:
- precedence@5
- complete@5
- ndcg@10
- recall@5
- mrr
needs: []
stream_sha256: 796927e3914021d4903e0ad3efaa1a88241afe8e0c0dfd334bb7d70074a09397
key_sha256: da0b738c617edd9672d8829dfe6a315d9e4a563ad307ebd49d0d65eb2c178176
source:
  builder: stress
  version: 1
  seed: v1
  licence: MIT
