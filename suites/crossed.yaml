# The kinds of fault in kinds.yaml, two and three at a time: most real faults need several at once.
version: 1
routine: all
definitions:
  - &scalars [0.7-0.3i, 0, 1, -1, 1i, -1i, 0.6, 0.6i]
  - &steps [1, 2, -1, -3]
  - &ranges [large, huge, small, tiny, subnormal]
  - &planted
    plant:
      - first: &values [0, nan, inf]
      - middle: *values
      - last: [0, nan, -inf, 1+nani, 1-infi]
defaults:
  cover: pairs
  layout: [column, row]
  only_if: work < 2^22
  param: {plant: {first: -1}}                     # the flag of rotm
  filter_height: 2
  filter_width: 3
  pad_height: 1
  pad_width: 1

cases:
  # One operand beside a guard page, so that a known overrun of another does not hide its own.
  - name: edges
    labels: [quick]
    every: {size: [1, 4, 5, 16, 19], option: all, increment: [1, 2]}
    one: {array: {guard_page: [before, after]}}
  - name: edge-tails
    cover: triples
    every: {size: [1..6, 8, 11, 16, 33], option: all, increment: [1, 2, -1]}
    beta: [0, 0.6]
    one: {array: {guard_page: after}}
  # A special scalar has a loop of its own, and a length without a tail leaves nothing to end it.
  - name: edges-of-whole-blocks
    labels: [quick]
    routine: [scal, axpy, axpby, gemv, symv, hemv, omatcopy]
    only_if: cpu
    cover: triples
    layout: column
    every: {size: [8, 64], scalar: [0, 1, -1, 1i, 0.6]}
    one: {array: {guard_page: [before, after]}}
  # The kernel for a corner of C follows from both tails and the transposes at once.
  - name: edge-corners
    routine: [gemm, gemm_ex, symm, hemm, syrk, herk, syr2k, her2k, gemmt, trmm, trsm]
    cover: all
    layout: column
    m: &corners [1..7, 16, 19, 35]
    n: *corners
    k: 5
    transa: [N, T]
    transb: [N, T]
    trans: [N, T, C]
    side: [L, R]
    one: {array: {guard_page: after}}

  # Scalars that kernels treat apart, on data that a needless multiplication would spoil.
  - name: values
    labels: [quick]
    only_if: work < 2^22 && !integer
    every: {size: [3, 9, 34], option: all, increment: [1, 2], scalar: [0.7-0.3i, 0, 1, -1i]}
    one: {read: [huge, tiny, {plant: [{last: [0, nan]}, {first: inf}]}]}
  - name: more-values
    only_if: work < 2^22 && !integer
    every: {size: [1, 2, 9, 16, 37], option: all, increment: *steps, scalar: *scalars}
    one: {read: [large, huge, small, tiny, subnormal, zero, *planted]}
  - name: vector-values
    routine: [scal, axpy, copy, swap, dot, dotu, dotc, nrm2, asum, iamax, iamin, rot,
              axpby, sum, amax, amin, max, min, imax, imin]
    cover: triples
    every: {size: [1, 2, 5, 8, 9, 16, 35, 130], increment: [1, 2, -1], scalar: *scalars}
    x: [{fill: *ranges}, zero, ones, *planted]

  # One element read again and again.
  - name: repeated-input
    labels: [quick]
    routine: [axpy, axpby, copy, dot, dotu, dotc, dsdot, sdsdot, nrm2]
    cover: all
    every: {size: [1, 2, 9, 70, 20000], increment: [1, -2], scalar: [1, 0.7-0.3i]}
    one: {input_increment: 0}

  # The quotient is ordinary, but the divisor has no reciprocal.
  - name: subnormal-divisors
    labels: [quick]
    routine: [trsm, trsv, tbsv, tpsv]
    requires: subnormal_divisors
    side: L                                       # from the right, the reference BLAS takes the reciprocal
    alpha: 1
    every: {size: [1, 5], option: all, read: subnormal}

  # Past the first block of a blocked method, on any of its sides.
  - name: blocks
    only_if: work < 2^25
    every:
      size: [2, 64, 100, 129, 200, 300, 384]
      option: all
      scalar: [0.7-0.3i, 0, 1]
      leading_dimension: [min, min+1]
      increment: [1, -2]
  - name: long-sides
    only_if: work < 2^23
    every: {size: [1, 3, 520, 1153, 2051], option: all, scalar: [0.7-0.3i, 1], increment: [1, -2]}

  # Offsets past 2^31 in the kernels that need whole, aligned tiles.
  - name: aligned-huge-steps
    sparse: true
    form: [plain, strided]
    batch_count: 2
    every: {size: [8, 32], option: all}
    one:
      leading_dimension: &aligned ["(2^31/steps/64+1)*64", "(2^32/steps/64+1)*64"]
      stride: 2^32

  # Each kind beside each other one.
  - name: all-kinds
    only_if: work < 2^20
    form: [plain, strided]
    batch_count: 2
    every:
      size: [0, 1, 7, 32, 67, 1100]
      option: all
      scalar: [0.7-0.3i, 0, 1]
      leading_dimension: [min, min+3]
      increment: [1, -2]
    one: {read: [default, {offset: 1}, tiny, {plant: {middle: nan}}]}
    api: [32, 64]
    pointer_mode: [host, device]
    guard_page: [none, after]
    read_only: [false, true]
    dirty: [false, true]
    each: [{launch: [direct, queued, graph]}, {repeats: 3}, {threads: 3, repeats: 2}]
