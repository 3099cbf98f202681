# Shapes that our gemm computes as a gemv, or by splitting k among blocks.
# Device scalars keep them from cuBLAS.
version: 1
routine: gemm
defaults:
  pointer_mode: device
  each:
    - {m: 3, n: 2, k: 8200}
    - {m: 1, n: 45, k: 1100}
    - {m: 37, n: 9, k: 300}
cases:
  - name: options
    type: [s, z]
    transa: [N, T, C]
    transb: [N, T, C]
    a: integers
    b: integers
  - name: shapes
    transa: [N, T]
    guard_page: after
    each:
      - {m: 1, n: 1, k: [257, 40001]}
      - {m: [300, 1030], n: [1, 3], k: [33, 70]}
      - {m: [2, 4], n: 131, k: 515}
      - {m: 5, n: 5, k: 2001}
  - name: batches
    type: [d, c]
    form: [batched, strided]
    batch_count: 2
    lda: min+1
    ldc: min+3
  - name: scalars                                 # what a zero scalar multiplies holds NaN
    type: [d, c]
    alpha: [0, 2]
    beta: [0, 1, -1]
  - name: special-values
    type: [s, z]
    a: {plant: {last: [nan, inf]}}
  - name: in-a-graph
    type: s
    launch: graph
