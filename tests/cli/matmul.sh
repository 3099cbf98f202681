#!/bin/bash
# matmul and the adapter for cuBLASLt, on a mock of that library with planted faults.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

mock=(--target "$root/tests/mocks/cublaslt.yaml" --lib "$build/mocks/libmock_cublaslt.so")
three_parts=id7.tile15.split3.reduction2.swizzle0.option0.stages0.inner0.cluster0

# judge STATUS KEYS OPTION...
judge() {
    echo "cases: [{name: x, routine: matmul, $2}]" >suite.yaml
    exits "$1" suite.yaml "${mock[@]}" --jobs 1 "${@:3}"
}

# caught FAULT CASES MESSAGE: these cases of the shipped suite pass, but not with the fault.
caught() {
    exits 0 matmul --filter "matmul/$2" "${mock[@]}" --jobs 1
    FAULT=$1 exits 1 matmul --filter "matmul/$2" "${mock[@]}" --jobs 1 --max-failures 1
    says "$3"
}

test_every_type_passes() {
    local entry
    for entry in known-answer options 'eight-bits/*/form=plain*m=16' saturation special-values empty one-bad-argument; do
        exits 0 matmul --filter "matmul/$entry*algorithm=default*" "${mock[@]}" --jobs 1
        says ' 0 failed, 0 skipped'
    done
}

test_the_suite_catches_planted_faults() {
    caught always-tf32 'options/s/*' 'worst D['
    caught reads-c 'scalars/b/*' 'got nan'
    caught bias-wraps 'epilogues/b/*bias*default' 'worst D['
    caught sigmoid-gelu 'epilogues/s/*gelu*default' 'worst D['
    caught aux-lacks-bias 'epilogues/h/*bias_gelu*' 'worst AUX['
    caught aux-lacks-bias 'epilogues/h/*bias_relu*' 'worst mask['
    caught no-scale-c 'tensor-scales/e4m3_b/form=plain*default' 'worst D['
    caught scaled-amax 'saturation/e4m3_e4m3/*' 'amax: got'
    caught no-saturation 'saturation/i8_i8/*' 'worst D['
    caught first-block-scale 'finer-scales/e4m3_b/*=strips,*k=256*=exact*default' 'worst D['
    caught late-tile-scale 'finer-scales/e4m3_b/*=tiles_strips*k=256*=exact*default' 'worst D['
    caught narrow-ld 'huge-steps/b/*m=8,*' 'SIGSEGV'
    caught lost-remainder 'every-split/b/transa=T*k=770*' '.split3.'
}

test_each_algorithm_is_held_to_its_own_bound() {
    local keys='type: h, m: 8, n: 4, k: 256, algorithm: all'
    judge 0 "$keys" --jsonl results
    # One without a split, and four splits in each of two schemes. The id that is refused late is not counted.
    says 'Calls with a named algorithm: 10'
    equal "$(jq 'select(.record == "case").algorithms' results)" 10
    FAULT=narrow-parts judge 1 "$keys"
    says .reduction2.
    judge 0 "$keys, workspace_bytes: 256"
    says 'Calls with a named algorithm: 4'
    judge 0 "$keys, a: {offset: 1}"
    says 'Calls with a named algorithm: 1'
    FAULT=workspace-overrun judge 1 'type: h, m: 8, n: 4, k: 8, algorithm: heuristic'
    says 'wrote past the end of workspace'
}

test_a_failure_is_pinned() {
    local keys='type: s, m: 12, n: 5, k: 20' rerun
    export FAULT=lost-remainder
    judge 0 "$keys, algorithm: [default, heuristic]"
    judge 1 "$keys, algorithm: all" --jsonl results
    pinned=$(jq -r 'select(.record == "case").algorithm' results)
    [[ $pinned == id7.tile15.split3.* ]] || fail "$pinned is blamed"
    says "with algorithm $pinned: "
    rerun=$(sed -n 's/^  rerun: //p' output)
    ! bash -c "$rerun" >output || fail 'the rerun passes'
    says "with algorithm $pinned: "
    says 'Calls with a named algorithm: 1'
    equal "$(grep -o BLASSAY_ALGORITHM output | wc -l)" 1

    "$runner" shrink suite.yaml "${mock[@]}" --program fault.c >small.yaml 2>output || fail 'it cannot be shrunk'
    grep -qF "algorithm: $pinned" small.yaml || fail 'the small case names no algorithm'
    exits 1 small.yaml "${mock[@]}"
    compile=$(sed -n 's|^// *\(cc .*\) &&.*|\1|p' fault.c)
    [[ $(ldd "$runner") != *libasan* ]] || compile+=' -fsanitize=address,undefined'
    bash -c "$compile" >output 2>&1 || fail 'the program does not build'
    export ASAN_OPTIONS=detect_leaks=0
    ! ./fault >output || fail 'the program shows no fault'
    says WRONG
    FAULT='' ./fault >output || fail 'the program blames a right library'
}

