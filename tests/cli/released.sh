#!/bin/bash
# Files of the last release still open, and give the ids, verdicts and data that they gave then.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

released=$root/tests/released
export LC_ALL=C

take_samples() { cp -r "$released"/*.yaml "$released/written" "$planted_library" .; }
# as_released NAME: standard input must equal that file in expected/.
as_released() { diff "$released/expected/$1" - >output || fail "differs from expected/$1"; }
verdicts() { jq -r 'select(.record == "case") | "\(.verdict) \(.id)"' "$1"; }

# Prints the id of each dumped case, with one hash of all its inputs.
input_hashes() {
    shopt -s nullglob
    for folder in dump*/*/; do
        read -r id _ <"$folder/case.txt"
        hash=$(cat /dev/null "$folder"*.input.npy | sha256sum)
        echo "$id ${hash:0:16}"
    done
}

test_a_suite_has_the_same_ids_and_verdicts() {
    take_samples
    exits 0 suite.yaml --device emulated --jsonl results
    # The library of that release lacked these two routines.
    verdicts results | sed -E 's,^pass (rotg|trmv)/,skip \1/,' | as_released emulated.txt
    exits 0 suite.yaml --target faulty.yaml --known known.yaml --jsonl results
    verdicts results | as_released faulty.txt
    "$runner" list suite.yaml --target every_key.yaml --label quick --label huge | as_released every_key.txt
}

# Routines and types may be added, so only the cases of that release are compared.
test_cases_get_the_same_data() {
    take_samples
    exits 1 routines.yaml --target idle.yaml --dump dump
    # One run dumps only ten cases of a kind.
    for shard in {1..10}; do
        exits 1 suite.yaml --target idle.yaml --shard "$shard/10" --jobs 1 --dump "dump$shard"
    done
    input_hashes | sort | join - <(cut -d ' ' -f 1 "$released/expected/inputs.txt") | as_released inputs.txt
}

test_a_drafted_list_and_a_shrunk_case_still_fit() {
    take_samples
    exits 0 short.yaml --target faulty.yaml --known written/known.yaml --jsonl results
    equal "$(verdicts results | grep -c ^known)" 3
    exits 1 written/shrunk.yaml --target faulty.yaml --jsonl results
    verdicts results | as_released shrunk.txt
}

# The library of those results is gone, hence --archived.
test_results_pass_through_the_gate() {
    take_samples
    exits 1 gate --archived written/run.jsonl written/bench.jsonl --policy policy.yaml --html page.html --junit junit.xml
    says '6 cases are failing'
    says 'requires a real GPU'
    says 'requires a baseline'
    says 'requires the routine scal'
    exits 0 gate --archived written/bench.jsonl --baseline written/bench.jsonl --regressions-only
    exits 1 short.yaml --target faulty.yaml --jsonl results
    equal "$(verdicts results)" "$(verdicts written/run.jsonl)"
    exits 0 gate results --baseline written/run.jsonl --regressions-only
    echo '{extends: ./faulty.yaml, env: {PLANTED_FAULT: crash}}' >worse.yaml
    exits 1 short.yaml --target worse.yaml --jsonl results
    exits 1 gate results --baseline written/run.jsonl --regressions-only
    says 'failing worse'
    LD_LIBRARY_PATH=$build/mocks exits 1 bench short.yaml --target gpu.yaml --against gpu.yaml --jsonl results
    equal "$(verdicts results)" "$(verdicts written/bench.jsonl)"
}

test_a_plugin_compiles_and_judges() {
    cp "$released"/gemm_relu/* .
    cc -Wall -Werror -shared -fPIC -I "$root/ref/include" plugin.c -o libgemm_relu_plugin.so
    cc -shared -fPIC library.c -o libright.so
    sed 's/sum < 0 ? 0 : sum/sum/' library.c | cc -shared -fPIC -x c - -o libwrong.so
    echo '{extends: ./target.yaml, device: host, context: none, library: ./libright.so}' >host.yaml
    exits 0 suite.yaml --target host.yaml --jsonl results
    verdicts results | as_released gemm_relu.txt
    exits 1 suite.yaml --target host.yaml --lib ./libwrong.so
    says 'wrong values in C'
}

run_tests
