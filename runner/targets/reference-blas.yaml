# The Fortran interface, held also to what Netlib's reference BLAS does without being obliged to.
version: 1
extends: fortran-blas
contract:
  zero_times_nan: true
  nan_in_both_parts: true
  zero_alpha_skips_x: true
  ignores_backward_vectors: true
  empty_product_leaves_y: true
  zero_input_increments: true
  subnormal_divisors: true
  fork_safe: true
  small_stacks: true
  no_spurious_flags: true
  repeatable: true
routines:
  nrm2:
    contract: {negative_increments: true, nan_outranks_infinity: true}
