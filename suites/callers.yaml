# The ways in which programs call a CPU library, for every routine: see docs/isolation.md. A GPU
# library gets no case from this file.
#
# Libraries start their threads at a side of about 200 for a matrix product, 700 for a matrix by a
# vector, and 100,000 for vectors. The limits on `work` give each routine the sizes that suit it.
# All types share the code that starts threads, so most entries take only the 8-byte types.
# Threads that share a core wait long for each other, so few entries ask for more than two.
version: 1
routine: all
definitions:
  - &ways
    - {library_threads: 1}
    - {library_threads: 2, fork: [parent, child]}
    - {library_threads: 2, stack_kib: [128, 1024]}
    - {library_threads: 2, threads: 2, openmp: [false, true]}
defaults:
  param: {plant: {first: -1}}                     # the flag of rotm

cases:
  # The library's own threads, with another count, after a fork, on a small stack and in a region
  - name: forked-products
    <<: &forked {labels: [quick], library_threads: 2, fork: parent}
    stack_kib: 1024
    every: {outer_size: 210, size: 40}
    only_if: cpu && work > 2^20 && work < 2^25 && bytes == 8 && !complex
  - name: forked-matrices
    <<: *forked
    every: {size: 700}
    only_if: cpu && work > 2^17 && work < 2^22 && bytes == 8 && !complex
  - name: forked-vectors
    <<: *forked
    every: {size: 110001}
    only_if: cpu && work > 2^16 && work < 2^22 && bytes == 8 && !complex
  - name: shared-products
    labels: [quick]
    each: [{library_threads: 2, fork: child}, {threads: 2, openmp: true}]
    every: {outer_size: 101, size: 40}
    only_if: cpu && work > 2^17 && work < 2^24 && bytes == 8 && complex
  - name: crowded-families                        # one routine for each way of sharing out a product
    labels: [quick]
    routine: [gemm, symm, syrk, trsm, getrf, potrf]
    library_threads: 4
    fork: parent
    every: {outer_size: 210, size: 40}
    only_if: cpu && bytes == 8 && !complex
  - name: crowded-products
    library_threads: 4
    fork: parent
    every: {outer_size: 210, size: 40}
    only_if: cpu && work > 2^20 && work < 2^25 && bytes == 8 && !complex
  - name: crowded-matrices
    library_threads: 4
    fork: [parent, child]
    every: {size: 700}
    only_if: cpu && work > 2^17 && work < 2^22 && bytes == 8 && !complex
  - name: product-ways
    each: *ways
    every: {outer_size: 211, size: 43}
    only_if: cpu && work > 2^20 && work < 2^25 && bytes == 8
  - name: matrix-ways
    each: *ways
    every: {size: 701}
    only_if: cpu && work > 2^17 && work < 2^22 && bytes == 8 && !complex
  - name: vector-ways
    each: *ways
    every: {size: 110001}
    only_if: cpu && work > 2^16 && work < 2^22 && bytes == 8

  # How each type and option splits its work, among a count of threads that divides no side
  - name: split-products
    cover: pairs
    library_threads: 2
    every: {outer_size: 211, size: 43, option: all}
    only_if: cpu && work > 2^20 && work < 2^25
  - name: split-products-in-three
    library_threads: 3
    every: {outer_size: 151, size: 61, option: all}
    cover: pairs
    only_if: cpu && work > 2^19 && work < 2^24 && bytes == 8 && !complex
  - name: split-matrices
    cover: pairs
    library_threads: 3
    every: {size: 331, option: all, increment: [1, -2]}
    only_if: cpu && work > 2^15 && work < 2^20
  - name: split-vectors
    library_threads: 3
    every: {size: 110002, increment: [1, -2]}
    only_if: cpu && work > 2^16 && work < 2^20
  - name: split-long-vectors                      # some routines start no threads below 2^21
    library_threads: 3
    every: {size: 2^21+3}
    only_if: cpu && work > 2^20 && work < 2^24 && bytes <= 8
  - name: split-short-sides                       # fewer rows or columns than threads
    cover: pairs
    library_threads: 3
    every: {size: 2, option: all}
    one: {size: [331, 240001]}
    only_if: cpu && work > 2^16 && work < 2^22 && bytes == 8 && !complex

  # The library's own buffers, on its stack and its heap, are sized by one side and filled by another
  - name: own-buffers
    labels: [quick]
    cover: pairs
    every: {size: 2, option: all, increment: [1, 2]}
    one: {size: [200, 1030]}
    only_if: cpu && work < 2^15
  - name: own-buffers-in-squares                  # as blocks of square matrices, whose rows are strided
    labels: [quick]
    every: {size: 2, option: all, leading_dimension: min+200}
    one: {size: 200}
    only_if: cpu && work < 2^12 && bytes >= 8
  - name: long-own-buffers
    cover: pairs
    stack_kib: 1024
    every: {size: 2, option: all, increment: 2}
    one: {size: [130, 520, 140001]}
    only_if: cpu && work < 2^21 && (work < 2^16 || bytes == 4)
  - name: small-stack
    labels: [quick]
    stack_kib: 128
    every: {size: 40, increment: 2}
    only_if: cpu && work < 2^20
  - name: small-stack-sides
    cover: pairs
    stack_kib: 128
    every: {size: 17, option: all, increment: [1, 2]}
    one: {size: [3, 400, 5000]}
    only_if: cpu && work < 2^18

  # Floating-point flags are judged in every suite. These cases add zeros, and tiny shares of work
  - name: flags
    labels: [quick]
    requires: no_spurious_flags
    cover: pairs
    every: {size: 7, option: all}
    one: {read: zero}
    only_if: cpu && work < 2^16
  - name: flags-split
    labels: [quick]
    requires: no_spurious_flags
    cover: pairs
    library_threads: [3, 4]
    every: {size: 3, option: all}
    one: {size: 5..13}
    only_if: cpu && work < 2^16 && bytes == 8 && !complex
  - name: flags-sizes
    requires: no_spurious_flags
    cover: pairs
    library_threads: [1, 4]
    every: {size: [1, 2, 9, 20, 41], option: all, scalar: [0.7-0.3i, 0, 1]}
    one: {read: [default, zero]}
    only_if: cpu && work < 2^18
