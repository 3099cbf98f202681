#!/bin/bash
# The ways in which programs call a CPU library, and the checks of its heap and its flags.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

export ASAN_OPTIONS=handle_segv=0

# library [OPTION...]: compiles the mock, and writes a target that promises everything.
library() {
    cc -shared -fPIC -pthread "$root/tests/mocks/hosted_blas.c" -o libhosted.so -lm "$@"
    cat >target.yaml <<EOF
library: ./libhosted.so
symbol: hosted_{name}
scalars: value
thread_count: {get: hosted_get_threads, set: hosted_set_threads}
contract: {thread_safe: true, fork_safe: true, small_stacks: true, no_spurious_flags: true}
EOF
}

# cases KEYS...: a suite.yaml with an entry for each argument.
cases() {
    printf 'routine: axpy\ndefaults: {type: d, n: 9}\ncases:\n' >suite.yaml
    local i
    for ((i = 1; i <= $#; i++)); do echo "  - {name: e$i, ${!i}}"; done >>suite.yaml
}

# hosted FAULT STATUS ARGUMENT...
hosted() { HOSTED_FAULT=$1 exits "$2" suite.yaml --target target.yaml --jobs 1 "${@:3}"; }

# only_with FAULT KEYS MESSAGE [ARGUMENT...]: the keys show a fault that a plain call hides.
only_with() {
    cases 'incx: 1' "$2" 'incx: 2'
    hosted "$1" 1 "${@:4}"
    says "$3"
    ends_with '2 passed, 1 failed, 0 skipped'
}

test_a_right_library_passes_in_every_way() {
    library -fopenmp
    cases 'library_threads: [1, 70], fork: [none, parent], stack_kib: 128' \
        'library_threads: 3, fork: parent, threads: [1, 3], openmp: true'
    hosted none 0
    ends_with '6 passed, 0 failed, 0 skipped'
    library
    cases 'fork: [parent, child], stack_kib: 128' 'library_threads: 3, fork: child, repeats: 2'
    HOSTED_USES_HEAP=1 hosted none 0
    ends_with '3 passed, 0 failed, 0 skipped'
}

test_thread_counts() {
    library
    # This fault needs incx = 2, so the last entry passes only if the count was put back.
    cases 'library_threads: 5' 'incx: 2'
    hosted wrong_with_many_threads 0
    only_with wrong_with_many_threads 'library_threads: 5, incx: 2' 'after a change of the thread count: 1 of 9'
    only_with wrong_after_shrinking 'library_threads: 1' 'after a change of the thread count'
    only_with wrong_after_shrinking 'library_threads: 5' 'after a change of the thread count'
}

test_forks() {
    library
    only_with wrong_in_child 'fork: child' 'in the child of a fork: 1 of 9'
    only_with wrong_in_parent 'fork: parent' 'in the parent after a fork: 1 of 9'
    cases 'fork: child' 'incx: 2'
    hosted wrong_in_parent 0
    only_with crashes_in_child 'fork: child' 'ended by SIGABRT (Aborted) in the child of a fork'
    only_with exits_in_child 'fork: child' 'exited with status 0 in the child of a fork'
}

test_a_hang_after_a_fork_costs_one_case_and_leaves_no_process() {
    library
    only_with hangs_in_child 'fork: child' 'it hung in the child of a fork' --timeout 0.3
    only_with hangs_in_parent 'fork: parent' 'it hung in the parent after a fork' --timeout 0.3
    only_with hangs_in_fork 'fork: parent' 'it hung during a fork' --timeout 0.3
    local id
    while read -r id; do
        [[ ! -e /proc/$id ]] || fail "process $id is left"
    done <hung
}

test_stacks() {
    library
    only_with large_frame 'stack_kib: 128' 'overflowed a small stack'
    only_with huge_frame 'stack_kib: 1024' 'overflowed a small stack'
    cases 'stack_kib: 320'
    hosted large_frame 0
}

test_openmp() {
    library -fopenmp
    only_with wrong_in_region 'threads: 2, openmp: true' 'inside an OpenMP region: 1 of 9'
    cases 'threads: 2' 'threads: 2, openmp: true' 'fork: child'
    OMP_THREAD_LIMIT=1 hosted wrong_in_region 0 --all
    says 'the OpenMP runtime gives fewer threads'
    says "GNU's OpenMP runtime does not work in the child of a fork"
    library
    hosted wrong_in_region 0 --all
    says 'the library has loaded no OpenMP runtime'
}

test_flags() {
    library
    only_with divides_by_zero 'x: zero' 'raised the divide-by-zero flag on ordinary finite data'
    cases 'x: [uniform, inf, huge, {plant: {last: nan}}]' 'alpha: nan'
    hosted raises_invalid 1
    says 'FAIL axpy/e1/d/n=9,x=uniform'
    ends_with '4 passed, 1 failed, 0 skipped'
}

test_what_is_not_promised_is_not_demanded() {
    library
    sed -i /contract/d target.yaml
    cases 'fork: [parent, child]' 'stack_kib: [1023, 1024]'
    hosted raises_invalid 0 --all
    says 'does not promise fork_safe'
    says 'does not promise small_stacks'
    ends_with '2 passed, 0 failed, 2 skipped'
}

test_the_heap_is_guarded_in_every_case() {
    # A runner that was built with ASan leaves the heap to it.
    [[ $(ldd "$runner") != *libasan* ]] || return 0
    library
    cases 'incx: 1'
    hosted writes_a_byte_more 1
    says 'wrote past the end of its own heap block; its size in bytes is 9'
    hosted overruns_kept_block 1
    says 'wrote past the end of its own heap block'
    hosted writes_before_start 1
    says 'wrote before the start of its own heap block'
    hosted reads_far_past_end 1
    says 'touched memory past the end of its own heap block'
    hosted frees_twice 1
    says 'freed what is not a live heap block'
    (ulimit -v 8000000 && hosted writes_a_byte_more 1)
    # malloc rounds a block up, so the byte is harmless where nothing guards it.
    hosted writes_a_byte_more 0 --exact-memory
    hosted trusts_new_block 0
    cases 'dirty: true'
    hosted trusts_new_block 1
    says 'got nan'
    only_with overruns_when_larger 'dirty: true' 'past the end of its own heap block'
}

test_keys_that_do_not_apply_are_dropped() {
    library
    cases 'library_threads: [1, 3], fork: [parent, child], stack_kib: 128, openmp: true'
    exits 0 list suite.yaml --target cublas
    equal "$(cat output)" axpy/e1/d/n=9
    sed -i /thread_count/d target.yaml
    exits 0 list suite.yaml --target target.yaml
    equal "$(cat output)" 'axpy/e1/d/n=9,fork=parent,stack_kib=128,openmp=true
axpy/e1/d/n=9,fork=child,stack_kib=128,openmp=true'
    cases 'n: [1, 2], only_if: n == 1 || cpu'
    exits 0 list suite.yaml --target cublas
    equal "$(cat output)" axpy/e1/d/n=1
}

test_bad_values() {
    cases 'stack_kib: 16'
    exits 2 list suite.yaml
    says 'stack_kib must be from 128 to 65536'
    cases 'library_threads: 0'
    exits 2 list suite.yaml
    says 'library_threads must be from 1 to 1024'
    cases 'fork: chlid'
    exits 2 list suite.yaml
    says "did you mean 'child'"
}

run_tests
