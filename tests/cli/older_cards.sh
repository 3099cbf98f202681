#!/bin/bash
# The library on cards with less shared memory and few FP64 units. sm_75 also lacks asynchronous
# copies. The emulated device stops if a kernel uses the FP64 tensor cores of such a card.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

# passes ARCHITECTURE ORDER: every case of suite.yaml runs, and passes.
passes() {
    BLASSAY_EMULATED_ARCHITECTURE=$1 BLASSAY_EMULATED_ORDER=$2 exits 0 suite.yaml --device emulated
    says ' passed, 0 failed, 0 skipped'
}

test_every_kernel_with_code_of_its_own_for_sm_75() {
    cat >suite.yaml <<'END'
cases:
  - name: staged
    routine: gemm
    form: [batched, strided]
    m: [2, 3, 4, 7, 13, 16, 23, 32, 37]
    n: m
    k: m
    batch_count: 9
    a: {offset: [0, 1]}
  - name: tiled                                   # with whole panels, and ragged ones
    routine: gemm
    each: [{m: 64, n: 128, k: 32}, {m: 95, n: 90, k: 19, lda: pad32, ldb: pad32}, {m: 259, n: 5, k: 35}]
    transa: [N, C]
    guard_page: after
  - name: transposing
    routine: [geam, transpose]
    form: [plain, batched]
    each: [{m: 8, n: 8}, {m: 300, n: 7}, {m: 171, n: 67}]
  - {name: transposed-input, routine: geam, transa: T, m: 171, n: 67}
  - {name: in-place, routine: transpose, m: 171, n: m, c: a}
  - {name: many-filters, routine: conv2d, batch: 1, channels: 3, height: 9, width: 8, filters: 70,
     filter_height: 3, filter_width: 3, pad_height: 1, pad_width: 1}
END
    passes 75 forward
    passes 75 reverse
}

# On sm_80 these take from 64 to 112 KiB. A launch that asks for too much would fail.
test_products_at_the_limit_of_shared_memory() {
    cat >suite.yaml <<'END'
cases:
  - name: x
    routine: gemm
    m: 256 / bytes
    n: m
    k: [126, 130, 140, 196, 200, 220]
    form: strided
    batch_count: 8
END
    passes 75 forward
    passes 86 forward
}

run_tests
