# The fused matrix product. docs/matmul.md explains its keys and types.
# No case has a scale_c of 0, on which cuBLASLt's FP8 kernels could hang an H100 before CUDA 13.2.
version: 1
routine: matmul
defaults:
  algorithm: [default, heuristic]

definitions:
  wide: &wide [d, s, h, hs, b, bs]
  fp8: &fp8 [e4m3_b, e4m3_h, e4m3_s, e4m3_e4m3, e4m3e5m2_b, e4m3e5m2_h, e4m3e5m2_s, e4m3e5m2_e4m3, e4m3e5m2_e5m2,
             e5m2e4m3_b, e5m2e4m3_h, e5m2e4m3_s, e5m2e4m3_e4m3, e5m2e4m3_e5m2]
  int8: &int8 [i8_i32, i8_s, i8_i8]
  # The bounds of narrow types are wide, so most entries take data on which sums are exact.
  exact: &exact {a: exact, b: exact, c: exact, bias: exact, scale_a: exact, scale_b: exact}
  # Matrix units take 8-bit types only in this form, and with columns on 16-byte boundaries.
  tn: &tn {transa: T, transb: N}
  epilogues: &epilogues [none, add_bias, relu, bias_relu, gelu, bias_gelu]
  # A library is likely to split this sum, and then needs its workspace and a second kernel.
  long: &long {<<: [*tn, *exact], labels: [quick], type: [s, b, e4m3_b, i8_i32], m: 48, n: 32, k: 1024}

