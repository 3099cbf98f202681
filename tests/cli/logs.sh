#!/bin/bash
# The calls in the libraries' logs become the right cases, with the right counts.
# In tests/logs, MKL 2026.2 and cuBLAS 13 wrote their files. rocBLAS's follow its source code and real logs.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

logs=$root/tests/logs

# lists FILE...: the input is what `list` must print, the counts of records first.
lists() {
    exits 0 list "$@"
    diff - output || fail 'other cases or counts'
}

# The calls of each case, in order.
calls_in() { "$runner" convert "$@" 2>output | grep -oP 'calls: \K\d+' | xargs; }

test_mkl() {
    lists "$logs/mkl.log" <<'END'
Records: 23; 20 became cases, 3 are skipped
        1  skipped: DGEMM_BATCH, with several groups in a batch
        1  skipped: DGEQRF, when it is only asked for the size of its workspace
        1  skipped: DSYEV, for which there is no routine
       14  have scalars that the log does not give; their cases use values other than 0 and 1
gemm/mkl/d/transa=N,transb=T,m=33,n=17,k=9,lda=40,ldb=17,ldc=33
gemm/mkl/d/transa=N,transb=T,m=33,n=17,k=9,a=default:offset:1,lda=40,b=default:offset:4,ldb=17,ldc=33
gemm/mkl/d/transa=N,transb=T,m=4,n=3,k=5,lda=4,ldb=3,ldc=4
gemm/mkl/d/transa=T,transb=N,m=6,n=6,k=20,lda=20,b=a,ldb=20,ldc=6
gemm/mkl/d/form=strided,transa=N,transb=N,m=2,n=3,k=4,lda=2,stride_a=8,ldb=4,stride_b=0,ldc=2,stride_c=7,batch_count=5
gemm/mkl/d/form=batched,transa=N,transb=N,m=2,n=3,k=4,lda=2,ldb=4,ldc=2,batch_count=3
gemm/mkl/d/transa=N,transb=N,m=2,n=2,k=0,lda=2,ldb=1,ldc=2
gemm/mkl/d/transa=N,transb=N,m=4,n=4,k=4,lda=3,ldb=4,ldc=4
dot/mkl/d/n=7,incx=1,y=x,incy=3
dotc/mkl/z/n=7,incx=1,incy=-2
scal/mkl/cs/n=5,incx=1
iamax/mkl/d/n=5,incx=2
trsm/mkl/d/side=L,uplo=U,transa=T,diag=N,m=4,n=2,lda=4,ldb=5
gemv/mkl/d/api=64,trans=N,m=4,n=3,lda=4,incx=1,incy=1
gemm_ex/mkl/bs/transa=N,transb=N,m=3,n=4,k=5,lda=3,ldb=5,ldc=3
omatcopy/mkl/d/trans=T,m=5,n=2,alpha=-1.5,lda=5,ldb=2
geqrf/mkl/d/m=6,n=4,lda=6,lwork=128
potrf/mkl/d/uplo=L,n=4,lda=4
END
    equal "$(calls_in "$logs/mkl.log")" '3 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1'
    sed 's/ lp64/ ilp64/' "$logs/mkl.log" >wide.log
    exits 0 list wide.log
    says 'iamax/mkl/d/api=64,'
}

test_the_recorder() {
    lists "$logs/recorder.log" <<'END'
Records: 14; 5 became cases, 9 are skipped
        5  skipped: dsyev_, for which there is no routine
        1  skipped: dgemv_, with an illegal trans
        3  skipped: dscal_, in lines that are cut short or garbled
gemv/recorded/z/layout=row,trans=C,m=2,n=3,alpha=1-2i,a=default:offset:1,lda=3,incx=1,beta=0,incy=1
dot/recorded/d/api=64,n=3000000000,incx=1,y=x,incy=1
END
}

