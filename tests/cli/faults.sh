#!/bin/bash
# Each planted fault gets the right verdict and costs only its own case.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

# finds FAULT VERDICT TEXT [KEYS]
finds() {
    suite "name: x, m: 31..35, n: 4, ${4:-ldc: min+2}"
    PLANTED_FAULT=$1 planted 1 --jsonl results --jobs 1
    says "$3"
    ends_with '4 passed, 1 failed, 0 skipped'
    equal "$(jq -r 'select(.record == "case") | .verdict' results | xargs)" "pass pass $2 pass pass"
}

test_a_right_library_passes() {
    suite 'name: x, m: 31..35, n: 4, transa: [N, T], alpha: [0, 2], ldc: min+2'
    planted 0
    ends_with '20 passed, 0 failed, 0 skipped'
}

test_wrong_values() {
    finds wrong_tail fail '4 of 132 wrong, all in the last row'
    finds missing_tail fail '4 of 132 not written, all in the last row'
    finds slightly_off fail 'allowed ±'
    finds reads_under_zero fail 'got nan' 'alpha: 0'
}

test_stray_writes() {
    finds padding fail 'wrote into the padding of C: 1 changed, first at C[33,0]'
    finds before_start fail 'wrote before the start of C'
    finds past_end fail 'wrote past the end of C'
    finds modified_input fail 'modified the input A: 1 changed, first at A[1,0]'
}

test_statuses() {
    finds wrong_status fail 'returned invalid_value instead of success'
    finds accepts_anything fail 'ldc is below the number of rows' 'bad_args: "ldc:too_small"'
    finds writes_when_refusing fail 'refused the call but wrote to C' 'bad_args: "ldc:too_small"'
}

test_crashes() {
    finds crash crash 'ended by SIGABRT'
    says 'last words'
    never_says $'\033'
    finds exit crash 'exited with status 0'
}

test_a_dead_context_costs_one_case() {
    use_mock_gpu
    suite 'name: x, m: 31..35, n: 4'
    PLANTED_FAULT=dead_context exits 1 suite.yaml --target gpu.yaml
    says 'CRASH geam/x/d/m=33,n=4'
    says CUDA_ERROR_ILLEGAL_ADDRESS
    ends_with '4 passed, 1 failed, 0 skipped'
}

test_faults_outside_cases() {
    suite 'name: x, m: 3, n: 4'
    PLANTED_FAULT=crash_on_start planted 2
    says 'crashed while loading'
    PLANTED_FAULT=refuse_to_start planted 2
    says 'planted.yaml:6:8: planted_start() returned 7'
    PLANTED_FAULT=crash_on_stop planted 1
    [[ $(tail -n 2 output) == *'failed while shutting down'* ]] || fail 'the last lines do not say why'
}

test_a_wrong_known_answer_fails() {
    suite 'name: x, m: 1, n: 1, alpha: 2, beta: 0, a: {values: [3]}, expect: {c: {values: [7]}}'
    planted 1
    says 'got 6, want 7'
}

test_like_failures_fit_a_screen() {
    suite 'name: x, m: 32..33, n: 1..100, transa: [N, T], data_seed: 1..20'
    PLANTED_FAULT=wrong_tail planted 1
    says 'and 3999 more like it (wrong values in C), in x; all have m=33'
    (($(wc -l <output) < 25)) || fail 'too many lines'
}

test_the_rerun_line_repeats_the_failure() {
    suite "name: \"it's \$(touch hit) *\", m: 32..33, n: 4"
    mv suite.yaml "my \$suite.yaml"
    export PLANTED_FAULT=wrong_tail
    exits 1 "my \$suite.yaml" --target "$planted_target" --lib "$planted_library" --seed 7
    local first rerun
    first=$(grep worst\ C output)
    rerun=$(sed -n 's/^  rerun: //p' output)
    bash -c "$rerun" >output || true
    says "$first"
    ends_with '0 passed, 1 failed, 0 skipped'
    [[ ! -e hit ]] || fail 'a name was run as a command'
}

test_max_failures() {
    suite 'name: x, m: 33, n: 1..500'
    PLANTED_FAULT=wrong_tail planted 1 --max-failures 3 --jsonl results
    ends_with '0 passed, 3 failed, 0 skipped'
    equal "$(tail -n 1 results | jq .complete)" false
}

test_max_crashes() {
    suite 'name: x, m: 33, n: 1..50' 'name: y, m: [33, 32], n: 4' 'name: z, m: 32, n: 4'
    PLANTED_FAULT=crash planted 1 --max-crashes 2 --jobs 1
    says '48  its kind reached --max-crashes; the first: geam in x'
    ends_with '2 passed, 3 failed, 48 skipped'
}

test_known_crashes_spare_only_what_their_entry_covers() {
    suite 'name: x, m: [33, 34], n: 1..6'
    echo 'known: [{reason: aborts, routine: geam, where: {m: 33}, when: n != 6, failure: "ended by SIGABRT*"}]' >known.yaml
    PLANTED_FAULT=crash planted 1 --known known.yaml --max-crashes 2 --jobs 1 --jsonl results
    equal "$(jq -r 'select(.record == "case").verdict' results | xargs)" \
        'known known skip skip skip crash pass pass pass pass pass pass'
    says 'a known crash reached --max-crashes'
}

test_a_wrong_reply_does_not_hide_the_memory() {
    suite 'name: x, m: 33, n: 4'
    PLANTED_FAULT=wrong_status_and_overrun planted 1 --jsonl results
    grep -q 'returned invalid_value instead of success.*wrote past the end of C' results || fail 'a cause is missing'
    PLANTED_FAULT=refuses_everything planted 1 --jsonl results
    ! grep -q 'not written\|unwritten' results || fail 'a refusal is counted twice'
}

test_an_interrupted_run_keeps_its_results() {
    suite 'name: x, m: 31..35, n: 4'
    PLANTED_FAULT=hang "$runner" suite.yaml --target "$planted_target" --lib "$planted_library" \
        --jsonl results --jobs 1 >output &
    until grep -qs m=32 results; do sleep 0.05; done
    kill $!
    wait $! && fail 'exit status 0'
    equal "$(tail -n 1 results | jq -c '[.passed, .reason]')" '[2,"interrupted"]'
}

run_tests
