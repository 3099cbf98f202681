# MAGMA 2.6 or later with 32-bit integers: its own kernels (magmablas), never its calls of cuBLAS.
version: 1
device: cuda
library: [libmagma.so, libmagma.so.2]
symbol: magmablas_{name}{form}
forms: {plain: "", batched: _batched, strided: _batched_strided}
options:
  trans: {N: 111, T: 112, C: 113}
scalars: value
errors: none

context: handle_last
create:
  - magma_init()
  - magma_queue_create_from_cuda_internal(0, stream, null, null, &handle, "", "", 0)
destroy: magma_queue_destroy_internal(handle, "", "", 0)
library_version: magma_version(&version, &version, &version)

contract:
  zero_scalar_skips_inputs: false

routines:
  laswp: absent   # MAGMA's swaps the rows of a transposed matrix
  # Its manual does not say where a vector with a negative increment starts.
  swap: {form: plain, when: incx > 0 && incy > 0}
  # MAGMA's sizes are those of A.
  transpose:
    variants:
      - form: plain
        when: c != a && trans == T
        args: [n, m, a, lda, c, ldc, handle]
      - form: plain
        type: [c, z]
        when: c != a && trans == C
        symbol: magmablas_{name}_conj
        args: [n, m, a, lda, c, ldc, handle]
      - form: plain
        when: c == a && trans == T && m == n && lda == ldc
        symbol: magmablas_{name}_inplace
        args: [n, a, lda, handle]
      - form: plain
        type: [c, z]
        when: c == a && trans == C && m == n && lda == ldc
        symbol: magmablas_{name}_conj_inplace
        args: [n, a, lda, handle]
      - form: batched
        when: c != a && trans == T
        args: [n, m, a, lda, c, ldc, batch_count, handle]
      - form: batched
        type: [c, z]
        when: c != a && trans == C
        symbol: magmablas_{name}_conj_batched
        args: [n, m, a, lda, c, ldc, batch_count, handle]
  # Its strides are ints too.
  gemm: {when: stride_a < 2^31 && stride_b < 2^31 && stride_c < 2^31}

recognised_by: {symbols: [magma_init, magmablas_dgemm], rank: 35}
