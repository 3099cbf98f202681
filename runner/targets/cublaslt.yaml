# NVIDIA cuBLASLt, through the adapter in cublaslt/. The variants are the calls that its manual
# allows. Whatever else a card lacks, the library reports as not supported, which is a skip.
version: 1
device: cuda
library: [libcublasLt.so, libcublasLt.so.13, libcublasLt.so.12]
plugin: libblassay_cublaslt.so
symbol: cublasLt{Name}
forms: {plain: "", strided: ""}
apis: {64: ""}
layouts: {column: 0, row: 1}
statuses:
  success: 0
  not_initialized: 1
  alloc_failed: 3
  invalid_value: 7
  invalid_enum: 7
  execution_failed: 13
  not_supported: 15
other_statuses: {arch_mismatch: 8, mapping_error: 11, internal_error: 14, license_error: 16}

context: handle
create: cublasLtCreate(&handle)
destroy: cublasLtDestroy(handle)
pointer_modes: both
library_version: cublasLtGetProperty(0, &version)

contract:
  # The default algorithm may add the parts of a long sum in the output's type.
  full_precision_reductions: false
  thread_safe: true
  shared_handles: true
  graph_capture: true

routines:
  matmul:
    symbol: cublasLtMatmul
    adapter: cublaslt
    once: [scale_a, scale_b]
    layout: column
    variants:
      - type: [d, s, h, hs, b, bs]
        when: (compute == full || (compute == tf32 && bytes == 4)) && scaling == none && (extra == none || extra == auxiliary)
      - type: [i8_i32, i8_s, i8_i8]
        when: &only_a_product compute == full && scaling == none && epilogue == none && extra == none
      # Before CUDA 13.2, FP8 kernels can hang an H100 if beta is not 0 and scale_c is. A batch has
      # one amax and one set of scales, so only those of whole tensors are defined for it.
      - type: [e4m3_e4m3, e4m3e5m2_e4m3, e4m3e5m2_e5m2, e5m2e4m3_e4m3, e5m2e4m3_e5m2]
        when: >-
          (beta == 0 || scale_c != 0) && compute != tf32 && (scaling == none || scaling == tensor)
          && (batch_count == 1 || extra == none || extra == auxiliary)
      # The library refuses amax as an invalid value unless D is FP8.
      - type: [e4m3_b, e4m3_h, e4m3_s, e4m3e5m2_b, e4m3e5m2_h, e4m3e5m2_s, e5m2e4m3_b, e5m2e4m3_h, e5m2e4m3_s]
        when: >-
          (beta == 0 || scale_c != 0) && compute != tf32 && (extra == none || extra == auxiliary)
          && (batch_count == 1 || scaling == none || scaling == tensor)
      - {layout: row, when: *only_a_product}

recognised_by: {symbols: cublasLtCreate, rank: 25}
