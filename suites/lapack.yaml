# LAPACK's core on the matrices that try it, and at sizes that reach its blocked and threaded code.
# The other kinds of fault come from the suites that name every routine. See docs/lapack.md.
version: 1
routine: [getrf, getrs, getri, gesv, potrf, potrs, posv, trtri, lauum, laswp, geqrf, orgqr]
definitions:
  - &general [getrf, gesv, geqrf]
  - &rectangular [getrf, geqrf]
  - &definite [potrf, posv]
  - &with_factors [getrs, getri, potrs, trtri]
  - &with_workspace [getri, geqrf, orgqr]
  - &general_fills [graded, singular, subnormal_pivot, ties, integers, ones, zero]
  - &definite_fills [graded, singular, subnormal_pivot, indefinite, integers, ones, zero]
  - &factor_fills [graded, singular, subnormal_pivot]
defaults:
  m: n
  k: n
  k2: n
  nrhs: 3

cases:
  - name: small
    labels: [quick]
    n: [1..9, 35]
    every: {option: all}
  - name: shapes
    labels: [quick]
    routine: *rectangular
    m: [1, 2, 5, 18, 67]
    n: [1, 3, 6, 19, 70]
    lda: min+1
  - name: shapes
    labels: [quick]
    routine: orgqr
    n: [1, 6, 35]
    m: [n, n+1, 2*n+3]
    k: [0, n/2, n]
    tau: [default, some_zero]
  - name: ranges
    labels: [quick]
    routine: laswp
    n: [1, 2, 7, 33]
    k1: [1, 4]
    k2: [3, 4, 5, 12]
    incx: [1, -1, 2, -3, 0]
    ipiv: [default, nearby]
    cover: triples
  - name: nearby-pivots
    labels: [quick]
    routine: [getrs, getri]
    n: [2..5, 8, 17]
    trans: [N, T]
    nrhs: [1, 6]
    ipiv: nearby
    cover: pairs

  - name: matrices
    labels: [quick]
    routine: *general
    n: [2, 7, 40]
    m: [n, n+5, n-1]
    a: *general_fills
    cover: triples
  - name: matrices
    labels: [quick]
    routine: *definite
    n: [1, 2, 7, 40]
    uplo: [U, L]
    a: *definite_fills
    cover: triples
  - name: matrices
    labels: [quick]
    routine: *with_factors
    n: [2, 7, 40]
    every: {option: all}
    a: *factor_fills
    cover: triples
  - name: matrices
    labels: [quick]
    routine: [lauum, orgqr]
    n: [7, 40]
    uplo: [U, L]
    a: graded
  - name: ill-conditioned
    labels: [quick]
    routine: &conditioned [getrf, gesv, geqrf, potrf, posv, getrs, getri, potrs, trtri]
    requires: solves_by_substitution
    n: [2, 7, 40]
    m: [n, n+5, n-1]
    every: {option: all}
    a: ill_conditioned
    cover: pairs
  - name: near-overflow                           # its reciprocal is subnormal
    labels: [quick]
    routine: [getrf, getrs, potrf, trtri, geqrf]
    n: [2, 7]
    each:
      - {type: [s, c], a: {plant: [{first: &single [3e38, 2e38+1e38i]}, {middle: *single}]}}
      - {type: [d, z], a: {plant: [{first: &double [1.5e308, 1e308+5e307i]}, {middle: *double}]}}
  - name: bad-diagonal
    labels: [quick]
    routine: [potrf, posv, trtri, getri]
    n: [5, 40]
    every: {option: all}
    a: {plant: [{first: [0, -1]}, {middle: [0, -1]}, {last: [0, -1]}, {middle: 0, last: 0}]}
    cover: pairs

  # -1 asks the library, and calls it again with its answer.
  - name: workspaces
    labels: [quick]
    routine: *with_workspace
    n: [1, 6, 45]
    lwork: [-1, n, 3*n+1]
  - name: workspaces-of-blocks
    labels: [quick]
    routine: *with_workspace
    n: 165
    lwork: [-1, n, 5*n+1]
    cover: pairs
  - name: empty-queries
    labels: [quick]
    routine: *with_workspace
    n: 0
    lwork: [-1, 1]
  - name: small-workspace
    labels: [quick]
    routine: *with_workspace
    n: 6
    lwork: [0, n-1]
    expect: invalid_value
  - name: too-wide
    labels: [quick]
    routine: orgqr
    n: 5
    each: [{m: 4}, {k: 6}]
    expect: invalid_value

  # Each type once, with the options and shapes shared among them.
  - name: past-blocks
    labels: [quick]
    n: 301
    lda: min+1
    ldb: min+2
    each:
      - {type: s, m: n+38, uplo: U, trans: N, nrhs: 70, k: n-20}
      - {type: d, m: n, uplo: L, trans: T, nrhs: 131, k1: 3, incx: -1}
      - {type: c, m: n+6, uplo: L, trans: C, diag: U, nrhs: 1}
      - {type: z, m: n, uplo: U, trans: N, diag: U, nrhs: 35, k: n-100}
  - name: oblong
    labels: [quick]
    routine: *rectangular
    type: [s, z]
    each: [{m: 67, n: 521}, {m: 521, n: 67}]
  - name: hard-past-blocks
    labels: [quick]
    routine: [getrf, potrf, trtri]
    n: 203
    each:
      - {type: s, a: singular, uplo: L}
      - {type: d, a: subnormal_pivot}
      - {type: c, a: graded}
      - {type: z, a: singular}

  - name: every-size
    n: [10..70, 127..129]
    nrhs: [1, 9]
    every: {option: all}
    cover: pairs
  - name: every-shape
    routine: *rectangular
    m: [1..12, 31..33, 63..65]
    n: [1..12, 31..33, 63..65]
  - name: every-range
    routine: laswp
    n: [1..9, 31..33, 130]
    k1: [1, 2, 5]
    k2: [5..9, 40]
    incx: [1, -1, 2, -2]
    ipiv: [default, nearby]
    cover: triples
  - name: all-past-blocks
    n: 317
    nrhs: 67
    every: {option: all}
  - name: matrices-past-blocks
    routine: *general
    n: [131, 197]
    m: [n, n+70, n-50]
    a: *general_fills
    cover: pairs
  - name: matrices-past-blocks
    routine: *definite
    n: [131, 197]
    uplo: [U, L]
    a: *definite_fills
    cover: pairs
  - name: matrices-past-blocks
    routine: *with_factors
    n: [131, 197]
    nrhs: [1, 40]
    every: {option: all}
    a: *factor_fills
    cover: pairs
  - name: ill-conditioned-past-blocks
    routine: *conditioned
    requires: solves_by_substitution
    n: 259
    nrhs: 40
    every: {option: all}
    a: ill_conditioned
  - name: workspaces-past-blocks
    routine: *with_workspace
    n: 270
    lwork: [-1, n, 2*n-1, 2*n, 17*n+3]
  - name: more-oblong
    routine: *rectangular
    each: [{m: 137, n: 2053}, {m: 2053, n: 137}, {m: 20011, n: 9}, {m: 9, n: 20011}]
  - name: more-oblong
    routine: orgqr
    each: [{m: 2053, n: 137}, {m: 20011, n: 9}, {m: 400, n: 300, k: 140}]
  - name: many-right-sides
    routine: [getrs, gesv, potrs, posv]
    n: 67
    nrhs: 1031
    every: {option: all}
  - name: past-1024
    n: 1031
    lwork: -1
    type: d
    nrhs: 70
  - name: complex-past-1024
    routine: [getrf, potrf, geqrf]
    type: c
    uplo: L
    n: 1031
    m: n+9
    lda: min+1
    lwork: -1
  - name: hard-past-1024
    routine: [getrf, potrf]
    n: 1040
    each: [{type: s, a: singular, uplo: L}, {type: d, a: graded}]
