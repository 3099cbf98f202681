#!/bin/bash
# On a GPU: our gemm keeps its bounds whatever cuBLAS's environment variables say, and gives cuBLAS
# no stride of zero.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/../cli/common.sh"

emulation='CUBLAS_EMULATE_SINGLE_PRECISION=1 CUBLAS_EMULATE_DOUBLE_PRECISION=1'
eager="$emulation CUBLAS_EMULATION_STRATEGY=eager"
few_bits=CUBLAS_FIXEDPOINT_EMULATION_MANTISSA_BIT_COUNT=31
everything="NVIDIA_TF32_OVERRIDE=1 $eager $few_bits"

write_suite() {
    cat >suite.yaml <<'END'
routine: gemm
defaults: {pointer_mode: host, m: 512, n: 512, k: 512}
cases:
  - {name: plain}
  - {name: batches, form: [strided, batched]}
  - {name: special-values, a: {plant: {middle: [nan, inf]}}}
END
}

# passes_with 'NAME=VALUE...'
passes_with() (
    read -ra variables <<<"$1"
    export "${variables[@]}"
    exits 0 suite.yaml --device cuda --jobs 2
    says ' passed, 0 failed'
)

watch_cublas() {
    local cublas
    cublas=$(ldd "$build/lib/libblassay.so" | awk '/libcublas[.]so/ { print $3 }')
    cc -D_GNU_SOURCE -shared -fPIC "$root/tests/gpu/cublas_watcher.c" -o watcher.so \
        -Wl,--no-as-needed "$cublas"
    export LD_PRELOAD=$PWD/watcher.so
}

# Without this, the other tests could pass because cuBLAS was not called, or ignored the variables.
test_the_cases_reach_cublas_and_the_variables_spoil_it() {
    write_suite
    exits 0 bench suite.yaml --device cuda --filter 'gemm/plain/*' --filter 'gemm/batches/*'
    # Pointer arrays go to cuBLAS in type z only, and single precision only on some cards.
    equal "$(grep -c ' [dz]/.*(cublas)' output)" 5
    read -ra variables <<<"$everything"
    export "${variables[@]}"
    exits 1 suite.yaml --target cublas --filter 'gemm/plain/*' --jobs 2
    says '0 passed, 4 failed'
}

test_variables_that_lower_precision() {
    write_suite
    passes_with NVIDIA_TF32_OVERRIDE=1
    passes_with "$emulation $few_bits"
    passes_with "$eager CUBLAS_EMULATION_SPECIAL_VALUES_SUPPORT_MASK=0"
    passes_with "$everything CUBLAS_WORKSPACE_CONFIG=:16:8"
}

test_variables_that_only_cublas_saw() {
    write_suite
    watch_cublas
    export HIDDEN_VARIABLES=$everything
    exits 0 suite.yaml --device cuda --jobs 2
    says ' passed, 0 failed'
    # The runner looks up cublasCreate in the library that it loads, so that must be the watcher.
    echo '{extends: cublas, companions: null, library: ./watcher.so}' >watched.yaml
    LD_PRELOAD='' exits 1 suite.yaml --target watched.yaml --filter 'gemm/plain/[dz]/*' --jobs 1
    says '0 passed, 2 failed'
}

test_no_stride_of_zero() {
    cat >suite.yaml <<'END'
routine: gemm
defaults: {form: strided, pointer_mode: host, batch_count: 3, m: [300, 1000], n: m, k: 120}
cases:
  - {name: shared, each: [{stride_a: 0}, {stride_b: 0}, {stride_a: 0, stride_b: 0}]}
END
    watch_cublas
    exits 0 suite.yaml --device cuda --jobs 2
    says '24 passed, 0 failed'
}

run_tests
