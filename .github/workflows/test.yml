name: Test

on:
  pull_request:
  workflow_call:
    inputs:
      full:
        description: Run the slow checks too.
        type: boolean
        default: false

permissions:
  contents: read

jobs:
  test:
    if: ${{ !inputs.full }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: .ci/run

  # In Debian, which has the browsers that the slow checks install and drive.
  full:
    if: inputs.full
    runs-on: ubuntu-latest
    timeout-minutes: 90
    container:
      image: node:20-bookworm
      options: --shm-size 2g
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: ./.github/actions/setup
      - uses: mamba-org/setup-micromamba@v2
      - run: pnpm test:full
