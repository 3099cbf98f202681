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

run_tests
