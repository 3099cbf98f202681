#!/bin/bash
# The example of a routine of one's own, built outside the project, and mistakes in a plugin.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

example=$root/examples/gemm_relu
made=$build/example
cmake -S "$example" -B "$made" -DBLASSAY_BUILD="$build" >/dev/null
cmake --build "$made" >/dev/null
own=(--target "$made/target.yaml" --device emulated)

# variant SOURCE SCRIPT: a copy of the example in which a sed script has changed that source.
variant() {
    cp "$made"/*.so "$made/target.yaml" .
    sed "$2" "$example/$1" >"$1"
    ! cmp -s "$1" "$example/$1" || fail "nothing was changed by $2"
    if [[ $1 == plugin.c ]]; then
        cc -shared -fPIC -I "$root/ref/include" plugin.c -o libgemm_relu_plugin.so
    else
        "$build/bin/blassay-emulate" -o libgemm_relu_emulated.so kernel.cu
    fi
}

test_the_example_passes_its_suite_and_every_kind() {
    exits 0 "$example/suite.yaml" "${own[@]}"
    says 'were refusals'
    exits 0 "$root/suites/kinds.yaml" --label quick "${own[@]}" --filter 'gemm_relu/*' --verbose
    for entry in guard-pages huge-strides graph threads dirty; do says "pass    gemm_relu/$entry/"; done
    exits 0 explore --cases 300 "${own[@]}"
}

test_the_example_is_judged_as_matmul_too() {
    exits 0 "$example/matmul_suite.yaml" --target "$made/as_matmul.yaml" --device emulated
    ends_with '48 passed, 0 failed, 0 skipped'
    exits 2 matmul --filter 'matmul/tf32/*' --target "$made/as_matmul.yaml" --device emulated
    never_says FAIL
}

test_a_fault_in_it_is_found_and_shrunk() {
    variant kernel.cu 's/i < job.k; i++/i < job.k - (job.k > 32); i++/'
    exits 1 "$example/suite.yaml" --target ./target.yaml --device emulated
    exits 0 shrink "$example/suite.yaml" --target ./target.yaml --device emulated
    says 'k: 33'
    cp "$made/as_matmul.yaml" .
    exits 1 "$example/matmul_suite.yaml" --target ./as_matmul.yaml --device emulated
    says 'wrong values in D'
    variant kernel.cu 's/ || job.ldb < job.k//'
    exits 1 "$example/suite.yaml" --target ./target.yaml --device emulated
    says 'bad_args=ldb:'
}

test_faults_with_16_bit_inputs_or_the_workspace_are_found() {
    variant kernel.cu 's/return __half2float/return 2 * __half2float/'
    exits 1 "$example/suite.yaml" --target ./target.yaml --device emulated --filter 'gemm_relu/*/hs/*'
    exits 0 "$example/suite.yaml" --target ./target.yaml --device emulated --filter 'gemm_relu/*/bs/*'
    variant kernel.cu 's/wide_a\[index\]/wide_a[index + 1]/; s/job.m + row\]/job.m + row + 1]/'
    exits 1 "$example/suite.yaml" --target ./target.yaml --device emulated
    says 'wrote past the end of scratch'
}

# On the mock driver, with a library that is a loop on the host.
test_it_is_timed() {
    use_mock_gpu
    cp "$made"/*.so "$made/target.yaml" .
    sed -i '/^provides:/d' target.yaml
    echo 'int example_sgemm_relu(int m, int n, int k, float alpha, float *a, int lda, long sa, float *b, int ldb, long sb,
              float *bias, long sbias, float *c) { *c = alpha * *a * *b + *bias; if (*c < 0) *c = 0; return 0; }
          int example_gemm_relu_workspace(int m, int k, int count, long *lwork) { *lwork = 1; return 0; }' |
        cc -shared -fPIC -x c - -o libgemm_relu.so
    echo 'cases: [{name: x, routine: gemm_relu, type: s, form: strided, batch_count: 1, m: 1, n: 1, k: 1}]' >suite.yaml
    exits 0 bench suite.yaml --target ./target.yaml --against ./target.yaml --jsonl results
    equal "$(jq 'select(.record == "case").gb_per_s * 2e6 | round' results | xargs)" '16 16'
}

test_a_plugin_replaces_a_built_in_routine_unless_that_is_in_use() {
    variant plugin.c 's/.name = "gemm_relu"/.name = "gemm"/'
    sed -i 's/gemm_relu:/gemm:/' target.yaml
    echo 'cases: [{name: x, routine: gemm, m: 1, n: 1, k: 1, bias: ones}]' >suite.yaml
    exits 0 list suite.yaml --target ./target.yaml
    says 'bias=ones'
    sed -i 's/, bias: ones//' suite.yaml
    exits 2 bench suite.yaml --target fortran-blas --against ./target.yaml
    says "there already is a routine 'gemm'"
}

test_mistakes_in_a_plugin() {
    while IFS='|' read -r change message; do
        variant plugin.c "$change"
        exits 2 list "$example/suite.yaml" --target ./target.yaml
        says "$message"
    done <<'END'
s/{BLASSAY_PLUGIN_VERSION,/{1,/|rebuild it
s/blassay_plugin blassay_plugin/blassay_plugin other/|does not define blassay_plugin
s/{"lda", BLASSAY_LEADING_DIMENSION}/{"lda", BLASSAY_INCREMENT}/|parameter 5 (lda) must follow a vector
s/{"ldb",/{"lda",/|the name 'lda' is taken
s/BLASSAY_WRITE/BLASSAY_READ/|writes nothing
s/"k", "n"/"k", "q"/|'q'
END
    variant plugin.c 's/call, B, i, col/call, B, col, i/'
    exits 1 "$example/suite.yaml" --target ./target.yaml --device emulated
    says "the plugin asks for element"
    rm libgemm_relu_plugin.so
    exits 2 list "$example/suite.yaml" --target ./target.yaml
    says 'target.yaml:3:9: cannot load the plugin'
}

run_tests
