name: cart
description: The package that the worked ticket changes.
publish_to: none
environment:
  sdk: ^3.7.0
dev_dependencies:
  test: ^1.25.0
