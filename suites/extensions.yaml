# What the suites for all routines do not reach in the extensions of OpenBLAS, MKL and BLIS.
version: 1
cases:
  - name: known-answer
    labels: [quick]
    routine: axpby
    n: 2
    alpha: 2
    beta: -3
    x: {values: [1, 2]}
    y: {values: [10, 20]}
    expect: {y: {values: [-28, -56]}}
  - name: scalars
    labels: [quick]
    routine: axpby
    n: [3, 37]
    alpha: &scalars [0, 1, 0.7, 0.7i]
    beta: *scalars
    each: [{}, {incx: -2, incy: 3}]

  # The extrema, with the answer in each place of the vector, tied, and on one side of zero
  - &answer {name: known-answer, labels: [quick], n: 5, x: {values: [2, -7, 4, -1, 3]}, routine: sum, expect: {result: 1}}
  - {<<: *answer, routine: amax, expect: {result: 7}}
  - {<<: *answer, routine: amin, expect: {result: 1}}
  - {<<: *answer, routine: max, expect: {result: 4}}
  - {<<: *answer, routine: min, expect: {result: -7}}
  - {<<: *answer, routine: imax, expect: {result: 3}}
  - {<<: *answer, routine: imin, expect: {result: 2}}
  - name: extremum-near-the-limit                 # A search may start from a number that is not extreme enough.
    labels: [quick]
    routine: [iamax, iamin, amax, amin, max, min, imax, imin]
    n: 3
    each:
      - {type: s, x: [{values: [3.3e38, 3.2e38, 3.4e38]}, {values: [-3.3e38, -3.2e38, -3.4e38]}]}
      - {type: d, x: [{values: [1.6e308, 1.5e308, 1.7e308]}, {values: [-1.6e308, -1.5e308, -1.7e308]}]}
  - name: placed-extremum
    labels: [quick]
    routine: &extrema [amax, amin, max, min, imax, imin]
    n: [1..9, 33, 67]
    incx: [1, 2]
    x: &placed {plant: [{first: &extreme [9, -9, 0]}, {middle: *extreme}, {last: *extreme}]}
    type: [s, d]
  - name: placed-extremum-long
    routine: *extrema
    n: [10..17, 31, 32, 63..65, 129, 1025, 20001]
    incx: [1, 3]
    x: *placed
  - name: ties
    labels: [quick]
    routine: *extrema
    n: [7, 70, 1025]
    incx: [1, 2]
    x: [ones, zero, integers]
  - name: one-sign
    labels: [quick]
    routine: *extrema
    n: 3
    x: [{values: [-3, -1, -2]}, {values: [3, 1, 2]}]

  # omatcopy and imatcopy on matrices that are not square. The leading dimensions of imatcopy are
  # plain integers, which no role sets.
  - name: known-answer
    labels: [quick]
    routine: imatcopy
    trans: T
    m: 2
    n: 3
    alpha: 2
    ab: {values: [1, 2, 3, 4, 5, 6]}
    expect: {ab: {values: [2, 6, 10, 4, 8, 12]}}
  - name: known-answer
    labels: [quick]
    routine: omatcopy
    type: [c, z]
    trans: R
    m: 1
    n: 2
    alpha: 1i
    a: {values: [1+2i, 3-4i]}
    expect: {b: {values: [2+1i, -4+3i]}}
  - name: shapes
    labels: [quick]
    routine: [omatcopy, imatcopy]
    layout: [column, row]
    order: &orders [C, R]
    trans: &operations [N, T, C, R]
    alpha: [1, 0.7-0.9i]
    each: [{m: 1, n: 9}, {m: 37, n: 2}, {m: 18, n: 67}, {m: 35, n: 35}]
  - name: leading-dimensions
    labels: [quick]
    routine: imatcopy
    order: *orders
    trans: *operations
    alpha: [1, 0.7-0.9i]
    each:
      - [{m: 5, n: 5}, {m: 3, n: 7}, {m: 7, n: 3}]
      - &padded [{lda: m+n, ldb: m+n}, {lda: m+n}, {ldb: m+n}, {lda: m+n, ldb: m+n+3}]
  - name: leading-dimensions-large
    routine: imatcopy
    order: *orders
    trans: *operations
    alpha: [0, 1, 0.7-0.9i]
    guard_page: [none, after]
    each: [[{m: 67, n: 67}, {m: 130, n: 33}, {m: 33, n: 300}], *padded]
  - name: long-side
    labels: [quick]
    routine: [omatcopy, imatcopy]
    layout: [column, row]
    order: *orders
    trans: [N, T]
    every: {size: 2}
    one: {size: 20001}
  - name: short-leading-dimension
    labels: [quick]
    routine: imatcopy
    order: *orders
    trans: [N, T]
    m: 4
    n: 5
    each: [{lda: 3}, {ldb: 3}]
    expect: invalid_value

  # gemm_batch. An even number of items goes in two groups, and items of different sizes in one each.
  - name: groups
    labels: [quick]
    routine: gemm
    form: [batched, strided, variable]
    layout: [column, row]
    batch_count: [1, 6]
    each:
      - [{m: 1, n: 1, k: 1}, {m: 9, n: 17, k: 5, lda: min+1, ldb: min+2, ldc: min+3}]
      - [{}, {transa: T, transb: C, beta: 0}]
  - name: groups-large
    routine: gemm
    form: variable
    layout: [column, row]
    batch_count: [2, 9]
    m: 130
    n: 110
    k: 150
    every: {option: all}

  # gemm3m forms an imaginary part as a difference, which must be exact on whole numbers.
  - name: whole-numbers
    labels: [quick]
    routine: gemm3m
    every: {option: all, read: integers}
    m: 13
    n: 9
    k: [1, 300]
