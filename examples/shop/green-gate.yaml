fail-on: info
packages:
  packages/checkout: { min-coverage: 80 }