test_cublas() {
    lists "$logs/cublas.log" <<'END'
Records: 13; 12 became cases, 1 are skipped
        1  skipped: cublasGemmEx, in types that no routine has: a=R_16F b=R_16F c=R_16F sums=16F
        5  have scalars that the log does not give; their cases use values other than 0 and 1
        1  have the mode or algorithm that their ids name; their cases run in the target's own
gemm/cublas/s/transa=N,transb=T,m=3,n=4,k=5,lda=3,ldb=4,ldc=3
nrm2/cublas/z/pointer_mode=device,api=64,n=9,x=default:offset:2,incx=2
dotu/cublas/c/n=6,incx=1,incy=-1
geam/cublas/d/transa=N,transb=C,m=3,n=4,a=c,lda=3,ldb=4,ldc=3
trmm/cublas/s/side=R,uplo=L,transa=T,diag=U,m=3,n=4,lda=4,ldb=3
trmm_out/cublas/s/side=L,uplo=U,transa=N,diag=N,m=3,n=4,lda=3,ldb=3,ldc=5
dgmm/cublas/s/side=R,m=3,n=4,lda=3,incx=1,ldc=3
gemm_ex/cublas+pedantic+algo3/hs/form=batched,transa=N,transb=N,m=8,n=4,k=2,lda=8,ldb=2,ldc=8,batch_count=6
getrf/cublas/s/form=batched,m=4,n=4,lda=4,batch_count=2
getrs/cublas/d/form=batched,trans=T,n=5,nrhs=2,lda=6,ldb=5,batch_count=7
getri_out/cublas/s/form=batched,n=5,lda=5,ldc=8,batch_count=7
inverse/cublas/z/form=batched,n=3,lda=3,ldc=4,batch_count=9
END
}

test_the_two_logs_of_one_pytorch_program() {
    lists "$logs"/pytorch-*.log <<'END'
Records: 7; 7 became cases, 0 are skipped
        6  have scalars that the log does not give; their cases use values other than 0 and 1
        1  have the mode or algorithm that their ids name; their cases run in the target's own
        4  more are calls that cuBLAS passed on to cuBLASLt; they are left out, since cuBLAS's log has them
gemm_ex/cublas/b/transa=T,transb=N,m=192,n=160,k=64,lda=64,ldb=64,ldc=192
gemm/cublas/c/form=strided,transa=N,transb=N,m=33,n=33,k=33,lda=33,stride_a=1089,b=a,ldb=33,stride_b=1089,ldc=33,stride_c=1089,batch_count=5
gemm/cublas/c/transa=C,transb=N,m=33,n=33,k=33,a=default:offset:1,lda=33,ldb=33,ldc=33
dotu/cublas/c/pointer_mode=device,n=33,incx=1,y=x,incy=1
trsm/cublas/c/form=batched,side=L,uplo=L,transa=T,diag=N,m=33,n=33,lda=33,ldb=33,batch_count=5
gemm/cublas+tf32/s/transa=N,transb=N,m=70,n=70,k=70,lda=70,b=a,ldb=70,ldc=70
matmul/cublaslt/s/transa=T,transb=N,epilogue=add_bias,m=64,n=160,k=64,lda=64,ldb=64,beta=0,c=d,ldc=64,ldd=64,workspace_bytes=1048576,algorithm=id10.tile11.split5.reduction1.swizzle0.option0.stages0.inner0.cluster0
END
    # cuBLAS passed these on to cuBLASLt, so each log is a check on how the other is read.
    for library in cublas cublaslt; do
        "$runner" list "$logs/pytorch-$library.log" 2>output | grep -E '^(gemm|matmul)' | grep -v 'bias' |
            sed -E 's/^[^/]*.[^/]*|(beta=0|c=d|compute=tf32),|,ldd=.*//g' | sort >"$library"
    done
    equal "$(wc -l <cublas)" 4
    diff cublas cublaslt || fail 'the logs disagree'
}

# block FUNCTION: the lines of its first call in cublas.log.
block() { sed -n "/ $1(/,/COMPILED/{p; /COMPILED/q}" "$logs/cublas.log"; }

