format: 1
about: manifests/stored-v1
ground: key-error
statement: A fixture.
corrections:
  w3/2: null
