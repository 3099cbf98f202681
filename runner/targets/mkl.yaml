# Intel's oneMKL with 32-bit integers: libmkl_rt, or libmkl_intel_lp64 with its other layers.
version: 1
extends: fortran-and-cblas
library: [libmkl_rt.so, libmkl_rt.so.3, libmkl_rt.so.2]
companions: [libmkl_core.so, libmkl_sequential.so]
env: {MKL_INTERFACE_LAYER: LP64}
complex_results: first
library_version: MKL_Get_Version_String(&text, 200)
thread_count: {get: MKL_Get_Max_Threads, set: MKL_Set_Num_Threads}

# A call may hang in the child of a fork, once a thread that used MKL's threads has ended.
contract: {fork_safe: false}

routines:
  # Its C interface has unsigned sizes, so negative ones mean nothing.
  imatcopy: &matcopy
    symbol: mkl_{name}_
    when: m >= 0 && n >= 0 && lda >= 0 && ldb >= 0
  omatcopy:
    <<: *matcopy
    variants:
      - {layout: column, args: [{order: C}, trans, m, n, alpha, a, lda, b, ldb]}
      - {layout: row, args: [{order: R}, trans, m, n, alpha, a, lda, b, ldb]}
  gemm_ex:
    variants:
      - {type: bs, form: plain, layout: column, symbol: gemm_bf16bf16f32_}
      - {type: hs, form: plain, layout: column, symbol: gemm_f16f16f32_}
      - &cblas
        type: bs
        form: plain
        layout: row
        symbol: cblas_gemm_bf16bf16f32
        calling: c
        scalars: value
        contract: {xerbla_positions: false}
      - {<<: *cblas, type: hs, symbol: cblas_gemm_f16f16f32}

recognised_by: {symbols: [dgemm_, MKL_Get_Version_String], rank: 30}

# The numbers are the MKL_CBWR_ and MKL_THREADING_ constants of its headers. Once it has a threading
# layer, MKL_Set_Threading_Layer only tells which; libmkl_rt alone has that function.
questions:
  instructions: MKL_CBWR_Get_Auto_Branch()
  branch: MKL_CBWR_Get(1)
  threads: MKL_Get_Max_Threads()
  layer: MKL_Set_Threading_Layer(-1)

# Each instruction set runs on one thread; avx2+4-threads runs one of them on four.
configurations:
  1-thread:
    env: {MKL_NUM_THREADS: 1}
    confirm: {threads: 1}
  4-threads:
    env: {MKL_NUM_THREADS: 4, MKL_DYNAMIC: "FALSE"}
    confirm: {threads: 4}
  compatible:
    env: {MKL_CBWR: COMPATIBLE, MKL_NUM_THREADS: 1}
    confirm: {branch: 3, threads: 1}
  sse4_2:
    cpu: sse4_2
    env: {MKL_ENABLE_INSTRUCTIONS: SSE4_2, MKL_NUM_THREADS: 1}
    confirm: {instructions: 8, threads: 1}
  avx2:
    cpu: [avx2, fma]
    env: {MKL_ENABLE_INSTRUCTIONS: AVX2, MKL_NUM_THREADS: 1}
    confirm: {instructions: 10, threads: 1}
  avx512:
    cpu: avx512f
    env: {MKL_ENABLE_INSTRUCTIONS: AVX512, MKL_NUM_THREADS: 1}
    confirm: {instructions: 12, threads: 1}
  avx512_e1:
    cpu: avx512_vnni
    env: {MKL_ENABLE_INSTRUCTIONS: AVX512_E1, MKL_NUM_THREADS: 1}
    confirm: {instructions: 14, threads: 1}
  sequential:
    env: {MKL_THREADING_LAYER: SEQUENTIAL}
    confirm: {threads: 1, layer: 1}
  gnu-threads:
    env: {MKL_THREADING_LAYER: GNU, MKL_NUM_THREADS: 4, MKL_DYNAMIC: "FALSE"}
    confirm: {threads: 4, layer: 3}
  tbb:
    env: {MKL_THREADING_LAYER: TBB}
    setup: MKL_Get_Max_Threads()
    confirm: {layer: 4}
