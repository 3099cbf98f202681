#!/bin/bash
# The emulated device's CUDA headers name the user's line for what is wrong or not supported, and
# host compilers can read them. unit/emulated_intrinsics checks their results.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

ulimit -c 0
runner=$build/bin/blassay-emulate

# reports CASE COMMENT TEXT: the fault is at the line that has the comment.
reports() {
    exits 134 "$1"
    says "misuses.cu:$(grep -n "// $2\$" "$root/tests/emulated/misuses.cu" | cut -d: -f1)"
    says "$3"
}

test_misuses_are_reported_at_their_lines() {
    exits 0 -o misuses "$root/tests/emulated/misuses.cu"
    runner=./misuses
    exits 0 none
    ends_with 7
    reports pointer store 'aligned to 32 bytes'
    reports ldm store 'a multiple of 16 bytes'
    reports lanes store 'all 32 lanes'
    reports different store 'different pointers'
    reports beyond store 'outside shared memory'
    reports race read 'race on shared memory'
    reports tile_race neighbour 'race on shared memory'
    reports tile_size partition 'a tile must have'
}

test_what_is_not_supported_does_not_build() {
    cat >mine.cu <<'END'
#include <cooperative_groups.h>
#include <mma.h>
using namespace cooperative_groups;
using namespace nvcuda::wmma;
__global__ void kernel() {
    this_grid().sync();
    sync(this_grid());
    tiled_partition<64>(this_thread_block());
    fragment<matrix_a, 16, 8, 16, half, row_major> of_no_shape;
    fragment<matrix_a, 16, 16, 16, float, row_major> of_no_type;
}
END
    exits 1 -c -o mine.o mine.cu
    says 'no barrier for a whole grid'
    for line in 6 7 8 9 10; do says "mine.cu:$line:"; done
}

test_host_compilers_read_the_headers() {
    local headers=$root/gpu/emu/include strict=(-Wall -Wextra -Wpedantic -Werror)
    (cd "$headers" && printf '#include <%s>\n' cuda_{runtime,bf16,profiler_api}.h cuComplex.h math_constants.h mma.h cooperative_groups/*) >all.h
    echo 'int main(void) { __half_raw raw = {1}; return cuCimagf(cuConjf(make_cuComplex(0, raw.x))) != -1; }' >main.c
    echo 'int main() { return __half_as_ushort(half(1) / half(3)) != 0x3555 || float(nv_bfloat16(257)) != 256; }' >main.cpp
    cc -std=c99 "${strict[@]}" -I "$headers" -include all.h -o in_c main.c -lm
    c++ -std=c++11 "${strict[@]}" -I "$headers" -include all.h -o in_cpp main.cpp
    ./in_c
    ./in_cpp
}

run_tests
