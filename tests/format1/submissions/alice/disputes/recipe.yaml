format: 1
about: manifests/recipe-v1
ground: key-error
statement: A fixture.
recipe:
  builder: locomo-audit
  sha256: 265043dca9faef89842a70d5af5a2b4cf669d64ef865bb3e4259c811356c5519
