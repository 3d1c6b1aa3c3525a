name: cart
publish_to: none
environment:
  sdk: ^3.7.0
dev_dependencies:
  test: ^1.24.0