test_threads_that_write_to_the_log_of_cublas_at_once() {
    block cublasSgemm_v2 >gemm
    block cublasDotEx >product
    sed 's/ m: \(.*\)=3/ m: \1=2/; s/ k: \(.*\)=5/ k: \1=1/' gemm >smaller
    { cat gemm product && paste -d '\n' gemm product && head -n 6 gemm && cat smaller && tail -n +7 gemm; } >threads.log
    equal "$(calls_in threads.log)" '3 1 2'
    says 'Records: 6; 6 became cases'
    # These two could have exchanged any of their arguments.
    { cat gemm && paste -d '\n' gemm smaller; } >threads.log
    equal "$(calls_in threads.log)" 1
    says "2  skipped: cublasSgemm_v2, in lines that cannot be told from another thread's"
}

test_a_pointer_mode_belongs_to_one_handle_of_one_process() {
    block cublasDotEx >product
    { block cublasSetPointerMode_v2 && cat product && sed 's/Process=/&1/' product && sed 's/(nil)/0x50/' product; } >modes.log
    equal "$(calls_in modes.log)" '1 2'
    exits 0 list modes.log
    says 'dotu/cublas/c/pointer_mode=device,'
}

# matmul A B D HOW BETA: a line of cuBLASLt's trace. Unless variables say otherwise, C is D, and all
# is in single precision.
matmul() {
    local d="[type=${d_type:-R_32F} $3]"
    echo "[2026-01-01 00:00:00][cublasLt][7][Trace][cublasLtMatmul] A=0X1000 Adesc=[type=${a_type:-R_32F} $1]" \
        "B=0X2000 Bdesc=[type=${a_type:-R_32F} $2] C=${c_address:-0X3000} Cdesc=${c_layout:-$d} D=0X3000 Ddesc=$d" \
        "computeDesc=[computeType=COMPUTE_${sums:-32F} scaleType=R_32F${4:+ $4}]${algo:+ algo=[$algo]} beta=${5:-0} stream=0X0"
}

test_the_layouts_of_cublaslt() {
    local a='rows=2 cols=4 ld=8' b='rows=4 cols=3 ld=7' d='rows=2 cols=3 ld=6' row=order=ORDER_ROW
    {
        matmul "$a $row" "$b $row" "$d $row"
        matmul "$a $row" "$b" "$d" pointerMode=MODE_DEVICE '?'
        matmul 'rows=4 cols=2 ld=8' "$b" "$d $row" transa=OP_C
        matmul "$a batchCount=5" "$b batchCount=5 stridedBatchOffset=21" "$d batchCount=5 stridedBatchOffset=18"
        c_address=0X0 c_layout='[null]' matmul "$a" "$b" "$d"
        c_address=0X1000 matmul "$a" "$b" "$d"
        c_address=0X4008 c_layout='[type=R_32F rows=2 cols=3 ld=9]' matmul "$a" "$b" "$d" '' 1
        a_type=C_32F d_type=C_32F algo=algoId=54 matmul "$a $row" "$b $row" "$d $row"
        a_type=C_32F d_type=C_32F c_address=0X4000 matmul "$a" "$b" "$d" '' 1
        matmul "$a order=ORDER_COL32" "$b" "$d"
        matmul "$a" "$b" "$d" pointerMode=MODE_DEVICE_VECTOR
    } >lt.log
    lists lt.log <<'END'
Records: 11; 8 became cases, 3 are skipped
        1  skipped: cublasLtMatmul, which adds C to another matrix D
        1  skipped: cublasLtMatmul, with a matrix in ORDER_COL32
        1  skipped: cublasLtMatmul, with the pointer mode MODE_DEVICE_VECTOR
        8  have scalars that the log does not give; their cases use values other than 0 and 1
        1  have the mode or algorithm that their ids name; their cases run in the target's own
matmul/cublaslt/s/layout=row,transa=N,transb=N,m=2,n=3,k=4,lda=8,ldb=7,beta=0,c=d,ldc=6,ldd=6,workspace_bytes=0
matmul/cublaslt/s/pointer_mode=device,transa=T,transb=N,m=2,n=3,k=4,lda=8,ldb=7,c=d,ldc=6,ldd=6,workspace_bytes=0
matmul/cublaslt/s/layout=row,transa=N,transb=T,m=2,n=3,k=4,lda=8,ldb=7,beta=0,c=d,ldc=6,ldd=6,workspace_bytes=0
matmul/cublaslt/s/form=strided,transa=N,transb=N,m=2,n=3,k=4,lda=8,stride_a=0,ldb=7,stride_b=21,beta=0,c=d,ldc=6,stride_c=18,ldd=6,stride_d=18,workspace_bytes=0,batch_count=5
matmul/cublaslt/s/transa=N,transb=N,m=2,n=3,k=4,lda=8,ldb=7,beta=0,ldd=6,workspace_bytes=0
matmul/cublaslt/s/transa=N,transb=N,m=2,n=3,k=4,lda=8,ldb=7,beta=0,ldc=6,ldd=6,workspace_bytes=0
matmul/cublaslt/s/transa=N,transb=N,m=2,n=3,k=4,lda=8,ldb=7,beta=1,c=default:offset:2,ldc=9,ldd=6,workspace_bytes=0
gemm/cublaslt+algo54/c/transa=N,transb=N,m=3,n=2,k=4,lda=7,ldb=8,beta=0,ldc=6
END
}

