#!/bin/bash
# `record` writes the calls of a program, which runs as it would without.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

[[ $(uname -m) == x86_64 ]] || { echo 'the recorder is for x86-64' && exit 77; }
system=/usr/lib/x86_64-linux-gnu
reference=$system/blas/libblas.so.3 openblas=$system/openblas-pthread/libopenblas.so.0
program=$build/mocks/recorded_program mock=$build/mocks/librecorded_blas.so
export OPENBLAS_NUM_THREADS=1

# records SCENE LIBRARY...: into app.yaml. The program must print the same as when it runs alone.
records() {
    rm -f app.yaml
    last_command="record $*"
    "$program" "$@" >alone
    "$runner" record -o app.yaml -- "$program" "$@" >recorded 2>output || fail 'cannot record'
    diff alone recorded || fail 'the program printed something else'
}

# The input is the rows of app.yaml, in any order, each after its routine.
has_rows() {
    diff <(sort) <(awk '/routine:/ {name = $2} sub(/^  - /, "") {print name, $0}' app.yaml | sort) ||
        fail 'other cases'
}

test_fortran_and_cblas_calls() {
    # The reference's CBLAS calls its Fortran interface, which must not count too.
    for library in "$reference" "$openblas"; do
        records interfaces "$library"
        has_rows <<'END'
gemm {type: d, transa: N, transb: T, m: 3, n: 4, k: 5, alpha: 1.5, lda: 7, b: {offset: 1}, ldb: 6, beta: 0, ldc: 8, calls: 3}
gemm {type: d, layout: row, transa: T, transb: N, m: 2, n: 2, k: 9, alpha: -2, lda: 3, b: a, ldb: 3, beta: 0.25, c: {offset: 2}, ldc: 4, calls: 1}
scal {type: s, n: 2, alpha: 0.1, incx: 1, calls: 1}
axpy {type: z, n: 6, alpha: 1-3i, incx: -2, incy: 1, calls: 1}
dotc {type: z, n: 5, incx: 1, incy: 2, calls: 1}
dot {type: d, n: 9, incx: 1, incy: 1, calls: 1}
iamax {type: d, n: 11, incx: 3, calls: 1}
END
    done
    exits 0 app.yaml --lib "$openblas"
    ends_with '7 passed, 0 failed, 0 skipped'
    exits 0 app.yaml --target fortran-blas --lib "$reference"
    says 'the target has no row-major layout'
    ends_with '6 passed, 0 failed, 1 skipped'
}

test_calls_inside_lapack_do_not_count() {
    for library in "$system/lapack/liblapack.so.3" "$openblas"; do
        LD_LIBRARY_PATH=$system/blas records lapack "$library"
        says 'Records: 2; 1 became cases, 1 are skipped'
        says '1  skipped: dsyev_, for which there is no routine'
        has_rows <<<'gesv {type: d, n: 30, nrhs: 2, lda: 30, ldb: 30, calls: 1}'
    done
}

test_batches_in_groups() {
    records groups "$mock"
    says '1  skipped: cblas_dgemm_batch, with several groups'
    has_rows <<<'gemm {type: d, form: batched, transa: N, transb: N, m: 2, n: 2, k: 2, alpha: 2, lda: 2, b: a, ldb: 2, beta: 2, ldc: 2, batch_count: 2, calls: 1}'
}

test_a_complex_result_through_a_hidden_argument() {
    records hidden_result "$mock"
    has_rows <<<'dotc {type: z, n: 5, incx: 1, incy: 2, calls: 1}'
}

test_threads_and_children() {
    # shellcheck disable=SC2016
    exits 0 record -o app.yaml -- sh -c 'cd /; "$@" & "$@"; wait' - "$program" crowd "$reference"
    has_rows <<'END'
dot {type: d, n: 1, incx: 1, incy: 1, calls: 40000}
dot {type: d, n: 2, incx: 1, incy: 1, calls: 40000}
dot {type: d, n: 3, incx: 1, incy: 1, calls: 2}
END
}

test_two_libraries_with_the_same_symbols() {
    records each_library "$reference" "$mock"
    never_says warning
    has_rows <<'END'
dot {type: d, n: 2, incx: 1, incy: 1, calls: 200}
dot {type: d, n: 4, incx: 1, incy: 1, calls: 1}
END
}

test_a_library_with_its_own_log_counts_once() {
    records each_library "$reference" "$build/mocks/librecorded_mkl.so"
    says 'Records: 201; 201 became cases'
    exits 0 list app.yaml
    says dot/mkl/d/n=2,
    says dot/recorded/d/n=4,
}

test_calls_that_a_library_does_not_log_are_recorded() {
    records unlogged "$build/mocks/librecorded_mkl.so"
    says 'Records: 3; 2 became cases'
    says 'skipped: cblas_daxpyi_64'
    exits 0 list app.yaml
    says dotc/recorded/z/n=3,
    says dot/mkl/d/n=2,
}

