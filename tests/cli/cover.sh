#!/bin/bash
# Covering arrays, and guard pages on one operand.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

test_the_cases_do_not_follow_the_selection() {
    suite 'name: x, cover: pairs, m: 1..9, n: 1..9, transa: [N, T], transb: [N, T], alpha: [0, 1, 2]' \
        'name: y, cover: triples, m: 1..4, n: 1..4, transa: [N, T], transb: [N, T], alpha: [0, 1, 2]'
    exits 0 list suite.yaml
    mv output all
    equal "$(sort -u all | wc -l)" "$(wc -l <all)"
    exits 0 list suite.yaml --filter 'geam/y/*'
    equal "$(<output)" "$(grep /y/ all)"
    # Baselines hold these ids, so a change of the method is a change for users.
    equal "$(cksum <all)" '1224940668 5590'
    planted 0 --filter "$(tail -n 1 all)"
    ends_with '1 passed, 0 failed, 0 skipped'
}

test_a_product_that_is_far_too_large() {
    suite 'name: x, cover: pairs, m: 1..99, n: 1..99, lda: 100..199, ldb: 100..199, ldc: 100..199'
    exits 0 list suite.yaml --count
    (($(<output) >= 10000 && $(<output) < 20000)) || fail 'has the wrong number of cases'
    sed -i s/pairs/triples/ suite.yaml
    exits 2 list suite.yaml
    says 'more than the limit of 1000000 triples'
    sed -i s/triples/all/ suite.yaml
    exits 2 list suite.yaml
    says 'multiplies out to more than'
    sed -i 's/cover: all/cover: pair/' suite.yaml
    exits 2 list suite.yaml
    says "'pairs'"
}

test_rows_that_the_target_makes_equal_run_once() {
    suite 'name: x, cover: pairs, m: 1..2, n: 1, batch_count: 1..5, least_size: 1..5'
    exits 0 list suite.yaml --count
    ends_with 2
}

test_only_if_that_leaves_nothing() {
    suite 'name: x, cover: pairs, m: 1..3, n: 1..3, alpha: [0, 1], only_if: m > 3'
    exits 2 list suite.yaml
    says "'only_if' leaves nothing"
}

test_one_operand_is_guarded() {
    suite 'name: x, m: 33, n: 3, one: {array: {guard_page: [before, after]}}'
    PLANTED_FAULT=reads_past_end planted 1
    ends_with '5 passed, 1 failed, 0 skipped'
    says 'a=default:guard:after'
    says 'past the end of A'
    suite 'name: x, m: 33, n: 3, guard_page: after, a: {guard_page: before}'
    PLANTED_FAULT=reads_past_end planted 0
    PLANTED_FAULT=reads_before_start planted 1
    echo 'cases: [{name: x, n: 3, steps: [{routine: scal, x: {buffer: v}}, {routine: axpy, x: {buffer: v}, y: {guard_page: after}}]}]' >suite.yaml
    exits 2 list suite.yaml
    says "a chain cannot have 'guard_page'"
}

run_tests
