# What the targets of OpenBLAS, MKL and BLIS share. Column-major calls go to the Fortran interface,
# and row-major ones to CBLAS, if the library has it.
version: 1
extends: fortran-blas
forms: {plain: "", batched: _batch, variable: _batch, strided: _batch_strided}
layouts: {row: 101, column: 102}
options:
  trans: {N: 111, T: 112, C: 113}
  uplo: {U: 121, L: 122}
  diag: {N: 131, U: 132}
  side: {L: 141, R: 142}
symbol: "{name}{form}_{api}"

# These libraries stand in for the reference BLAS, whose callers count on these and on zero increments.
contract:
  subnormal_divisors: true
  fork_safe: true
  small_stacks: true

variants:
  - &fortran {form: plain, layout: column}
  - &cblas
    form: plain
    layout: row
    symbol: cblas_{name}{form}{api}
    calling: c
    scalars: real_value
    contract: {xerbla_positions: false}

routines:
  axpy: &repeats_input {contract: {zero_input_increments: true}}
  axpby: *repeats_input
  copy: *repeats_input
  dot: *repeats_input
  dotu: *repeats_input
  dotc: *repeats_input
  dsdot: *repeats_input
  sdsdot: *repeats_input
  gemm:
    variants:
      - *fortran
      - *cblas
      - {<<: *fortran, form: [batched, variable], grouped: true, when: &counted batch_count >= 0, contract: {xerbla_positions: false}}
      - {<<: *cblas, form: [batched, variable], grouped: true, when: *counted}
      # The strides are ints, and MKL wants one for C even if C is empty.
      - {<<: *fortran, form: strided, when: &fits stride_a < 2^31 && stride_b < 2^31 && stride_c < 2^31 && stride_c != 0}
      - {<<: *cblas, form: strided, when: *fits}
