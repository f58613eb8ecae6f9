# Publishes the book on GitHub Pages: see docs/book.md.
name: Publish the book

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - name: Install Rust, with the target for the live figures and the walker
        run: |
          rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown
          rustup default stable
      - name: Build the book
        env:
          # For a class edition, set this repository variable to a list such as dungeon,walker.
          WITHHOLD: ${{ vars.BOOK_WITHHOLD }}
        run: cargo run --locked --package mazewright-book -- build ${WITHHOLD:+--withhold "$WITHHOLD"}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/book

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
