# Any library with the Fortran interface of the BLAS, as gfortran calls it. Give it with --lib.
# The contract asks only for what the BLAS documentation requires.
version: 1
library: [libblas.so.3, libblas.so]
symbol: "{name}_{api}"
apis: {32: ""}
calling: fortran
results: returned
errors: xerbla
library_version: [openblas_get_config(), bli_info_get_version_str()]

contract:
  xerbla_positions: true
  copies_special_values: true
  thread_safe: true
  wide_vector_offsets: false   # the reference BLAS counts its way along a vector in an int

# Libraries that export these differ in their arguments.
routines:
  geam: absent
  omatcopy: absent
  imatcopy: absent

provides:
  scal: plain
  axpy: plain
  copy: plain
  swap: plain
  dot: plain
  dotu: plain
  dotc: plain
  dsdot: plain
  sdsdot: plain
  nrm2: plain
  asum: plain
  iamax: plain
  rot: {type: [s, d]}
  rotg: {type: [s, d]}
  rotm: plain
  rotmg: plain
  symv: {type: [s, d]}
  syr: {type: [s, d]}
  syr2: {type: [s, d]}
  gemv: plain
  gbmv: plain
  sbmv: plain
  spmv: {type: [s, d]}
  hemv: plain
  hbmv: plain
  hpmv: plain
  trmv: plain
  tbmv: plain
  tpmv: plain
  trsv: plain
  tbsv: plain
  tpsv: plain
  ger: plain
  geru: plain
  gerc: plain
  spr: {type: [s, d]}
  her: plain
  hpr: plain
  spr2: plain
  her2: plain
  hpr2: plain
  gemm: plain
  symm: plain
  hemm: plain
  syrk: plain
  herk: plain
  syr2k: plain
  her2k: plain
  trmm: plain
  trsm: plain

recognised_by: {symbols: dgemm_, rank: 20}