cases:
  - name: known-answer
    labels: [quick]
    type: s
    m: 2
    n: 1
    k: 2
    alpha: 2
    a: {values: [1, 2, 3, 4]}
    b: {values: [1, -1]}
    beta: 1
    c: {values: [1, 10]}
    bias: {values: [2, -5]}
    each:
      - {epilogue: add_bias, expect: {d: {values: [-1, 1]}}}
      - {epilogue: bias_relu, expect: {d: {values: [0, 1]}}}
      - {epilogue: bias_gelu, expect: {d: {values: [-0.15880801, 0.84119199]}}}
  - name: options
    labels: [quick]
    type: *wide
    cover: pairs
    form: [plain, strided]
    layout: [column, row]
    transa: [N, T]
    transb: [N, T]
    each: [{m: 7, n: 5, k: 3}, {m: 64, n: 40, k: 48}, {m: 34, n: 19, k: 21, lda: min+1, ldb: min+2, ldc: min+3, ldd: min+5}]
  - name: eight-bits
    labels: [quick]
    type: [*fp8, *int8]
    <<: *tn
    form: [plain, strided]
    each: [{m: 16, n: 16, k: 16}, {m: 80, n: 48, k: 144, lda: min+16, ldb: min+32, ldc: min+16, ldd: min+48}]
    alpha: 0.002
  - name: tf32
    labels: [quick]
    type: s
    compute: tf32
    transa: [N, T]
    m: 72
    n: 40
    k: [8, 200]
    each: [{a: uniform}, *exact]
  - name: fast-accumulation
    labels: [quick]
    type: *fp8
    <<: *tn
    compute: [full, fast]
    m: 32
    n: 16
    k: 1040
    each: [{a: uniform}, *exact]

  - name: epilogues
    labels: [quick]
    type: *wide
    cover: pairs
    epilogue: *epilogues
    extra: [none, auxiliary]
    form: [plain, strided]
    beta: [0, 2]
    ldaux: pad32
    each: [[{m: 136, n: 24, k: 16}, {m: 33, n: 7, k: 9}], [{a: uniform}, *exact]]
  - name: fp8-epilogues
    labels: [quick]
    type: *fp8
    <<: *tn
    cover: pairs
    scaling: tensor
    epilogue: *epilogues
    extra: [none, auxiliary, maximum, both]
    beta: [0, 2]
    m: 144
    n: 16
    k: 32
    each: [{a: uniform}, *exact]
  - name: tensor-scales
    labels: [quick]
    type: *fp8
    <<: [*tn, *exact]
    scaling: tensor
    form: [plain, strided]
    m: 48
    n: 32
    k: 64
    each: [{scale_c: 1, scale_d: 1}, {scale_c: 0.25, scale_d: -0.5}]
  - name: finer-scales
    labels: [quick]
    type: [e4m3_b, e4m3_s, e5m2e4m3_b]
    <<: *tn
    scaling: [outer, strips, strips_tiles, tiles_strips]
    each:
      - [{m: 144, n: 16, k: 256}, {m: 16, n: 144, k: 656}]
      - [{a: uniform, beta: 0}, {<<: *exact, epilogue: add_bias}]
  # The default scalars keep these results in range, where a wrong bias or rounding shows.
  - name: int8-outputs
    labels: [quick]
    type: i8_i8
    <<: *tn
    epilogue: [none, add_bias, bias_relu]
    m: 80
    n: 16
    k: [32, 528]
    each: [{beta: 0}, {c: uniform}]
  - name: saturation
    labels: [quick]
    <<: [*tn, *exact]
    m: 32
    n: 16
    k: 64
    each:
      - {type: e4m3_e4m3, scaling: tensor, scale_d: 32, extra: maximum}
      - {type: e5m2e4m3_e5m2, scaling: tensor, scale_d: 4096, extra: maximum}
      - {type: i8_i8, alpha: 16}

  - name: scalars
    labels: [quick]
    <<: *tn
    cover: pairs
    pointer_mode: [host, device]
    m: 32
    n: 16
    k: 32
    alpha: [0, 1, -2]
    beta: [0, 1, 2]
  - name: in-place
    labels: [quick]
    type: [*wide, *int8, e4m3_b, e4m3_s]
    <<: [*tn, *exact]
    c: integers
    d: c
    m: 144
    n: 80
    k: [32, 528]
  - name: special-values
    labels: [quick]
    type: [*wide, e4m3_b, e5m2e4m3_s]
    <<: *tn
    m: 16
    n: 16
    k: 32
    each: [{a: {plant: [{first: nan}, {last: nan}]}}, {c: {plant: [{middle: nan}, {last: inf}]}}]
  - name: empty
    labels: [quick]
    type: [s, b]
    algorithm: default
    every: {size: 16}
    one: {size: 0}
  - name: one-bad-argument
    labels: [quick]
    type: [s, b]
    algorithm: default
    m: 24
    n: 16
    k: 8
    bad_args: ["lda:too_small", "ldb:too_small", "ldc:too_small", "ldd:too_small", "transa:illegal", "transb:illegal", "epilogue:illegal"]
  - name: guard-pages
    labels: [quick]
    type: [*wide, e4m3_b, i8_i32]
    <<: *tn
    cover: pairs
    each:
      - [{m: 16, n: 3, k: 16}, {m: 80, n: 40, k: 144}]
      - [{a: {guard_page: after}}, {b: {guard_page: after}}, {c: {guard_page: after}}, {d: {guard_page: after}},
         {a: {guard_page: before}}, {epilogue: add_bias, bias: {guard_page: after}}]
  - {name: queued, <<: *long, launch: queued}
  - {name: graph, <<: *long, launch: graph, pointer_mode: [host, device]}
  - {name: dirty, <<: *long, dirty: true}
  - {name: threads, <<: *long, threads: 3, handle: [valid, shared]}

  - name: tails
    type: *wide
    <<: *exact
    cover: pairs
    transa: [N, T]
    transb: [N, T]
    m: [1, 8, 31, 65, 136, 257]
    n: [1, 8, 33, 72, 129]
    k: [1, 8, 63, 136, 257]
  - name: eight-bit-tails
    type: [*fp8, *int8]
    <<: [*tn, *exact]
    cover: pairs
    m: [16, 80, 144, 272]
    n: [1, 8, 72, 257]
    k: [16, 112, 144, 400]
  - name: alignment
    type: *wide
    cover: pairs
    transa: [N, T]
    epilogue: [none, bias_relu]
    m: 64
    n: 32
    k: 64
    each: [{a: {offset: 1}}, {b: {offset: 2}}, {c: {offset: 1}}, {d: {offset: 1}}, {d: {offset: 4}}, {bias: {offset: 1}}, {lda: min+1}, {ldd: min+2}]
  # A library may judge the alignment of both C and D by one of them.
  - name: unlike-c-and-d
    type: [s, h, b, bs]
    <<: *exact
    algorithm: default
    m: [2, 8, 64]
    n: m
    k: m
    beta: 1
    each: [{ldc: min+1}, {ldd: min+1}]
  - name: auxiliary-alignment
    type: [s, h]
    <<: *tn
    algorithm: default
    extra: auxiliary
    m: 64
    n: 32
    k: 64
    beta: 0
    each: [{epilogue: gelu, a: exact, b: exact, aux: {offset: 1}}, {epilogue: relu, mask: {offset: 1}}]
  - name: batches
    type: [s, h, bs, e4m3_b, i8_i32]
    <<: [*tn, *exact]
    form: strided
    m: 16
    n: 16
    k: 32
    each: [{stride_a: 0}, {stride_b: 0}, {stride_c: min+16, stride_d: min+48}, {epilogue: add_bias, stride_bias: 0}, {batch_count: 257}]
  - name: long-sides
    type: [s, b, e4m3_b, i8_i32]
    <<: [*tn, *exact]
    each: [{m: 65552, n: 2, k: 16}, {m: 16, n: 65537, k: 16}, {m: 16, n: 1, k: 16, form: strided, batch_count: 65537}]
    algorithm: default
  # Each step in turn is just past 2^31 and 2^32 bytes, and stays aligned for the fast kernels.
  - name: huge-steps
    type: [s, b, e4m3_b]
    <<: *tn
    algorithm: default
    sparse: true
    m: [8, 128]
    n: 8
    k: 64
    each: [{lda: [2^31/bytes+16, 2^32/bytes+16]}, {ldb: [2^31/bytes+16, 2^32/bytes+16]}, {ldc: 2^30+16}, {ldd: 2^30+16},
           {form: strided, stride_a: 2^31+16}, {form: strided, stride_d: 2^31+16}]
  - name: workspaces
    type: [s, b, hs, e4m3_b]
    <<: [*tn, *exact]
    m: 64
    n: 32
    k: 4112
    workspace_bytes: [0, 256, 2^20]
  - name: crossed
    type: [s, h, bs, e4m3_b]
    <<: *tn
    cover: pairs
    form: [plain, strided]
    pointer_mode: [host, device]
    epilogue: [none, bias_relu, gelu]
    beta: [0, 1, -3]
    m: [16, 144]
    n: [1, 67]
    k: [16, 528]
    ldd: [min, min+16]
    workspace_bytes: [0, 2^16]
    each:
      - [{a: uniform}, *exact, {a: {plant: {last: nan}}}, {b: {guard_page: after}}]
      - [{launch: direct}, {launch: queued}, {launch: graph}, {dirty: true}, {threads: 2}]

  - name: every-algorithm
    type: [*wide, e4m3_b, e4m3_s, i8_i32]
    <<: [*tn, *exact]
    algorithm: all
    workspace_bytes: 2^20
    cover: pairs
    each: [[{m: 16, n: 8}, {m: 80, n: 72}], [{beta: 0}, {beta: 2}, {epilogue: bias_relu}]]
    k: [48, 400, 1040]
  # A kernel that leaves early must still copy C to D. Vectors have kernels of their own.
  - name: every-algorithm-without-product
    type: [d, s, b]
    algorithm: all
    alpha: 0
    beta: [0, 1]
    each: [{m: 1, n: 1, k: 1}, {m: 24, n: 1, k: 16}, {m: 16, n: 8, k: 16}]
  # A sum is split into parts, and each part into stages. These lengths are a little more than a
  # whole number of stages for each of several numbers of parts.
  - name: every-split
    type: [s, hs, bs, b, e4m3_s]
    <<: *exact
    algorithm: all
    workspace_bytes: 2^20
    each: [{transa: T, transb: N}, {transa: N, transb: T}]
    m: 32
    n: 16
    k: [513, 770, 1026, 1283, 2056, 4104]
    lda: pad32
    ldb: pad32