test_what_cublaslt_fuses() {
    local a='rows=16 cols=32 ld=16' b='rows=16 cols=8 ld=16' d='rows=32 cols=8 ld=32'
    local scales='aScalePointer=0x500 bScalePointer=0x600' aux='epilogueAuxPointer=0x800 epilogueAuxLd'
    fused() { matmul "$a" "$b" "$d" "transa=OP_T $1"; }
    fp8() { a_type=R_8F_E4M3 d_type=${d_type:-R_16BF} fused "$@"; }
    {
        sums=32F_FAST_TF32 fused 'epilogue=EPILOGUE_BIAS biasPointer=0x704'
        fused "epilogue=EPILOGUE_GELU_AUX_BIAS biasPointer=0x700 $aux=40"
        fused "epilogue=EPILOGUE_RELU_AUX $aux=128"
        fused "epilogue=EPILOGUE_RELU_AUX $aux=256"
        algo=algoId=3 fused "epilogue=EPILOGUE_DGELU_BGRAD biasPointer=0x700 $aux=32"
        fp8 "epilogue=EPILOGUE_RELU_BIAS biasPointer=0x700 $scales fastAccumulationFlag=1 biasDataType=14"
        fp8 "epilogue=EPILOGUE_BIAS biasPointer=0x700 $scales biasDataType=0"
        fp8 "$scales aScaleMode=BLK128x128_32F bScaleMode=VEC128_32F"
        fp8 "$scales aScaleMode=VEC32_UE8M0 bScaleMode=VEC32_UE8M0"
        fp8 "$scales dOutScalePointer=0x900"
        d_type=R_8F_E4M3 c_layout="[type=R_16BF $d]" fp8 "amaxDPointer=0xa00 $scales dScalePointer=0x900"
        a_type=R_8I d_type=R_8I sums=32I fused ''
        algo=algoId=3 sums=32F_EMULATED_16BFX9 fused 'emulationDesc=[strategy=STRATEGY_EAGER]'
        algo='algoId=3 tile=MATMUL_TILE_1x1' fused ''
        algo='algoId=4 schedulingMode=1' fused ''
    } >lt.log
    lists lt.log <<'END'
Records: 15; 11 became cases, 4 are skipped
        1  skipped: cublasLtMatmul, whose mask for ReLU is not padded as usual
        1  skipped: cublasLtMatmul, in types that no routine has: a=R_8F_E4M3 b=R_8F_E4M3 c=R_16BF d=R_16BF sums=32F bias=R_32F
        1  skipped: cublasLtMatmul, with scales of the kinds VEC32_UE8M0 and VEC32_UE8M0
        1  skipped: cublasLtMatmul, with dOutScalePointer
       11  have scalars that the log does not give; their cases use values other than 0 and 1
        4  have the mode or algorithm that their ids name; their cases run in the target's own
        1  have an epilogue that matmul lacks; their cases compute only the product
matmul/cublaslt/s/transa=T,transb=N,compute=tf32,epilogue=add_bias,m=32,n=8,k=16,lda=16,ldb=16,beta=0,c=d,ldc=32,ldd=32,bias=default:offset:1,workspace_bytes=0
matmul/cublaslt/s/transa=T,transb=N,epilogue=bias_gelu,extra=auxiliary,m=32,n=8,k=16,lda=16,ldb=16,beta=0,c=d,ldc=32,ldd=32,ldaux=40,workspace_bytes=0
matmul/cublaslt/s/transa=T,transb=N,epilogue=relu,extra=auxiliary,m=32,n=8,k=16,lda=16,ldb=16,beta=0,c=d,ldc=32,ldd=32,workspace_bytes=0
matmul/cublaslt/e4m3_b/transa=T,transb=N,compute=fast,scaling=tensor,epilogue=bias_relu,m=32,n=8,k=16,lda=16,ldb=16,beta=0,c=d,ldc=32,ldd=32,scale_c=1,scale_d=1,workspace_bytes=0
matmul/cublaslt/e4m3_b/transa=T,transb=N,scaling=tiles_strips,m=32,n=8,k=16,lda=16,ldb=16,beta=0,c=d,ldc=32,ldd=32,workspace_bytes=0
matmul/cublaslt/e4m3_e4m3/transa=T,transb=N,scaling=tensor,extra=maximum,m=32,n=8,k=16,lda=16,ldb=16,beta=0,ldd=32,scale_c=1,workspace_bytes=0
matmul/cublaslt/i8_i8/transa=T,transb=N,m=32,n=8,k=16,lda=16,ldb=16,beta=0,c=d,ldc=32,ldd=32,workspace_bytes=0
matmul/cublaslt+without_dgelu_bgrad+algo3/s/transa=T,transb=N,m=32,n=8,k=16,lda=16,ldb=16,beta=0,c=d,ldc=32,ldd=32,workspace_bytes=0
matmul/cublaslt+emulated_16bfx9+algo3/s/transa=T,transb=N,m=32,n=8,k=16,lda=16,ldb=16,beta=0,c=d,ldc=32,ldd=32,workspace_bytes=0
matmul/cublaslt+algo3/s/transa=T,transb=N,m=32,n=8,k=16,lda=16,ldb=16,beta=0,c=d,ldc=32,ldd=32,workspace_bytes=0
matmul/cublaslt+algo4/s/transa=T,transb=N,m=32,n=8,k=16,lda=16,ldb=16,beta=0,c=d,ldc=32,ldd=32,workspace_bytes=0
END
}

