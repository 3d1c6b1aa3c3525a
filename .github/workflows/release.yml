# To release: set the version in package.json, give it a section in CHANGELOG.md, build, commit, and push the tag vX.Y.Z.
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

concurrency: release

defaults:
  run:
    shell: bash

jobs:
  checks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run

  # Installs nothing, so that no dependency's code runs beside a token that can write.
  publish:
    needs: checks
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/checkout@v7
      - name: Match the tag with the version and the changelog
        run: |
          version=$(node -p 'require("./package.json").version')
          [ "$TAG" = "v$version" ] || { echo "::error::The tag is $TAG, but package.json says $version."; exit 1; }
          awk -v version="$version" '/^## / { on = ($2 == version); next } on' CHANGELOG.md > "$RUNNER_TEMP/notes.md"
          grep -q . "$RUNNER_TEMP/notes.md" || { echo "::error::CHANGELOG.md has no section $version."; exit 1; }
      - name: Publish the release with its npm package
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          npm pack --pack-destination "$RUNNER_TEMP"
          gh release create "$TAG" "$RUNNER_TEMP"/green-gate-*.tgz --verify-tag --notes-file "$RUNNER_TEMP/notes.md"
      - name: Move the major tag that workflows name
        run: git push --force origin "HEAD:refs/tags/${TAG%%.*}"
