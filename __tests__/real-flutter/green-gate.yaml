min-coverage: 50
