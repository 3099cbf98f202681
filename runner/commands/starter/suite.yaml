# Which calls to check. An entry makes a case for each combination of its lists.
version: 1
routine: gemm
defaults: {type: s}
cases:
  - name: tile-edges
    m: [1, 16, 33]
    n: [1, 17]
    k: [1, 16, 40]
    transa: [N, T]
    transb: [N, T]
    guard_page: after     # A read past the end of an operand crashes.
  - {name: padding, m: 20, n: 18, k: 17, lda: min+3, ldb: min+1, ldc: min+2}
  - {name: scalars, m: 5, n: 4, k: [0, 3], alpha: [0, 1.5], beta: [0, 1, -2]}
  - {name: empty, m: [0, 3], n: 0, k: 2}
  - {name: streams, m: 20, n: 20, k: 20, launch: [queued, graph]}
  - name: bad-arguments
    m: 5
    n: 4
    k: 3
    bad_args: ["transa:illegal", "m:negative", "lda:too_small", "ldb:too_small", "ldc:too_small"]
