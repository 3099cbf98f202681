# Levels 2 and 3 with all sides large at once, where a library's blocking, packing and threads begin.
version: 1
routine: [gemv, gbmv, symv, sbmv, spmv, hemv, hbmv, hpmv, trmv, tbmv, tpmv, trsv, tbsv, tpsv,
          ger, geru, gerc, syr, spr, her, hpr, syr2, spr2, her2, hpr2,
          gemm, symm, hemm, syrk, herk, syr2k, her2k, trmm, trsm,
          geam, transpose, dgmm, gemmt, syrkx, herkx, trmm_out, gemm_ex]
definitions:
  - &level3 [gemm, symm, hemm, syrk, herk, syr2k, her2k, trmm, trsm, gemmt, syrkx, herkx, trmm_out, gemm_ex]
  - &with_k [gemm, syrk, herk, syr2k, her2k, gemmt, syrkx, herkx, gemm_ex]
  - &with_side [symm, hemm, trmm, trsm, trmm_out]
  # Together these hold every letter of every option, and most pairs.
  - &sampled_options
    - {trans: T, lda: min+1, ldb: min+2, ldc: min+3, incx: 2, incy: -3}
    - {side: R, uplo: L, trans: C, transa: T, transb: C, diag: U, beta: 0}
    - {uplo: L, transa: C, transb: T, alpha: 1, beta: 1}
    - {side: R, transb: T, layout: row}
defaults:
  m: n+6
  k: n+10
  kl: n-8
  ku: n-18

cases:
  - name: past-blocks
    labels: [quick]
    n: 301
    lda: min+1
    ldb: min+2
    ldc: min+3
    every: {option: all, read: exact}
  - name: past-blocks-rounded                     # whole numbers would survive a lowered precision
    labels: [quick]
    n: 320
    each: [{m: n, k: n}, {layout: row, uplo: L, side: R, beta: 0, incx: -2, incy: 2, lda: min+3, ldb: min+2, ldc: min+1}]
  - name: past-blocks-forms
    labels: [quick]
    form: [batched, strided]
    batch_count: 2
    n: 301
    pointer_mode: device
  - name: past-blocks-rows
    layout: row
    n: 301
    every: {option: all}
    only_if: bytes <= 8
  - name: between-blocks
    routine: *level3
    n: 577
    each: [{side: R, uplo: L}, {trans: C, transa: C, diag: U}]
  - name: past-1024
    n: 1031
    each: *sampled_options
    every: {read: exact}
  - name: past-1024-aligned
    n: 1088
    m: n
    k: n
  - name: same-large-factors                      # all that cuBLAS defines of these
    labels: [quick]
    routine: [syrkx, herkx]
    n: 301
    every: {option: all}
    b: a
  - name: same-larger-factors
    routine: [syrkx, herkx]
    n: 1031
    each: [{uplo: U, trans: N}, {uplo: L, trans: [T, C]}]
    b: a

  # Medium m and n under a long k. With `side`, the long dimension is that of A, or the other.
  - name: deep-sampled
    labels: [quick]
    <<: &deep {routine: *with_k, n: 67, k: 4099}
    each: [{}, {uplo: L, trans: [T, C], transa: C, transb: T}, {transb: C}]
    every: {read: exact}
  - name: deep
    <<: *deep
    every: {option: all, read: exact}
  - name: deeper
    routine: *with_k
    each: [[{n: 137, k: 2^14+255}, {n: 35, k: 2^16+255}],
           [{}, {uplo: L, trans: C, transa: C, beta: 0}, {trans: T, transb: T, layout: row, lda: min+1, ldb: min+2, ldc: min+3}]]
    every: {read: exact}
  - name: oblong-sampled
    labels: [quick]
    routine: *with_side
    side: [L, R]
    each: [&oblong [{m: 35, n: 521}, {m: 521, n: 35}], [{}, {uplo: L, diag: U}, {uplo: L, transa: C}]]
    every: {read: exact}
  - name: oblong
    routine: *with_side
    each: *oblong
    every: {option: all, read: exact}
  - name: more-oblong
    routine: *with_side
    each: [[{m: 137, n: 2053}, {m: 2053, n: 137}], [{transa: C}, {side: R, uplo: L, diag: U, lda: min+1, ldb: min+2}]]
    every: {read: exact}
  - name: long-and-medium
    labels: [quick]
    routine: &rectangles [gemv, gbmv, ger, geru, gerc, geam, transpose, dgmm]
    each: [{m: 67, n: 4099}, {m: 4099, n: 67}]
    kl: 33
    ku: 70
    every: {option: all, read: exact}
  - name: longer-and-medium
    routine: *rectangles
    each: [[{m: 137, n: 2^14+255}, {m: 2^14+255, n: 137}], [{}, {trans: C, transa: C, side: R}],
           [{}, {beta: 0, lda: min+1, incx: 2, incy: -1}]]
    kl: 140
    ku: 131
    every: {read: exact}
  - name: long-zero-scalar                        # what must be ignored holds NaN
    labels: [quick]
    routine: [gemv, gbmv, gemm, geam, symm, trsm]
    k: 5
    kl: 2
    ku: 1
    each: [[{m: 5, n: 2^14+255, side: L}, {m: 2^14+255, n: 5, side: R}], [{}, {trans: T, transa: T}]]
    one: {scalar: 0}
