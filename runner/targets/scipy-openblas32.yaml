# The OpenBLAS of PyPI's scipy-openblas32, which SciPy's wheels contain.
version: 1
extends: openblas
library: libscipy_openblas.so
prefix: scipy_
library_version: scipy_openblas_get_config()
thread_count: {get: scipy_openblas_get_num_threads, set: scipy_openblas_set_num_threads}

recognised_by: {symbols: [scipy_dgemm_, scipy_openblas_get_config], rank: 30}
questions:
  kernels: scipy_openblas_get_corename()
  threads: scipy_openblas_get_num_threads()
configurations:
  4-threads: {setup: scipy_openblas_set_num_threads(4)}
