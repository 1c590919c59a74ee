format: 1
about: manifests/locomo-turn-v1
ground: key-error
statement: >-
  A published audit of LoCoMo (github.com/dial481/locomo-audit, commit 9493fb4, errors.json, CC BY-NC 4.0) gives
  other evidence than LoCoMo does for some questions. Where its evidence exactly names existing turns, and they are
  not the key's, they become the gold; elsewhere the key stands. Its licence keeps the corrections out of this
  repository, so they are built from that file, pinned by its digest. The audit was made by a model and reviewed by
  its author, and the board has not checked it question by question. So this dispute stays open: each run's score
  under the audit is shown, and does not rank.
recipe:
  builder: locomo-audit
  sha256: f298ef46263fada20688a1d672be37d4f488c6da3b19343eea55ae5c1b5fe55e
