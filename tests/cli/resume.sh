#!/bin/bash
# What is left after a signal or a full disk, and --resume.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

# All but the times.
records() { jq -c 'del(.started, .seconds)' "$1"; }

# await COMMAND...: for as long as CTest lets the test run.
await() { until "$@"; do sleep 0.05; done; }

has_ended() { ! grep -qs '^State:.[^Z]' "/proc/$1/status"; }

# Starts a run that hangs in its third case, and sets `parent`.
start_hanging() {
    suite 'name: x, m: 31..35, n: 4'
    rm -f results
    PLANTED_FAULT=hang "$runner" suite.yaml --target "$planted_target" --lib "$planted_library" \
        --jsonl results --jobs 2 --timeout 60 >hanging 2>&1 &
    parent=$!
    await grep -qs m=32 results
}

test_signals() {
    local signal workers worker
    for signal in INT TERM HUP KILL; do
        start_hanging
        workers=$(cat "/proc/$parent/task/$parent/children")
        equal "$(wc -w <<<"$workers")" 2
        kill -$signal "$parent"
        wait "$parent" 2>/dev/null && fail 'exit status 0'
        for worker in $workers; do await has_ended "$worker"; done
        exits 1 gate results
        says '2 of 5 cases'
        planted 0 --jsonl results --resume --timeout 60 --verbose
        says 'Resumed: 2 had ended, 3 are left'
        equal "$(grep -c '^pass ' output)" 3
        ends_with '5 passed, 0 failed, 0 skipped'
        exits 0 gate results
    done
}

test_finished_cases_do_not_run_again() {
    suite 'name: x, m: 33..34, n: 4'
    planted 0 --jsonl whole
    head -n 2 whole >results
    PLANTED_FAULT=crash planted 0 --jsonl results --resume
}

test_the_reason_of_a_known_failure_may_change() {
    suite 'name: x, m: 33..34, n: 4'
    export PLANTED_FAULT=wrong_tail
    echo 'known: [{reason: old, routine: geam}]' >known.yaml
    planted 0 --known known.yaml --jsonl whole
    head -n 2 whole >results
    echo 'known: [{reason: new, routine: geam}]' >known.yaml
    planted 0 --known known.yaml --jsonl results --resume
    grep -qx '1 known failure' output || fail 'the known failure is not counted'
    echo 'known: [{reason: new, routine: geam, name: x}]' >known.yaml
    planted 2 --known known.yaml --jsonl results --resume
    says 'different lists of known failures'
}

test_a_full_disk() {
    suite 'name: x, m: 1..200, n: 2'
    (
        ulimit -f 8
        planted 2 --jsonl results
        says 'cannot write results: File too large'
    )
    (($(jq -s length results) > 20)) || fail 'the records cannot be read'
    exits 1 gate results
    says 'results is truncated: it has'
    planted 0 --jsonl results --resume
    planted 0 --jsonl whole
    equal "$(records results)" "$(records whole)"
}

test_a_cut_anywhere_resumes_to_the_same_run() {
    export PLANTED_FAULT=wrong_tail
    suite 'name: x, m: 32..34, n: 1..3, form: [plain, batched]'
    echo 'known: [{reason: a tail, routine: geam, where: {n: 2}}]' >known.yaml
    report() { sed '/^Resumed\|^Time/d' output; }
    planted 1 --known known.yaml --jsonl whole --junit whole.xml
    local printed size cut
    printed=$(report)
    size=$(wc -c <whole)
    RANDOM=1
    for cut in 0 7 $((size - 1)) "$size" $(for _ in {1..12}; do echo $((RANDOM % size)); done); do
        head -c "$cut" whole >results
        planted 1 --known known.yaml --jsonl results --resume --junit resumed.xml
        equal "$(records results)" "$(records whole)"
        equal "$(report)" "$printed"
        cmp whole.xml resumed.xml
    done
}

test_only_the_same_run_is_resumed() {
    suite 'name: x, m: 1..6, n: 2'
    planted 0 --jsonl whole
    head -n 4 whole >start
    sed 3d start >gap
    echo -n 'my notes' >notes
    cp "$planted_library" other.so
    echo >>other.so
    while IFS='|' read -r file line message; do
        read -ra words <<<"$line"
        cp "$file" results
        planted 2 --jsonl results --resume "${words[@]}"
        says "$message"
        cmp "$file" results
    done <<'END'
start|--seed 2|different seeds (1 and 2)
start|--filter *m=1*|different suites or selections
start|--shard 1/2|different numbers of shards
start|--lib other.so|different library builds
start|--junit nowhere/report.xml|cannot write nowhere/report.xml
gap||line 3: the case geam/x/d/m=2,n=2 belongs here
notes||is not a file of results
END
    planted 2 --resume
    says 'needs --jsonl'
}

test_resuming_does_not_hide_a_crash_at_the_end() {
    suite 'name: x, m: 1..2, n: 2'
    PLANTED_FAULT=crash_on_stop planted 1 --jsonl results
    planted 1 --jsonl results --resume
    says 'failed while shutting down'
}

test_two_runs_cannot_share_a_file() {
    start_hanging
    local status=0
    (planted 2 --jsonl results && says 'another process is writing results') || status=$?
    kill "$parent"
    wait "$parent" || equal "$(jq -r .record results | xargs)" 'header case case summary'
    return $status
}

run_tests
