# A LAPACK that takes its BLAS from another file, as Netlib's does. It is held to the documentation
# alone, whichever BLAS that is.
version: 1
extends: fortran-blas
library: [liblapack.so.3, liblapack.so]

recognised_by: {symbols: [dgetrf_, dgemm_], rank: 15}
