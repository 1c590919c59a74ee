format: 1
name: abstention-v1
title: Does it answer when there is evidence, and abstain when there is none?
axis: abstention
k: 10
headline: selective@5
metrics:
- selective@5
- utility@5
- false_answer
- false_abstain
- success@5
needs:
- abstain
stream_sha256: 03db8a402f624c7aab2fcf0c3bf1f303504c8c7e364fb879aec309179b7abec6
key_sha256: ebee1061c4a19224eb1dd2708ae3ffbb8f65c722a6ea298bc0db40e928daf856
source:
  builder: abstention
  version: 1
  seed: v1
  licence: MIT
