#!/bin/bash
# Whatever a library or a plugin does, it costs at most a case and leaves no process behind.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

made=$build/mocks/unruly
mkdir -p "$made"
cc -shared -fPIC -pthread -D_GNU_SOURCE "$root/tests/mocks/unruly.c" -o "$made/libunruly.so"
cat >"$made/plain.yaml" <<END
symbol: unruly_{name}
library: ./libunruly.so
statuses: {success: 0}
setup: unruly_start()
destroy: unruly_stop()
last_kernel: unruly_says
END
cat >"$made/object.yaml" <<END
extends: ./plain.yaml
routines:
  axpy:
    create: {symbol: unruly_create, args: [n]}
    destroy: {symbol: unruly_destroy, args: [object]}
END
echo 'cases: [{name: x, routine: axpy, type: d, n: 4..7}]' >"$made/suite.yaml"
plain=("$made/suite.yaml" --target "$made/plain.yaml" --jobs 1 --jsonl results)
# Only a wait that never ends meets this limit: a slow call is tried again, and the time spent
# waiting for a core hardly counts.
short=(--timeout 0.3)

verdicts() { equal "$(jq -r 'select(.record == "case").verdict' results | xargs)" "$1"; }
await() { until "$@"; do sleep 0.05; done; }
has_ended() { ! grep -qs '^State:.[^Z]' "/proc/$1/status"; }
lists() { [[ -e processes && $(wc -l <processes) -ge $1 ]]; }

none_is_left() {
    lists 1 || fail 'no process was started'
    for process in $(<processes); do has_ended "$process" || fail "process $process is left"; done
}

# at_once FUNCTION ARGUMENTS...: most of these tests only wait, so they wait side by side.
at_once() {
    local jobs=() job status=0 arguments
    for arguments in "${@:2}"; do
        mkdir "$arguments"
        # shellcheck disable=SC2086
        (cd "$arguments" && current_test+=" ($arguments)" && "$1" $arguments) &
        jobs+=($!)
    done
    for job in "${jobs[@]}"; do wait "$job" || status=1; done
    return $status
}

is_harmless() {
    UNRULY=$1 UNRULY_AT=${2:-fifth_call} exits 0 "${plain[@]}" --jobs 2 <<<'for the runner'
    verdicts 'pass pass pass pass'
    [[ $1 != starts_daemon ]] || none_is_left
}

test_harmless_habits() {
    # One habit writes to every open file, so those that CTest left open are closed first.
    local file
    for file in {3..254}; do exec {file}>&-; done
    at_once is_harmless forks 'forks loading' 'forks query' starts_daemon 'starts_daemon loading' \
        'starts_daemon exit' closes_files 'closes_files loading' writes_to_files reads_input \
        changes_folder chatters ticks
}

test_a_library_that_changes_the_folder_is_still_found() {
    cp "$made/libunruly.so" .
    UNRULY=changes_folder UNRULY_AT=loading exits 0 "${plain[@]}" --lib ./libunruly.so
    equal "$(head -n 1 results | jq -r '.target.libraries[0].path')" "$(realpath libunruly.so)"
}

# Some versions of the C library wait for the lock when the process exits.
test_a_lock_on_the_output_costs_no_case() {
    UNRULY=locks_output "$runner" "${plain[@]}" "${short[@]}" >output 2>&1 || says 'while shutting down'
    verdicts 'pass pass pass pass'
}

costs_one_case() {
    local target=plain
    [[ $2 != create && $2 != destroy ]] || target=object
    UNRULY=$1 UNRULY_AT=$2 exits 1 "${plain[0]}" --target "$made/$target.yaml" "${plain[@]:3}" "${short[@]}"
    verdicts "pass $3 pass pass"
    equal "$(jq -r 'select(.kind).kind' results)" "${*:4}"
    [[ $1 != *daemon* ]] || none_is_left
}

fails_outside_cases() {
    UNRULY=starts_daemon_and_hangs UNRULY_AT=$1 exits "$2" "${plain[@]}" "${short[@]}"
    says "${*:3}"
    none_is_left
}

hangs_in_a_later_worker() {
    UNRULY=hangs_after_a_crash UNRULY_AT=loading exits 1 "${plain[@]}" "${short[@]}" --filter '*n=[45]'
    verdicts 'pass timeout'
    says 'it hung while loading'
}

shows_little() {
    UNRULY=prints_for_ever exits 1 "${plain[@]}" "${short[@]}" --verbose
    says 'the rest of this output is left out'
    (($(wc -c <output) < 2200000)) || fail 'too much output'
}

