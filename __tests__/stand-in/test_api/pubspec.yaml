name: test_api
publish_to: none
resolution: workspace
environment:
  sdk: ^3.5.0
dependencies:
  stream_channel: any
