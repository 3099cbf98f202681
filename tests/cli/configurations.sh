#!/bin/bash
# One library in several configurations: running them, and their results, known failures and reports.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

export ASAN_OPTIONS=handle_abort=0

# Of these four cases, one fails with the wide kernels, and two fail with the wider ones.
prepare() {
    [[ -e ../libtunable.so ]] || cc -shared -fPIC "$root/tests/mocks/tunable_blas.c" -o ../libtunable.so
    ln -s ../libtunable.so .
    cp "$root/tests/mocks/tunable.yaml" .
    echo 'cases: [{name: x, routine: axpy, type: d, n: 1..4}]' >suite.yaml
}
judge() { exits "$1" suite.yaml --target tunable.yaml --jobs 1 "${@:2}"; }
extend() { printf '%s\n' 'extends: ./tunable.yaml' "$@" >more.yaml; }
verdicts() { jq -r 'select(.record == "case") | "\(.configuration) \(.id) \(.verdict)"' "$1"; }

test_all_runs_what_it_can_and_says_what_it_left_out() {
    prepare
    judge 1 --configuration all --jsonl all.jsonl --junit all.xml --markdown all.md --html all.html
    ends_with '13 passed, 3 failed, 0 skipped'
    says 'Left out: future (needs a CPU with no-such-feature)'
    says 'Left out: ignored (its settings had no effect: the library gives plain for its kernels, not widest)'
    says 'Left out: refused (the library does not load: it ended by SIGABRT'
    says 'configurations: wide (1), wider (2); not plain, 4-threads'
    equal "$(verdicts all.jsonl | grep fail | xargs)" \
        'wide axpy/x/d/n=3 fail wider axpy/x/d/n=3 fail wider axpy/x/d/n=4 fail'
    equal "$(head -n 1 all.jsonl | jq -c '[.configurations, (.configurations_left_out | keys), .target.env]')" \
        '[["plain","wide","wider","4-threads"],["future","ignored","refused"],{"TUNABLE_KERNELS":"plain"}]'
    rerun=$(sed -n 's/^  rerun: //p' output)
    eval "$rerun" >output && fail 'the rerun line passes'
    says 'Configuration: wide'
    ends_with '0 passed, 1 failed, 0 skipped'

    equal "$(grep -c 'name="axpy/x/d/n=3 \[' all.xml)" 4
    grep -q 'configurations: wide (1), wider (2)' all.md || fail 'the Markdown names no configuration'
    grep -q -e '--configuration wider' all.html || fail 'the page has no rerun line for each configuration'
    exits 0 list --configurations --target tunable.yaml
    equal "$(tail -n 4 output | xargs)" 'plain wide wider 4-threads'
}

test_a_named_configuration_runs_or_is_an_error() {
    prepare
    judge 0 --jsonl none.jsonl
    ! grep -q '"configuration' none.jsonl || fail 'a run without the option has a configuration'
    judge 2 --configuration plain --configuration future
    says 'configuration future cannot run here: needs a CPU with no-such-feature'
    judge 2 --configuration ignored
    says 'gives plain for its kernels, not widest'
    judge 2 --configuration wode
    says "did you mean 'wide'?"
    judge 2 --configuration wide --env TUNABLE_KERNELS=plain
    says 'gives plain for its kernels, not broad'
    judge 1 --configuration wide+4-threads --configuration WIDE+4-threads
    ends_with '3 passed, 1 failed, 0 skipped'

    extend 'questions: {threads: tunable_gone()}' "configurations: {wider: {cpu: 'none|$(uname -m)'}}"
    judge 1 --target more.yaml --configuration wider
    says 'Configuration: wider'
    judge 2 --target more.yaml --configuration plain
    says 'cannot confirm its threads, as it lacks tunable_gone()'
    extend 'configurations: {plain: null, wide: null, wider: null, 4-threads: null}'
    judge 2 --target more.yaml --configuration all
    says 'no configuration of target more can run here'
    extend 'configurations: {crashing: {env: {TUNABLE_KERNELS: crashing}, confirm: {kernels: crashing}}}'
    judge 2 --target more.yaml --configuration all
    says 'does not load in configuration crashing: it ended by SIGKILL'
    extend 'configurations: null'
    judge 0 --target more.yaml --configuration all
    says 'has no configurations'
    judge 2 --target more.yaml --configuration plain
}

test_a_configuration_changes_the_contract() {
    prepare
    echo 'cases: [{name: x, routine: axpy, type: d, n: 2, threads: 2}]' >suite.yaml
    judge 0 --configuration 4-threads --configuration plain
    says 'does not promise thread_safe'
    ends_with '1 passed, 0 failed, 1 skipped'
}

test_mistakes_in_a_target_show_on_every_machine() {
    prepare
    while IFS='|' read -r keys message; do
        extend "$keys"
        exits 2 list suite.yaml --target more.yaml
        says 'more.yaml:2:'
        says "$message"
    done <<'END'
configurations: {future: {evn: {}}}|did you mean 'env'?
configurations: {future: {confirm: {colour: red}}}|'questions' has no call that asks for 'colour'
configurations: {future: {confirm: {threads: [1, two]}}}|all numbers or all texts
configurations: {future: {contract: {thread_save: true}}}|did you mean 'thread_safe'?
configurations: {future: {setup: f(g())}}|unknown argument
configurations: {all: {}}|'all' stands for every configuration
configurations: {a+b: {}}|the name of a configuration has
recognised_by: {symbols: daxpy_}|needs 'symbols' and a 'rank'
END
}

test_env() {
    prepare
    judge 1 --env TUNABLE_KERNELS=plain --env TUNABLE_KERNELS=wide --env 'OTHER=a b' --jsonl env.jsonl
    says "--env TUNABLE_KERNELS=wide --env 'OTHER=a b' --seed"
    equal "$(head -n 1 env.jsonl | jq -c .target.env)" '{"TUNABLE_KERNELS":"wide","OTHER":"a b"}'
    judge 2 --jsonl env.jsonl --resume
    says 'different target settings'
    judge 2 --env TUNABLE_KERNELS
    says 'takes NAME=VALUE'
    judge 2 --env LD_PRELOAD=x
    says 'put it before the command'
}

test_known_failures() {
    prepare
    local both=(--configuration wide --configuration wider)
    judge 1 --configuration all --write-known drafted.yaml
    equal "$(yq -c '[.known[].configuration] | flatten' drafted.yaml)" '["wide","wider"]'
    judge 0 --configuration all --known drafted.yaml
    says '3 known failures'
    judge 0 --configuration wide+4-threads --known drafted.yaml
    judge 1 --env TUNABLE_KERNELS=wide --known drafted.yaml
    echo 'known: [{reason: r, routine: axpy, configuration: wide}]' >wide.yaml
    judge 1 "${both[@]}" --known wide.yaml
    ends_with '5 passed, 2 failed, 0 skipped'

    # An entry is stale only if no configuration needs it, so all of them must have run.
    echo 'known: [{reason: r, routine: axpy, when: n > 2}]' >any.yaml
    judge 0 --configuration all --known any.yaml --jsonl all.jsonl
    exits 0 gate all.jsonl
    says '3 known: r'
    judge 0 --configuration plain --known any.yaml --jsonl plain.jsonl
    exits 0 gate plain.jsonl
    judge 1 --configuration all --known any.yaml --env TUNABLE_FIXED=1 --jsonl fixed.jsonl
    says 'STALE any.yaml:1: all 8 of its cases pass'
    exits 1 gate fixed.jsonl
    says 'is stale, since all 8 of its cases pass'
    judge 1 --configuration wide --known wide.yaml --env TUNABLE_FIXED=1
    says STALE
    echo 'known: [{reason: r, routine: axpy, intermittent: true}]' >race.yaml
    judge 0 --known race.yaml --jsonl race.jsonl
    exits 0 gate race.jsonl
}

test_resuming_at_any_record() {
    prepare
    local three=(--configuration plain --configuration wide --configuration wider) lines
    judge 1 "${three[@]}" --jsonl whole.jsonl
    # Each configuration has a header, four cases and a summary.
    for lines in 3 6 7 11 18; do
        head -n $lines whole.jsonl >cut.jsonl
        ((lines == 18)) || printf '{"record":"he' >>cut.jsonl
        judge 1 "${three[@]}" --jsonl cut.jsonl --resume
        ends_with '9 passed, 3 failed, 0 skipped'
        equal "$(verdicts cut.jsonl)" "$(verdicts whole.jsonl)"
        equal "$(wc -l <cut.jsonl)" 18
    done
    equal "$(grep -c 'Resumed: 4 had ended' output)" 3
    cp cut.jsonl before
    judge 2 --configuration plain --configuration wider --jsonl cut.jsonl --resume
    says 'different lists of configurations'
    judge 2 --jsonl cut.jsonl --resume
    says 'different configurations (plain and none)'
    cmp before cut.jsonl || fail 'a refused file was changed'
}

test_a_run_that_stops_early() {
    prepare
    judge 1 --configuration all --max-failures 1 --jsonl stopped.jsonl
    says 'Stopped after 7 of 16 cases'
    exits 1 gate stopped.jsonl
    says 'missing configuration wider in the run'
    extend 'configurations: {fragile: {env: {TUNABLE_KERNELS: fragile}}}'
    judge 1 --target more.yaml --configuration fragile --configuration plain
    says '(configuration fragile)'
    ends_with '8 passed, 0 failed, 0 skipped'
}

test_the_gate() {
    prepare
    local two=(--configuration plain --configuration wide)
    judge 0 "${two[@]}" --env TUNABLE_FIXED=1 --jsonl old.jsonl
    judge 0 "${two[@]}" --shard 2/2 --jsonl second.jsonl
    judge 1 "${two[@]}" --shard 1/2 --jsonl first.jsonl
    exits 1 gate first.jsonl second.jsonl --baseline old.jsonl --json verdict.json
    equal "$(jq -c '[.reasons, .findings[0].configurations, .candidate.configurations]' verdict.json)" \
        '[["1 case is newly failing"],{"wide":1},["plain","wide"]]'
    says '--configuration wide --seed 1 --filter axpy/x/d/n=3'
    exits 0 gate old.jsonl --baseline old.jsonl
    says 'the same build, with the same settings'

    head -n 4 second.jsonl >half.jsonl
    exits 1 gate first.jsonl half.jsonl
    says 'missing shard 2 of 2 in configuration wide of the run'
    head -n 6 old.jsonl >half.jsonl
    exits 1 gate half.jsonl
    says 'missing configuration wide'

    # Configurations may come from different commands, but not from different builds or seeds.
    judge 0 --configuration plain --jsonl plain.jsonl
    judge 0 --configuration 4-threads --jsonl threads.jsonl
    exits 0 gate plain.jsonl threads.jsonl
    exits 1 gate plain.jsonl threads.jsonl --baseline old.jsonl
    says '4 cases are gone'
    says "the candidate lacks the baseline's configuration wide"
    echo 'require: {configurations: [plain, wide]}' >policy.yaml
    exits 0 gate old.jsonl --policy policy.yaml
    exits 1 gate plain.jsonl --policy policy.yaml
    says 'requires the configuration wide'
    judge 0 --configuration 4-threads --seed 2 --jsonl threads.jsonl
    exits 1 gate plain.jsonl threads.jsonl
    says 'mixed seeds'
    cat libtunable.so - <<<other >libother.so
    judge 0 --configuration 4-threads --lib ./libother.so --jsonl threads.jsonl
    exits 1 gate plain.jsonl threads.jsonl
    says 'mixed library builds'
}

test_the_other_commands() {
    prepare
    exits 0 shrink suite.yaml --target tunable.yaml --configuration plain --configuration wide --program fault.c
    says '# It fails with --configuration wide.'
    grep -q 'TUNABLE_KERNELS.*wide' fault.c || fail 'the program does not choose the kernels'
    exits 1 explore --target tunable.yaml --routine axpy --cases 60 --jobs 1 --configuration wider
    says 'wrong values in y'
    exits 2 bench suite.yaml --target tunable.yaml --configuration all
    says 'one configuration at a time'
    judge 1 --configuration all --dump dump
    equal "$(cd dump && echo * | sed 's/-[0-9a-f]*//g')" 'wide_axpy_x_d_n=3 wider_axpy_x_d_n=3 wider_axpy_x_d_n=4'

    suite 'name: x, m: 2, n: 2'
    use_mock_gpu
    echo 'configurations: {fine: {}, faulty: {env: {PLANTED_FAULT: wrong_tail}}}' >>gpu.yaml
    exits 0 bench suite.yaml --target gpu.yaml --configuration fine --jsonl bench.jsonl --csv bench.csv
    equal "$(sed 's/.*,//' bench.csv | xargs)" 'configuration fine'
    equal "$(jq -r .configuration bench.jsonl | xargs)" 'fine fine fine'
    exits 0 gate bench.jsonl --json verdict.json
    equal "$(jq -r '.timings[0].configuration' verdict.json)" fine
    suite 'name: x, m: 33, n: 2'
    exits 1 bench suite.yaml --target gpu.yaml --configuration faulty
}

run_tests