# plugin PLACE: a routine like axpy, whose plugin hangs there.
plugin() {
    cc -shared -fPIC -I "$root/ref/include" -x c - -o libplugin.so <<END
#include <blassay_plugin.h>
#include <unistd.h>
enum { loading, reference, at_exit, nowhere };
static void hang_at(int place) { while (place == $1) pause(); }
__attribute__((constructor)) static void load(void) { hang_at(loading); }
__attribute__((destructor)) static void unload(void) { hang_at(at_exit); }
static struct blassay_expected expect(const struct blassay_call *call, int output, int64_t row, int64_t col) {
    if (call->number(call, 0) == 5) hang_at(reference);
    if ($1 == nowhere) usleep(50000);
    return (struct blassay_expected){.is_unspecified = 1};
}
const struct blassay_plugin blassay_plugin = {BLASSAY_PLUGIN_VERSION, (const struct blassay_routine[]){
    {"own", .types = {"d"}, .reference = expect, .parameters = {{"n", BLASSAY_SIZE}, {"alpha", BLASSAY_SCALAR},
        {"x", BLASSAY_VECTOR, .rows = "n"}, {"incx", BLASSAY_INCREMENT},
        {"y", BLASSAY_VECTOR, BLASSAY_UPDATE, "n"}, {"incy", BLASSAY_INCREMENT}}}, {0}}};
END
    printf 'extends: "%s"\nplugin: ./libplugin.so\nroutines: {own: {symbol: unruly_daxpy}}\n' "$made/plain.yaml" >target.yaml
}

# All elements together take longer than the reference may need for one.
reference_is_slow() {
    plugin nowhere
    echo 'cases: [{name: x, routine: own, type: d, n: 170}]' >suite.yaml
    exits 0 suite.yaml --target ./target.yaml "${short[@]}"
}

# plugin_hangs PLACE STATUS TEXT
plugin_hangs() {
    plugin "$1"
    sed s/axpy/own/ "$made/suite.yaml" >suite.yaml
    echo 'known: [{reason: spares a second wait, routine: own, failure: "no answer in time*"}]' >known.yaml
    exits "$2" suite.yaml --target ./target.yaml --jobs 1 --jsonl results "${short[@]}" --known known.yaml
    grep -qsF "${*:3}" output results || fail "does not say: ${*:3}"
    [[ $1 != reference ]] || verdicts 'pass known pass pass'
}

compiles() {
    UNRULY=compiles exits 0 "${plain[@]}" "${short[@]}"
    verdicts 'pass pass pass pass'
}

# The wrong case is run again in a new worker, which has to compile again.
compiles_wrongly() {
    UNRULY=compiles UNRULY_IS_WRONG=1 exits 1 "${plain[@]}" "${short[@]}"
    verdicts 'pass pass pass fail'
}

is_always_slow() {
    UNRULY=is_slow exits 1 "${plain[@]}" --timeout 0.1 --filter '*n=[45]'
    verdicts 'pass timeout'
}

# The known failure spares the rerun, whose call would be the first of its worker.
hangs_in_a_familiar_call() {
    cc -shared -fPIC -x c -o libties.so - <<<'#include <unistd.h>
        void drotg_(void) { static int calls; while (calls) pause(); calls++; }'
    echo '{extends: fortran-blas, provides: null}' >ties.yaml
    echo 'cases: [{name: x, routine: rotg, type: d, a: [1, 2], b: 1}]' >suite.yaml
    echo 'known: [{reason: r, routine: rotg, failure: "*"}]' >known.yaml
    exits 1 suite.yaml --target ties.yaml --lib ./libties.so --known known.yaml --jobs 1 --verbose
    says 'no answer within 1 s'
}

call() { "$@"; }

test_hangs_and_slow_first_calls() {
    local late='timeout no answer in time'
    at_once call compiles compiles_wrongly is_always_slow reference_is_slow shows_little \
        hangs_in_a_later_worker hangs_in_a_familiar_call \
        "costs_one_case starts_daemon_and_hangs fifth_call $late" \
        "costs_one_case blocks_signals_and_hangs fifth_call $late" \
        "costs_one_case stops fifth_call $late" \
        "costs_one_case stops_its_group fifth_call $late" \
        "costs_one_case blocks_output fifth_call $late: between calls" \
        "costs_one_case hangs create $late" \
        "costs_one_case hangs destroy $late: in the binding's destroy" \
        "costs_one_case hangs query $late: when asked for a message or a kernel" \
        "costs_one_case aborts destroy crash ended by SIGABRT (Aborted): in the binding's destroy" \
        'costs_one_case kills_its_group fifth_call crash ended by SIGKILL (Killed)' \
        'costs_one_case leaves_its_thread fifth_call crash exited with status 0' \
        'fails_outside_cases loading 2 hung: it did not load within 5 s' \
        'fails_outside_cases setup 2 hung: it did not load within 5 s' \
        'fails_outside_cases teardown 1 while shutting down: it hung' \
        'fails_outside_cases exit 1 while shutting down: it hung' \
        'plugin_hangs loading 2 the plugin hung' \
        "plugin_hangs reference 0 it hung in the plugin's reference" \
        'plugin_hangs at_exit 1 while shutting down: it hung'
}

# With this limit, only the signal can end the run before CTest does.
heeds() {
    UNRULY=starts_daemon_and_hangs UNRULY_AT=$2 "$runner" "${plain[@]}" --timeout 9999 >output 2>&1 &
    await lists 3
    kill "-$1" $!
    local status=0 process
    wait $! 2>/dev/null || status=$?
    equal "$(kill -l $status)" "$1"
    for process in $(<processes); do await has_ended "$process"; done
}

test_signals_end_every_wait() {
    at_once heeds {TERM,KILL}' '{loading,fifth_call,teardown,exit} 'INT '{fifth_call,exit}
}

run_tests
