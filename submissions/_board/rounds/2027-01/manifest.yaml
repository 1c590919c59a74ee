format: 1
name: round-2027-01
title: Sealed round 2027-01
axis: conversation
k: 20
budget: 4000
headline: correct@20
metrics:
- correct@20
- correct@5
- correct@100
- incorrect@20
- complete@20
- characters
- auroc
- leaks
needs: []
stream_sha256: 0a497ff80a9f0914d59d0b222ebedb2ad293886d643a055de402a4cf68b66a1b
key_sha256: f8c1bf5ada94f6b2aa5d672ed972cf75b77d4b1c3732b4c24cbb14000cb85c07
source:
  builder: chat
  version: 2
  options:
    tokens: 50000
    worlds: 9
  seed: edb7d6645c52ad4645d9fd1d7006fe1074036842ec1f7ad7cd5b5fd26f73d5a0
  files:
  - name: wording.yaml
    sha256: d404420ee30faf49061b5a725a5fbd8737f7adb21b72defc58d62cca1214a72d
  licence: MIT
