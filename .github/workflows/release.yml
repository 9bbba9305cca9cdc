name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml
    with:
      full: true

  # Opens a pull request with the new versions; once that is merged, publishes the packages.
  release:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
      # npm trusts this workflow by name, so there is no token to store.
      id-token: write
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: ./.github/actions/setup
      # npm's own message for a mismatch is a bare 404 or 422.
      - name: Check that the packages name this repository
        run: grep -F "github.com/$GITHUB_REPOSITORY.git" package.json
      - uses: changesets/action@v1
        with:
          version: pnpm version-packages
          publish: pnpm changeset publish
        env:
          GITHUB_TOKEN: ${{ github.token }}
