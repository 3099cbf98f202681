# gemm on half (h) and bfloat16 (b) inputs; types hs and bs give a single-precision C.
version: 1
routine: gemm_ex
defaults:
  form: [plain, batched, strided]
  layout: [column, row]

cases:
  - name: options
    labels: [quick]
    transa: [N, T]
    transb: [N, T]
    each: [{m: 7, n: 5, k: 3}, {m: 64, n: 40, k: 48}, {m: 34, n: 19, k: 21, lda: min+1, ldb: min+2, ldc: min+3}]
  - name: every-size
    form: plain
    m: 1..70
    n: m
    k: [m, 71-m]
  - name: large
    form: plain
    transa: [N, T]
    each: [{m: 256, n: 128, k: 512}, {m: 257, n: 129, k: 1153}, {m: 8, n: 8, k: 20000}]
  - name: scalars
    labels: [quick]
    pointer_mode: [host, device]
    m: 16
    n: 8
    k: [0, 24]
    alpha: [0, 1]
    beta: [0, 1, 2]
  - name: exact-integers
    labels: [quick]
    m: 32
    n: 24
    k: 40
    a: integers
    b: integers
    c: integers
  - name: special-values
    labels: [quick]
    m: 16
    n: 8
    k: 8
    a: {plant: [{first: nan}, {last: inf}]}
  - name: every-bad-argument
    labels: [quick]
    api: [32, 64]
    m: 11
    n: 10
    k: 9
    bad_args: all
  # Each step in turn is just past 2^31 bytes, and stays aligned for the fast kernels.
  - name: huge-steps-in-bytes
    form: plain
    layout: column
    sparse: true
    transa: T
    m: 8
    n: 8
    k: 64
    each: [{lda: 2^30+8}, {ldb: 2^30+8}]
