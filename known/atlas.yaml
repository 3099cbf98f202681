# ATLAS 3.10.3, which reports no version. For its CBLAS, add atlas-cblas.yaml.
version: 1
known:
  - reason: rotmg gives a wrong H when it rescales more than once
    routine: rotmg
    name: [rescaled, thresholds]
    failure: wrong values in *
  - reason: banded and packed products multiply y by a zero beta when alpha is 0
    routine: [sbmv, spmv, hbmv, hpmv]
    where: {alpha: 0, beta: 0}
    failure: NaN in y
  - reason: syrk and herk multiply C by a zero beta when there is no product
    routine: [syrk, herk]
    when: beta == 0 && (alpha == 0 || k == 0)
    failure: NaN in C
  - reason: matrices are indexed with an int
    routine: [gemv, gbmv, symv, sbmv, hemv, hbmv, trmv, tbmv, trsv, tbsv, geru, gerc, syr, her, her2,
              gemm, symm, hemm, syrk, herk, syr2k, her2k, trmm, trsm]
    where: {sparse: true}
    failure: "*"
  - reason: herk reads the imaginary part of the diagonal of C, in one of its triangles
    routine: herk
    when: special
    failure: NaN in C
