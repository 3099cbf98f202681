#!/bin/bash
# Routines that overwrite their input are right, repeatable and free of deadlock, whatever order
# their blocks run in.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

# passes ORDER...: every case of suite.yaml runs, and passes.
passes() {
    for order; do
        BLASSAY_EMULATED_ORDER=$order exits 0 suite.yaml --device emulated --jobs 1
        says ' passed, 0 failed, 0 skipped'
    done
}

# Each repeat meets another order, and must give the same bits.
test_solves() {
    cat >suite.yaml <<'END'
defaults: {repeats: 2}
cases:
  - {name: full, routine: trsv, type: s, n: 700, launch: graph}
  - {name: packed, routine: tpsv, type: z, n: 530, uplo: L, trans: C, incx: -2}
  - {name: wide-band, routine: tbsv, type: d, n: 900, k: 150, trans: T, diag: U}
  - {name: band, routine: tbsv, type: c, n: 900, k: 9, uplo: L}
END
    passes reverse shuffled:1 shuffled:2
}

test_products() {
    cat >suite.yaml <<'END'
defaults: {repeats: 2, uplo: [U, L], trans: [N, C]}
cases:
  - {name: full, routine: trmv, type: s, n: 500, launch: graph}
  - {name: packed, routine: tpmv, type: z, n: 230, incx: -2}
  - {name: band, routine: tbmv, type: c, n: 2500, k: [3, 30], diag: U}
END
    passes reverse shuffled:1 shuffled:2
}

run_tests