test_a_crash_names_its_algorithm() {
    FAULT=crash judge 1 'type: s, m: 4, n: 2, k: 16' --env BLASSAY_ALGORITHM=all
    says 'with algorithm id7.tile15.split4.'
    says SIGABRT
}

test_a_known_failure_may_name_an_algorithm() {
    echo "known: [{reason: r, routine: matmul, where: {algorithm: $three_parts}}]" >known.yaml
    FAULT=lost-remainder judge 0 "type: s, m: 4, n: 2, k: 4, algorithm: [default, $three_parts]" --known known.yaml
    says '1 known failure'
}

test_a_known_fault_of_one_algorithm_hides_no_other() {
    local keys='type: s, m: 4, n: 2, k: 23, algorithm: all'
    export FAULT=lost-remainder
    # Two algorithms have the fault, so each shows when the other is listed.
    for scheme in 2 4; do
        echo "known: [{reason: r, routine: matmul, algorithm: '*.reduction[!$scheme].*'}]" >known.yaml
        judge 1 "$keys" --known known.yaml
        says "with algorithm id7.tile15.split3.reduction$scheme."
    done
    echo "known: [{reason: r, routine: matmul, algorithm: 'id7.*'}]" >known.yaml
    judge 0 "${keys/k: 23/k: [23, 24]}" --known known.yaml
    says '1 known failure'
    says 'Calls with a named algorithm: 20'
}

test_a_logged_call_runs_with_its_algorithm_or_with_the_default() {
    local matrix='[type=R_32F rows=4 cols=4 ld=4]'
    echo "[cublasLt][7][Trace][cublasLtMatmul] Adesc=$matrix Bdesc=$matrix Ddesc=$matrix" \
        'computeDesc=[computeType=COMPUTE_32F scaleType=R_32F epilogue=EPILOGUE_BIAS]' \
        'algo=[algoId=7 tile=MATMUL_TILE_64x64 reductionScheme=REDUCTION_SCHEME_COMPUTE_TYPE numSplitsK=3]' \
        'workSpaceSizeInBytes=512 beta=0 stream=0X0' >app.log
    export FAULT=lost-remainder
    exits 1 app.log "${mock[@]}" --around
    says "with algorithm $three_parts: "
    # The library chooses anew for the neighbours.
    says ' 1 failed, 0 skipped'
    exits 0 app.log "${mock[@]}" --env BLASSAY_ALGORITHM=default
    sed -i 's/algoId=7/algoId=8/' app.log
    exits 2 app.log "${mock[@]}"
    says 'does not support this call with this algorithm'
}

test_what_the_manual_rules_out_is_skipped() {
    judge 0 'type: [b, e4m3_b], transa: T, m: 16, n: 1, k: 16, epilogue: add_bias, bias: [{offset: 1}, {offset: 8}]'
    ends_with '3 passed, 0 failed, 1 skipped'
}

test_what_is_not_supported_is_skipped() {
    judge 0 'type: e4m3_b, transa: [N, T], m: 16, n: 1, k: 16, algorithm: [default, all]'
    says 'does not support this call'
    says 'has no such algorithm'
    ends_with '2 passed, 0 failed, 2 skipped'
}

test_the_call_that_hangs_an_h100_is_never_made() {
    judge 0 'type: [e4m3_b, e4m3_e4m3], transa: T, m: 16, n: 1, k: 16, scaling: tensor, scale_c: 0, beta: [0, 1]' --verbose
    equal "$(grep -c '^skip .*beta=1,' output)" 2
    ends_with '2 passed, 0 failed, 2 skipped'
}

# own STATUS KEYS [COMMAND OPTION...]: with a kernel of one's own, whose target is own.yaml.
own() {
    [[ -f own.yaml ]] || cp "$root/tests/mocks/own_matmul.yaml" own.yaml
    [[ -f libown_matmul.so ]] || cc -shared -fPIC "$root/tests/mocks/own_matmul.c" -o libown_matmul.so -lm
    echo "{routine: matmul, defaults: {type: i8_i8, transa: T, beta: 0, m: 33, n: 8, k: 40}, cases: [{name: x, $2}]}" >suite.yaml
    exits "$1" "${@:3}" suite.yaml --target own.yaml
}

