# OpenBLAS with 32-bit integers. The contract adds what its unit tests demand.
version: 1
extends: fortran-and-cblas
library: [libopenblas.so.0, libopenblas.so]
library_version: openblas_get_config()
thread_count: {get: openblas_get_num_threads, set: openblas_set_num_threads}
# Idle threads spin for 2^18 cycles, which bridges the steps of one call. The usual 2^28 would keep
# a core busy while the runner checks the result.
env: {OPENBLAS_THREAD_TIMEOUT: 18}

contract:
  no_spurious_flags: true
  wide_vector_offsets: true   # all its kernels count their way along a vector in a long

options:
  trans: {R: 114}
  order: {R: 101, C: 102}

routines:
  omatcopy:
    variants:
      - {layout: column, args: [{order: C}, trans, m, n, alpha, a, lda, b, ldb]}
      - &c {layout: row, symbol: "cblas_{name}{api}", calling: c, scalars: real_value}
  imatcopy:
    variants:
      - when: order == C
      - {<<: *c, layout: [column, row]}
  scal: {contract: {zero_times_nan: true, nan_in_both_parts: true, ignores_backward_vectors: true}}
  asum: &forward_only {contract: {ignores_backward_vectors: true}}
  iamax: *forward_only
  iamin: *forward_only
  # With threads, each level of their recursion takes much of the stack.
  getrf: &deep {contract: {small_stacks: false}}
  gesv: *deep
  nrm2: {contract: {negative_increments: true, zero_input_increments: true}}
  # cblas_?gemm_batch is older than its Fortran twin, so it gets both layouts. OpenBLAS does not say
  # what a negative number of items does.
  gemm:
    variants:
      - &fortran {form: plain, layout: column}
      - &cblas
        form: plain
        symbol: cblas_{name}{form}{api}
        calling: c
        scalars: real_value
        contract: {xerbla_positions: false}
        layout: row
      - {<<: *cblas, form: [batched, variable], layout: [column, row], grouped: true, when: batch_count >= 0}
      - <<: *fortran
        form: strided
        when: &fits batch_count >= 0 && stride_a < 2^31 && stride_b < 2^31 && stride_c < 2^31
        contract: {xerbla_positions: false}
      - {<<: *cblas, form: strided, when: *fits}

recognised_by: {symbols: [dgemm_, openblas_get_config], rank: 30}

questions:
  kernels: openblas_get_corename()
  threads: openblas_get_num_threads()

