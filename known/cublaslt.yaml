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
  - reason: algorithms 21, 23 and 24 round to 16 bits before they add the bias, unless beta is 0
    library_version: *version
    routine: matmul
    algorithm: [id21.*, id23.*, id24.*]
    where: {type: [h, b], epilogue: [add_bias, bias_relu]}
    when: beta != 0
    failure: wrong values in D
  - reason: six algorithms round to 16 bits before the bias and GELU
    library_version: *version
    routine: matmul
    algorithm: [id11.*, id16.*, id35.*, id41.*, id42.*, id56.*]
    where: {type: [h, b], epilogue: [gelu, bias_gelu]}
    failure: [wrong values in D, wrong values in AUX]
  - reason: GELU's auxiliary output in half precision makes a misaligned access if it starts at an odd element
    library_version: *version
    routine: matmul
    where: {type: h, epilogue: [gelu, bias_gelu], extra: auxiliary, aux: {offset: 1}}
    failure: CUDA_ERROR_MISALIGNED_ADDRESS
  - reason: a 16-bit D whose leading dimension is odd makes a misaligned access if that of C is even
    library_version: *version
    routine: matmul
    where: {type: [h, b]}
    when: ldc % 2 == 0 && ldd % 2 == 1
    failure: CUDA_ERROR_MISALIGNED_ADDRESS
  - reason: algorithm 13 leaves D unwritten when alpha is 0 and beta is 1
    library_version: *version
    routine: matmul
    algorithm: id13.*
    when: alpha == 0 && beta == 1
    failure: unwritten elements in D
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
