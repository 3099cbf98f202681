#!/bin/bash
# The benchmark's arithmetic and reports, on a mock GPU on which everything takes 2 ms.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

test_figures_and_reports() {
    use_mock_gpu
    cp gpu.yaml '=other,"one".yaml'
    suite 'name: "a<b&c", m: 100, n: 50, beta: [0, 2]'
    exits 0 bench suite.yaml --target gpu.yaml --against '=other,"one".yaml' --jsonl results --csv table --svg charts
    says 'Copy:   1073.7 GB/s'
    says 'geometric mean'
    # 5,000 doubles in two operands, then in three; one operation each, then three.
    equal "$(jq -r 'select(.target == "gpu") | .gb_per_s * 1e4, .gflop_per_s * 1e4 | round' results | xargs)" '400 25 600 75'
    equal "$(jq 'select(.speedup) | .speedup' results | xargs)" '1 1'
    grep -qF "\"'=other,\"\"one\"\"\",\"pass\"" table || fail 'a name is not plain text in the CSV'
    equal "$(xmllint --xpath 'count(//*[local-name() = "circle"])' charts/geam.svg)" 6
    xmllint --xpath 'string(/)' charts/geam.svg >output
    says 'a<b&c'
    says 'Mock <GPU>'
}

test_the_legend_names_only_targets_that_were_timed() {
    use_mock_gpu
    echo '{extends: gpu.yaml, routines: {geam: absent}}' >lacking.yaml
    cp gpu.yaml having.yaml
    suite 'name: x, m: 4, n: 4'
    exits 0 bench suite.yaml --target gpu.yaml --against lacking.yaml --against having.yaml --svg charts
    equal "$(grep -o '>\(gpu\|lacking\|having\)<' charts/geam.svg | xargs)" '>gpu< >having<'
}

test_a_quiet_target_is_timed_as_long_as_a_noisy_one() {
    use_mock_gpu
    echo '{extends: gpu.yaml, env: {MOCK_CUDA_IS_NOISY: 1}}' >noisy.yaml
    cp gpu.yaml quiet.yaml
    suite 'name: x, m: 4, n: 4'
    exits 0 bench suite.yaml --target gpu.yaml --against quiet.yaml --jsonl results
    equal "$(jq 'select(.samples) | .samples' results | xargs)" '3 3'
    exits 0 bench suite.yaml --target gpu.yaml --against noisy.yaml --jsonl results
    equal "$(jq 'select(.samples) | .samples' results | xargs)" '9 9'
}

test_a_wrong_result_is_not_timed() {
    use_mock_gpu
    suite 'name: x, m: 32..33, n: 4'
    PLANTED_FAULT=wrong_tail exits 1 bench suite.yaml --target gpu.yaml --jsonl results
    says 'all in the last row'
    equal "$(jq -c 'select(.record == "case") | has("seconds")' results | xargs)" 'true false'
}

test_the_summary_counts_the_failures_of_a_peer() {
    use_mock_gpu
    echo '{extends: gpu.yaml, env: {PLANTED_FAULT: wrong_tail}}' >faulty.yaml
    suite 'name: x, m: 32..33, n: 4'
    exits 0 bench suite.yaml --target gpu.yaml --against faulty.yaml
    says 'Not compared: 1 that the peer faulty failed'
}

test_a_file_is_refused_as_the_folder_of_charts_before_timing() {
    use_mock_gpu
    suite 'name: x, m: 4, n: 4'
    touch taken
    exits 2 bench suite.yaml --target gpu.yaml --svg taken
    says 'cannot use the folder taken: Not a directory'
    never_says 'GB/s'
}

# peer NAME MILLISECONDS: a target on which every call takes that long.
peer() { echo "{extends: gpu.yaml, env: {MOCK_CUDA_MILLISECONDS: $2}}" >"$1.yaml"; }

test_a_slow_target_is_timed_once() {
    use_mock_gpu
    peer slow 60
    peer slower 600
    suite 'name: x, m: 4, n: 4'
    PLANTED_LOG=log exits 0 bench suite.yaml --target gpu.yaml --against slow.yaml --jsonl results
    equal "$(jq 'select(.samples) | .samples, .speedup // empty | round' results | xargs)" '3 1 30'
    equal "$(sort log | uniq -c | awk '{print $1}' | sort -n | xargs)" '2 8'
    # Among its equals it is timed as usual, unless it is very slow.
    exits 0 bench suite.yaml --target slow.yaml --against slower.yaml --jsonl more
    equal "$(jq 'select(.samples) | .samples' more | xargs)" '3 1'
}

test_a_group_is_checked_together_and_timed_case_by_case() {
    use_mock_gpu
    suite 'name: x, m: 31..35, n: 4'
    PLANTED_LOG=log PLANTED_FAULT=wrong_tail exits 1 bench suite.yaml --target gpu.yaml --jobs 5 --jsonl results
    equal "$(jq -c 'select(.record == "case") | .samples // 0' results | xargs)" '3 3 0 3 3'
    # The case that failed is checked twice. Each of the others is timed in the process that checked it.
    equal "$(head -n 6 log | cut -d ' ' -f 1 | sort | xargs)" '31 32 33 33 34 35'
    equal "$(tail -n +7 log | cut -d ' ' -f 1 | uniq | xargs)" '31 32 34 35'
    equal "$(cut -d ' ' -f 2 log | sort -u | wc -l)" 6
    equal "$(cut -d ' ' -f 1,2 log | sort -u | wc -l)" 6
}

