#!/bin/bash
# Expansion, ids, selection, seeds, devices and exit statuses.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

# lists KEYS ID...: an entry with these keys gives these ids.
lists() {
    suite "name: x, $1"
    exits 0 list suite.yaml
    equal "$(sed 's|^geam/x/||' output | xargs)" "${*:2}"
}

test_expansion() {
    lists 'n: m+1, m: [1, 4..5]' d/m=1,n=2 d/m=4,n=5 d/m=5,n=6
    lists 'each: [{m: 4, n: 2^10}, {m: 0, n: 1}], lda: pad32' d/m=4,n=1024,lda=32 d/m=0,n=1,lda=32
    lists 'each: [[{m: 1}, {m: 2}], [{n: 3}, {n: 4}]]' d/m=1,n=3 d/m=1,n=4 d/m=2,n=3 d/m=2,n=4
    lists 'm: 3, n: 2, transa: [T, C], lda: min' d/transa=T,m=3,n=2,lda=2 d/transa=C,m=3,n=2,lda=2
}

test_equal_cases_are_one() {
    lists 'm: [2, 1..2], n: 1' d/m=2,n=1 d/m=1,n=1
    lists 'm: 3, n: 1, lda: [min, 3], batch_count: [1, 2]' d/m=3,n=1,lda=3
    lists 'type: [d, z], m: 1, n: 1, alpha: [2, 2.0+1i]' \
        d/m=1,n=1,alpha=2 z/m=1,n=1,alpha=2 z/m=1,n=1,alpha=2+1i
}

test_one_case_for_several_routines() {
    echo 'cases: [{name: x, routine: [scal, copy], type: s, n: 1, each: [{alpha: 2}, {incy: 3}]}]' >suite.yaml
    exits 0 list suite.yaml
    equal "$(xargs <output)" 'scal/x/s/n=1,alpha=2 copy/x/s/n=1,incy=3'
    echo 'cases: [{name: x, routine: [scal, copy], n: 1, lda: 2}]' >suite.yaml
    exits 2 list suite.yaml
    says "unknown key 'lda'"
}

test_anchors_merge_keys_and_includes() {
    printf 'routine: scal\ndefaults: {type: s}\ndefinitions: [&odd {n: [3, 5]}]\n' >base.yaml
    printf 'include: base.yaml\ncases:\n  - {<<: *odd, name: x}\n' >suite.yaml
    exits 0 list suite.yaml
    equal "$(xargs <output)" 'scal/x/s/n=3 scal/x/s/n=5'
}

test_files_as_people_save_them() {
    suite 'name: x, m: [1, 2], n: 1'
    "$runner" list suite.yaml >clean
    { printf '\xef\xbb\xbf' && sed 's/$/\r/' suite.yaml; } >windows.yaml
    iconv -t UTF-16 suite.yaml >utf16.yaml
    for file in windows.yaml utf16.yaml; do
        exits 0 list "$file"
        equal "$(<output)" "$(<clean)"
    done
}

test_labels_and_filters() {
    suite 'name: a, labels: [quick, mine], m: 1, n: 1' 'name: b, m: 1..2, n: 1' 'name: c, labels: huge, m: 1..4, n: 1'
    for row in '3' '1 --label mine' '2 --label full' '5 --label quick --label huge' \
        '2 --filter *m=1*' '3 --filter geam/a/* --filter geam/b/*'; do
        read -ra words <<<"$row"
        exits 0 list suite.yaml --count "${words[@]:1}"
        ends_with "${words[0]}"
    done
    exits 2 suite.yaml --label quik
    says "did you mean 'quick'"
    exits 2 suite.yaml --filter nothing
    says "--filter 'nothing' matches no id"
    exits 2 suite.yaml --filter '*' --filter nothing
    says "--filter 'nothing' matches no id"
}

test_shards_partition_the_selection() {
    suite 'name: x, m: 1..5, n: 1..2'
    equal "$(for i in 1 2 3; do "$runner" list suite.yaml --shard $i/3; done | sort)" "$("$runner" list suite.yaml | sort)"
    planted 0 --shard 11/11
    ends_with '0 passed, 0 failed, 0 skipped'
}

share_of_one_case() {
    planted 0 --jsonl results "$@"
    jq 'select(.id == "geam/x/d/m=9,n=9") | .error_share' results
}