# Each set of kernels runs on one thread; haswell+4-threads runs one of them on four. OpenBLAS takes
# other kernels if it was built without those that are asked for, so it must confirm them.
configurations:
  1-thread:
    env: {OPENBLAS_NUM_THREADS: 1, OMP_NUM_THREADS: 1}
    confirm: {threads: 1}
  # The variables alone give no more threads than there are cores.
  4-threads:
    env: {OPENBLAS_NUM_THREADS: 4, OMP_NUM_THREADS: 4}
    setup: openblas_set_num_threads(4)
    confirm: {threads: 4}
  # A build in which several names share these two sets may answer with the first of those names.
  prescott:
    cpu: [x86_64, pni]
    env: {OPENBLAS_CORETYPE: Prescott, OPENBLAS_NUM_THREADS: 1, OMP_NUM_THREADS: 1}
    confirm: {kernels: [Prescott, Katmai], threads: 1}
  nehalem:
    cpu: [x86_64, sse4_2]
    env: {OPENBLAS_CORETYPE: Nehalem, OPENBLAS_NUM_THREADS: 1, OMP_NUM_THREADS: 1}
    confirm: {kernels: [Nehalem, Atom], threads: 1}
  core2:
    cpu: [x86_64, ssse3]
    env: {OPENBLAS_CORETYPE: Core2, OPENBLAS_NUM_THREADS: 1, OMP_NUM_THREADS: 1}
    confirm: {kernels: Core2, threads: 1}
  atom:
    cpu: [x86_64, ssse3]
    env: {OPENBLAS_CORETYPE: Atom, OPENBLAS_NUM_THREADS: 1, OMP_NUM_THREADS: 1}
    confirm: {kernels: Atom, threads: 1}
  nano:
    cpu: [x86_64, ssse3]
    env: {OPENBLAS_CORETYPE: Nano, OPENBLAS_NUM_THREADS: 1, OMP_NUM_THREADS: 1}
    confirm: {kernels: Nano, threads: 1}
  penryn:
    cpu: [x86_64, sse4_1]
    env: {OPENBLAS_CORETYPE: Penryn, OPENBLAS_NUM_THREADS: 1, OMP_NUM_THREADS: 1}
    confirm: {kernels: Penryn, threads: 1}
  dunnington:
    cpu: [x86_64, sse4_1]
    env: {OPENBLAS_CORETYPE: Dunnington, OPENBLAS_NUM_THREADS: 1, OMP_NUM_THREADS: 1}
    confirm: {kernels: Dunnington, threads: 1}
  sandybridge:
    cpu: [x86_64, avx]
    env: {OPENBLAS_CORETYPE: Sandybridge, OPENBLAS_NUM_THREADS: 1, OMP_NUM_THREADS: 1}
    confirm: {kernels: Sandybridge, threads: 1}
  haswell:
    cpu: [x86_64, avx2, fma]
    env: {OPENBLAS_CORETYPE: Haswell, OPENBLAS_NUM_THREADS: 1, OMP_NUM_THREADS: 1}
    confirm: {kernels: Haswell, threads: 1}
  zen:
    cpu: [x86_64, avx2, fma]
    env: {OPENBLAS_CORETYPE: Zen, OPENBLAS_NUM_THREADS: 1, OMP_NUM_THREADS: 1}
    confirm: {kernels: Zen, threads: 1}
  skylakex:
    cpu: [x86_64, avx512f, avx512vl, avx512dq, avx512bw]
    env: {OPENBLAS_CORETYPE: SkylakeX, OPENBLAS_NUM_THREADS: 1, OMP_NUM_THREADS: 1}
    confirm: {kernels: SkylakeX, threads: 1}
  cooperlake:
    cpu: [x86_64, avx512f, avx512_bf16]
    env: {OPENBLAS_CORETYPE: Cooperlake, OPENBLAS_NUM_THREADS: 1, OMP_NUM_THREADS: 1}
    confirm: {kernels: Cooperlake, threads: 1}
  sapphirerapids:
    cpu: [x86_64, avx512f, amx_bf16]
    env: {OPENBLAS_CORETYPE: SapphireRapids, OPENBLAS_NUM_THREADS: 1, OMP_NUM_THREADS: 1}
    confirm: {kernels: SapphireRapids, threads: 1}
  opteron:
    cpu: [x86_64, 3dnow]
    env: {OPENBLAS_CORETYPE: Opteron, OPENBLAS_NUM_THREADS: 1, OMP_NUM_THREADS: 1}
    confirm: {kernels: Opteron, threads: 1}
  barcelona:
    cpu: [x86_64, sse4a, misalignsse]
    env: {OPENBLAS_CORETYPE: Barcelona, OPENBLAS_NUM_THREADS: 1, OMP_NUM_THREADS: 1}
    confirm: {kernels: Barcelona, threads: 1}
  bobcat:
    cpu: [x86_64, sse4a, misalignsse]
    env: {OPENBLAS_CORETYPE: Bobcat, OPENBLAS_NUM_THREADS: 1, OMP_NUM_THREADS: 1}
    confirm: {kernels: Bobcat, threads: 1}
  bulldozer:
    cpu: [x86_64, fma4]
    env: {OPENBLAS_CORETYPE: Bulldozer, OPENBLAS_NUM_THREADS: 1, OMP_NUM_THREADS: 1}
    confirm: {kernels: Bulldozer, threads: 1}
  piledriver:
    cpu: [x86_64, fma4, fma]
    env: {OPENBLAS_CORETYPE: Piledriver, OPENBLAS_NUM_THREADS: 1, OMP_NUM_THREADS: 1}
    confirm: {kernels: Piledriver, threads: 1}
  steamroller:
    cpu: [x86_64, fma4, fma]
    env: {OPENBLAS_CORETYPE: Steamroller, OPENBLAS_NUM_THREADS: 1, OMP_NUM_THREADS: 1}
    confirm: {kernels: Steamroller, threads: 1}
  excavator:
    cpu: [x86_64, fma4, avx2]
    env: {OPENBLAS_CORETYPE: Excavator, OPENBLAS_NUM_THREADS: 1, OMP_NUM_THREADS: 1}
    confirm: {kernels: Excavator, threads: 1}
  armv8:
    cpu: aarch64
    env: {OPENBLAS_CORETYPE: armv8, OPENBLAS_NUM_THREADS: 1, OMP_NUM_THREADS: 1}
    confirm: {kernels: armv8, threads: 1}
  cortexa53:
    cpu: aarch64
    env: {OPENBLAS_CORETYPE: cortexa53, OPENBLAS_NUM_THREADS: 1, OMP_NUM_THREADS: 1}
    confirm: {kernels: cortexa53, threads: 1}
  cortexa57:
    cpu: aarch64
    env: {OPENBLAS_CORETYPE: cortexa57, OPENBLAS_NUM_THREADS: 1, OMP_NUM_THREADS: 1}
    confirm: {kernels: cortexa57, threads: 1}
  thunderx2t99:
    cpu: [aarch64, atomics]
    env: {OPENBLAS_CORETYPE: thunderx2t99, OPENBLAS_NUM_THREADS: 1, OMP_NUM_THREADS: 1}
    confirm: {kernels: thunderx2t99, threads: 1}
  neoversen1:
    cpu: [aarch64, atomics, asimddp]
    env: {OPENBLAS_CORETYPE: neoversen1, OPENBLAS_NUM_THREADS: 1, OMP_NUM_THREADS: 1}
    confirm: {kernels: neoversen1, threads: 1}
  armv8sve:
    cpu: [aarch64, sve]
    env: {OPENBLAS_CORETYPE: armv8sve, OPENBLAS_NUM_THREADS: 1, OMP_NUM_THREADS: 1}
    confirm: {kernels: armv8sve, threads: 1}
  neoversev1:
    cpu: [aarch64, sve, bf16]
    env: {OPENBLAS_CORETYPE: neoversev1, OPENBLAS_NUM_THREADS: 1, OMP_NUM_THREADS: 1}
    confirm: {kernels: neoversev1, threads: 1}
  neoversen2:
    cpu: [aarch64, sve2, bf16]
    env: {OPENBLAS_CORETYPE: neoversen2, OPENBLAS_NUM_THREADS: 1, OMP_NUM_THREADS: 1}
    confirm: {kernels: neoversen2, threads: 1}
  power8:
    cpu: [ppc64le|ppc64, POWER8|POWER8E|POWER8NVL|POWER9|POWER10|POWER11]
    env: {OPENBLAS_CORETYPE: POWER8, OPENBLAS_NUM_THREADS: 1, OMP_NUM_THREADS: 1}
    confirm: {kernels: POWER8, threads: 1}
  power9:
    cpu: [ppc64le|ppc64, POWER9|POWER10|POWER11]
    env: {OPENBLAS_CORETYPE: POWER9, OPENBLAS_NUM_THREADS: 1, OMP_NUM_THREADS: 1}
    confirm: {kernels: POWER9, threads: 1}
  power10:
    cpu: [ppc64le|ppc64, POWER10|POWER11]
    env: {OPENBLAS_CORETYPE: POWER10, OPENBLAS_NUM_THREADS: 1, OMP_NUM_THREADS: 1}
    confirm: {kernels: POWER10, threads: 1}
