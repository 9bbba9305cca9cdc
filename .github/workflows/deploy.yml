name: Deploy

on:
  push:
    branches: [main]
  workflow_dispatch:

concurrency: deploy

permissions:
  contents: read

env:
  LEXICADE_ADDRESSES: ${{ vars.LEXICADE_ADDRESSES }}

jobs:
  test:
    uses: ./.github/workflows/test.yml

  # Everything on one origin, unless each site has a Cloudflare Pages project of its own.
  pages:
    needs: test
    if: vars.CLOUDFLARE_ACCOUNT_ID == ''
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/setup
      - run: pnpm build && pnpm lexicade assemble "$RUNNER_TEMP/site"
      - uses: actions/upload-pages-artifact@v3
        with:
          path: ${{ runner.temp }}/site
      - id: deployment
        uses: actions/deploy-pages@v4

  changed:
    needs: test
    if: vars.CLOUDFLARE_ACCOUNT_ID != ''
    runs-on: ubuntu-latest
    permissions:
      actions: read
      contents: read
    outputs:
      sites: ${{ steps.changed.outputs.sites }}
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: ./.github/actions/setup
      # Compared with the last deployment that worked. A run started by hand deploys every site.
      - id: changed
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          last=""
          if [ "$GITHUB_EVENT_NAME" = push ]; then
            last=$(gh run list --workflow deploy.yml --status success --limit 1 --json headSha --jq '.[].headSha')
          fi
          sites=$(pnpm exec tsx scripts/changed-sites.ts "$last")
          echo "sites=$sites" >> "$GITHUB_OUTPUT"

  site:
    needs: changed
    if: needs.changed.outputs.sites != '[]'
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        site: ${{ fromJSON(needs.changed.outputs.sites) }}
    env:
      SITE: ${{ matrix.site }}
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/setup
      - run: pnpm build --filter "@lexicade/$SITE"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npx -y wrangler@4 pages deploy "apps/$SITE/dist" --project-name "lexicade-$SITE" --branch main
        env:
          CLOUDFLARE_ACCOUNT_ID: ${{ vars.CLOUDFLARE_ACCOUNT_ID }}
          CLOUDFLARE_API_TOKEN: ${{ secrets.CLOUDFLARE_API_TOKEN }}
