# compiled/ leans on Numba's internals, and no dependency has an upper bound. So a release of theirs
# can break this package while nothing here changes.
name: Newest releases

on:
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
          check-latest: true
      - name: Install the newest Numba first, so that nothing else holds it back
        run: |
          python -m venv .venv
          .venv/bin/pip install numba
          .venv/bin/pip freeze | grep -E '^(numba|llvmlite)==' | tee "$RUNNER_TEMP/newest.txt"
      - run: python tests/run.py
        env:
          PIP_CONSTRAINT: ${{ runner.temp }}/newest.txt
      - run: .venv/bin/python -m tests.proof.million --end 8000
