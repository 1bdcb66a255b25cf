# Runs the tests, and if they pass publishes dist/ on GitHub Pages. See docs/publishing.md.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - name: Keep Emscripten and the browser's compiler between runs
        uses: actions/cache@v4
        with:
          path: ~/.cache/blindfold
          key: toolchain-${{ hashFiles('scripts/lib/*.js', 'package-lock.json') }}
          restore-keys: toolchain-
      - name: Install WebKit
        run: sudo apt-get update && sudo apt-get install -y webkit2gtk-driver xvfb xauth fonts-noto-cjk
      - id: pages
        uses: actions/configure-pages@v5
      - name: Build the site and test it
        run: npm test
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
