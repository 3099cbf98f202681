#!/bin/bash
# blassay-emulate builds what people give to nvcc, and names the line of what it cannot build.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

ulimit -c 0
runner=$build/bin/blassay-emulate

test_a_library_of_several_languages() {
    mkdir 'my include'
    echo 'template <class T> __global__ void fill(T *x, T value) { x[threadIdx.x] = value * FACTOR + __CUDA_ARCH_LIST__; }' >'my include/fill.cuh'
    for name in one two; do
        cat >$name.cu <<END
#include "fill.cuh"
static __device__ int own = ${#name};
__host__ __device__ inline int side() {
#ifdef __CUDA_ARCH__
    return __CUDA_ARCH__;
#else
    return 0;
#endif
}
static __global__ void say() { printf("$name %d|%5.1f|%-3s|%lld|%*d|%c%%\n", side(), 2.5f, "a", 1LL << 40, 3, own, 'z'); }
extern "C" int $name(int *x) { fill<<<1, 2>>>(x, 7); say<<<1, 1>>>(); return side(); }
END
    done
    printf %s '#include <cuda_runtime.h>
          #include <stdio.h>
          int one(int *), two(int *);
          int main(void) { int *x, new; cudaMalloc((void **)&x, 8); int side = one(x) + two(x);
                           cudaMemcpy(&new, x + 1, 4, cudaMemcpyDeviceToHost); printf("%d %d\n", new, side); }' >main.c
    exits 0 -o libboth.so one.cu two.cu -I 'my include' -Xcompiler -fPIC,-DFACTOR=2 -gencode arch=compute_90,code=sm_90 -Xptxas -v -std=c++20 -G -lineinfo -lcudart
    exits 0 -o program main.c ./libboth.so -std=c++20
    equal "$(./program)" 'one 900|  2.5|a  |1099511627776|  3|z%
two 900|  2.5|a  |1099511627776|  3|z%
914 0'
}

test_what_cannot_be_emulated_is_named_with_its_line() {
    cat >mine.cu <<'END'
__device__ int elsewhere(int);
extern __device__ int counter;
__device__ int unused() { int x; asm("mov.u32 %0, %%laneid;" : "=r"(x)); return x; }
__device__ int lane() { int x; asm("mov.u32 %0, %%laneid;" : "=r"(x)); return x; }
__global__ void kernel(int *out) {
    asm volatile("" ::: "memory");
    out[0] = lane();
    out[1] = elsewhere(1);
    out[2] = counter;
    out[3] = __nvvm_read_ptx_sreg_smid();
}
END
    touch libmine.so
    exits 1 -o libmine.so mine.cu
    says 'mine.cu:4 (from mine.cu:7): error: inline PTX'
    says "mine.cu:8: error: 'elsewhere(int)' is not defined in this file"
    says "mine.cu:9: error: 'counter' is not defined in this file"
    says "mine.cu:10: error: the GPU's instruction"
    equal "$(grep -c error: output)" 4
    [[ ! -e libmine.so ]] || fail 'the earlier library is left'

    printf '__global__ void kernel(float *out) {\n*out = tex2D<float>(0, 0, 0); }' >mine.cu
    exits 1 -o libmine.so mine.cu
    says 'mine.cu:2:8: error:'
    never_says 'clang: error'
    echo '__global__ void big(int *out) { __shared__ int a[9000], b[9000]; *out = a[*out] + b[*out]; }' >mine.cu
    exits 1 -o libmine.so mine.cu
    says 'big(int*) has more than 48 KiB'
}

test_checks_can_be_left_out() {
    cat >mine.cu <<'END'
__global__ void kernel(int *out, char fault) {
    __shared__ int words[3];
    words[threadIdx.x] = threadIdx.x;
    if (fault == 'r') out[0] = words[0];
    if (fault != 'b' || threadIdx.x == 0) __syncthreads();
    assert(fault != 'a');
    out[fault == 'o'] = words[fault == 'u' ? 2 : threadIdx.x];
}
int main(int, char **faults) { int *out; cudaMalloc(&out, 4); kernel<<<1, 2>>>(out, *faults[1]); return cudaDeviceSynchronize(); }
END
    while read -r option found; do
        exits 0 -o program mine.cu "$option"
        equal "$(for fault in r u b o a; do ./program $fault || printf %s $fault; done 2>output)" "$found"
        says "assertion 'fault != 'a'' failed, at mine.cu:6"
    done <<'END'
--ignore=races uboa
--ignore=unwritten rboa
--ignore=barriers ruoa
--no-checks a
END
}

test_mistakes_on_the_command_line() {
    echo 'int x;' >mine.cu
    ln -s mine.cu link
    while IFS='|' read -r words message; do
        read -ra arguments <<<"$words"
        exits 2 "${arguments[@]}"
        says "$message"
    done <<'END'
-o libmine.so|name a file to build
mine.cu|name the output with -o
mine.cu -o|-o needs a value
-o other.cu mine.cu|has the name of a source
-o link mine.cu|would replace the input mine.cu
-o libmine.so absent.cu|cannot read absent.cu
-c -o mine.o mine.cu mine.cu|-c takes one source
-o libmine.so mine.cu -arch=80|-arch must be a card such as sm_80
-o libmine.so mine.cu --ignore=all|--ignore takes races, unwritten or barriers
END
    equal "$(cat mine.cu)" 'int x;'
}

run_tests
