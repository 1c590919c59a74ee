format: 1
about: manifests/stored-v1
ground: key-error
statement: A fixture.
corrections:
  w0/1:
    gold:
    - i2
    wrong:
    - i1
  w1/0: null
  w2/4:
    expect: answer
