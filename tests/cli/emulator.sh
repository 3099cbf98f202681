#!/bin/bash
# The emulated device shows the faults that a GPU would, and some that a GPU may hide.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

ulimit -c 0

# leaves FAULT ORDER OUTCOME
leaves() {
    equal "$(BLASSAY_EMULATED_ORDER=$2 "$build/mocks/faulty_kernels" "$1" 2>output || echo died)" "$3"
}

# Each kernel of faults.cu gets the verdict that faults.txt gives it, in every order.
test_faults_are_found_and_correct_kernels_pass() {
    local table=$root/tests/emulated/faults.txt
    equal "$(grep -v '^#' "$table" | cut -d ' ' -f 1)" "$("$build/mocks/kernel_faults")"
    while read -r kernel _ kind; do
        for order in forward reverse shuffled:1; do
            last_command="kernel_faults $kernel, in the order $order"
            (BLASSAY_EMULATED_ORDER=$order "$build/mocks/kernel_faults" "$kernel" || echo died) >output 2>&1
            if [[ $kind == correct ]]; then
                equal "$(cat output)" cudaSuccess
                continue
            fi
            says died
            says "emulated device: $kind, at tests/emulated/faults.cu:"
            says "faults.cu:$(grep -n "// $kernel\$" "$root/tests/emulated/faults.cu" | cut -d : -f 1)"
            says '  thread ('
            says "  in block (0,0,0) of $kernel(float*)"
        done
    done < <(grep -v '^#' "$table")
}

test_a_race_names_both_accesses() {
    leaves none forward right
    leaves no_barrier forward died
    says 'thread (63,0,0) reads 4 bytes at byte 4 of the dynamic shared memory, which has 256 bytes'
    says 'thread (1,0,0) wrote there at tests/mocks/faulty_kernels.cu:11, with no __syncthreads between'
}

test_a_chain_of_blocks_needs_tickets() {
    for order in forward reverse shuffled:{1..3}; do leaves chain "$order" right; done
    leaves no_ticket forward right
    for order in reverse shuffled:{1..3}; do
        leaves no_ticket "$order" died
        says 'deadlock, at tests/mocks/faulty_kernels.cu:'
        says 'other blocks have not started'
    done
}

test_a_race_between_blocks_shows_only_in_a_shuffled_order() {
    leaves race forward right
    leaves race reverse right
    leaves race shuffled:1 wrong
}

test_a_wait_that_nothing_can_end() {
    leaves endless_wait shuffled:1 died
    says 'waits for memory that no running thread changes'
    never_says 'have not started'
}

test_an_unknown_order_is_refused() {
    for order in sideways shuffled shuffled: shuffled:-1 shuffled:1x; do
        leaves none "$order" died
        says 'BLASSAY_EMULATED_ORDER must be forward, reverse or shuffled:SEED'
    done
}

test_an_asynchronous_copy_must_be_waited_for() { leaves no_wait forward poison; }

test_what_is_undefined_is_nan() {
    leaves fresh_memory forward poison
    leaves lane_that_left forward poison
}

test_a_thread_may_have_500_kib() { leaves large_array forward right; }

test_each_card_has_its_own_shared_memory() {
    for card in :163 75:64 80:163 86:99 89:99 90:227 120:99; do
        export BLASSAY_EMULATED_ARCHITECTURE=${card%:*}
        leaves shared=$((${card#*:} * 1024)) forward right
        leaves shared=$((${card#*:} * 1024 + 1)) forward refused
    done
}

test_sm_75_copies_with_plain_loads() {
    BLASSAY_EMULATED_ARCHITECTURE=75 leaves no_wait forward wrong
}

test_an_unknown_card_is_refused() {
    BLASSAY_EMULATED_ARCHITECTURE=70 leaves none forward died
    says 'BLASSAY_EMULATED_ARCHITECTURE must be one of 75 80'
}

test_bad_accesses_end_the_process() {
    leaves host_pointer forward died
    says 'which is not device memory'
    leaves host_access forward died
}

run_tests
