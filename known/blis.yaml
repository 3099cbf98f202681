# BLIS 0.9.0 and 2.0. For its CBLAS, add netlib-cblas.yaml.
version: 1
known:
  - reason: nrm2 of two infinities is NaN
    library_version: &old 0.9*
    routine: nrm2
    when: special == 2
    failure: NaN in result*
  - reason: herk and her2k read the imaginary part of the diagonal of C
    routine: [herk, her2k]
    when: special
    failure: NaN in C
  - reason: banded routines index with an int
    routine: [gbmv, sbmv, tbmv, tbsv]
    where: {sparse: true}
    failure: "*"
  - reason: trsm multiplies by the reciprocal of a subnormal divisor
    routine: trsm
    where: {a: subnormal}
    failure: [wrong values in B, NaN in B]
  - reason: small sgemm reads past the end of B or C, with the Haswell kernels
    library_version: *old
    routine: gemm
    where: {type: s}
    failure: "ended by SIGSEGV*: touched memory past the end of [BC]*"
