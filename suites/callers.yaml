# The ways in which programs call a CPU library, for every routine: see docs/isolation.md. A GPU
# library gets no case from this file.
version: 1
routine: all
definitions:
  # Sizes at which libraries split the work among threads. The limits on `work` give each routine the
  # set that suits it. All types share the code for threads, so the quick tier takes one or two.
  - &products
    every: {outer_size: 210, size: 40}
    only_if: cpu && work > 2^20 && work < 2^25 && bytes == 8
  - &matrices
    every: {size: 700}
    only_if: cpu && work > 2^17 && work < 2^22 && bytes == 8 && !complex
  - &vectors
    every: {size: 110001}
    only_if: cpu && work > 2^16 && work < 2^22 && bytes == 8 && !complex
  - &forked {labels: [quick], library_threads: 2, fork: parent, stack_kib: 1024}
  # Threads that share a core wait long for each other, so few cases ask for more than two.
  - &ways
    - {library_threads: [1, 3]}
    - {library_threads: 2, fork: [parent, child]}
    - {library_threads: 2, stack_kib: [128, 1024]}
    - {library_threads: 2, threads: 2, openmp: [false, true]}
defaults:
  param: {plant: {first: -1}}                     # the flag of rotm

cases:
  # The library's own threads: another count, a fork, a small stack and an OpenMP region
  - {name: forked-products, <<: [*products, *forked]}
  - {name: forked-matrices, <<: [*matrices, *forked]}
  - {name: forked-vectors, <<: [*vectors, *forked]}
  - name: shared-products
    labels: [quick]
    each: [{library_threads: 2, fork: child}, {threads: 2, openmp: true}]
    every: {outer_size: 170, size: 40}
    only_if: cpu && work > 2^19 && work < 2^24 && bytes == 8 && !complex
  - name: crowded-products
    labels: [quick]
    library_threads: 5
    every: {outer_size: 170, size: 40}
    only_if: cpu && work > 2^19 && work < 2^24 && bytes == 4
  - name: product-ways
    cover: pairs
    each: *ways
    every: {outer_size: 211, size: 43, option: all}
    only_if: cpu && work > 2^20 && work < 2^25
  - name: matrix-ways
    each: *ways
    every: {size: 701, increment: -2}
    only_if: cpu && work > 2^17 && work < 2^22
  - name: vector-ways
    each: *ways
    every: {size: 210001}
    only_if: cpu && work > 2^17 && work < 2^22
  - name: longest-vectors                         # some routines start no threads below 2^21
    library_threads: 3
    every: {size: 2^21+3}
    only_if: cpu && work > 2^20 && work < 2^24

  # A side that is too short for the number of threads, or that does not divide by it
  - name: uneven-shares
    cover: pairs
    library_threads: 2
    every: {size: [1, 3, 9], option: all, increment: [1, -2]}
    one: {size: [331, 20011]}
    only_if: cpu && work > 2^13 && work < 2^21

  # The library's own buffers, on its stack and its heap, are sized by one side and filled by another
  - name: own-buffers
    labels: [quick]
    cover: pairs
    every: {size: 2, option: all, increment: [1, 2]}
    one: {size: [200, 1030]}
    only_if: cpu && work < 2^16
  - name: long-own-buffers
    cover: pairs
    stack_kib: 1024
    every: {size: 2, option: all, increment: [1, 2]}
    one: {size: [130, 520, 300001]}
    only_if: cpu && work < 2^22
  - name: small-stack
    labels: [quick]
    stack_kib: 128
    every: {size: 70, increment: 2}
    only_if: cpu && work < 2^21
  - name: small-stack-sides
    cover: pairs
    stack_kib: 128
    every: {size: 17, option: all, increment: [1, 2]}
    one: {size: [3, 400, 20000]}
    only_if: cpu && work < 2^20

  # Floating-point flags are judged in every suite. These cases add zeros, and small shares of work
  - name: flags
    labels: [quick]
    requires: no_spurious_flags
    cover: pairs
    library_threads: 4
    every: {size: 9, option: all}
    one: {read: [default, zero]}
    only_if: cpu && work < 2^16
  - name: flags-sizes
    requires: no_spurious_flags
    cover: pairs
    library_threads: [1, 2]
    every: {size: [1, 2, 7, 20, 70], option: all, scalar: [0.7-0.3i, 0, 1], read: [default, zero]}
    only_if: cpu && work < 2^20