test_a_skip_says_what_the_target_lacks() {
    own 0 'each: [{epilogue: relu}, {epilogue: gelu}, {type: i8_s}, {transa: N}]'
    says 'has no value for epilogue gelu'
    says 'only in other types: matmul in type i8_s'
    says 'it needs transa == T && transb == N && beta == 0'
    ends_with '1 passed, 0 failed, 3 skipped'
    # The kernel ignores the further arguments. scale_c and scale_d have no effect, so it needs neither.
    sed -i 's/ldd]/ldd, scaling, scale_a, scale_b]/; s/^options:/&\n  scaling: {tensor: 1}/' own.yaml
    own 0 'scaling: tensor, scale_a: ones, scale_b: ones'
}

test_default_data_do_not_saturate() {
    FAULT=bias-wraps own 1 'm: 64, k: [16, 300, 5000], epilogue: add_bias, each: [{a: uniform}, {a: integers, b: integers}]'
    ends_with '0 passed, 6 failed, 0 skipped'
    local keys='transa: T, m: 32, n: 16, k: 4096'
    FAULT=no-saturation judge 0 "type: [e4m3_e4m3, e5m2e4m3_e5m2], $keys, a: ones, b: ones, scaling: tensor, scale_a: ones, scale_b: ones"
    FAULT=no-saturation judge 0 "type: i8_i8, $keys, a: ones, b: ones, c: ones"
}

test_a_shrunk_case_has_only_what_the_call_uses() {
    export FAULT=lost-term
    own 0 'k: 100' shrink --program fault.c
    equal "$(grep -oE '\b[mnk]: [0-9]+' output | xargs)" 'm: 1 n: 1 k: 33'
    ! grep -E '\b(scale_.|bias|aux|mask|workspace|c):' output || fail 'idle operands are listed'
    ! grep workspace fault.c || fail 'the program has a workspace that it does not pass'
    sed -i 's/ldd]/ldd, workspace]/' own.yaml
    own 0 'k: 100' shrink --program fault.c
    (($(wc -c <fault.c) < 5000)) || fail 'the workspace is spelled out'
    bash -c "$(sed -n 's|^// *\(cc .*\) &&.*|\1|p' fault.c)" >output 2>&1 || fail 'the program does not build'
    ! ./fault >output || fail 'the program shows no fault'
    FAULT='' ./fault >output || fail 'the program blames a right library'
}

test_describe_gives_the_elements_of_each_type() {
    exits 0 describe matmul
    says 'i8_i8: alpha=s a=i8 b=i8 beta=s c=i8 d=i8 bias=s aux=s'
    says 'i8_i32: alpha=i32 '
}

test_bad_names() {
    judge 2 'm: 1, n: 1, k: 1, algorithm: heurstic'
    says "did you mean 'heuristic'"
    judge 2 'm: 1, n: 1, k: 1, algorithm: "id 7"'
    says 'lower-case letters, digits'
    judge 1 'type: s, m: 1, n: 1, k: 1, algorithm: id7'
    says 'have the form idN.tileN.'
}

test_all_leaves_matmul_out() {
    echo 'cases: [{name: x, routine: all, every: {size: 1}}]' >suite.yaml
    exits 0 list suite.yaml --entries
    says gemm/x/
    never_says matmul/
}

test_the_declarations_are_those_of_the_toolkit() {
    local include=/usr/local/cuda/include api=$root/runner/targets/cublaslt/api.h
    grep -qs SCALE_OUTER_VEC $include/cublasLt.h || return 0
    {
        printf '#include "%s"\n#include <cublasLt.h>\n' "$api"
        echo '#define SAME(a, b) _Static_assert(a == b, #a);'
        sed -nE 's/^ *LT_(R_\w+) =.*/SAME(LT_\1, CUDA_\1)/p; s/^ *LT_((STATUS|COMPUTE|OP)_\w+) =.*/SAME(LT_\1, CUBLAS_\1)/p
            s/^ *LT_(\w+) =.*/SAME(LT_\1, CUBLASLT_\1)/p' "$api"
        echo 'SAME(sizeof(struct lt_algorithm), sizeof(cublasLtMatmulAlgo_t))'
        echo 'SAME(sizeof(struct lt_offer), sizeof(cublasLtMatmulHeuristicResult_t))'
        echo 'SAME(offsetof(struct lt_offer, status), offsetof(cublasLtMatmulHeuristicResult_t, state))'
    } >same.c
    equal "$(grep -c '^SAME(LT_' same.c)" "$(grep -c '^ *LT_' "$api")"
    cc -fsyntax-only -Wno-enum-compare -I $include same.c >output 2>&1 || fail 'they differ'
}

run_tests
