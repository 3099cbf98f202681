#!/bin/bash
# What a target promises decides which cases run, and what they demand.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

# judge STATUS TARGET_TEXT CASE: runs one entry on our library, under a changed target.
judge() {
    printf 'extends: blassay\n%s\n' "$2" >target.yaml
    printf 'cases: [{name: x, type: d, %s}]\n' "$3" >suite.yaml
    exits "$1" suite.yaml --target target.yaml --device emulated
}

test_zero_strides() {
    local entry='routine: gemm, form: strided, m: 2, n: 2, k: 2, stride_a: [0, min]'
    judge 0 '' "$entry"
    ends_with '2 passed, 0 failed, 0 skipped'
    judge 0 'contract: {zero_strides: false}' "$entry"
    says 'does not promise zero_strides'
    ends_with '1 passed, 0 failed, 1 skipped'
}

test_a_variant_has_its_own_contract() {
    judge 0 'contract: {refuses_null_operands: false}
routines: {gemm: {variants: [{form: plain, contract: {refuses_null_updated_output: true}}, {form: strided}]}}' \
        'routine: gemm, form: [plain, strided], m: 2, n: 2, k: 2, beta: [0, 2], c: null, expect: invalid_value'
    ends_with '1 passed, 0 failed, 3 skipped'
}

# Our nrm2 walks backwards, so it breaks this promise.
test_a_norm_that_ignores_backward_vectors() {
    judge 1 'contract: {norm_ignores_backward_vectors: true}' 'routine: nrm2, n: 3, incx: -1'
    says 'want 0 exactly'
}

test_every_status_has_its_name() {
    judge 1 'statuses: {invalid_value: 99}
other_statuses: {bad_luck: 7}' 'routine: scal, n: -1, expect: invalid_value'
    says 'returned status 7 (bad_luck) instead of invalid_value'
}

# Our library returns 0 for success, and 7 for a negative size.
test_a_status_may_be_a_list() {
    local entry='routine: scal, n: [1, -1]'
    judge 0 'statuses: {success: [98, 0], invalid_value: [99, 7]}' "$entry"
    ends_with '2 passed, 0 failed, 0 skipped'
    judge 1 'statuses: {invalid_value: [98, 99], alloc_failed: [97, 7]}' "$entry"
    says 'returned alloc_failed instead of invalid_value'
    judge 0 'statuses: {invalid_value: 99, not_supported: [98, 7]}
provides: {scal: {type: s}}' "$entry"
    says 'does not support this call'
    judge 2 'statuses: {invalid_value: []}' "$entry"
    says 'a status is an empty list'
}

test_a_program_accepts_any_number_of_a_status() {
    judge 1 'statuses: {invalid_value: [98, 99]}' 'routine: scal, n: -1, expect: invalid_value'
    exits 0 shrink suite.yaml --target target.yaml --device emulated --program 'my bug.c'
    mv 'my bug.c' output
    says "cc 'my bug.c' -o fault"
    says 'is_right = status == 98 || status == 99;'
    says 'want 98 or 99'
}

test_provides_heeds_its_type() {
    local unsupported='statuses: {invalid_value: 99, not_supported: 7}'
    local entry='routine: scal, n: [1, -1]'
    judge 0 "$unsupported
provides: {scal: {type: s}}" "$entry"
    says 'does not support this call'
    judge 1 "$unsupported
provides: {scal: {type: d}}" "$entry"
}

test_the_cublas_targets_can_be_read() {
    exits 0 list gemm_ex --target cublas --configuration strict --count
}

run_tests
