# What a release of Blassay's own library needs. scripts/gate applies it.
version: 1
require:
  gpu: true
  benchmarks: true
  labels: [quick, full, huge]
  routines: [geam, transpose, nrm2, scal, gemm, axpy, swap, dot, dotu, dotc,
             pack_vector, unpack_vector, pack_hindexed, unpack_hindexed, remap,
             rgb_to_yuv420, fill_circle, im2col, conv2d]
threshold: 5%
