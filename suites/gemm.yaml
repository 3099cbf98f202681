# gemm: C = alpha op(A) op(B) + beta C.
version: 1
routine: gemm
defaults:
  form: [plain, batched, strided]
  layout: [column, row]
  alpha: 0.29-0.86i
  beta: -0.48+0.38i

cases:
  - name: options
    labels: [quick]
    each: [{m: 7, n: 5, k: 3, letter_case: [upper, lower]}, {m: 34, n: 19, k: 21}]
    transa: [N, T, C]
    transb: [N, T, C]
  - name: options-tiled
    labels: [quick]
    form: plain
    m: 131
    n: 70
    k: 37
    transa: [N, T, C]
    transb: [N, T, C]
  - name: small-squares
    labels: [quick]
    layout: column
    form: [batched, strided]
    m: [1..4, 8, 13, 16, 32]
    n: m
    k: m
    batch_count: 7
  - name: tiniest
    labels: [quick]
    layout: column
    form: batched
    items: [scattered, packed]
    m: [1, 2]
    n: [1, 2]
    k: [1, 2]
    batch_count: 70
    each: [{}, {transa: C, transb: T, lda: min+1, ldc: min+2}]
  - name: tiniest-scalars
    labels: [quick]
    layout: column
    form: batched
    pointer_mode: [host, device]
    m: 2
    n: 2
    k: 2
    each: [{alpha: [0, 1], beta: [0, 1, 2]}, {alpha: 0, a: null, b: null}]
  - name: every-size
    m: 1..70
    n: m
    k: m
  - name: each-side
    form: [plain, strided]
    each:
      - [{m: 1..40, n: 6, k: 9}, {m: 6, n: 1..40, k: 9}, {m: 9, n: 6, k: 1..40}]
      - [{transa: N, transb: N}, {transa: C, transb: T}]
  - name: every-tile
    form: [batched, strided]
    each:
      - [{m: 96, n: 95, k: 37}, {m: 127, n: 64, k: 33}, {m: 8, n: 8, k: 64}, {m: 31, n: 32, k: 40}, {m: 3, n: 300, k: 9}]
      - [{transa: N, transb: [N, C]}, {transa: C, transb: [N, T]}]
  - name: long-batches
    form: [batched, strided]
    items: [scattered, packed]
    each: [{m: [2, 3, 5], batch_count: 1001}, {m: [8, 12, 17], batch_count: 101}]
    n: m
    k: m
  - name: powers-of-two
    form: plain
    pointer_mode: [host, device]
    each:
      - {m: 127..129, n: m, k: 33}
      - {m: 257, n: 65, k: [64, 129]}
      - {m: 1153, n: 9, k: 17}
      - {m: 9, n: 1153, k: 17}
  - name: long-k
    form: plain
    m: [1, 5]
    n: 3
    k: [1153, 20000]
    transa: [N, T]
  - name: sub-matrices
    labels: [quick]
    api: 64
    each:
      - [{m: 5, n: 6, k: 7}, {m: 36, n: 34, k: 12}]
      - - {lda: pad32, ldb: pad32, ldc: pad32}
        - {lda: min+1, ldb: min+2, ldc: min+3, transa: [N, T]}
        - {a: {offset: 1}, b: {offset: 2}, c: {offset: 3}}
  - name: sub-matrices-tiled
    form: [plain, batched]
    batch_count: 2
    m: 130
    n: 68
    k: 40
    transb: [N, T]
    each:
      - {lda: pad32, ldb: pad32, ldc: pad32}
      - {lda: min+1, ldb: min+2, ldc: min+3}
      - {a: {offset: 1}, b: {offset: 2}, c: {offset: 3}}
  - name: strides
    labels: [quick]
    form: strided
    m: [3, 20]
    n: 12
    k: 5
    each:
      - {stride_a: min+1, stride_b: min+6, stride_c: min+3}
      - {stride_a: 0}
      - {stride_b: 0}
      - {stride_a: -min, stride_c: -min}
  - name: scalars                                 # what a zero scalar multiplies holds NaN
    labels: [quick]
    pointer_mode: [host, device]
    each: [{m: 1, n: 1, k: 1, form: plain}, {m: 9, n: 10, k: 4}]
    alpha: [0, 1, 2i]
    beta: [0, 1, 2]
  - name: scalars-tiled
    form: plain
    pointer_mode: [host, device]
    m: [40, 130]
    n: 70
    k: 20
    alpha: [0, 1]
    beta: [0, 1, 2]
  - name: no-terms                                # C is still scaled
    labels: [quick]
    pointer_mode: [host, device]
    m: 9
    n: 10
    beta: [0, 2]
    each: [{k: 0}, {k: 0, a: null, b: null}, {k: 4, alpha: 0, a: null, b: null}]
  - name: exact-integers
    labels: [quick]
    form: plain
    m: [6, 70]
    n: 33
    k: 40
    alpha: 2-3i
    beta: -1
    a: integers
    b: a
    c: integers
  - name: special-values
    labels: [quick]
    form: [plain, strided]
    m: [5, 35]
    n: 4
    k: 6
    each:
      - a: {plant: [{first: nan}, {last: inf}]}
      - b: {plant: [{middle: nan}, {last: -inf}]}
      - c: {plant: {last: [nan, inf]}}
      - {a: huge, b: tiny}
      - {a: subnormal, c: subnormal}
  - name: known-answer
    labels: [quick]
    m: 2
    n: 1
    k: 2
    alpha: 2
    beta: -1
    a: {values: [1, 2, 3, 4]}
    b: {values: [5, 6]}
    c: {values: [7, 8]}
    expect: {c: {values: [39, 60]}}
  - name: forbidden-aliases
    labels: [quick]
    m: 9
    n: 9
    k: 9
    c: [a, b]
    expect: invalid_value
  - name: every-bad-argument
    labels: [quick]
    pointer_mode: [host, device]
    api: [32, 64]
    m: 11
    n: 10
    k: 9
    bad_args: all
  - name: nothing-to-do
    labels: [quick]
    k: 3
    each:
      - [{m: 0, n: [0, 5]}, {m: 5, n: 0}, {m: 5, n: 5, form: [batched, strided], batch_count: 0}]
      - [{}, {alpha: null, a: null, b: null, beta: null, c: null}]
  - name: many-batches
    type: [s, z]
    form: [batched, strided]
    m: 2
    n: 3
    k: 2
    batch_count: 65537
  - name: one-long-side
    type: [s, z]
    form: plain
    k: 2
    each: [{m: 2, n: 65537}, {m: 65537, n: 2}]
  - name: large                                   # reaches tensor cores, and any lowered precision
    labels: [huge]
    pointer_mode: [host, device]
    each:
      - {form: plain, m: 1153, n: 1024, k: 1031, transa: [N, C], transb: [N, T]}
      - {form: [batched, strided], m: [96, 256], n: m, k: m, batch_count: 40}
    beta: [0, -0.48+0.38i]
  - name: over-2G-elements
    labels: [huge]
    type: s
    form: plain
    each: [{m: 46341, n: 46342, k: 1}, {m: 40, n: 40, k: 2049, lda: 2^20}]
