#!/bin/bash
# LAPACK's routines: the reference LAPACK passes, other right methods pass, and each check can fail.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

folder=/usr/lib/$(uname -m)-linux-gnu
lapack=$folder/lapack/liblapack.so.3
if [[ ! -e $lapack ]]; then
    echo "skipped: this needs Debian's liblapack3"
    exit 77
fi
export LD_LIBRARY_PATH=$folder/blas
shipped=("$root/suites/lapack.yaml" --label quick --target fortran-blas --jobs 1)

build_altered_lapack() {
    cc -D_GNU_SOURCE -O1 -shared -fPIC "$root/tests/mocks/altered_lapack.c" -o altered.so \
        -Wl,--no-as-needed "$lapack" -Wl,-rpath,"$folder/lapack"
}

test_the_reference_lapack_passes() {
    exits 0 "${shipped[@]}" --lib "$lapack" --known "$root/known/reference-lapack.yaml" --shard 1/3
    ends_with "$(grep -o '^[0-9]* passed' output), 0 failed, 0 skipped"
    exits 0 explore --cases 300 --routine gesv --routine posv --routine getri --routine trtri --routine laswp \
        --routine geqrf --routine orgqr --target fortran-blas --lib "$lapack" --jobs 1
}

test_each_check_can_fail() {
    build_altered_lapack
    while read -r alteration cases kind; do
        ALTERATION=$alteration exits $((${#kind} > 0)) "${shipped[@]}" --lib ./altered.so --filter "$cases/d/*"
        says "$kind"
    done <<'END'
legal_last_tie      getrf/matrices
legal_other_side    trtri/matrices
no_pivoting         getrf/small             (wrong values in ipiv)
signed_pivot        getrf/small             (wrong values in ipiv)
pivot_offset        getrf/shapes            wrong values in ipiv
skipped_update      getrf/shapes            worst A[
reciprocal_pivot    getrf/matrices          want a finite number
last_zero_pivot     getrf/matrices          (wrong values in info)
no_transpose        getrs/small             (wrong values in B)
lowered_precision   gesv/small              (wrong values in B)
stray_nan           getrs/small             (NaN in B)
wrong_inverse       getri/small             (wrong values in A)
positive_blame      getri/small-workspace   info: got 6, want -6
early_minor         potrf/matrices          (wrong values in info)
late_minor          potrf/matrices          (wrong values in info)
no_minor            potrf/matrices          wrong values in info
negative_root       potrf/small             (wrong values in A)
cleared_triangle    potrf/small             (wrote to the unused part of A)
unsquared_corner    lauum/small             (wrong values in A)
no_singularity      trtri/bad-diagonal      (wrong values in info)
always_forward      laswp/ranges            (wrong values in A)
small_answer        geqrf/workspaces        gave an illegal size
busy_query          geqrf/workspaces        had nothing to do but wrote to A, in its query
workspace_overrun   geqrf/workspaces        (wrote past the end of work)
wrong_r             geqrf/small             (wrong values in A)
stretched_reflector geqrf/small             wrong values in tau
skewed_q            orgqr/small             (wrong values in A)
END
}

# Pivots and factors must stay valid while the case shrinks.
test_a_failure_shrinks() {
    build_altered_lapack
    echo 'cases: [{name: x, routine: getrs, type: d, trans: T, n: 30, nrhs: 4, a: graded, ipiv: nearby}]' >suite.yaml
    ALTERATION=no_transpose exits 0 shrink suite.yaml --target fortran-blas --lib ./altered.so
    grep -q ' n: 2$' output || fail 'not shrunk to n = 2'
    sed -n '/^cases:/,$p' output >shrunk.yaml
    ALTERATION=no_transpose exits 1 shrunk.yaml --target fortran-blas --lib ./altered.so
    exits 0 shrunk.yaml --target fortran-blas --lib "$lapack"
}

run_tests
