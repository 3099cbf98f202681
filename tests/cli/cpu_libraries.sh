#!/bin/bash
# The quick tier on Debian's reference BLAS and OpenBLAS. This is also the test of our references.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

folder=/usr/lib/$(uname -m)-linux-gnu
reference=$folder/blas/libblas.so.3
openblas=$folder/openblas-pthread/libopenblas.so.0
# The lists of known failures are those of Debian 12's versions on x86-64.
if [[ ! -e $folder/blas/libblas.so.3.11.0 || ! -e $folder/openblas-pthread/libopenblasp-r0.3.21.so ||
    $(uname -m) != x86_64 ]]; then
    echo "skipped: this needs Debian 12's libblas3 and libopenblas0-pthread on x86-64"
    exit 77
fi

# The list covers these kernels, whichever ones OpenBLAS would choose here.
OPENBLAS_CORETYPE=$(grep -qw avx2 /proc/cpuinfo && echo Haswell || echo Prescott)
export OPENBLAS_CORETYPE
# Known crashes must stay signals in a build with sanitizers.
export ASAN_OPTIONS=handle_segv=0

# The large cases would take the reference BLAS minutes, so test_large_sizes has them.
# lapack.sh runs the suite for LAPACK.
suites=()
for file in "$root"/suites/*.yaml; do
    [[ $file == */large.yaml || $file == */lapack.yaml ]] || suites+=("$file")
done

# passes STEP TARGET LIBRARY LIST...: on one case in every STEP.
passes() {
    local lists=("${@:4}")
    exits 0 "${suites[@]}" --label quick --shard "1/$1" --target "$2" --lib "$3" "${lists[@]/#/--known=$root/known/}"
    (($(tail -n 1 output | cut -d ' ' -f 1) * $1 > 50000)) || fail 'too few cases passed'
}

test_reference_blas() {
    passes 1 reference-blas "$reference" reference-blas.yaml
    says 'rotmg gives a wrong H'
    passes 7 cblas "$reference" reference-blas.yaml netlib-cblas.yaml
    exits 0 list "$root/suites" --label quick --target fortran-blas --lib "$reference" --coverage
    says '146 exported, 0 of them without a case that computes a result'
}

# Its row-major gerc copies y before it sees that there is nothing to do.
test_an_idle_call_gets_its_real_operands() {
    echo 'cases: [{name: x, routine: gerc, layout: row, m: 0, n: 2, incy: 2^22, sparse: [false, true]}]' >suite.yaml
    exits 0 suite.yaml --target cblas --lib "$reference"
}

test_openblas() {
    passes 3 openblas "$openblas" openblas.yaml
    says 'complex syr2'
    passes 7 cblas "$openblas" openblas.yaml
}