test_an_overwritten_input_is_restored_before_each_call() {
    use_mock_gpu
    suite 'name: x, m: [4, 5], n: 4, a: c'
    PLANTED_LOG=log exits 0 bench suite.yaml --target gpu.yaml --jobs 1
    equal "$(uniq -c log | awk '{print $1}' | xargs)" '8 8'
    printf 'cases: [{name: x, type: d, m: 4, n: 4, steps: [%s, %s]}]\n' \
        '{routine: geam, a: {buffer: x}, c: {buffer: y}}' '{routine: geam, a: {buffer: y}, c: {buffer: x}}' >chain.yaml
    PLANTED_LOG=steps exits 0 bench chain.yaml --target gpu.yaml
    equal "$(sort steps | uniq -c | awk '{print $1}' | xargs)" '8 8'
}

test_random_cases_are_held_against_the_better_peer() {
    use_mock_gpu
    peer slow 3
    peer quick 1.6
    local options=(--random 12 --seed 5 --max-memory 64K --target gpu.yaml --against slow.yaml --against quick.yaml)
    exits 0 bench "${options[@]}" --jobs 2 --jsonl results --csv table --svg charts
    equal "$(awk '$NF == "geam" || $NF == "all" {print $1, $4, $5, $6, $7, $8}' output | xargs)" \
        '12 12 0.80x 0.80x 12 0 12 12 0.80x 0.80x 12 0'
    equal "$(grep -c '^ *0.80x .* geam/random-' output)" 10
    equal "$(wc -l <table)" 37
    equal "$(xmllint --xpath 'count(//*[local-name() = "title"])' charts/{geam,all-routines}.svg | xargs)" '12 12'
    local rerun
    rerun=$(sed -n 's/^Rerun the first: //p' output)
    eval "$rerun" >output
    ends_with '1 passed, 0 failed, 0 skipped'
    exits 0 list "${options[@]}"
    equal "$(jq -r 'select(.target == "gpu") | .id' results | sort)" "$(sort output)"
    exits 0 gate results
}

test_a_difference_of_a_microsecond_counts_as_equal() {
    use_mock_gpu
    peer own 0.0032
    peer near 0.002
    peer far 0.0016
    exits 0 bench --random 1 --max-memory 64K --target own.yaml --against near.yaml
    equal "$(awk '$NF == "all" {print $5, $7, $8}' output)" '1.00x 0 0'
    exits 0 bench --random 1 --max-memory 64K --target own.yaml --against far.yaml
    equal "$(awk '$NF == "all" {print $5, $7, $8}' output)" '0.50x 1 1'
}

test_entries_of_one_name_are_summed_up_together() {
    use_mock_gpu
    printf 'defaults: {type: d, m: 4, n: [4, 5]}\ncases: [{name: both, routine: [geam, transpose]}]\n' >suite.yaml
    exits 0 bench suite.yaml --target gpu.yaml
    equal "$(awk '$NF == "both" {print $1}' output)" 4
}

test_only_what_the_targets_share_is_drawn() {
    echo '{extends: reference-blas, provides: null, routines: {gemv: {type: z}, ger: absent}}' >some.yaml
    exits 0 list --random 20 gemv --target reference-blas --against some.yaml
    equal "$(cut -d / -f 3 output | sort -u)" z
    exits 2 list --random 1 ger --target reference-blas --against some.yaml
    says 'cannot draw cases of ger: no --against target has it'
    exits 2 list --random 1 rotg --target reference-blas
    says 'cannot draw cases of rotg: it has no size'
    exits 2 bench --random 1 conv2d --target reference-blas
    says 'cannot draw cases of conv2d: the library does not export it'
    exits 2 list --random 1 dot --target reference-blas --max-memory 8
    says 'within --max-memory'
    exits 2 list --random 2 dot --target reference-blas --filter '*/random-3/*'
    says 'the last entry here is dot/random-2/'
    exits 0 list --random 100 --target reference-blas --against some.yaml
    says trsv/random-1/
    never_says ger/
    never_says rotg/
}

# OpenBLAS has csymv_ and zsymv_, but CBLAS has no such routines.
test_row_major_is_drawn_only_where_it_is_exported() {
    exits 0 list --random 60 symv --target openblas
    equal "$(cut -d / -f 3 output | sort -u | xargs)" 'c d s z'
    equal "$(grep layout=row output | cut -d / -f 3 | sort -u | xargs)" 'd s'
}

test_a_library_is_no_peer() {
    exits 2 bench --random 1 geam --target "$planted_target" --lib "$planted_library" --against "$planted_library"
    says 'libplanted.so is a library, not a target'
}

run_tests
