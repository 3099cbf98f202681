#!/bin/bash
# The files that lib/generate.py writes are checked in, and must follow the signatures.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

python3 -c 'import tomllib' 2>/dev/null || {
    echo 'skipped: this needs Python 3.11'
    exit 77
}

# Works on a copy of the sources.
copy_sources() { cp -r "$root"/{lib,gpu,fortran,.clang-format} .; }
check_fails() { ! lib/generate.py --check >output 2>&1 || fail 'the check passed'; }

test_nothing_is_stale() {
    "$root/lib/generate.py" --check >output 2>&1 || fail 'the check failed'
}

test_a_changed_signature_makes_its_files_stale() {
    copy_sources
    sed -i 's/"size n, scalar alpha, vector x/"scalar alpha, size n, vector x/' lib/signatures.toml
    check_fails
    says 'lib/blassay/axpy.h gpu/generated/axpy.h lib/generated/axpy.c fortran/blassay.f90'
    never_says gemm
}

test_the_files_of_a_removed_routine_are_stale() {
    copy_sources
    cp lib/generated/{axpy,gone}.c
    check_fails
    says lib/generated/gone.c
}

test_a_mistake_names_its_routine() {
    copy_sources
    sed -i '/^.nrm2/,/^parameters/s/real result/reel result/' lib/signatures.toml
    check_fails
    says "lib/signatures.toml: nrm2: 'reel result' is not a parameter"
}

run_tests
