# BLIS, through its BLAS layer with 32-bit integers.
version: 1
extends: fortran-and-cblas
library: [libblis.so.4, libblis.so]
library_version: bli_info_get_version_str()
thread_count: {get: bli_thread_get_num_threads, set: bli_thread_set_num_threads}

recognised_by: {symbols: [dgemm_, bli_info_get_version_str], rank: 30}

questions:
  kernels: bli_arch_string(bli_arch_query_id())
  threads: bli_thread_get_num_threads()
  threading: bli_info_get_enable_threading()

# Each sub-configuration runs on one thread; haswell+4-threads runs one of them on four. BLIS 0.9 takes
# only their numbers, and aborts if it was built without one. It must be initialised before it is asked.
configurations:
  1-thread:
    env: {BLIS_NUM_THREADS: 1}
    confirm: {threads: 1}
  4-threads:
    env: {BLIS_NUM_THREADS: 4}
    confirm: {threading: 1, threads: 4}
  generic:
    env: {BLIS_ARCH_TYPE: generic, BLIS_NUM_THREADS: 1}
    setup: bli_init()
    confirm: {kernels: generic}
  generic-0.9:
    env: {BLIS_ARCH_TYPE: 25, BLIS_NUM_THREADS: 1}
    setup: bli_init()
    confirm: {kernels: generic}
  penryn:
    cpu: [x86_64, ssse3]
    env: {BLIS_ARCH_TYPE: 5, BLIS_NUM_THREADS: 1}
    setup: bli_init()
    confirm: {kernels: penryn}
  sandybridge:
    cpu: [x86_64, avx]
    env: {BLIS_ARCH_TYPE: 4, BLIS_NUM_THREADS: 1}
    setup: bli_init()
    confirm: {kernels: sandybridge}
  haswell:
    cpu: [x86_64, avx2, fma]
    env: {BLIS_ARCH_TYPE: 3, BLIS_NUM_THREADS: 1}
    setup: bli_init()
    confirm: {kernels: haswell}
  skx:
    cpu: [x86_64, avx512f, avx512vl, avx512dq, avx512bw]
    env: {BLIS_ARCH_TYPE: 0, BLIS_NUM_THREADS: 1}
    setup: bli_init()
    confirm: {kernels: skx}
  knl:
    cpu: [x86_64, avx512pf]
    env: {BLIS_ARCH_TYPE: 1, BLIS_NUM_THREADS: 1}
    setup: bli_init()
    confirm: {kernels: knl}
  zen:
    cpu: [x86_64, avx2, fma]
    env: {BLIS_ARCH_TYPE: 8, BLIS_NUM_THREADS: 1}
    setup: bli_init()
    confirm: {kernels: zen}
  zen2:
    cpu: [x86_64, avx2, fma]
    env: {BLIS_ARCH_TYPE: 7, BLIS_NUM_THREADS: 1}
    setup: bli_init()
    confirm: {kernels: zen2}
  zen3:
    cpu: [x86_64, avx2, fma]
    env: {BLIS_ARCH_TYPE: 6, BLIS_NUM_THREADS: 1}
    setup: bli_init()
    confirm: {kernels: zen3}
  bulldozer:
    cpu: [x86_64, fma4]
    env: {BLIS_ARCH_TYPE: 12, BLIS_NUM_THREADS: 1}
    setup: bli_init()
    confirm: {kernels: bulldozer}
  piledriver:
    cpu: [x86_64, fma4, fma]
    env: {BLIS_ARCH_TYPE: 11, BLIS_NUM_THREADS: 1}
    setup: bli_init()
    confirm: {kernels: piledriver}
  steamroller:
    cpu: [x86_64, fma4, fma]
    env: {BLIS_ARCH_TYPE: 10, BLIS_NUM_THREADS: 1}
    setup: bli_init()
    confirm: {kernels: steamroller}
  excavator:
    cpu: [x86_64, fma4, avx2]
    env: {BLIS_ARCH_TYPE: 9, BLIS_NUM_THREADS: 1}
    setup: bli_init()
    confirm: {kernels: excavator}
