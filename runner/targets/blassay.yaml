# Blassay's own routine library.
version: 1
device: cuda
library: {cuda: libblassay.so.0, emulated: libblassay_emulated.so.0}
symbol: blassay_{name}{form}{api}
forms: {plain: "", batched: _batched, strided: _strided_batched}
apis: {32: "", 64: _64}
options:
  trans: {N: 0, T: 1, C: 2}
  uplo: {L: 0, U: 1}
  diag: {N: 0, U: 1}
  side: {L: 0, R: 1}
statuses:
  success: 0
  not_initialized: 1
  alloc_failed: 3
  invalid_value: 7
  execution_failed: 13
  invalid_enum: 17

context: handle
create:
  - blassay_create(&handle)
  - blassay_set_stream(handle, stream)
destroy: blassay_destroy(handle)
pointer_modes:
  host: blassay_set_pointer_mode(handle, 0)
  device: blassay_set_pointer_mode(handle, 1)
library_version: blassay_version()
last_message: blassay_last_message
last_kernel: blassay_last_kernel

contract:
  refuses_null_handle: true
  refuses_null_scalars: true
  refuses_null_operands: true
  refuses_null_results: true
  refuses_aliasing: true
  refuses_overflow: true
  refuses_zero_output_stride: true
  refuses_negative_length: true
  refuses_zero_increment: true
  zero_leading_dimension: true
  negative_increments: true
  negative_strides: true
  null_when_empty: true
  null_when_unread: true
  nan_for_null_input: true
  zero_times_nan: true
  zero_alpha_skips_x: true
  nan_outranks_infinity: true
  empty_product_leaves_y: true
  subnormal_divisors: true
  copies_special_values: true
  thread_safe: true
  repeatable: true
  graph_capture: true

routines:
  pack_vector: &pack
    create: {symbol: blassay_layout_vector, args: [handle, bytes, blocks, block_length, stride, "&object"]}
    symbol: blassay_pack
    args: [handle, object, count, scattered, packed]
    destroy: {symbol: blassay_layout_destroy, args: [object]}
  unpack_vector: &unpack
    <<: *pack
    symbol: blassay_unpack
    args: [handle, object, count, packed, scattered]
  pack_hindexed:
    <<: *pack
    create: &hindexed {symbol: blassay_layout_hindexed, args: [handle, bytes, blocks, lengths, displacements, "&object"]}
  unpack_hindexed: {<<: *unpack, create: *hindexed}

provides:
  geam: &all_forms [plain, batched, strided]
  transpose: *all_forms
  dgmm: *all_forms
  gemm: *all_forms
  scal: *all_forms
  axpy: *all_forms
  copy: *all_forms
  swap: *all_forms
  dot: *all_forms
  dotu: *all_forms
  dotc: *all_forms
  dsdot: *all_forms
  sdsdot: *all_forms
  nrm2: *all_forms
  asum: *all_forms
  iamax: *all_forms
  iamin: *all_forms
  rot: *all_forms
  rotg: *all_forms
  rotm: *all_forms
  rotmg: *all_forms
  gemv: *all_forms
  gbmv: *all_forms
  symv: *all_forms
  sbmv: *all_forms
  spmv: *all_forms
  hemv: *all_forms
  hbmv: *all_forms
  hpmv: *all_forms
  trmv: *all_forms
  tbmv: *all_forms
  tpmv: *all_forms
  trsv: *all_forms
  tbsv: *all_forms
  tpsv: *all_forms
  ger: *all_forms
  geru: *all_forms
  gerc: *all_forms
  syr: *all_forms
  spr: *all_forms
  her: *all_forms
  hpr: *all_forms
  syr2: *all_forms
  spr2: *all_forms
  her2: *all_forms
  hpr2: *all_forms
  pack_vector: plain
  unpack_vector: plain
  pack_hindexed: plain
  unpack_hindexed: plain
  remap: plain
  rgb_to_yuv420: plain
  fill_circle: plain
  im2col: plain
  conv2d: plain

recognised_by: {symbols: blassay_create, rank: 40}
