#!/bin/bash
# The ways through the matrix-vector engine that few cases of the shipped suites take. The emulated
# device has room for only 512 KiB of parts, so these cases run out of it.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

# The name of each entry of suite.yaml is that of its kernel, and then a hyphen and a remark.
passes_with_the_named_kernels() {
    for order in reverse shuffled:1; do
        BLASSAY_EMULATED_ORDER=$order exits 0 suite.yaml --device emulated --jobs 1 --jsonl results
        says ' passed, 0 failed, 0 skipped'
    done
    jq -r 'select(.record == "case") | (.id | split("/")[1] | split("-")[0]) as $name
        | select(.kernel | startswith($name) | not) | "\(.id) ran \(.kernel)"' results >output ||
        fail "a record names no kernel"
    [[ ! -s output ]] || fail 'a case took another way'
}

test_products_in_place() {
    cat >suite.yaml <<'END'
defaults: {type: z, uplo: [U, L]}
cases:
  - {name: rows-windows, routine: tbmv, n: 33000, k: 70, incx: -1, trans: N}
  - {name: columns-items, routine: tbmv, form: strided, batch_count: 3, n: 11000, k: 70, trans: C, uplo: U}
  - {name: staged_strips-edges, routine: tbmv, type: s, n: 5000, k: [1, 40], trans: [N, T], diag: U}
  - {name: split_rows-packed, routine: tpmv, type: d, n: 300, trans: N, repeats: 2}
END
    passes_with_the_named_kernels
}

test_symmetric_products() {
    cat >suite.yaml <<'END'
defaults: {pointer_mode: device, uplo: [U, L]}
cases:
  - {name: mirrored-long-tiles, routine: hpmv, type: z, n: 1500, uplo: U}
  - {name: mirrored-band, routine: sbmv, type: s, n: 700, k: 300, incy: -2}
  - {name: mirrored-items, routine: hemv, type: z, form: batched, batch_count: 130, n: 65, uplo: L}
  - {name: columns-after-rows, routine: hbmv, type: c, n: 1500, k: 90}
END
    passes_with_the_named_kernels
}

run_tests
