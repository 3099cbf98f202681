# Another name for --target cublas --configuration strict.
version: 1
extends: cublas
configuration: strict
