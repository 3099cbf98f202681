# What must work for another project, however it got Blassay.
# shellcheck shell=bash
# shellcheck source=tests/cli/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../cli/common.sh"

# succeeds COMMAND...: keeps what it prints in ./output.
succeeds() {
    last_command=$*
    "$@" >output 2>&1 || fail "exit status is not 0, after: $(tail -n 20 output)"
}

refuses() {
    last_command=$*
    ! "$@" >output 2>&1 || fail "exit status is 0"
}

# check_program PREFIX: it finds its suites, targets and libraries there.
check_program() {
    runner=$1/bin/blassay
    exits 0 geam --label quick --filter 'geam/*/d/*' --device emulated --jsonl results.jsonl
    says ' passed, 0 failed'
    head -n 1 results.jsonl >output
    says "$(realpath "$1")/share/blassay/suites/geam.yaml"
    says "$(realpath "$1")/lib/libblassay_emulated.so"
    [[ $(uname -m) == x86_64 ]] || return 0
    exits 0 record -o app.yaml -- "$build/mocks/recorded_program" interfaces libblas.so.3
    says 'Records: 9; 9 became cases'
}

# check_consumer [CMAKE OPTION]...: builds a copy of consumer/ in ./built, and runs its tests.
check_consumer() {
    cp -r "$root/tests/install/consumer" 'my project'
    succeeds cmake -S 'my project' -B built "$@"
    succeeds cmake --build built --parallel "$(nproc)"
    equal "$(built/norm)" 5

    succeeds ctest --test-dir built --label-regex quick --verbose
    says '9 passed, 0 failed'
    refuses ctest --test-dir built --output-on-failure
    says '1 tests failed out of 2'
    says 'FAIL scal/long/d/n=101'

    # Its plugin links the bound helpers, and finds the same fault.
    printf 'extends: cblas\nprovides: null\nplugin: ./built/libmy_plugin.so\n' >stretch.yaml
    echo 'cases: [{name: x, routine: stretch, n: [100, 101]}]' >suite.yaml
    exits 1 suite.yaml --target ./stretch.yaml --lib built/libmine.so
    says 'FAIL stretch/x/d/n=101'
    says '1 passed, 1 failed'
    exits 1 suite.yaml --target 'my project/mine.yaml' --lib built/libmine.so --plugin built/libmy_plugin.so
    says '--lib built/libmine.so --plugin built/libmy_plugin.so --seed 1 --filter stretch/x/d/n=101'

    # Entries are found when CTest starts, and a suite that cannot be read is a failed test.
    echo '  - {name: typo, nn: 1}' >>'my project/suites/scal.yaml'
    refuses ctest --test-dir built --label-regex quick --output-on-failure
    says "unknown key 'nn'"
}
