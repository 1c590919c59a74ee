rules:
  # The check must take its action from the base that it checked out, which is what `./` means.
  # `$/` would take it from the workflow's own commit, which a pull request supplies.
  self-repository:
    disable: true
