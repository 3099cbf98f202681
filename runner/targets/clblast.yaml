# CLBlast 1.5 or later, through its C API.
version: 1
device: opencl
library: [libclblast.so.1, libclblast.so]
symbol: CLBlast{Name}{form}
forms: {plain: "", batched: Batched, strided: StridedBatched}
sizes: size_t
scalars: value
first_index: 0
context: queue_and_event
layouts: {row: 101, column: 102}
options:
  trans: {N: 111, T: 112, C: 113}
  uplo: {U: 121, L: 122}
  diag: {N: 131, U: 132}
  side: {L: 141, R: 142}

# It has no status for an illegal option.
statuses:
  success: 0
  # A size, a leading dimension of A, B or C, an increment of x or y, or the batch count.
  invalid_value: [-1017, -1016, -1015, -1014, -1013, -1012, -2049]
  # Not implemented, or the device has no double or no half precision.
  not_supported: [-1024, -2044, -2045]
other_statuses:
  allocation_failure: -4
  out_of_resources: -5
  build_failure: -11
  opencl_invalid_value: -30
  invalid_work_group_size: -54
  invalid_event: -58
  invalid_buffer_size: -61
  buffer_a_too_small: -1011
  buffer_b_too_small: -1010
  buffer_c_too_small: -1009
  buffer_x_too_small: -1008
  buffer_y_too_small: -1007
  result_buffer_too_small: -2042
  not_enough_local_memory: -2046
  unknown_error: -2040
  unexpected_error: -2039

contract:
  empty_operands: false   # its header demands sizes above zero
  first_of_equals: false  # its manual says so
  zero_scalar_skips_inputs: false
  thread_safe: true

variants:
  - form: [plain, strided]
  - {form: batched, scalars: per_item}

routines:
  dot: &of_two_vectors
    form: plain
    args: [n, result, x, incx, y, incy, "&stream", "&event"]
    places: {result: device}
  dotu: *of_two_vectors
  dotc: *of_two_vectors
  nrm2: &of_one_vector
    form: plain
    args: [n, result, x, incx, "&stream", "&event"]
    places: {result: device}
  asum: *of_one_vector
  sum: {<<: *of_one_vector, type: [s, d]}   # its complex sum is a complex number, and ours is real
  iamax: {<<: *of_one_vector, symbol: "CLBlasti{Type}amax"}
  iamin: {<<: *of_one_vector, symbol: "CLBlasti{Type}amin"}
  imax: {<<: *of_one_vector, symbol: "CLBlasti{Type}max"}
  imin: {<<: *of_one_vector, symbol: "CLBlasti{Type}min"}
  # It exports these, but only to say that they are not implemented.
  rot: absent
  rotg: absent
  rotm: absent
  rotmg: absent
  # 151 asks for cross-correlation, and the two ones are the dilations. The conditions leave out
  # the filters that our library refuses, of which CLBlast says nothing.
  im2col:
    when: >-
      batch==1 && filter_height<=height+2*pad_height && filter_width<=width+2*pad_width &&
      stride_height*stride_width*filter_height*filter_width>0 &&
      stride_height+stride_width+pad_height+pad_width<2^31
    args: [{int: 151}, channels, height, width, filter_height, filter_width, pad_height, pad_width,
           stride_height, stride_width, 1, 1, x, columns, "&stream", "&event"]
  conv2d:
    symbol: CLBlast{Type}convgemm
    when: >-
      filter_height<=height+2*pad_height && filter_width<=width+2*pad_width &&
      stride_height*stride_width*filter_height*filter_width>0 &&
      stride_height+stride_width+pad_height+pad_width<2^31
    args: [{int: 151}, channels, height, width, filter_height, filter_width, pad_height, pad_width,
           stride_height, stride_width, 1, 1, filters, batch, x, w, y, "&stream", "&event"]

provides:
  axpy: {form: [plain, batched], type: [s, c]}
  nrm2: {type: [s, c]}
  gemv: {type: [s, c]}
  gemm: {form: [plain, batched, strided], type: [s, c]}
  trsm: {type: [s, c]}

recognised_by: {symbols: CLBlastSgemm, rank: 30}
