#!/bin/bash
# The keys for how a call is made, reruns of failures, and jobs on several GPUs.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

# only_with FAULT KEY MESSAGE: the key shows a fault that a plain call hides.
only_with() {
    suite 'name: x, m: 33, n: 4'
    PLANTED_FAULT=$1 planted 0
    suite "name: x, m: 33, n: 4, $2"
    planted 0
    PLANTED_FAULT=$1 planted 1
    says "$3"
}

test_guard_pages_show_a_read_whose_value_is_dropped() {
    only_with reads_past_end 'guard_page: after' 'touched memory 0 bytes past the end of A'
    only_with reads_before_start 'guard_page: before' 'touched memory 8 bytes before the start of A'
}

test_read_only_inputs() { only_with rewrites_input 'read_only: true' 'wrote to the read-only input A'; }

test_a_crash_is_named_by_its_cause() {
    suite 'name: x, m: 33, n: 4, read_only: true, guard_page: [before, after]'
    local fault crash='ended by SIGSEGV (Segmentation fault)'
    export ASAN_OPTIONS=handle_segv=0
    for fault in rewrites_input reads_past_end reads_before_start; do
        PLANTED_FAULT=$fault planted 1 --jsonl $fault
        echo "known: [{reason: as release 0.1 wrote it, routine: geam, failure: $crash}]" >known.yaml
        PLANTED_FAULT=$fault "$runner" suite.yaml --target "$planted_target" --lib "$planted_library" \
            --known known.yaml >output || true
        says ' 0 failed'
    done
    equal "$(jq -r 'select(.kind).kind' rewrites_input reads_past_end reads_before_start | uniq)" \
        "$crash: wrote to the read-only input A
$crash: touched memory past the end of A
$crash: touched memory before the start of A"
}

test_a_sparse_operand_costs_megabytes() {
    suite 'name: x, m: 33, n: 2051, lda: 2^33/steps, ldc: lda+1, sparse: true'
    /usr/bin/time -f %M -o kilobytes "$runner" suite.yaml --target "$planted_target" --lib "$planted_library" >output
    ends_with '1 passed, 0 failed, 0 skipped'
    (($(<kilobytes) < 200000)) || fail "took $(<kilobytes) KiB"
    PLANTED_FAULT=padding planted 1
    says 'wrote into the padding of C'
    suite 'name: x, m: 1, n: 40000, lda: 2^20, sparse: true'
    planted 2
    says 'more than 32768 pieces'
}

test_ranks_on_one_node_share_its_memory() {
    suite 'name: y, m: 1000, n: 1000'
    export SLURM_STEP_TASKS_PER_NODE='1(x2),9999999' SLURM_NODEID=1
    planted 0 --jobs 1
    SLURM_NODEID=2 planted 2 --jobs 1
    says 'too big for this machine'
}

# The mock has 1 GiB, so a leak or a dense mapping would end in skips.
test_pages_on_a_gpu() {
    use_mock_gpu
    suite 'name: guard, m: 33, n: 1..150, guard_page: [before, after]' \
        'name: sparse, m: 33, n: [4, 99], lda: 2^32/steps+1, sparse: true, guard_page: [none, after]'
    exits 0 suite.yaml --target gpu.yaml
    ends_with '304 passed, 0 failed, 0 skipped'
    PLANTED_FAULT=reads_past_end exits 1 suite.yaml --target gpu.yaml --filter '*n=4,*'
    ends_with '2 passed, 2 failed, 0 skipped'
    # That is no fault: in a real operand, the gaps are there.
    PLANTED_FAULT=reads_between_columns exits 0 suite.yaml --target gpu.yaml --filter '*/sparse/*'
    suite 'name: x, m: 1, n: 999, lda: 2^22, sparse: true'
    exits 2 suite.yaml --target gpu.yaml
    says 'too big for this machine'
}

