#!/bin/bash
# The emulated device shows the faults that a GPU would, and some that a GPU may hide.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

# leaves FAULT ORDER OUTCOME
leaves() {
    equal "$(BLASSAY_EMULATED_ORDER=$2 "$build/mocks/faulty_kernels" "$1" 2>output || echo died)" "$3"
}

test_a_missing_barrier_shows_in_one_order() {
    leaves none forward right
    leaves none reverse right
    leaves no_barrier forward right
    leaves no_barrier reverse poison
}

test_a_chain_of_blocks_needs_tickets() {
    ulimit -c 0
    for order in forward reverse shuffled:{1..3}; do leaves chain "$order" right; done
    leaves no_ticket forward right
    for order in reverse shuffled:{1..3}; do
        leaves no_ticket "$order" died
        says 'deadlock: every resident block waits, and no other can start'
    done
}

test_a_race_between_blocks_shows_only_in_a_shuffled_order() {
    leaves race forward right
    leaves race reverse right
    leaves race shuffled:1 wrong
}

test_a_wait_that_nothing_can_end() {
    ulimit -c 0
    leaves endless_wait shuffled:1 died
    says 'deadlock: every block that has not ended waits'
}

test_an_unknown_order_is_refused() {
    ulimit -c 0
    for order in sideways shuffled shuffled: shuffled:-1 shuffled:1x; do
        leaves none "$order" died
        says 'BLASSAY_EMULATED_ORDER must be forward, reverse or shuffled:SEED'
    done
}

test_an_asynchronous_copy_must_be_waited_for() { leaves no_wait forward poison; }

test_launch_limits() {
    for limit in grid block; do leaves $limit forward refused; done
}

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
    ulimit -c 0
    BLASSAY_EMULATED_ARCHITECTURE=70 leaves none forward died
    says 'BLASSAY_EMULATED_ARCHITECTURE must be one of 75 80'
}

test_bad_accesses_end_the_process() {
    ulimit -c 0
    leaves misaligned forward died
    leaves host_access forward died
}

run_tests