test_the_shapes_of_algorithms_have_the_numbers_of_the_toolkit() {
    local header=/usr/local/cuda/include/cublasLt.h ours theirs prefix shape number
    grep -qs MATMUL_TILE_512x1024 $header || return 0
    for setting in tile:tile:MATMUL_TILE stages:stages:MATMUL_STAGES cluster:clusterShape:CLUSTER_SHAPE \
        inner:innerShape:MATMUL_INNER_SHAPE reduction:reductionScheme:REDUCTION_SCHEME; do
        IFS=: read -r ours theirs prefix <<<"$setting"
        sed -nE "/_(NONE|MASK|SHAPE_AUTO) /d; s/^ *CUBLASLT_(${prefix}_\w+) = ([0-9]+),.*/\1 \2/p" $header >shapes
        [[ -s shapes ]] || fail "the header has no $prefix"
        while read -r shape number; do
            algo="algoId=1 $theirs=$shape" matmul 'rows=1 cols=1 ld=1' "rows=1 cols=$number ld=1" "rows=1 cols=$number ld=1"
        done <shapes >lt.log
        exits 0 list lt.log
        equal "$(grep -cE ",n=([0-9]+),.*\.$ours\1(\.|$)" output)" "$(wc -l <shapes)"
    done
}

test_rocblas_after_uniq() {
    local call='./rocblas-bench -f nrm2 -r f32_r -v 1 -n'
    printf '%7d %s\n' 12 "$call 1" 12345678 "$call 2" >counted.log
    printf '%s\n' "1767000000 $call 3" "3 $call 4" "     12: $call 5" >>counted.log
    equal "$(calls_in counted.log)" '12 12345678 1 1 1'
    # Wherever the reader's window ends, no count is cut off.
    awk -v call="$call" 'BEGIN { for (i = 0; i < 200000; i++) printf "%7d %s 1%*s\n", 1000, call, i % 7, "" }' >long.log
    equal "$(calls_in long.log)" 200000000
}

