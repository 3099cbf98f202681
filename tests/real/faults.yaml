# Faults from public reports, for scripts/real-faults. docs/real-faults.md explains the keys.
releases:
  openblas-0.2.20: {conda: [openblas=0.2.20, libgfortran=3], file: lib/libopenblas.so.0}
  openblas-0.3.4: {conda: [openblas=0.3.4], file: lib/libopenblas.so.0}
  openblas-0.3.6: {conda: [libopenblas=0.3.6, libgfortran4], file: lib/libopenblas.so.0}
  openblas-0.3.7: {conda: [libopenblas=0.3.7, libgfortran4], file: lib/libopenblas.so.0}
  openblas-0.3.12: {conda: [libopenblas=0.3.12=pthreads*], file: lib/libopenblas.so.0}
  openblas-0.3.16: {conda: [libopenblas=0.3.16=pthreads*], file: lib/libopenblas.so.0}
  openblas-0.3.17: {conda: [libopenblas=0.3.17=pthreads*], file: lib/libopenblas.so.0}
  openblas-0.3.18: {conda: [libopenblas=0.3.18=pthreads*], file: lib/libopenblas.so.0}
  openblas-0.3.20: {conda: [libopenblas=0.3.20=pthreads*], file: lib/libopenblas.so.0}
  openblas-0.3.23: {conda: [libopenblas=0.3.23=pthreads*], file: lib/libopenblas.so.0}
  openblas-0.3.24: {conda: [libopenblas=0.3.24=pthreads*], file: lib/libopenblas.so.0}
  openblas-0.3.25: {conda: [libopenblas=0.3.25=pthreads*], file: lib/libopenblas.so.0}
  openblas-0.3.26: {conda: [libopenblas=0.3.26=pthreads*], file: lib/libopenblas.so.0}
  openblas-0.3.27: {conda: [libopenblas=0.3.27=pthreads*], file: lib/libopenblas.so.0}
  openblas-0.3.28: {conda: [libopenblas=0.3.28=pthreads*], file: lib/libopenblas.so.0}
  openblas-0.3.29: {conda: [libopenblas=0.3.29=pthreads*], file: lib/libopenblas.so.0}
  openblas-0.3.30: {conda: [libopenblas=0.3.30=pthreads*], file: lib/libopenblas.so.0}
  openblas-0.3.31: {conda: [libopenblas=0.3.31=pthreads*], file: lib/libopenblas.so.0}
  openblas-0.3.32: {conda: [libopenblas=0.3.32=pthreads*], file: lib/libopenblas.so.0}
  openblas-0.3.33: {conda: [libopenblas=0.3.33=pthreads*], file: lib/libopenblas.so.0}
  openblas-0.3.34: {conda: [libopenblas=0.3.34=pthreads*], file: lib/libopenblas.so.0}
  openblas-wheel-0.3.34.481.8:
    pypi: [scipy-openblas32==0.3.34.481.8]
    file: scipy_openblas32/lib/libscipy_openblas.so
  blis-0.9.0: {conda: [blis=0.9.0], file: lib/libblis.so.4}
  blis-2.0: {conda: [blis=2.0=pthreads*], file: lib/libblis.so.4}
  reference-blas: {debian: [libblas3], file: libblas.so.3}
  reference-lapack: {debian: [liblapack3, libblas3], file: liblapack.so.3}

