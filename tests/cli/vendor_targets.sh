#!/bin/bash
# What the targets of OpenBLAS, MKL and BLIS need of the runner, on small stand-ins.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

# library FILE [OPTION...]: compiles standard input.
library() { cc -shared -fPIC -w -x c - -o "$@"; }

test_each_group_has_its_own_arguments() {
    cat >batch.c <<'END'
#ifndef GROUP
#define GROUP g
#endif
void dgemm_batch_(char *ta, char *tb, int *m, int *n, int *k, double *alpha, double **a, int *lda, double **b,
                  int *ldb, double *beta, double **c, int *ldc, int *groups, int *sizes) {
    for (int g = 0; g < *groups; g++) for (int item = 0; item < sizes[g]; item++, a++, b++, c++)
        for (int j = 0; j < n[g]; j++) for (int i = 0; i < m[g]; i++) {
            double sum = 0;
            for (int l = 0; l < k[GROUP]; l++)
                sum += (ta[g] == 'N' ? (*a)[i + l * lda[g]] : (*a)[l + i * lda[g]]) * (*b)[l + j * ldb[g]];
            (*c)[i + j * ldc[g]] = alpha[g] * sum + beta[g] * (*c)[i + j * ldc[g]];
        }
}
END
    library libright.so <batch.c
    library libfirst.so -DGROUP=0 <batch.c
    sed 's/g < \*groups/g < 1/' batch.c | library libone.so
    echo '{extends: fortran-and-cblas, provides: null}' >target.yaml
    echo 'cases: [{name: x, routine: gemm, type: d, form: [batched, variable], transa: T, m: 5, n: 6, k: 7,
                   batch_count: [1, 6]}]' >suite.yaml
    exits 0 suite.yaml --target target.yaml --lib ./libright.so
    ends_with '4 passed, 0 failed, 0 skipped'
    exits 1 suite.yaml --target target.yaml --lib ./libfirst.so
    ends_with '3 passed, 1 failed, 0 skipped'
    exits 1 suite.yaml --target target.yaml --lib ./libone.so
    ends_with '2 passed, 2 failed, 0 skipped'

    echo '{extends: fortran-blas, routines: {gemm: {grouped: true}}}' >target.yaml
    exits 2 suite.yaml --target target.yaml --lib ./libright.so
    says 'groups are for the forms batched and variable'
}

test_a_wheel_has_a_prefix_and_a_hidden_handler() {
    library libwheel.so <<'END'
static void (*handler)(const char *, const int *, unsigned long);
void scipy_openblas_set_xerbla(void *own) { handler = own; }
void scipy_dger_(int *m, int *n, double *alpha, double *x, int *incx, double *y, int *incy, double *a, int *lda) {
    if (*m < 0 && handler) handler("DGER", &(int){1}, 4);
    for (int j = 0; j < *n; j++) for (int i = 0; i < *m; i++) a[i + j * *lda] += *alpha * x[i] * y[j];
}
END
    echo '{extends: base.yaml, provides: {ger: {type: d}}}' >target.yaml
    echo '{extends: scipy-openblas32, provides: null}' >base.yaml
    echo 'cases: [{name: x, routine: ger, type: d, m: [2, -1], n: 3, layout: [column, row]}]' >suite.yaml
    # A library need not have the row-major functions, even of a routine that it must provide.
    exits 0 suite.yaml --target target.yaml --lib ./libwheel.so
    ends_with '2 passed, 0 failed, 2 skipped'
}

test_layers_are_loaded_together() {
    echo 'double twice(double); double product(double a, double b) { return twice(a * b) / 2; }' |
        library libmkl_core.so.2
    echo 'double twice(double a) { return 2 * a; }' | library libmkl_sequential.so.2
    library libmkl_intel_lp64.so.2 <<'END'
#include <string.h>
double product(double, double);
void MKL_Get_Version_String(char *text, int size) { strncpy(text, "Layered 1.2", size); }
void dscal_(int *n, double *alpha, double *x, int *incx) { for (int i = 0; i < *n; i++) x[i] = product(*alpha, x[i]); }
END
    echo '{extends: mkl, provides: null}' >target.yaml
    echo 'cases: [{name: x, routine: scal, type: d, n: 3}]' >suite.yaml
    exits 0 suite.yaml --target target.yaml --lib ./libmkl_intel_lp64.so.2
    says 'Layered 1.2'
    rm libmkl_core.so.2
    exits 2 suite.yaml --target target.yaml --lib ./libmkl_intel_lp64.so.2
    says 'undefined symbol: product'
}

# Eight such values would overflow the stack under the reference of a later case.
test_a_value_left_on_the_x87_stack_is_blamed_on_its_call() {
    [[ $(uname -m) == x86_64 ]] || return 0
    library libleak.so <<'END'
void dscal_(int *n, double *alpha, double *x, int *incx) {
    for (int i = 0; i < *n; i++) x[i] *= *alpha;
    if (*n < 10) __asm__("fld1");
}
END
    echo '{extends: fortran-blas, provides: null}' >target.yaml
    echo 'cases: [{name: x, routine: scal, type: d, n: 1..12}]' >suite.yaml
    exits 1 suite.yaml --target target.yaml --lib ./libleak.so --jobs 1
    says 'values left on the x87 stack'
    ends_with '3 passed, 9 failed, 0 skipped'
}

# fortran-blas marks the built-in omatcopy as absent.
test_a_shipped_target_says_nothing_of_a_plugins_routine() {
    library libown.so -I "$root/ref/include" <<'END'
#include <blassay_plugin.h>
void domatcopy_(int *n, double *x) { for (int i = 0; i < *n; i++) x[i] = 0; }
static struct blassay_expected zero(const struct blassay_call *call, int output, int64_t row, int64_t col) {
    return (struct blassay_expected){0};
}
static const struct blassay_routine routines[] = {
    {"omatcopy", "x = 0", {"d"}, {{"n", BLASSAY_SIZE}, {"x", BLASSAY_VECTOR, BLASSAY_WRITE, "n"}}, .reference = zero}, {0}};
const struct blassay_plugin blassay_plugin = {BLASSAY_PLUGIN_VERSION, routines};
END
    echo '{extends: fortran-blas, plugin: ./libown.so, provides: null}' >target.yaml
    echo 'cases: [{name: x, routine: omatcopy, n: 3}]' >suite.yaml
    exits 0 suite.yaml --target target.yaml --lib ./libown.so
    ends_with '1 passed, 0 failed, 0 skipped'
}

run_tests