# A fifth of the cases on a right library, then a dgemm that does nothing once all sides pass 256.
test_large_sizes() {
    local large=("$root/suites/large.yaml" --label quick) known=(--known "$root/known/openblas.yaml")
    exits 0 "${large[@]}" --target cblas --lib "$openblas" "${known[@]}" --shard 1/5
    cc -shared -fPIC -w -x c - -o libidle.so -x none -Wl,--no-as-needed "$openblas" <<'END'
#define _GNU_SOURCE
#include <dlfcn.h>
void dgemm_(void *ta, void *tb, int *m, int *n, int *k, void *alpha, void *a, void *lda, void *b, void *ldb,
            void *beta, void *c, void *ldc) {
    if (*m > 256 && *n > 256 && *k > 256) return;
    ((void (*)())dlsym(RTLD_NEXT, "dgemm_"))(ta, tb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}
END
    exits 1 "${large[@]}" --target fortran-blas --lib ./libidle.so --filter 'gemm/past-blocks/d/*'
    ends_with '0 passed, 9 failed, 0 skipped'
}

test_no_library_is_its_own_reference() {
    cat >wrong.c <<'END'
void dgemm_(char *transa, char *transb, int *m, int *n, int *k, double *alpha, double *a, int *lda, double *b,
            int *ldb, double *beta, double *c, int *ldc) {
    for (int j = 0; j < *n; j++) for (int i = 0; i < *m; i++) {
        double sum = 0;
        for (int l = 0; l < *k - (i == 98 && j == 98); l++) sum += a[i + l * *lda] * b[l + j * *ldb];
        c[i + j * *ldc] = *alpha * sum + (*beta ? *beta * c[i + j * *ldc] : 0);
    }
}
END
    echo 'cases: [{name: x, routine: gemm, type: d, m: 100, n: 100, k: 100}]' >suite.yaml
    printf 'extends: fortran-blas\nprovides: null\n' >partial.yaml
    for name in libmine.so libopenblas.so.0; do
        cc -shared -fPIC wrong.c -o libwrong.so "-Wl,-soname,$name"
        exits 1 suite.yaml --target partial.yaml --lib ./libwrong.so
        says '1 of 10000 wrong'
        says 'C[98,98]'
    done
}

test_a_32_bit_library_is_refused_as_a_64_bit_one() {
    for library in "$reference" "$openblas"; do
        exits 2 "$root/suites/level1.yaml" --target fortran-blas64 --lib "$library"
        says 'has 32-bit integers'
    done
}

# Each mistake below makes a right library compute something else, which must not pass.
test_the_references_tell_routines_apart() {
    while IFS='|' read -r target routine change; do
        printf 'extends: %s\nprovides: null\n%s\n' "$target" "$change" >wrong.yaml
        exits 1 "$root/suites" --label quick --target wrong.yaml --lib "$reference" --filter "$routine/*" \
            --max-failures 1
    done <<'END'
fortran-blas|dotc|routines: {dotc: {symbol: "{type}dotu_"}}
fortran-blas|asum|routines: {asum: {type: d, symbol: dnrm2_}}
fortran-blas|swap|routines: {swap: {symbol: "{type}copy_"}}
fortran-blas|rot|routines: {rot: {type: d, args: [n, x, incx, y, incy, s, c]}}
fortran-blas|rotg|routines: {rotg: {type: d, args: [a, b, s, c]}}
fortran-blas|rotmg/moderate|routines: {rotmg: {args: [d2, d1, x1, y1, param]}}
fortran-blas|gerc|routines: {gerc: {symbol: "{type}geru_"}}
fortran-blas|gbmv/options|routines: {gbmv: {args: [trans, m, n, ku, kl, alpha, a, lda, x, incx, beta, y, incy]}}
fortran-blas|tpsv|routines: {tpsv: {symbol: "{type}tpmv_"}}
fortran-blas|trsm|routines: {trsm: {symbol: "{type}trmm_"}}
fortran-blas|hemm|routines: {hemm: {symbol: "{type}symm_"}}
fortran-blas|syr2k/options|routines: {syr2k: {type: d, args: [uplo, trans, n, k, alpha, a, lda, a, lda, beta, c, ldc], when: b != a}}
cblas|iamax|first_index: 1
cblas|spr/options|options: {uplo: {U: 122, L: 121}}
cblas|trmv/options|options: {diag: {N: 131, U: 131}}
cblas|gemv/options|layouts: {row: 102, column: 102}
END
}

test_the_references_tell_extensions_apart() {
    while IFS='|' read -r routine change; do
        printf 'extends: openblas\n%s\n' "$change" >wrong.yaml
        exits 1 "$root/suites/extensions.yaml" --label quick --target wrong.yaml --lib "$openblas" \
            --filter "$routine*" --max-failures 1
        grep -qE '[0-9]+ of [0-9]+ wrong' output || fail 'no value is wrong'
    done <<'END'
axpby/|routines: {axpby: {args: [n, beta, x, incx, alpha, y, incy]}}
sum/*/d/|routines: {sum: {symbol: dasum_}}
amax/*/d/|routines: {amax: {symbol: dmax_}}
min/*/d/|routines: {min: {symbol: damin_}}
imax/*/d/|routines: {imax: {symbol: idamax_}}
omatcopy/*/z/layout=row|options: {trans: {R: 111}}
imatcopy/shapes/d/order=R,trans=T,m=35|options: {trans: {T: 111, C: 111}}
gemm3m/|routines: {gemm3m: {args: [transa, transb, m, n, k, beta, a, lda, b, ldb, alpha, c, ldc]}}
END
}

test_the_position_given_to_xerbla_is_checked() {
    printf 'extends: cblas\ncontract: {xerbla_positions: true}\n' >wrong.yaml
    exits 1 "$root/suites/level2.yaml" --target wrong.yaml --lib "$openblas" --filter 'gemv/every-bad-argument/*'
    says 'blamed the wrong argument'
}

run_tests
