format: 1
like:
  name: small-chat-v1
  sha256: 0ada872217ed0f82efe96dc213ddd05629de5bc68f5d0c085ac66aaebbfac94c
secret_sha256: 1496b6a0fbaa9b5b3718d035ca28641f894ec53624202c9a07b8c3336bf98bca
wording: public
seats: 40
seconds: 7200
tokens: 50000000
statement: A fixture.
worlds: 3
