name: CI

on:
  pull_request:
  merge_group:
  push:
    branches: [main]

permissions:
  contents: read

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

  systems:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - uses: dart-lang/setup-dart@v1
      - uses: ./
        with:
          working-directory: examples/shop
          only: cart
      - run: npm test -- __tests__/unit __tests__/gates __tests__/engine

  flutter:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest]
        engine: [auto, bundle]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: subosito/flutter-action@v2
      - id: gate
        # One of the two packages is red on purpose. The next step judges the report.
        continue-on-error: true
        uses: ./
        with:
          working-directory: __tests__/real-flutter
          test-engine: ${{ matrix.engine }}
      - run: node __tests__/real-flutter/verify.mjs
        env:
          REPORT: ${{ steps.gate.outputs.report }}
          ENGINE: ${{ matrix.engine }}

  all-green:
    if: always()
    needs: [checks, systems, flutter]
    runs-on: ubuntu-latest
    steps:
      - run: test "$RESULTS" = success,success,success
        env:
          RESULTS: ${{ join(needs.*.result, ',') }}