test_each_process_has_its_own_nvidia_logs() {
    # shellcheck disable=SC2016
    exits 0 record -o app.yaml -- bash -c '
        [[ $CUBLAS_LOGINFO_DBG$CUBLASLT_LOG_LEVEL == 12 ]] && for id in 1 2; do
            cp "$0-cublas.log" "${CUBLAS_LOGDEST_DBG/\%i/$id}"
            cp "$0-cublaslt.log" "${CUBLASLT_LOG_FILE/\%i/$id}"
        done && touch "${CUBLASLT_LOG_FILE/\%i/3}"' "$root/tests/logs/pytorch"
    says 'Records: 14; 14 became cases'
    never_says warning
}

test_scalars_that_keep_changing() {
    records scalars "$reference"
    says '96  have scalars that keep changing'
    has_rows <<'END'
axpy {type: d, n: 8, incx: 1, incy: 1, calls: 96}
axpy {type: d, n: 8, alpha: 1, incx: 1, incy: 1, calls: 1}
axpy {type: d, n: 8, alpha: 2, incx: 1, incy: 1, calls: 1}
axpy {type: d, n: 8, alpha: 3, incx: 1, incy: 1, calls: 1}
axpy {type: d, n: 8, alpha: 4, incx: 1, incy: 1, calls: 1}
axpy {type: d, n: 8, alpha: 5, incx: 1, incy: 1, calls: 1}
axpy {type: d, n: 0, alpha: nan, incx: 1, incy: 1, calls: 1}
END
}

test_too_many_different_calls_are_counted() {
    records many_shapes "$reference"
    says 'Records: 40007;'
    says "skipped: dgemm_, past the recorder's limit"
    says 'skipped: dgemm_, past the limit of 20000 different calls'
    local cases
    cases=$(grep -oP '\d+(?= became)' output)
    equal "$(grep -oP 'calls: \K\d+' app.yaml | awk '{sum += $1} END {print sum}')" "$cases"
    exits 0 list app.yaml --count
}

test_an_error_handler_that_jumps() {
    records jump "$reference"
    says 'Records: 2; 2 became cases'
}

test_a_stack_that_ends_after_the_arguments() {
    records coroutine "$reference"
    says 'Records: 1; 1 became cases'
}

# in_shell STATUS SCRIPT: records a shell that makes some calls, and then runs the script.
in_shell() {
    rm -f app.yaml
    exits "$1" record -o app.yaml -- bash -c "\"\$@\" >/dev/null; $2" - "$program" interfaces "$reference"
    [[ -s app.yaml ]] || fail 'no suite'
}

# shellcheck disable=SC2016
test_status_signals_and_private_files() {
    mkdir temporary
    export TMPDIR=temporary
    in_shell 7 'stat -c "mode %a" temporary/*; cat; exit 7' <<<'the input'
    says 'mode 700'
    says 'the input'
    in_shell 137 'kill -KILL $$' 2>/dev/null
    in_shell 9 'trap "kill \$!; exit 9" TERM; (kill -TERM $PPID; exec sleep 60) & wait'
    local state='grep "^Sig[BI]" /proc/self/status; ls /proc/self/fd'
    in_shell 0 "{ $state; } >recorded"
    bash -c "{ $state; } >alone"
    diff alone recorded || fail 'other signal settings or open files'
    equal "$(ls -A temporary)" ''
}

test_no_call() {
    exits 2 record -o app.yaml -- true
    says 'no BLAS call was seen: the program loaded no BLAS'
    exits 2 record -o app.yaml -- "$program" nothing "$reference"
    says 'loaded a BLAS, but may not have called it'
    exits 2 record -o app.yaml -- /sbin/ldconfig --version
    says 'may be linked statically, be setuid'
    exits 1 record -o app.yaml -- false
    [[ ! -e app.yaml ]] || fail 'a suite was written'
}

test_bad_usage_runs_nothing() {
    exits 2 record -- touch ran
    says 'record -o app.yaml -- ./app'
    exits 2 record -o app.yaml
    exits 127 record -o app.yaml -- ./absent
    says 'cannot run ./absent: No such file'
    exits 126 record -o app.yaml -- "$root/LICENSE"
    exits 2 record -o absent/app.yaml -- touch ran
    MKL_VERBOSE=1 exits 2 record -o app.yaml -- touch ran
    says 'MKL_VERBOSE is set'
    TMPDIR=absent exits 2 record -o app.yaml -- touch ran
    says 'cannot make a folder for the logs in absent'
    exits 2 record -o app.yaml -- "$runner" record -o inner.yaml -- touch ran
    says 'is itself being recorded'
    echo mine >app.yaml
    exits 2 record -o app.yaml -- touch ran
    says 'cannot write app.yaml: File exists'
    [[ ! -e ran ]] || fail 'the program ran'
}

run_tests
