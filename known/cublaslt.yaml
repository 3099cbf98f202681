# cuBLASLt 13.1.0, as seen on an H200. The target reports only the major version.
version: 1
known:
  - reason: algorithm 66 loses the last terms of some sums that it splits
    library_version: &version "13"
    routine: matmul
    algorithm: [id66.*.split?.reduction2.*, id66.*.split??.reduction2.*]
    failure: wrong values in D
  - reason: a leading dimension past 2^31 bytes makes an illegal access
    library_version: *version
    routine: matmul
    where: {type: [b, e4m3_b]}
    when: lda >= 2^30 || ldb >= 2^30 || ldc >= 2^30 || ldd >= 2^30
    failure: CUDA_ERROR_ILLEGAL_ADDRESS
  - reason: GELU in double precision is right to only about nine digits
    library_version: *version
    routine: matmul
    where: {type: d, epilogue: [gelu, bias_gelu]}
    failure: wrong values in D
  - reason: algorithm 42 rounds the product to bfloat16 before its epilogue
    library_version: *version
    routine: matmul
    algorithm: id42.*
    where: {type: b}
    when: epilogue != none
    failure: wrong values in D
  - reason: a product without rows or columns fails
    library_version: *version
    routine: matmul
    when: m == 0 || n == 0
    failure: returned execution_failed *
  - reason: an illegal transpose is accepted
    library_version: *version
    routine: matmul
    where: {bad_args: ["transa:illegal", "transb:illegal"]}
    failure: returned success *
