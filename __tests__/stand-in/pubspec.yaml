# A workspace only so that `dart analyze` can resolve the packages in place.
name: stand_in
publish_to: none
environment:
  sdk: ^3.5.0
workspace:
  - stream_channel
  - test
  - test_api
  - test_core
