# Tests the site, then publishes it. In the repository's settings, set Pages to deploy from GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache@v6
        with:
          path: ~/.cache/reckon
          key: tools-${{ hashFiles('scripts/lib/tools.sh', 'Cargo.lock') }}
      - id: site
        uses: actions/configure-pages@v6
      # This installs the Rust that the project is tested with, and leaves what it tested in dist/.
      - run: scripts/test
        env:
          CARGO_INCREMENTAL: 0
          RECKON_SITE_URL: ${{ steps.site.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
