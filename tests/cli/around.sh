#!/bin/bash
# --around adds the neighbours of the cases that have a count of calls.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

# calls ROUTINE ROW...
calls() {
    printf 'cases:\n- name: app\n  routine: %s\n  type: d\n  allow_illegal: true\n  each:\n' "$1" >suite.yaml
    printf '  - {%s}\n' "${@:2}" >>suite.yaml
}

lists() {
    exits 0 list suite.yaml --around "$@"
    diff - output || fail 'other cases'
}

test_sizes_and_alignments() {
    calls gemv 'm: 4, n: 1, lda: 4, x: {offset: 4}, calls: 2'
    lists <<'END'
gemv/app/d/m=4,n=1,lda=4,x=default:offset:4
gemv/app+around/d/m=3,n=1,lda=3,x=default:offset:4
gemv/app+around/d/m=5,n=1,lda=5,x=default:offset:4
gemv/app+around/d/m=4,n=2,lda=4,x=default:offset:4
gemv/app+around/d/m=4,n=1,a=default:offset:1,lda=4,x=default:offset:4
gemv/app+around/d/m=4,n=1,lda=4
gemv/app+around/d/m=4,n=1,lda=4,x=default:offset:1
gemv/app+around/d/m=4,n=1,lda=4,x=default:offset:4,y=default:offset:1
END
}

test_padding_and_shared_items_stay() {
    calls gemv 'form: strided, m: 4, n: 2, lda: 9, stride_a: 0, stride_y: 4, batch_count: 2, calls: 1'
    exits 0 list suite.yaml --around
    says 'm=5,n=2,lda=9,stride_a=0,stride_y=5,batch_count=2'
    says 'm=3,n=2,lda=9,stride_a=0,stride_y=3,batch_count=2'
    says 'm=4,n=2,lda=9,stride_a=0,stride_y=4,batch_count=3'
}

test_no_case_comes_twice_and_none_is_illegal() {
    calls dot 'n: 4, y: x, calls: 1' 'n: 6, y: x, calls: 1' 'n: 7, y: x, calls: 1' 'n: -1, calls: 1'
    lists --label around <<'END'
dot/app+around/d/n=3,y=x
dot/app+around/d/n=5,y=x
dot/app+around/d/n=4,x=default:offset:1,y=x
dot/app+around/d/n=6,x=default:offset:1,y=x
dot/app+around/d/n=8,y=x
dot/app+around/d/n=7,x=default:offset:1,y=x
END
    calls orgqr 'm: 3, n: 3, k: 3, calls: 1'
    lists --filter '*k=?' <<'END'
orgqr/app/d/m=3,n=3,k=3
orgqr/app+around/d/m=4,n=3,k=3
orgqr/app+around/d/m=3,n=3,k=2
END
}

test_a_log_has_neighbours_too() {
    exits 0 list "$root/tests/logs/mkl.log" --around
    says 'gemm/mkl+around/d/transa=N,transb=T,m=34,n=17,k=9,lda=40,ldb=17,ldc=34'
}

test_a_neighbour_finds_a_fault_and_can_be_rerun() {
    export PLANTED_FAULT=wrong_tail
    calls geam 'm: 32, n: 2, calls: 5'
    planted 0
    planted 1 --around
    says 'FAIL geam/app+around/d/m=33,n=2'
    says 'suite.yaml --around --target'
}

test_needs_calls() {
    suite 'name: plain, m: 2, n: 2'
    exits 2 suite.yaml --around
    says "no legal case here has the key 'calls'"
    exits 2 convert "$root/tests/logs/mkl.log" --around
    says 'when you run the suite'
    exits 2 bench --random 1 --around
    says 'drawn cases have no neighbours'
}

test_sizes_that_a_file_leaves_free_are_varied() {
    { npy '|i1' True '2, 4' && head -c 8 /dev/zero; } >a.npy
    calls matmul 'n: 3, a: {file: a.npy}, calls: 3'
    sed -i 's/type: d/type: i8_i32/' suite.yaml
    exits 0 list suite.yaml --around
    equal "$(grep -o 'm=.,n=.,k=.' output | sort -u | xargs)" 'm=2,n=2,k=4 m=2,n=3,k=4 m=2,n=4,k=4'
}

run_tests
