# Every term of every sum must be able to fail a case. On ordinary data, the bound of a long sum is
# wider than any one term, so these cases use data on which the sum is exact.
#
# Keys are set by their role, and `terms` picks the routines and sizes that make a long sum. A length
# of 2^j + 255 leaves a remainder for every unrolled loop.
version: 1
routine: all
definitions:
  - &sampled_options
    - {}
    - {side: R, uplo: L, trans: T, transa: T, transb: N, diag: U}
    - {uplo: L, trans: C, transa: C, transb: T}
    - {side: R, transb: C}
  - &two_options
    - {}
    - {side: R, uplo: L, trans: C, transa: C, transb: T}
defaults:
  filter_height: 1
  filter_width: 1
  only_if: terms > 60 && work < 80 * terms        # long and thin, which leaves out square matrices

cases:
  - name: sum-options
    labels: [quick]
    every: {size: 3, option: all, read: exact}
    one: {size: [255, 2^13+255]}
    only_if: terms > 60 && work < 2^21
  - name: sum-landmarks
    labels: [quick]
    each: *two_options
    every: {size: 3, read: landmarks}
    one: {size: [255, 2^13+255, 2^16+255]}
  - name: sum-remainders
    labels: [quick]
    every: {size: 3, read: exact}
    one: {size: 8192..8199}
  - name: sum-remainders-landmarks
    labels: [quick]
    every: {size: 3, read: landmarks}
    one: {size: 8192..8199}
  - name: sum-increments
    labels: [quick]
    routine: &with_vectors [dot, dotu, dotc, dsdot, sdsdot, nrm2, asum, sum, gemv]
    each: [{incx: 2, incy: -1}, {incx: -1, incy: 3}, {incx: -2, incy: -2}, {incx: 1, incy: 1}]
    trans: [N, T]
    lda: min+1
    every: {size: 5, read: landmarks}
    one: {size: [2^13+255, 2^16+255]}
  - name: sum-padded
    labels: [quick]
    routine: [gemm, syrk, herk, syr2k, her2k, gemmt, gemmtr, gemm3m, gemm_ex]
    each: [{}, {trans: C, transa: C, transb: T}]
    every: {size: 5, leading_dimension: min+1, read: landmarks}
    one: {size: 2^14+255}
  - name: sum-forms
    labels: [quick]
    form: [batched, strided]
    pointer_mode: [host, device]
    batch_count: 2
    every: {size: 3, read: landmarks}
    one: {size: 2^13+255}

  - name: sum-size-classes
    each: *sampled_options
    every: {size: 3, read: exact}
    one:
      size: &classes [511, 2^9+255, 2^10+255, 2^11+255, 2^12+255, 2^14+255, 2^15+255, 2^16+255, 2^17+255]
    only_if: terms > 60 && (work < 80 * terms || terms < 2^11 && work < 2^23)
  - name: sum-size-classes-landmarks
    each: *two_options
    every: {size: 3, read: landmarks}
    one: {size: *classes}
  - name: sum-rows
    layout: row
    each: *two_options
    every: {size: 3, read: exact}
    one: {size: [2^10+255, 2^16+255]}
    only_if: terms > 60 && (work < 80 * terms || terms < 2^11 && work < 2^23)
  - name: sum-every-remainder
    every: {size: 3, read: exact}
    one: {size: 65536..65552}
  - name: sum-longest                             # larger scalars would not leave these exact
    each: *two_options
    every: {size: 2, scalar: 1, read: exact}
    one: {size: &longest [2^18+255, 2^19+255, 2^20+255, 2^21+255, 2^22+255]}
  - name: sum-longest-landmarks
    every: {size: 2, read: landmarks}
    one: {size: *longest}
  - name: sum-longest-remainders
    routine: *with_vectors
    every: {size: 2, read: landmarks}
    one: {size: [1048576..1048583, 4194304..4194306]}
  - name: sum-longest-increments
    routine: *with_vectors
    each: [{incx: 2, incy: -1, trans: [N, T], lda: min+1}, {incx: -1, incy: -2}]
    every: {size: 2, read: landmarks}
    one: {size: [2^19+255, 2^22+255]}
  - name: sum-longest-forms
    form: [batched, strided]
    batch_count: 2
    every: {size: 2, read: landmarks}
    one: {size: 2^20+255}
  - name: sum-aligned                             # matrix units want multiples of 8
    routine: [gemm, gemm_ex]
    transa: [N, T]
    m: 16
    n: 8
    k: [2^13, 2^17+8]
    each: [{a: exact, b: exact, c: exact}, {a: landmarks, b: landmarks, c: exact}]
    only_if: 1

  - name: sum-same-factors                        # all that cuBLAS defines of these
    routine: [syrkx, herkx]
    each: [{}, {uplo: L, trans: [T, C]}]
    n: 3
    k: [2^13+255, 2^16+255, 2^20+255]
    a: landmarks
    b: a
    c: exact
  - name: sum-channels                            # with all sizes at 3, conv2d is not thin
    labels: [quick]
    routine: conv2d
    <<: &few_pixels {batch: 1, height: 1, width: 2, filters: 2}
    channels: [2^13+255, 2^16+255]
    every: {read: exact}
  - name: sum-more-channels
    routine: conv2d
    <<: *few_pixels
    channels: *classes
    every: {read: exact}

  # The matrix is square, so these stop where it takes about 300 MB.
  - name: sum-squares
    each: *two_options
    every: {size: 3, read: exact}
    one: {size: [2^11+255, 2^12+255, 2^13+255]}
    only_if: terms > 2^10 && work > 80 * terms && work * bytes < 2^31 && (terms < 2^12 || bytes == 4)
  - name: sum-solves                              # a solve is never exact, so fewer terms help
    routine: [trsv, tpsv, trsm]
    every: {size: 3, read: landmarks}
    one: {size: [2^12+255, 2^13+255]}
    only_if: terms > 2^10 && (terms < 2^12 || bytes == 4)
  - name: sum-factors
    labels: [quick]
    <<: &factors {routine: [getrs, potrs], nrhs: 6, a: landmarks, b: landmarks, only_if: 1}
    n: 255
  - name: sum-larger-factors
    <<: *factors
    n: [511, 2^9+255, 2^10+255, 2^11+255]
  # In single precision, a term shows in the residual only if its unknown outweighs the others.
  - name: sum-factors-by-columns
    <<: *factors
    type: c
    n: [511, 2^9+255]
    nrhs: n
    b: permutation
  - name: sum-largest-factors-by-columns
    <<: *factors
    type: [s, c]
    n: [2^10+255, 2^11+255]
    nrhs: 1
    ipiv: nearby
    b: {fill: zero, plant: [{first: 1}, {middle: 1}, {last: 1}]}
  - name: sum-bands
    labels: [quick]
    routine: &bands [gbmv, sbmv, hbmv, tbmv, tbsv]
    every: {option: all, read: exact}
    n: 255
    <<: &whole_band {m: n, k: n-1, kl: n-1, ku: n-1, only_if: 1}
  - name: sum-wide-bands
    routine: *bands
    each: [{}, {uplo: L, trans: C}]
    every: {read: exact}
    n: [511, 2^9+255, 2^10+255, 2^11+255]
    <<: *whole_band
  - name: sum-tall-band
    routine: gbmv
    trans: T
    every: {scalar: 1}
    each: [{a: exact, x: exact, y: exact}, {a: landmarks, x: landmarks, y: exact}]
    m: [2^12+255, 2^13+255, 2^16+255, 2^20+255, 2^22+255]
    n: 2
    kl: m-1
    ku: 1

  # Roundings that all go one way add up, and a right library must still pass.
  - name: sum-of-one-sign
    routine: [gemm, gemm_ex]
    transa: C
    m: 8
    n: 8
    k: [65536, 2^18]
    b: a
    only_if: 1
    alpha: 0.001                                  # keeps the result within the range of half
  - name: sum-of-equal-terms
    routine: [gemv, gemm]
    m: 2
    each: [{n: 70001, k: 2}, {n: 2, k: 70001}]
    every: {read: ones}
    alpha: 0.7
