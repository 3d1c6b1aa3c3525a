name: checkout
publish_to: none
environment:
  sdk: ^3.7.0
dependencies:
  cart:
    path: ../cart
dev_dependencies:
  test: ^1.24.0