test_data_depend_on_seed_and_id_only() {
    suite 'name: x, m: 1..12, n: 9'
    local share
    share=$(share_of_one_case --jobs 1)
    equal "$(share_of_one_case --jobs 3)" "$share"
    equal "$(share_of_one_case --filter '*m=9*')" "$share"
    equal "$(share_of_one_case --shard 1/4)" "$share"
    [[ $(share_of_one_case --seed 2) != "$share" ]] || fail 'the seed changes nothing'
}

test_json_lines() {
    suite 'name: x, m: 2, n: 2, form: [plain, batched]'
    planted 0 --jsonl results --seed 5
    equal "$(jq -r .record results | xargs)" 'header case case summary'
    equal "$(head -n 1 results | jq -c '[.version, .seed, .target.device.kind]')" '[1,5,"host"]'
    equal "$(head -n 1 results | jq -r '.target.libraries[0].sha256')" "$(sha256sum <"$planted_library" | cut -c -64)"
    equal "$(jq -r 'select(.verdict == "skip") | .reason' results)" 'the target has no batched form of the routine: geam'
    planted 2 --jsonl /dev/full
    says 'No space left'
    planted 2 --jsonl suite.yaml
    planted 0
}

test_a_run_of_skips_is_no_success() {
    suite 'name: x, m: 2^20, n: 2^20'
    planted 2
    says 'too big for this machine: its operands take 24'
    ends_with '0 passed, 0 failed, 1 skipped'
}

test_devices() {
    use_mock_gpu
    suite 'name: x, m: 2, n: 2'
    export MOCK_CUDA_IS_ABSENT=1
    exits 0 suite.yaml
    says 'Device: emulated device; no GPU (CUDA_ERROR_NO_DEVICE)'
    exits 2 suite.yaml --device cuda
    says 'cannot open the cuda device'
    exits 2 suite.yaml --target gpu.yaml
    says 'no GPU'
    exits 2 bench suite.yaml
    says 'times mean nothing'
}

test_bad_usage() {
    suite 'name: x, m: 2, n: 2'
    while IFS='|' read -r line message; do
        read -ra words <<<"$line"
        exits 2 "${words[@]}"
        says "$message"
    done <<'END'
|name a suite
lst suite.yaml|did you mean 'list'
missing.yaml|missing.yaml: cannot open
suite.yaml --lable x|did you mean '--label'
suite.yaml --timeo 3|unknown option '--timeo'
suite.yaml --jobs|--jobs takes N
suite.yaml --jobs 0|--jobs takes a whole number
suite.yaml --seed -1|--seed takes a whole number
suite.yaml --timeout 1m|--timeout takes seconds
suite.yaml --shard 0/2|from 1 to 2
suite.yaml --count|does not apply to 'run'
suite.yaml --target cublass|did you mean 'cublas'
suite.yaml --lib ./missing.so|missing.so
END
    exits 0 --help
    says --max-failures
}

peak_kilobytes() {
    suite "name: x, m: 1..10, n: 1..10, data_seed: 1..$1"
    command time -f %M -o peak "$runner" suite.yaml --target "$planted_target" --lib "$planted_library" \
        --jsonl /dev/null >output
    ends_with "$(($1 * 100)) passed, 0 failed, 0 skipped"
    cat peak
}

test_memory_stays_flat() {
    # AddressSanitizer would hold freed memory back.
    export ASAN_OPTIONS=quarantine_size_mb=0
    local few many
    few=$(peak_kilobytes 100)
    many=$(peak_kilobytes 1000)
    ((many < few + 1024)) || fail "$few KiB grew to $many KiB"
}

# Among so many rows that may be equal, repeats are found by another method than among a few.
test_equal_cases_in_long_lists_are_merged() {
    local keys='name: x, form: [plain, strided], m: [3, 90], n: [1, 2]'
    suite "$keys, each: [{lda: [min, 1..100, min+1], stride_a: [7, 0]}]"
    exits 0 list suite.yaml
    sort output >merged
    suite "$keys, lda: 1..100, stride_a: [7, 0]"
    exits 0 list suite.yaml
    sort output | cmp - merged || fail 'other cases'
}

run_tests
