# Any library with the C interface of the BLAS, in both layouts. Give it with --lib.
version: 1
extends: fortran-blas
library: [libcblas.so.3, libblas.so.3]
symbol: cblas_{name}{api}
calling: c
scalars: real_value
complex_results: last
first_index: 0
layouts: {row: 101, column: 102}
options:
  trans: {N: 111, T: 112, C: 113}
  uplo: {U: 121, L: 122}
  diag: {N: 131, U: 132}
  side: {L: 141, R: 142}

# Libraries differ in how they count the arguments of a row-major call.
contract:
  xerbla_positions: false

routines:
  dotu: {symbol: "cblas_{name}_sub{api}"}
  dotc: {symbol: "cblas_{name}_sub{api}"}

recognised_by: {symbols: cblas_dgemm, rank: 10}
