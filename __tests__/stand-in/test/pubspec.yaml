name: test
publish_to: none
resolution: workspace
environment:
  sdk: ^3.5.0
dependencies:
  test_api: any
  test_core: any