test_a_gpu_maps_few_pages() {
    use_mock_gpu
    suite 'name: x, m: 33, n: 1..150, guard_page: [before, after]'
    exits 0 suite.yaml --target gpu.yaml --verbose
    equal "$(grep -c cuMemCreate output)" 3
    suite 'name: x, m: 1, n: 300, lda: 2^19+1024, sparse: true, alpha: [2, 3]'
    MOCK_CUDA_IS_LARGE=1 exits 0 suite.yaml --target gpu.yaml --verbose
    equal "$(grep -cE 'cuMemCreate [0-9]{4}' output)" 1
    exits 0 suite.yaml --target gpu.yaml --verbose
    ends_with '2 passed, 0 failed, 0 skipped'
    equal "$(grep -cE 'cuMemCreate [0-9]{4}' output)" 0
}

# Grown, the image would be large enough for the filter.
test_a_refusal_needs_no_dirty_call() {
    suite 'name: x, routine: conv2d, type: s, batch: 1, channels: 1, height: 3, width: 9999, filters: 999, filter_height: 4, dirty: true, expect: invalid_value'
    exits 0 suite.yaml --device emulated --max-memory 8M
    ends_with '1 passed, 0 failed, 0 skipped'
}

test_unaligned_items_can_be_ruled_out() {
    echo '{version: 1, extends: blassay, contract: {unaligned_items: false}}' >aligned.yaml
    suite 'name: aligned, form: batched, m: 3, n: 3, a: {offset: [0, 2]}' \
        'name: even, form: batched, m: 2, n: 3, items: packed, guard_page: after' \
        'name: strided, form: strided, m: 3, n: 3, a: {offset: 1}' \
        'name: odd, form: batched, m: 3, n: 3, each: [{a: {offset: 1}}, {items: packed}, {guard_page: after}]'
    exits 0 suite.yaml --target aligned.yaml --device emulated
    says '3  the target does not promise unaligned_items'
    ends_with '4 passed, 0 failed, 3 skipped'
}

test_a_failure_that_does_not_repeat_alone_is_flaky() {
    suite 'name: x, m: 33, n: 1..4'
    PLANTED_FAULT=third_call planted 1 --jobs 1 --jsonl results
    says 'FLAKY geam/x/d/m=33,n=3'
    says 'its worker had run 2 before it, the latest first: geam/x/d/m=33,n=2 geam/x/d/m=33,n=1'
    ends_with '3 passed, 1 failed, 0 skipped'
    equal "$(jq -r 'select(.record == "case").verdict' results | xargs)" 'pass pass flaky pass'
}

test_loading_must_keep_the_rounding_mode() {
    suite 'name: x, m: 3, n: 4'
    PLANTED_FAULT=rounds_down_from_the_start planted 1
    says 'loading the library leaves the program with another rounding mode'
}

test_what_the_target_does_not_promise_is_skipped() {
    suite 'name: x, m: 3, n: 4, threads: 2'
    planted 2
    says 'does not promise thread_safe'
    suite 'name: x, m: 3, n: 4, threads: 0'
    planted 2
    says 'threads must be from 1 to 64'
    suite 'name: x, m: 3, n: 4, launch: [direct, queued, graph]'
    planted 0
    ends_with '1 passed, 0 failed, 0 skipped'
}

test_jobs_spread_over_gpus_of_one_model() {
    use_mock_gpu
    suite 'name: x, m: 1..50, n: 4'
    export MOCK_CUDA_GPUS=GGTG PLANTED_TELLS_GPU=1
    exits 0 suite.yaml --target gpu.yaml --verbose
    says '3 jobs'
    equal "$(grep -o 'sees GPU [0-9].*' output | sort | xargs)" 'sees GPU 1 sees GPU 3'
    CUDA_VISIBLE_DEVICES=3,2,0 exits 0 suite.yaml --target gpu.yaml --verbose --jobs 3
    equal "$(grep -o 'sees GPU .*' output | sort | xargs)" 'sees GPU 0 sees GPU 3 sees GPU 3,2,0'
}

run_tests
