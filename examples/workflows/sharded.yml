name: Green Gate

on:
  pull_request:
  merge_group:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: dart-lang/setup-dart@v1
      - id: share
        uses: green-gate/green-gate@v1
        with:
          shard: ${{ matrix.shard }}/3
      # A red shard has the findings, so its report is needed most of all.
      - if: ${{ !cancelled() && steps.share.outputs.report }}
        uses: actions/upload-artifact@v7
        with:
          name: green-gate-shard-${{ matrix.shard }}
          path: ${{ steps.share.outputs.report }}
          include-hidden-files: true
          overwrite: true

  # Require this job, and only this one.
  green-gate:
    needs: shard
    # A job that is skipped counts as passed, so this one must run whatever became of the shards.
    if: always()
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          pattern: green-gate-shard-*
          path: ${{ runner.temp }}/shards
      - uses: green-gate/green-gate@v1
        with:
          merge: ${{ runner.temp }}/shards
      # A job that was run again and broke off leaves the report of its earlier attempt behind.
      - if: needs.shard.result != 'success'
        run: echo "::error::A shard's job did not succeed." && exit 1
