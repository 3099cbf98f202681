# OpenBLAS with 64-bit integers, and symbols such as dgemm_64_, as Julia and conda-forge build it.
version: 1
extends: openblas
library: [libopenblas64_.so.0, libopenblas64_.so]
apis: {32: null, 64: "64_"}
library_version: openblas_get_config64_()
thread_count: {get: openblas_get_num_threads64_, set: openblas_set_num_threads64_}

recognised_by: {symbols: [dgemm_64_, openblas_get_config64_], rank: 30}
questions:
  kernels: openblas_get_corename64_()
  threads: openblas_get_num_threads64_()
configurations:
  4-threads: {setup: openblas_set_num_threads64_(4)}
