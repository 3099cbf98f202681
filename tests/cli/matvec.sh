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
  - {name: staged_strips-edges, routine: tbmv, type: s, n: 9000, k: [20, 40], trans: [N, T], diag: U}
  - {name: narrow_band-edges, routine: tbmv, type: [s, z], n: 1100, k: [1, 3], trans: [N, C], diag: [N, U]}
  - {name: split_rows-packed, routine: tpmv, type: z, n: 120, trans: N, repeats: 2}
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
  - {name: both_ways-band, routine: hbmv, type: c, n: 1500, k: 90}
  - {name: both_ways-packed, routine: hpmv, type: z, n: 70, incx: -3}
  - {name: narrow_band-hermitian, routine: hbmv, type: c, n: 700, k: [0, 1, 11]}
  - {name: staged_items-packed, routine: spmv, type: d, form: batched, batch_count: 70, n: [5, 33]}
END
    passes_with_the_named_kernels
}

test_general_products() {
    cat >suite.yaml <<'END'
defaults: {type: [s, z], guard_page: after}
cases:
  - {name: staged_items-many, routine: gemv, form: [batched, strided], batch_count: 70, m: 7, n: 19, trans: [N, C]}
  - {name: scattered_lines-few, routine: gemv, form: batched, batch_count: 2, m: [48, 61], n: 37, trans: [N, C]}
  - {name: columns-few-and-long, routine: gemv, form: strided, batch_count: 70, m: 140, n: 6, trans: C}
  - {name: staged_strips-short-columns, routine: gemv, m: 9, n: 17000, trans: C}
  - {name: staged_strips-band, routine: gbmv, m: 5000, n: 4900, kl: 11, ku: 20, trans: [N, C]}
  - {name: narrow_band-oblong, routine: gbmv, m: 700, n: 600, kl: 2, ku: 1, trans: [N, C]}
  - {name: split_rows-wide, routine: gemv, m: 9, n: 17000, trans: N}
  - {name: split_columns-tall, routine: gemv, m: 70000, n: 3, trans: C}
END
    passes_with_the_named_kernels
}

run_tests
