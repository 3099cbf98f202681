#!/bin/bash
# --lib without --target, and what a run and --coverage say of the functions that a library has.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

# library NAME OPTION...
library() { cc -shared -fPIC "$root/tests/mocks/tunable_blas.c" -o "lib$1.so" "${@:2}"; }
# ship NAME LINE...: adds a target to those that come with the program.
ship() { printf '%s\n' "${@:2}" >"share/blassay/targets/$1.yaml"; }

# The real targets insist on a whole BLAS, so this is a copy of the program with others.
install_program() {
    mkdir -p bin share/blassay/targets
    cp "$runner" bin
    runner=$PWD/bin/runner
    ship general 'symbol: "{name}_"' 'calling: fortran' 'results: returned' 'recognised_by: {symbols: daxpy_, rank: 1}'
    ship heir 'extends: general'
    ship tunable 'extends: general' 'recognised_by: {symbols: [daxpy_, tunable_stop], rank: 2}'
    echo 'cases: [{name: x, routine: axpy, type: d, n: 3}, {name: x, routine: dotu, type: z, n: 2}]' >suite.yaml
}

test_the_most_specific_target_is_chosen_and_fitted() {
    install_program
    library usual
    library plain -Dtunable_stop=other_stop
    library odd -DINT=long -DHIDDEN_RESULT
    exits 0 suite.yaml --lib libusual.so
    says 'Chosen: --target tunable, because of daxpy_ and tunable_stop; its integers have 32 bits, and a complex result is returned'
    exits 0 suite.yaml --lib libplain.so
    says 'Chosen: --target general, because'

    exits 1 suite.yaml --lib libodd.so --env TUNABLE_KERNELS=wide
    says 'its integers have 64 bits, and a complex result goes to a hidden argument'
    says '--target tunable --lib ./libodd.so --integers 64 --complex-results first'
    ends_with '1 passed, 1 failed, 0 skipped'
    rerun=$(sed -n 's/^  rerun: //p' output)
    eval "$rerun" >output && fail 'the rerun line passes'
    ends_with '0 passed, 1 failed, 0 skipped'
    never_says Chosen

    ship tunable64 'extends: tunable' 'apis: {64: ""}' 'recognised_by: {symbols: [daxpy_, tunable_stop], rank: 2}'
    exits 0 suite.yaml --lib libodd.so
    says 'Chosen: --target tunable64 --complex-results first, because'
    equal "$("$runner" list suite.yaml --lib libodd.so --count 2>/dev/null)" 2

    # What a file holds itself counts for more than what it depends on.
    echo 'void front_version(void) {}' | cc -shared -fPIC -x c - -o libfront.so -x none -Wl,--no-as-needed ./libusual.so
    ship front 'extends: general' 'companions: libusual' 'recognised_by: {symbols: [front_version, daxpy_], rank: 0}'
    exits 0 suite.yaml --lib libfront.so
    says 'Chosen: --target front'
}

test_it_says_what_to_pass_when_it_cannot_tell() {
    install_program
    library usual
    exits 2 suite.yaml --lib libusual.so --env TUNABLE_NO_DOT=1
    says 'give --complex-results returned'
    exits 1 suite.yaml --lib libusual.so --env TUNABLE_NO_DOT=1 --complex-results returned
    echo 'void daxpy_(void) {}' | cc -shared -fPIC -x c - -o libidle.so
    exits 2 suite.yaml --lib libidle.so
    says 'give --integers 32 or --integers 64'
    exits 2 suite.yaml --lib libusual.so --integers 64
    says 'has 32-bit integers'
    exits 2 suite.yaml --lib libusual.so --integers 16
    says "unknown width of integers '16'"
}

test_files_that_fit_no_target() {
    suite 'name: x, m: 2, n: 2'
    exits 2 suite.yaml --lib libm.so.6
    says 'no shipped target fits libm.so.6'
    says 'give --target'
    exits 2 suite.yaml --lib ./missing.so
    says 'cannot load ./missing.so'
    head -c 3000 "$planted_library" | tr '\0' '\377' >junk.so
    exits 2 suite.yaml --lib junk.so
    says 'cannot load ./junk.so'
    echo '__attribute__((constructor)) static void end(void) { __builtin_trap(); }' | cc -shared -fPIC -x c - -o libtrap.so
    exits 2 suite.yaml --lib libtrap.so
    says 'cannot load ./libtrap.so: it '
}

test_our_own_library_keeps_its_target() {
    suite 'name: x, m: 2, n: 2'
    exits 0 suite.yaml --lib "$build/lib/libblassay_emulated.so.0" --device emulated
    says 'Target: blassay'
    exits 2 suite.yaml --integers 64
    says 'has both widths'
}

test_debian_s_libraries() {
    local folder
    folder=/usr/lib/$(uname -m)-linux-gnu
    [[ -e $folder/blas/libblas.so.3 && -e $folder/lapack/liblapack.so.3 && -e $folder/openblas-pthread/libblas.so.3 ]] || return 0
    echo 'cases: [{name: x, routine: dotc, n: 3}]' >suite.yaml
    exits 0 suite.yaml --lib "$folder/blas/libblas.so.3" --jobs 1
    says 'Chosen: --target fortran-'
    says '--target cblas would test another of its interfaces'
    exits 0 suite.yaml --lib "$folder/lapack/liblapack.so.3" --jobs 1
    says 'Chosen: --target lapack,'
    exits 0 suite.yaml --lib "$folder/openblas-pthread/libblas.so.3" --jobs 1 --configuration 1-thread --configuration 4-threads --jsonl run.jsonl
    says 'Chosen: --target openblas,'
    equal "$(jq 'select(.record == "header") | .target.threads' run.jsonl | xargs)" '1 4'
}

test_failures_come_first_and_foreign_skips_take_one_line() {
    library tunable
    cp "$root/tests/mocks/tunable.yaml" .
    echo 'cases: [{name: a, routine: [scal, axpy], type: d, form: [plain, batched, strided], n: 3},
        {name: b, routine: axpy, type: d, n: 2, threads: 2}]' >suite.yaml
    exits 1 suite.yaml --target tunable.yaml --configuration wide
    equal "$(grep -oE '^(FAIL|Skipped)' output | xargs)" 'FAIL Skipped'
    equal "$(sed -n '/^Skipped/,/^$/p' output | xargs)" \
        'Skipped: 1 the target does not promise thread_safe 5 are for functions, forms or ways of passing arguments that this library does not have'
    exits 0 suite.yaml --target tunable.yaml --all
    says '2  the target has no strided form'
    echo 'cases: [{name: a, routine: axpy, type: d, n: 2, requires: thread_safe}, {name: b, routine: axpy, type: d, n: 2, requires: repeatable},
        {name: c, routine: axpy, type: d, n: 2, requires: zero_times_nan}, {name: d, routine: axpy, type: d, n: 2, requires: null_when_empty}]' >suite.yaml
    exits 2 suite.yaml --target tunable.yaml
    says '4  the target does not promise thread_safe, repeatable, zero_times_nan, null_when_empty'
}

test_coverage_counts_what_the_runner_does_not_know() {
    library tunable
    cp "$root/tests/mocks/tunable.yaml" .
    echo 'cases: [{name: x, routine: axpy, type: d, n: 3}]' >suite.yaml
    exits 0 list suite.yaml --target tunable.yaml --coverage
    equal "$(grep -A 1 '^Not covered' output | tail -n 1 | xargs)" '?frobnicate_'
    says '2 exported, 1 of them without a case'
    ends_with '2 more functions look like BLAS or LAPACK routines, and no case can call them'
}

run_tests