test_rocblas() {
    lists "$logs/rocblas.log" <<'END'
Records: 14; 11 became cases, 3 are skipped
        1  skipped: gemm_ex, with matrices C and D that differ
        1  skipped: gemm, in types that no routine has: data=f16_r sums=f16_r
        1  skipped: trtri, with the argument ldb
        1  have the mode or algorithm that their ids name; their cases run in the target's own
gemm/rocblas/s/transa=N,transb=T,m=8,n=4,k=2,alpha=1,lda=8,ldb=4,beta=0,ldc=9
gemm_ex/rocblas/bs/form=strided,transa=T,transb=N,m=8,n=4,k=2,alpha=0.125,lda=2,stride_a=16,ldb=2,stride_b=8,beta=0,ldc=10,stride_c=40,batch_count=6
gemm/rocblas+algo1+solution_index77/d/transa=N,transb=N,m=8,n=4,k=2,alpha=1,lda=8,ldb=2,beta=1,ldc=8
axpy/rocblas/c/api=64,n=100,alpha=2-1i,incx=-1,incy=1
scal/rocblas/cs/n=5,alpha=3,incx=1
scal/rocblas/zd/form=batched,n=5,alpha=3,incx=1,batch_count=2
dotu/rocblas/z/n=5,incx=1,incy=2
tpsv/rocblas/d/form=strided,uplo=U,trans=T,diag=N,n=5,stride_ap=15,incx=1,stride_x=5,batch_count=2
trmm/rocblas/d/side=L,uplo=U,transa=N,diag=U,m=3,n=2,alpha=1,lda=3,ldb=3
trmm_out/rocblas/d/side=L,uplo=U,transa=N,diag=U,m=3,n=2,alpha=1,lda=3,ldb=3,ldc=4
END
    lists "$logs/rocblas-profile.log" <<'END'
Records: 737; 732 became cases, 5 are skipped
        5  skipped: rocblas_hgemm, for which there is no routine
gemm/rocblas_profile/s/transa=N,transb=T,m=8,n=4,k=2,alpha=1,lda=8,ldb=4,beta=0,ldc=9
gemm_ex/rocblas_profile/h/transa=T,transb=N,m=6,n=5,k=4,alpha=1,lda=4,ldb=4,beta=0,ldc=6
nrm2/rocblas_profile/z/form=batched,api=64,n=9,incx=2,batch_count=4
END
    equal "$(calls_in "$logs/rocblas-profile.log")" '700 30 2'
    exits 0 list "$logs"/rocblas*.log
    says "737  more are in rocBLAS's profile"
    never_says rocblas_profile/
}

