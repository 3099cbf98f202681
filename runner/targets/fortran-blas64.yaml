# The Fortran interface with 64-bit integers, and no suffix on the symbols.
version: 1
extends: fortran-blas
library: [libblas64.so.3, libblas64.so]
apis: {32: null, 64: ""}

recognised_by: {symbols: dgemm_, rank: 20}
