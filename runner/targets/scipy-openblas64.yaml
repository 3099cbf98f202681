# The OpenBLAS of PyPI's scipy-openblas64, which NumPy's wheels contain.
version: 1
extends: openblas64-suffixed
library: libscipy_openblas64_.so
prefix: scipy_
library_version: scipy_openblas_get_config64_()
thread_count: {get: scipy_openblas_get_num_threads64_, set: scipy_openblas_set_num_threads64_}

recognised_by: {symbols: [scipy_dgemm_64_, scipy_openblas_get_config64_], rank: 30}
questions:
  kernels: scipy_openblas_get_corename64_()
  threads: scipy_openblas_get_num_threads64_()
configurations:
  4-threads: {setup: scipy_openblas_set_num_threads64_(4)}
