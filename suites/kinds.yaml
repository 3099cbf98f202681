# Each kind of fault in docs/checks.md, for every routine. Keys are set by their role, so a new
# routine needs no line here.
version: 1
routine: all
defaults:
  form: [plain, batched, strided]
  only_if: work < 2^24
  param: {plant: {first: -1}}                     # the flag of rotm
  filter_height: 2
  filter_width: 3
  pad_height: 1
  pad_width: 1

cases:
  # Launch-grid limit
  - name: grid-batches
    labels: [quick]
    form: [batched, strided]
    every: {size: 1}
    batch_count: 65537
  - name: grid-side
    labels: [quick]
    form: plain
    every: {size: 1}
    one: {size: 65537}
    only_if: work < 2^20
  - name: grid-edge
    batch_count: 2
    every: {size: 2}
    one: {size: [65535, 65536]}
    only_if: work < 2^22
  - name: grid-edge-batches
    form: [batched, strided]
    every: {size: 2}
    batch_count: [65535, 65536]
  - name: grid-tiles                              # past 65,535 tiles of 128; of 32 or 8 in wider types
    form: plain
    every: {size: 1}
    one: {outer_size: "65535 * (bytes <= 4 ? 128 : 2048/bytes^2) + 1"}
    only_if: work < 5 * 2^23
  - name: grid-tiles-transposed
    form: plain
    every: {size: 2}
    each: [{transa: T, transb: [N, T], trans: T, side: R}, {transb: T}]
    one: {outer_size: 65535*32+1}
    only_if: work < 2^25 && bytes == 4
  - name: grid-groups                             # several items to a block
    form: [batched, strided]
    every: {size: 1}
    batch_count: 65535*8+1
    only_if: bytes <= 4

  # One kernel's shape or tail
  - name: tails
    labels: [quick]
    form: plain
    every: {size: 3}
    one: {size: [2, 15..17, 31..33, 63..65, 129, 257]}
  - name: every-tail
    form: plain
    every: {size: 5}
    one: {size: [1..70, 127..129, 255..257, 511..513]}
  - name: long-tails
    form: plain
    every: {size: 3, option: all}
    one: {size: [1023..1025, 1153, 4097]}
    only_if: work < 2^18

  # 32-bit index overflow: the last offset is past 2^31 bytes, 2^31 elements and 2^32 elements
  - name: huge-steps
    labels: [quick]
    api: [32, 64]
    form: plain
    sparse: true
    every: {size: 4}
    one: &huge
      leading_dimension: &past [2^31/bytes/steps+1, 2^31/steps+1, 2^32/steps+1]
      increment: *past
  - name: huge-strides
    labels: [quick]
    form: strided
    batch_count: 4
    sparse: true
    every: {size: 3}
    one: {stride: *past}
  - name: huge-steps-options
    form: [plain, batched]
    batch_count: 2
    layout: [column, row]
    sparse: true
    every: {size: 5, option: all}
    one: {leading_dimension: 2^32/steps+1, increment: [2^31/bytes/steps+1, -2^32/steps-1]}
  - name: huge-steps-tiled
    form: plain
    sparse: true
    every: {size: 70}
    one: *huge
  - name: many-steps
    form: plain
    sparse: true
    every: {size: 2}
    one:
      - size: 2051
      - {leading_dimension: 2^32/steps+1, increment: [2^31/bytes/steps+1, 2^32/steps+1]}
    only_if: work < 2^20 || bytes <= 4 && work < 2^26
  - name: many-strides
    form: strided
    batch_count: 2051
    sparse: true
    every: {size: 2}
    one: {stride: 2^32/steps+1}

  # Strides and increments
  - name: one-step
    labels: [quick]
    every: {size: 7}
    one: {leading_dimension: min+3, increment: [2, -1, -2]}
  - name: one-stride
    labels: [quick]
    form: strided
    every: {size: 7}
    one: {stride: [min+3, -min], input_stride: 0}
  - name: one-step-options
    layout: [column, row]
    every: {size: 37, option: all}
    form: plain
    one: {leading_dimension: min+1, increment: [2, -1, -2]}
  - name: lone-item                               # tempts a library to take the plain form's path
    labels: [quick]
    form: [batched, strided]
    batch_count: 1
    every: {size: 7, leading_dimension: [min, min+3], increment: [1, -2]}
  - name: lone-item-large
    form: [batched, strided]
    batch_count: 1
    cover: pairs
    pointer_mode: [host, device]
    every: {size: 40, option: all, leading_dimension: [min, min+3], increment: [1, -2]}
    one: {size: [1, 300, 70001]}
    only_if: work < 2^23

  # Zero alpha or beta: what must be ignored holds NaN
  - name: zero-scalar
    labels: [quick]
    pointer_mode: [host, device]
    every: {size: [1, 9]}
    one: {scalar: 0}
  - name: zero-scalar-large
    form: plain
    pointer_mode: [host, device]
    every: {size: [40, 130]}
    one: {scalar: 0}

  # NaN and infinity
  - name: one-special
    labels: [quick]
    only_if: work < 2^24 && !integer
    form: plain
    every: {size: 5}
    one: &special
      read:
        plant:
          - first: &values [nan, inf, 1+nani, 1-infi]
          - middle: *values
          - last: *values
          - {first: inf, last: [inf, -inf, nan]}
  - name: one-special-large
    only_if: work < 2^24 && !integer
    form: plain
    every: {size: 37}
    one: *special
  - name: special-among-zeros
    labels: [quick]
    only_if: work < 2^24 && !integer
    form: plain
    every: {size: 5, read: zero}
    one: {read: {fill: zero, plant: [{first: [nan, inf]}, {middle: nan}, {last: [nan, inf]}]}}

  # Out of bounds
  - name: guard-pages
    labels: [quick]
    guard_page: [before, after]
    pointer_mode: device
    read_only: true
    every: {size: [1, 7]}
  - name: guard-pages-options
    form: plain
    guard_page: [before, after]
    layout: [column, row]
    read_only: true
    every: {size: [6, 35], option: all}
  - name: guard-pages-steps
    labels: [quick]
    form: plain
    guard_page: [before, after]
    every: {size: 9}
    one: {leading_dimension: min+3, increment: [2, -1]}
  - name: guard-pages-tails
    guard_page: after
    every: {size: 4}
    one: {size: [1..9, 15..17, 31..33, 63..65, 129]}

  # Status codes
  - name: one-bad-argument
    labels: [quick]
    api: [32, 64]
    every: {size: 3}
    bad_args: all

  # Range
  - name: one-range
    labels: [quick]
    only_if: work < 2^24 && !integer
    form: plain
    every: {size: 5}
    one: &range {read: [large, huge, small, tiny, subnormal]}
  - name: one-range-large
    only_if: work < 2^24 && !integer
    form: plain
    every: {size: 70}
    one: *range

  # Option meaning: what is not stored holds NaN, and a Hermitian diagonal is not real
  - name: every-option
    labels: [quick]
    form: plain
    layout: [column, row]
    every: {size: 3, option: all, read: uniform}
    one: {size: 6}

  # Stream order
  - name: queued
    labels: [quick]
    launch: queued
    pointer_mode: [host, device]
    every: {size: 9}
  - name: queued-large
    launch: queued
    pointer_mode: [host, device]
    every: {size: 40}
    one: {size: [300, 70001]}
    only_if: work < 2^23

  # Concurrency, and the same bits every time
  - name: threads
    labels: [quick]
    threads: 4
    repeats: 20
    every: {size: 17}
    batch: 2                                      # convolutions have too many sizes for 17 in each
    channels: 5
    filters: [5, 17]
  - name: threads-large
    threads: 4
    repeats: 10
    form: plain
    handle: [valid, shared]
    pointer_mode: [host, device]
    every: {size: 40}
    one: {size: [130, 70001]}
    only_if: work < 2^20
  - name: repeats
    labels: [quick]
    form: plain
    repeats: 4
    every: {size: 9}
    one: {size: [40, 5000]}
    only_if: work < 2^17

  # State left behind
  - name: dirty
    labels: [quick]
    dirty: true
    every: {size: [3, 21], scalar: [0, 0.7]}
  - name: dirty-large
    dirty: true
    form: plain
    pointer_mode: [host, device]
    every: {size: 37}
    one: {size: [130, 70001]}
    only_if: work < 2^23

  # Lowered precision
  - name: permutation
    labels: [quick]
    form: plain
    alpha: 1
    beta: 0
    every: {size: [16, 64]}
    one: {factor: permutation}
  - name: permutation-large
    alpha: 1
    beta: 0
    batch_count: 2
    every: {size: 128}
    one: {factor: permutation}

  # Empty dimension
  - name: one-empty
    labels: [quick]
    pointer_mode: [host, device]
    every: {size: 3}
    one: {size: 0}
  - name: no-items
    labels: [quick]
    form: [batched, strided]
    batch_count: 0
    every: {size: 3}

  # Alignment
  - name: one-offset
    labels: [quick]
    form: plain
    every: {size: 16}
    one: &shifted {array: {offset: 1..3}, leading_dimension: min+1}
  - name: one-offset-large
    every: {size: 64}
    one: *shifted
  - name: odd-stride
    labels: [quick]
    form: strided
    every: {size: 16}
    one: {stride: min+1}

  # In place: where the options forbid it, the call must be refused
  - name: one-in-place
    labels: [quick]
    every: {size: [5, 70], option: all}
    form: plain
    one: {in_place: output}

  # Graph capture
  - name: graph
    labels: [quick]
    launch: [graph, first_graph]
    pointer_mode: [host, device]
    every: {size: 9}
  - name: graph-large
    launch: [graph, first_graph]
    pointer_mode: [host, device]
    form: plain
    every: {size: 40}
    one: {size: [300, 70001]}
    only_if: work < 2^23
