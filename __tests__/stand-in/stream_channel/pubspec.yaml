name: stream_channel
publish_to: none
resolution: workspace
environment:
  sdk: ^3.5.0