test_a_converted_log_has_the_same_cases() {
    for log in "$logs"/*.log; do
        "$runner" convert "$log" >converted.yaml 2>output
        equal "$("$runner" list converted.yaml)" "$("$runner" list "$log" 2>output)"
    done
}

test_the_counts_of_several_files_add_up_and_a_failure_names_its_file() {
    local call='./rocblas-bench -f geam -r f64_r -n 2 --alpha 1 --beta 1 -m'
    printf '%s\n' "$call 4" "$call 4" >0.log
    printf '%s\n' 'text' "$call 4" "$call 33" >1.log
    echo 'this rank only waited' >2.log
    equal "$(calls_in ./?.log)" '3 1'
    says '2.log: warning: this log has no call'
    PLANTED_FAULT=wrong_tail exits 1 0.log 1.log --target "$planted_target" --lib "$planted_library"
    ends_with '1 passed, 1 failed, 0 skipped'
    says ' 1.log --'
    exits 2 list 2.log
    says '2.log: this log has no call; a program writes its calls under MKL_VERBOSE=1'
}

test_a_log_as_people_save_it() {
    cat "$logs"/{mkl,cublas,rocblas}.log >plain
    "$runner" convert plain >wanted 2>output
    sed 's/$/\r/; 1s/^/\xef\xbb\xbf/' plain >windows
    iconv -t UTF-16 windows >powershell
    tr '\n' '\r' <plain >returns
    sed 's/^/[1,0]<stdout>: /; s/$/ /; G' plain >tagged
    { echo 'version: 3' && head -c 600000 /dev/zero | tr '\0' x && cat plain; } >late
    for file in windows powershell returns tagged late <(cat plain); do
        "$runner" convert "$file" 2>output | diff wanted - || fail "$file is read otherwise"
    done
}

test_a_call_that_is_cut_short_is_counted_and_is_no_case() {
    grep -m 1 DGEMM "$logs/mkl.log" | cut -d ')' -f 1 >cut.mkl
    head -n 1 "$logs/rocblas.log" >cut.bench
    head -n 1 "$logs/rocblas-profile.log" | cut -d '}' -f 1 >cut.profile
    block cublasSgemm_v2 | head -n -1 >cut.cublas
    matmul 'rows=1 cols=1 ld=1' 'rows=1 cols=1 ld=1' 'rows=1 cols=1 ld=1' | sed 's/ stream.*//' >cut.lt
    for file in cut.*; do
        # At the end of the file, and where another process goes on.
        { head -c -2 "$file" && echo 'MKL_VERBOSE DASUM(1,0x100,1)' && head -c -2 "$file"; } >whole
        equal "$(calls_in whole)" 1
        says 'Records: 3; 1 became cases, 2 are skipped'
        says 'in lines that are cut short or garbled'
    done
}

test_a_log_sets_only_the_arguments_of_calls() {
    printf './rocblas-bench -f nrm2 -r s -n %s\n' '1 --repeats 9' '1 --include x.yaml' '2^40' '1 --x nan' >odd.log
    lists odd.log <<'END'
Records: 4; 1 became cases, 3 are skipped
        1  skipped: nrm2, with the argument repeats
        1  skipped: nrm2, with the argument include
        1  skipped: nrm2, in lines that are cut short or garbled
nrm2/rocblas/s/n=1
END
}

test_a_suite_may_quote_a_log() {
    suite 'name: "MKL_VERBOSE DASUM(1,0x100,1)", m: 1, n: 1'
    sed -i '1i# ./rocblas-bench -f nrm2 -r s -n 1' suite.yaml
    exits 0 list suite.yaml
    says geam/MKL
}

test_no_call_is_lost_in_a_log_that_is_longer_than_a_suite_may_be() {
    awk 'BEGIN { for (i = 0; i < 60000; i++) printf "%*s MKL_VERBOSE DASUM(%d,0x100,1)\n", i % 601, "", i % 3 }' >long
    (($(stat -c %s long) > 16 << 20)) || fail 'it is too short'
    equal "$(calls_in long)" '20000 20000 20000'
}

run_tests
