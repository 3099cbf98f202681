#!/bin/bash
# Lists of known failures.
# shellcheck source=tests/cli/two_builds.bash
source "$(dirname "$0")/two_builds.bash"

# with_entry KEYS STATUS [ARGUMENT]...
with_entry() {
    suite 'name: x, m: 32..34, n: 4, alpha: [0, 2], ldc: [min, min+1]'
    printf 'known:\n  - {reason: a tail, routine: geam, %s}\n' "$1" >known.yaml
    planted "$2" --known known.yaml "${@:3}"
}

test_a_listed_failure_does_not_block() {
    export PLANTED_FAULT=wrong_tail
    for keys in 'where: {m: 33}' 'name: "x*"' 'when: m % 2 == 1' 'cpu: "*"' 'failure: wrong values in C' \
        'where: {m: 30..40, type: [s, d], transa: N, a: default, lda: min}'; do
        with_entry "$keys" 0 --jsonl results
        equal "$(tail -n 2 output | xargs)" '4 known failures 8 passed, 0 failed, 0 skipped'
        equal "$(grep -c '"verdict":"known"' results)" 4
    done
}

test_other_failures_still_block() {
    export PLANTED_FAULT=wrong_tail
    for keys in 'where: {alpha: 0.0}' 'where: {ldc: min+1}'; do
        with_entry "$keys" 1
        ends_with '8 passed, 2 failed, 0 skipped'
    done
    for keys in 'failure: NaN in C' 'library_version: "1.*"' 'device: "*Abacus*"' 'name: y'; do
        with_entry "$keys" 1
        ends_with '8 passed, 4 failed, 0 skipped'
    done
}

test_a_crash_is_excused_only_by_name() {
    export PLANTED_FAULT=crash
    with_entry 'where: {m: 33}' 1
    with_entry 'failure: ended by SIGABRT*' 0
}

# on_build MACRO STATUS [ARGUMENT]...
on_build() {
    build_with "$1"
    exits "$2" suite.yaml --target two.yaml --lib "./lib$1.so" "${@:3}"
}

test_corruption_is_excused_only_by_name() {
    build_with BOTH OVERRUN WRONG_TOO
    list_the_fault
    on_build OLD 0 --known known.yaml
    on_build OVERRUN 1 --known known.yaml
    on_build BOTH 1 --known known.yaml
    echo 'known: [{reason: an overrun, routine: scal, failure: wrote before *}]' >overrun.yaml
    on_build OVERRUN 0 --known overrun.yaml
    on_build BOTH 1 --known overrun.yaml
    never_says 'Known:'
    on_build BOTH 0 --known overrun.yaml --known known.yaml
}

test_a_draft_covers_only_what_failed() {
    # draft_covers N MACRO [ARGUMENT]...
    draft_covers() {
        rm -f draft.yaml
        on_build "$2" 1 --write-known draft.yaml "${@:3}"
        says ' to draft.yaml.'
        on_build "$2" 0 --known draft.yaml --jsonl results "${@:3}"
        equal "$(jq -s '[last.known_failures[].covered] | add' results)" "$1"
    }
    build_with BOTH OVERRUN WRONG_TOO
    draft_covers 2 BOTH
    draft_covers 4 REGRESSION
    draft_covers 1 OLD --filter '*incx=1'
    # As a glob, the first name would match the second.
    echo 'cases: [{routine: scal, name: "a*", type: d, n: 7}, {routine: scal, name: ab, type: d, n: 8},
                  {routine: scal, name: "[c]", type: [s, d], n: [3, 7], incx: [1, 2]}]' >suite.yaml
    draft_covers 4 REGRESSION
}

test_a_run_without_a_pass_is_not_well() {
    list_the_fault
    on_build OLD 1 --known known.yaml --filter '*/d/n=7,*'
    says 'No case passed: all that ran are known failures.'
    on_build OLD 1 --filter '*/d/n=7,*'
    never_says 'No case passed'
    on_build FIXED 0 --shard 90/90
}

test_a_reason_is_printed_as_one_line() {
    printf '%s\n' 'known: [{reason: "é\e[2J\nb\n", routine: scal}]' >known.yaml
    on_build OLD 0 --known known.yaml
    grep -qx 'Known: *2  é?\[2J?b' output || fail 'the reason is not plain text'
}

test_a_run_that_cannot_start_leaves_no_draft() {
    on_build OLD 2 --write-known draft.yaml --junit nowhere/report.xml
    on_build OLD 1 --write-known draft.yaml
}

test_stale_and_unused_entries() {
    with_entry 'where: {m: 33}' 1
    says 'STALE known.yaml:2: all 4 of its cases pass'
    equal "$(tail -n 2 output | head -n 1)" 'The run fails because 1 known failure is STALE.'
    with_entry 'where: {m: 33}' 0 --filter '*alpha=0*'
    with_entry 'where: {m: 33}' 0 --shard 1/2
    with_entry 'where: {m: 99}' 0
    says 'known.yaml:2 matches no case'
}

test_mistakes() {
    with_entry 'where: {alpah: 0}' 2
    says "known.yaml:2:45: unknown key 'alpah' for geam; did you mean 'alpha'"
    echo 'known: [{routine: geam}]' >known.yaml
    planted 2 --known known.yaml
    says "has no 'reason'"
}

test_a_written_list_excuses_its_run() {
    export PLANTED_FAULT=wrong_tail
    suite 'name: "a: [b] *", m: 32..34, n: 1..50, alpha: [0, 1+2i]'
    planted 1 --write-known known.yaml
    (($(wc -l <known.yaml) < 12)) || fail 'the list is not compact'
    planted 0 --known known.yaml
    says '100 known failures'
    planted 2 --write-known known.yaml
    says 'File exists'
}

test_shipped_lists_name_their_failures() {
    equal "$(yq -r '.known[] | select(.failure == null) | .reason' "$root"/known/*.yaml)" ''
}

test_shipped_lists_can_be_read() {
    suite 'name: x, m: 1, n: 1'
    for list in "$root"/known/*.yaml; do planted 0 --known "$list"; done
}

test_a_shipped_list_by_its_name() {
    suite 'name: x, m: 3, n: 4'
    planted 0 --known openblas
    says 'entries of the lists are for another version'
    planted 2 --known openblass
    says "did you mean 'openblas'"
    echo 'known: []' >openblas
    planted 0 --known openblas
    never_says 'for another version'
}

run_tests
