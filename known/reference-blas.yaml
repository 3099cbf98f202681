# Netlib's reference BLAS 3.11.0, which reports no version. For its CBLAS, add netlib-cblas.yaml.
version: 1
known:
  - reason: rotmg gives a wrong H when it rescales more than once
    routine: rotmg
    name: [rescaled, thresholds]
    failure: wrong values in *
