name: Set up memboard
description: >-
  Installs memboard from the checkout, and fetches the public data that the board may not commit.
  It runs whatever is checked out, so a workflow that judges a pull request checks out the base.

outputs:
  data:
    description: The folder that holds the fetched data. It is where memboard looks by default.
    value: ${{ steps.fetch.outputs.data }}

runs:
  using: composite
  steps:
    - uses: actions/setup-python@a309ff8b426b58ec0e2a45f0f869d46889d02405 # v6.2.0
      with:
        python-version: "3.11"

    - name: Install memboard
      shell: bash
      run: python -m pip install .

    # memboard checks each file against a committed digest whenever it reads it, so the cache needs no trust.
    - uses: actions/cache@cdf6c1fa76f9f475f3d7449005a359c84ca0f306 # v5.0.3
      with:
        path: ~/.cache/memboard/data
        key: memboard-data-${{ hashFiles('manifests/*/manifest.yaml', 'submissions/*/disputes/*.yaml') }}
        restore-keys: memboard-data-

    - name: Fetch the data
      id: fetch
      shell: bash
      run: |
        memboard data fetch
        echo "data=$HOME/.cache/memboard/data" >> "$GITHUB_OUTPUT"
