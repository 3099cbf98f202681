#!/bin/bash
# Two builds of one library, compared.
# shellcheck source=tests/cli/two_builds.bash
source "$(dirname "$0")/two_builds.bash"

# The ids of the cases that the last gate, with --json, blocked on.
blocking() { jq -r '.findings[] | select(.blocks) | .cases[].id' verdict | xargs; }

test_the_regression_is_named_exactly() {
    results old OLD
    results new REGRESSION
    refuses '2 cases are newly failing' new --baseline old --regressions-only --json verdict --all
    equal "$(blocking)" 'scal/sizes/s/n=3,alpha=3,incx=2 scal/sizes/s/n=19,alpha=3,incx=2'
    says 'BLOCKING: 2 newly failing in scal (fail: wrong values in x; was pass); all have alpha=3, incx=2'
    says '  scal/sizes/s/n=19,alpha=3,incx=2'
    says 'Not blocking: 2 still failing in scal'
    reruns "$(sed -n 's/^ *rerun: //p' output | head -n 1)"
    says 'FAIL scal/sizes/s/n=3,alpha=3,incx=2'
}

test_a_shared_failure_blocks_a_release_but_not_an_upgrade() {
    results old OLD
    refuses '2 cases are failing' old
    refuses '2 cases are still failing' old --baseline old
    accepts old --baseline old --regressions-only
}

test_an_upstream_fix() {
    list_the_fault
    results old OLD --known known.yaml
    results new FIXED --known known.yaml
    accepts new --baseline old --regressions-only
    says '2 newly fixed in scal'
    refuses 'the known failure at known.yaml:2 is stale' new --baseline old
}

test_a_failure_that_became_worse() {
    results old OLD
    for build_name in CRASH OVERRUN; do
        results $build_name $build_name
        refuses '2 cases are failing worse' $build_name --baseline old --regressions-only
    done
    accepts old --baseline CRASH --regressions-only
    says '2 failing otherwise in scal (fail: wrong values in x; was crash: ended by SIGABRT'
}

test_a_listed_regression_blocks_until_the_policy_names_it() {
    list_the_fault
    results old FIXED
    results listed OLD --known known.yaml
    results unlisted OLD
    local file mode
    for file in listed unlisted; do
        for mode in --all --regressions-only; do
            refuses '2 cases are newly failing' $file --baseline old $mode
            echo 'allow: {regressed: "scal/*/d/n=7,*incx=1"}' >policy.yaml
            refuses '1 case is newly failing' $file --baseline old $mode --policy policy.yaml
            echo 'allow: {regressed: "scal/*/d/n=7,*"}' >policy.yaml
            accepts $file --baseline old $mode --policy policy.yaml
        done
    done
}

test_all_kinds_of_a_failure_are_compared() {
    build_with BOTH OVERRUN WRONG_TOO
    results both BOTH
    says 'also: wrote before the start of x'
    says '(wrong values in x + wrote before the start of x)'
    results values OLD
    results overrun OVERRUN
    for file in values overrun; do
        accepts $file --baseline both --regressions-only
        says '2 partly fixed in scal'
        refuses '2 cases are partly fixed' $file --baseline both
        refuses '2 cases are failing worse' both --baseline $file --regressions-only
    done
    # Release 0.1 recorded only the first kind.
    jq -c 'del(.kinds)' both >first_only
    accepts both --baseline first_only --regressions-only
    says 'the baseline records only the first failure of a case'
    accepts first_only --baseline both --regressions-only
    refuses '2 cases are failing worse' overrun --baseline first_only --regressions-only
}

test_cases_that_were_not_run() {
    build_with OLD
    echo 'cases: [{routine: copy, name: x, labels: huge, type: d, n: [4, 300000]}]' >suite.yaml
    results whole OLD --label huge
    results short OLD --label huge --max-memory 1M --markdown summary
    says 'NOT RUN: 1 for want of memory'
    grep -q 'Gate: NO' summary || fail 'the report of the run says yes'
    results short OLD --label huge --max-memory 1M --resume
    says 'NOT RUN: 1 for want of memory'
    jq -c 'del(.omitted)' short >of_release_0.1
    jq -c 'del(.omitted) | (.kind | values) = "its kind reached --max-crashes"' short >after_crashes
    for file in after_crashes of_release_0.1 short; do
        refuses '1 case is not run' $file
        refuses '1 case is not run' $file --baseline $file --regressions-only
        echo 'allow: {omitted: [slowness, known_crashes]}' >policy.yaml
        refuses '1 case is not run' $file --policy policy.yaml
        echo 'allow: {skipped: "*n=300000"}' >policy.yaml
        accepts $file --policy policy.yaml
    done
    echo 'allow: {omitted: memory}' >policy.yaml
    accepts short --policy policy.yaml
    refuses '1 case is newly skipped' short --baseline whole --policy policy.yaml
}

test_skipped_gone_and_new_cases() {
    results old FIXED
    build_with WITHOUT_SSCAL FIXED
    results lost WITHOUT_SSCAL
    refuses '40 cases are newly skipped' lost --baseline old
    refuses '40 cases are newly skipped' lost --baseline old --regressions-only
    accepts old --baseline lost
    sed -i 's/3\.\.6/5..9/' suite.yaml
    results other FIXED
    refuses '2 cases are gone' other --baseline <(cat old) --json verdict
    equal "$(blocking)" 'copy/short/d/n=3 copy/short/d/n=4'
    equal "$(jq '.changes[] | select(.change == "newly run") | .count' verdict)" 3

    echo 'allow: {gone: "*n=3", skipped: "scal/*/s/*"}' >policy.yaml
    accepts lost --baseline old --policy policy.yaml
    refuses '1 case is gone' other --baseline old --policy policy.yaml
}