faults:
  # The suites were extended with these in view.
  - name: openblas-4717
    report: https://github.com/OpenMathLib/OpenBLAS/pull/4717
    fault: zscal by i gives NaN for a large x
    faulty: openblas-0.3.27
    fixed: openblas-0.3.28
    cases: ['scal/*/z/*x=large*', 'scal/*/z/*x=huge*']
    failure: '^[^ ]*alpha=[^,]*i,(?![^ ]*(nan|inf)).* got \S*nan\S*, want (?!\S*(nan|inf))'
  - name: openblas-2116
    report: https://github.com/OpenMathLib/OpenBLAS/issues/2116
    fault: isamin misses the least element of a strided vector
    faulty: openblas-0.3.6
    fixed: openblas-0.3.7
    cases: ['iamin/*/s/*incx=*']
    failure: 'fail: .*wrong'
  - name: blis-821
    report: https://github.com/flame/blis/issues/821
    fault: Small transposed sgemm reads past B
    faulty: blis-0.9.0
    fixed: blis-2.0
    cases: ['gemm/*/s/*transa=[TC]*guard*']
    failure: 'past the end of B'
  - name: openblas-4523
    report: https://github.com/OpenMathLib/OpenBLAS/issues/4523
    fault: Complex gemmt overruns a buffer on its stack
    faulty: openblas-0.3.26
    fixed: openblas-0.3.27
    cases: ['gemmt/*/[cz]/*']
    failure: '^(?![^ ]*(sparse|guard)).*crash: .*(SIGABRT|stack_check)'
  - name: openblas-6026
    report: https://github.com/OpenMathLib/OpenBLAS/issues/6026
    fault: dgemm with the Haswell kernels overruns its stack, on Zen 4 and 5 only
    faulty: openblas-0.3.34
    fixed: openblas-0.3.33
    env: [OPENBLAS_CORETYPE=Haswell, OPENBLAS_NUM_THREADS=1]
    cases: ['gemm/*/d/*']
    failure: '^(?![^ ]*(sparse|guard|form=(batched|strided|variable))).*crash: .*SIGSEGV'
  - name: openblas-4176
    report: https://github.com/OpenMathLib/OpenBLAS/issues/4176
    fault: zaxpy with incx = 0 adds to one element only, with the SSE kernels
    faulty: openblas-0.3.23
    fixed: openblas-0.3.24
    env: [OPENBLAS_CORETYPE=Nehalem]
    cases: ['axpy/*/z/*incx=0*']
    failure: 'fail: .*wrong'
  - name: openblas-5980
    report: https://github.com/OpenMathLib/OpenBLAS/issues/5980
    fault: gemm_batch crashes on small products
    faulty: openblas-0.3.34
    fixed: openblas-wheel-0.3.34.481.8
    cases: ['gemm/*/form=batched*']
    failure: '^(?![^ ]*(sparse|guard)).*crash: .*SIGSEGV'
  - name: openblas-4038
    report: https://github.com/OpenMathLib/OpenBLAS/issues/4038
    fault: imatcopy overruns its own heap block
    faulty: openblas-0.3.23
    fixed: openblas-0.3.24
    cases: ['imatcopy/*']
    failure: '^(?![^ ]*sparse).*past the end of its own heap block'
  - name: openblas-1924
    report: https://github.com/OpenMathLib/OpenBLAS/issues/1924
    fault: Threaded syrk raises the invalid flag
    faulty: openblas-0.3.4
    fixed: openblas-0.3.6
    cases: ['syrk/*']
    failure: 'raised the invalid flag'
  - name: openblas-5520
    report: https://github.com/OpenMathLib/OpenBLAS/issues/5520
    fault: getrf never returns after a fork
    faulty: openblas-0.3.30
    fixed: openblas-0.3.31
    cases: ['getrf/*fork=*']
    failure: 'timeout: '
  - name: openblas-3924
    report: https://github.com/OpenMathLib/OpenBLAS/issues/3924
    fault: getrf does not divide by a subnormal pivot
    faulty: openblas-0.3.34
    fixed: reference-lapack
    cases: ['getrf/*subnormal*']
    failure: 'fail: .*wrong'
  - name: blis-461
    report: https://github.com/flame/blis/issues/461
    fault: trsm by a subnormal gives infinity
    faulty: blis-2.0
    fixed: reference-blas
    cases: ['trsm/*subnormal*']
    failure: 'got \S*(inf|nan)'

  # These were collected apart from that work, to measure it.
  - name: openblas-1289
    report: https://github.com/OpenMathLib/OpenBLAS/issues/1289
    fault: imatcopy transposes a matrix wrongly unless it is square
    faulty: openblas-0.2.20
    fixed: openblas-0.3.4
    cases: ['imatcopy/*/[sd]/*trans=T*']
    failure: 'fail: .*wrong'
  - name: openblas-3160
    report: https://github.com/OpenMathLib/OpenBLAS/issues/3160
    fault: imatcopy allocates the square of a leading dimension, counted in an int
    faulty: openblas-0.3.12
    fixed: openblas-0.3.24
    cases: ['imatcopy/*/*,m=[0-9][0-9][0-9][0-9][0-9]*']
    failure: '^(?![^ ]*order=R)[^ ]*,m=(\d{6}|[5-9]\d{4}).*crash: .*(heap block|alloc failed)'
  - name: openblas-3229
    report: https://github.com/OpenMathLib/OpenBLAS/issues/3229
    fault: Threaded getrf overflows a stack of 1 MiB
    faulty: openblas-wheel-0.3.34.481.8
    fixed: openblas-0.3.34
    cases: ['getrf/*stack_kib=*']
    failure: 'overflowed a small stack'
  - name: openblas-3312
    report: https://github.com/OpenMathLib/OpenBLAS/pull/3312
    fault: Small transposed sgemv is wrong with the AVX-512 kernels
    faulty: openblas-0.3.16
    fixed: openblas-0.3.17
    cases: ['gemv/*/s/*trans=T*']
    failure: 'fail: .*wrong'
  - name: openblas-3513
    report: https://github.com/OpenMathLib/OpenBLAS/issues/3513
    fault: laswp takes the wrong pivots for an increment below -1
    faulty: openblas-0.3.18
    fixed: openblas-0.3.20
    cases: ['laswp/*incx=-*']
    failure: '^[^ ]*incx=-(?!1[, ]).*(wrong|crash: )'
  - name: openblas-4005
    report: https://github.com/OpenMathLib/OpenBLAS/issues/4005
    fault: gemmt takes an argument too many
    faulty: openblas-0.3.23
    fixed: openblas-0.3.24
    cases: ['gemmt/*']
    failure: '^(?![^ ]*(sparse|guard)).*crash: '
  - name: openblas-4132
    report: https://github.com/OpenMathLib/OpenBLAS/issues/4132
    fault: imatcopy blames the wrong argument for ldb
    faulty: openblas-0.3.23
    fixed: openblas-0.3.24
    cases: ['imatcopy/*bad_args=ldb*']
    failure: 'argument 9 instead of 8'
  - name: openblas-4190
    report: https://github.com/OpenMathLib/OpenBLAS/pull/4190
    fault: nrm2 returns 0 for a negative increment
    faulty: openblas-0.3.23
    fixed: openblas-0.3.24
    cases: ['nrm2/*incx=-*']
    failure: 'got 0,'
  - name: openblas-4235
    report: https://github.com/OpenMathLib/OpenBLAS/pull/4235
    fault: Complex rotg divides by zero when a is 0
    faulty: openblas-0.3.24
    fixed: openblas-0.3.25
    cases: ['rotg/*/[cz]/*a=0,*']
    failure: 's: got \S*(inf|nan)'
  - name: openblas-4413
    report: https://github.com/OpenMathLib/OpenBLAS/issues/4413
    fault: zscal by i leaves NaN in one part only
    faulty: openblas-0.3.26
    fixed: openblas-0.3.27
    cases: ['scal/*/z/*nan*']
    failure: '^[^ ]*alpha=[^,]*i,.*got -?0[-+]nani'
  - name: openblas-4452
    report: https://github.com/OpenMathLib/OpenBLAS/pull/4452
    fault: Complex gemmt does not conjugate B
    faulty: openblas-0.3.26
    fixed: openblas-0.3.30   # the releases between leave B conjugated
    cases: ['gemmt/*/[cz]/*transb=C*']
    failure: '^(?![^ ]*sparse).*fail: .*wrong'
  - name: openblas-4521
    report: https://github.com/OpenMathLib/OpenBLAS/pull/4521
    fault: Complex sum is wrong
    faulty: openblas-0.3.26
    fixed: openblas-0.3.27
    cases: ['sum/*/[cz]/*']
    failure: 'fail: .*wrong'
  - name: openblas-4728
    report: https://github.com/OpenMathLib/OpenBLAS/issues/4728
    fault: Real scal of NaN by zero gives 0
    faulty: openblas-0.3.27
    fixed: openblas-0.3.28
    cases: ['scal/*/[sd]/*alpha=0,*']
    failure: 'got -?0, want nan'
  - name: openblas-4905
    report: https://github.com/OpenMathLib/OpenBLAS/issues/4905
    fault: Row-major gemmt fills the wrong triangle
    faulty: openblas-0.3.28
    fixed: openblas-0.3.29
    cases: ['gemmt/*layout=row*']
    failure: '^(?![^ ]*sparse).*fail: .*wrong'
  - name: openblas-5078
    report: https://github.com/OpenMathLib/OpenBLAS/pull/5078
    fault: Complex scal of NaN by zero gives 0
    faulty: openblas-0.3.29
    fixed: openblas-0.3.30
    cases: ['scal/*/[cz]/*alpha=0,*']
    failure: 'got -?0[-+]0i, want \S*nan'
  - name: openblas-5110
    report: https://github.com/OpenMathLib/OpenBLAS/issues/5110
    fault: nrm2 returns 0 for a zero increment
    faulty: openblas-0.3.29
    fixed: openblas-0.3.30
    cases: ['nrm2/*incx=0*']
    failure: 'got 0,'
  - name: openblas-5111
    report: https://github.com/OpenMathLib/OpenBLAS/issues/5111
    fault: Complex gemmt leaves B conjugated
    faulty: openblas-0.3.29
    fixed: openblas-0.3.30
    cases: ['gemmt/*/[cz]/*transb=C*']
    failure: 'modified the input B'
  - name: openblas-5368
    report: https://github.com/OpenMathLib/OpenBLAS/issues/5368
    fault: ger finds the start of a long backward vector with an int
    faulty: openblas-0.3.34
    cases: ['ger/*inc[xy]=-*sparse=true*']
    failure: 'crash: '
  - name: openblas-5662
    report: https://github.com/OpenMathLib/OpenBLAS/issues/5662
    fault: gesv does not factor A when there are no right sides
    faulty: openblas-0.3.31
    fixed: openblas-0.3.32
    cases: ['gesv/*nrhs=0*']
    failure: 'fail: .*(wrong|never written)'
  - name: openblas-5979
    report: https://github.com/OpenMathLib/OpenBLAS/pull/5979
    fault: Column-major cblas_?gemm_batch_strided refuses a legal call
    faulty: openblas-0.3.34
    fixed: openblas-wheel-0.3.34.481.8
    cases: ['gemm/*/form=strided*']
    failure: 'argument 8 of a legal call'
  - name: openblas-6031
    report: https://github.com/OpenMathLib/OpenBLAS/issues/6031
    fault: rotmg never returns when its divisor rounds to zero
    faulty: openblas-0.3.34
    fixed: openblas-wheel-0.3.34.481.8
    cases: ['rotmg/*']
    failure: 'timeout: '
  - name: lapack-1381
    report: https://github.com/Reference-LAPACK/lapack/pull/1381
    fault: geqrf overflows on an element above half the largest number
    faulty: reference-lapack
    cases: ['geqrf/*a=huge*', 'geqrf/*e*38*', 'geqrf/*e*308*']
    failure: 'got \S*(inf|nan)'
