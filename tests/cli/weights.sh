#!/bin/bash
# bench --against and gate --baseline weight times by the key `calls`.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

program() {
    use_mock_gpu
    # The mock has one integer width, so the first two rows are one case.
    suite 'name: app, n: 2, each: [{m: 1, calls: 600}, {m: 1, api: 64, calls: 300}, {m: 2, calls: 60},
            {m: 3, calls: 30}, {m: 33, calls: 10}]' 'name: other, m: 4, n: 4'
}

test_bench() {
    program
    echo '{extends: gpu.yaml, env: {MOCK_CUDA_MILLISECONDS: 2.5, PLANTED_FAULT: wrong_tail}}' >old.yaml
    exits 0 bench suite.yaml --target gpu.yaml --against old.yaml --jsonl results
    diff - <(grep -A 4 ^Weighted output) <<'END' || fail 'another text'
Weighted by calls, your BLAS time changes by -20.0% against old: 990 calls take 1980.000 ms instead of 2475.000 ms
  -18.2% comes from 900 × 2000.0 µs instead of 2500.0 µs: geam/app/d/m=1,n=2
  -1.2% comes from 60 × 2000.0 µs instead of 2500.0 µs: geam/app/d/m=2,n=2
  -0.6% comes from 30 × 2000.0 µs instead of 2500.0 µs: geam/app/d/m=3,n=2
  10 of 1000 calls are left out of the comparison with old, since one side has no time for them
END
    equal "$(jq 'select(.target == "gpu") | .calls' results | xargs)" '900 60 30 10 null'
    exits 0 bench suite.yaml --target gpu.yaml --against old.yaml --filter '*other*'
    never_says Weighted
}

test_gate() {
    program
    exits 0 bench suite.yaml --target gpu.yaml --jsonl old.jsonl
    jq -c 'if .seconds and .id then .seconds *= {"900": 1.02, "60": 0.5, "30": 4, "10": 2, "null": 9}["\(.calls)"]
        else . end' old.jsonl >new.jsonl
    exits 1 gate new.jsonl --baseline old.jsonl --json report
    diff - <(grep -A 3 'BLAS time' output) <<'END' || fail 'another text'
Note: your BLAS time changes by +8.8% against the baseline: 1000 calls take 2176.000 ms instead of 2000.000 ms
Note: +9.0% comes from 30 × 8000.0 µs instead of 2000.0 µs: geam/app/d/m=3,n=2
Note: +1.8% comes from 900 × 2040.0 µs instead of 2000.0 µs: geam/app/d/m=1,n=2
Note: +1.0% comes from 10 × 4000.0 µs instead of 2000.0 µs: geam/app/d/m=33,n=2
END
    equal "$(jq '.workloads[] | .calls, (.seconds, .baseline_seconds | . * 1000 | round)' report | xargs)" '1000 2176 2000'
    exits 0 gate new.jsonl
    never_says calls
}

test_a_count_is_positive() {
    suite 'name: x, m: 1, n: 1, calls: 0'
    exits 2 list suite.yaml
    says 'calls must be from 1 to'
}

test_the_share_of_calls_that_was_not_judged() {
    suite 'name: app, m: 2, n: 2, each: [{layout: row, calls: 501}, {calls: 499}]'
    planted 0 --jsonl most.jsonl
    says "501 of the program's 1000 calls (50.1%) were not judged"
    exits 1 gate most.jsonl
    says "501 of the program's 1000 calls (50.1%) were not judged; a policy"
    echo 'allow: {skipped: "*layout=row*"}' >policy.yaml
    exits 0 gate most.jsonl --policy policy.yaml
    says '(50.1%) were not judged'
    sed -i s/501/499/ suite.yaml
    planted 0 --jsonl half.jsonl
    exits 0 gate half.jsonl
    says '(50.0%) were not judged'
}

run_tests