test_cases_after_known_crashes() {
    build_with CRASH
    echo 'known: [{reason: r, routine: scal, where: {n: 7}, failure: ended by SIGABRT*}]' >known.yaml
    exits 0 suite.yaml --target two.yaml --lib ./libCRASH.so --known known.yaml --max-crashes 1 --jobs 1 --jsonl results
    says 'NOT RUN: 1 after known crashes'
    echo 'allow: {omitted: crashes}' >policy.yaml
    refuses '1 case is not run' results --policy policy.yaml
    says 'allow: {omitted: known_crashes}'
    echo 'allow: {omitted: known_crashes}' >policy.yaml
    accepts results --policy policy.yaml
}

test_a_symbol_that_now_comes_from_a_dependency() {
    results old FIXED
    cp libFIXED.so libbase-1.2.so
    cp libFIXED.so libbase-1.3.so
    for version in 2 3; do
        cc -shared -fPIC -DFIXED -DWITHOUT_SSCAL -o libPART$version.so "$root/tests/mocks/two_builds.c" \
            -Wl,--no-as-needed "$PWD/libbase-1.$version.so"
        results part$version PART$version
    done
    says '/libbase-1.3.so gives 1 function: two_sscal'
    exits 0 list suite.yaml --target two.yaml --lib ./libPART3.so --coverage
    grep -q '^scal  *s .*libbase-1.3.so$' output || fail 'the coverage does not name the file'
    refuses '1 symbol comes from libbase-1.2.so, and came from the library in the baseline: two_sscal' \
        part2 --baseline old --regressions-only
    refuses '1 symbol comes from the library, and came from libbase-1.2.so' old --baseline part2
    accepts part3 --baseline part2
    says 'Note: 1 symbol comes from libbase-1.3.so, not from the library: two_sscal'
    echo 'allow: {moved: "*scal"}' >policy.yaml
    accepts part2 --baseline old --policy policy.yaml
    edit old 'del(.target.origins)'
    accepts part2 --baseline old
    says 'the baseline does not record where its symbols came from'
}

test_benchmarks_beside_a_run() {
    use_mock_gpu
    suite 'name: x, m: 9, n: 9'
    exits 0 bench suite.yaml --target gpu.yaml --jsonl times
    exits 0 suite.yaml --target gpu.yaml --jsonl checks
    accepts checks times --baseline checks
    says 'the baseline has no benchmarks'
    refuses '1 case is gone' checks --baseline checks --baseline times
    PLANTED_FAULT=crash_on_stop exits 1 bench suite.yaml --target gpu.yaml --jsonl crashed
    refuses 'crashed is incomplete' checks crashed
    edit times '(.target | objects).libraries[0].sha256 = "00"'
    refuses 'mixed library builds' checks times
}

test_threshold_and_noise() {
    use_mock_gpu
    suite 'name: x, m: 9, n: 9'
    exits 0 bench suite.yaml --target gpu.yaml --against gpu.yaml --jsonl old
    # slow FACTOR SPREAD
    slow() { jq -c "if .spread then .seconds *= $1 | .spread = $2 else . end" old >new; }
    slow 1.04 0
    accepts new --baseline old
    never_says slower
    slow 1.06 0.05
    refuses '1 case is slower' new --baseline old
    says '2120.0 µs, was 2000.0 µs: +6.0%, with 5.0% of noise'
    says "rerun: $quoted_runner bench suite.yaml"
    accepts old --baseline new
    says '1 faster in geam'
    for policy in 'threshold: 7%' 'allow: {slower: "geam/*"}'; do
        echo "$policy" >policy.yaml
        accepts new --baseline old --policy policy.yaml
    done
    slow 1.06 0.07
    accepts new --baseline old
    says '1 slower within the noise'
    jq -c 'if .against == 1 then .seconds *= 9 else . end' old >new
    accepts new --baseline old
    jq -c '(.target | objects).device.name = "Another GPU"' old >new
    refuses 'the benchmarks ran on different devices' new --baseline old
}

test_a_short_call_on_a_gpu_may_differ_by_some_microseconds() {
    use_mock_gpu
    suite 'name: x, m: 9, n: 9'
    exits 0 bench suite.yaml --target gpu.yaml --jsonl timed
    # takes MICROSECONDS FILE
    takes() { jq -c "if .spread then .seconds = $1e-6 | .spread = 0 else . end" timed >"$2"; }
    takes 10 old
    takes 13.9 new
    accepts new --baseline old
    says '1 slower within the noise'
    echo 'gpu_noise_us: 3' >policy.yaml
    refuses '1 case is slower' new --baseline old --policy policy.yaml
    takes 14.1 new
    refuses '1 case is slower' new --baseline old
    says 'with 40.0% of noise'
    takes 11 new
    edit old '(.target | objects).device.kind = "host"'
    edit new '(.target | objects).device.kind = "host"'
    refuses '1 case is slower' new --baseline old
    echo 'gpu_noise_us: -1' >policy.yaml
    exits 2 gate new --policy policy.yaml
    says 'gpu_noise_us must not be negative'
}

run_tests
