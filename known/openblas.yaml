# OpenBLAS from 0.3.21 to 0.3.34 on x86-64, and the wheels that were built after 0.3.34, such as
# 0.3.34.481.8. Its version text names the kernels in use.
version: 1
known:
  # In every release
  - reason: solves multiply by the reciprocal of a subnormal divisor
    library_version: &all OpenBLAS 0.3.*
    routine: [trsm, trsv, tbsv, tpsv]
    id: ["*a=subnormal*", "*ap=subnormal*"]
    failure: &wrong [wrong values in *, NaN in *]
  - reason: getrf gives wrong multipliers for a subnormal pivot
    library_version: *all
    routine: [getrf, gesv]
    where: {a: [subnormal_pivot, subnormal, tiny]}
    failure: *wrong
  - reason: complex imatcopy blames argument 9 for ldb, which is its eighth
    library_version: *all
    routine: imatcopy
    where: {type: [c, z]}
    id: ["*bad_args=ldb:too_small*", "*/short-leading-dimension/*ldb=*"]
    failure: blamed the wrong argument
  - reason: threaded getrf needs more than 1 MiB of stack, if built for 64 threads
    library_version: "* MAX_THREADS=64"
    routine: [getrf, gesv]
    failure: "*overflowed a small stack*"
  - reason: geqrf overflows in forming a reflector for an element above half the largest number
    library_version: *all
    routine: geqrf
    name: near-overflow
    failure: [wrong values in *, NaN in *]
  - reason: getrs does not set info when it refuses a call
    library_version: *all
    routine: getrs
    failure: wrong values in info
  - reason: complex rotg is wrong near the ends of the range
    library_version: *all
    routine: rotg
    name: &extremes [range, "*thresholds"]
    when: complex
    failure: *wrong
  - reason: the start of a backward vector is found with an int
    library_version: *all
    routine: [axpy, axpby, swap, rot, gemv, gbmv, symv, sbmv, spmv, hemv, hbmv, hpmv, trmv, tbmv, tpmv, trsv, tbsv, tpsv,
              ger, geru, gerc, syr, spr, her, hpr, syr2, spr2, her2, hpr2]
    id: "*inc[xy]=-??????????,*sparse=true*"
    failure: "ended by SIGSEGV*: touched memory before the start of [xy]*"
  - reason: complex scal by an imaginary number leaves NaN of the imaginary part in one part, with the AVX kernels
    library_version: ["* Sandybridge *", "* Haswell *", "* Zen *", "* SkylakeX *", "* Cooperlake *", "* SapphireRapids *"]
    routine: scal
    id: "*alpha=0[-+]*i,*nani@*"
    failure: wrong values in x*
  - reason: zhemv and zsymv read past the end of y
    library_version: *all
    routine: [hemv, symv]
    where: {type: z}
    failure: "ended by SIGSEGV*: touched memory past the end of y*"
  - reason: dsdot and sdsdot multiply in single precision
    library_version: ["* Nehalem *", "* Sandybridge *", "* Haswell *", "* Zen *", &skylake "* SkylakeX *",
                      &cooperlake "* Cooperlake *", &sapphire "* SapphireRapids *"]
    routine: [dsdot, sdsdot]
    when: n >= 32 && incx == 1 && incy == 1
    failure: wrong values in result*
  - reason: ssum adds the wrong elements, with the AVX-512 kernels
    library_version: &avx512 [*skylake, *cooperlake, *sapphire]
    routine: sum
    where: {type: s, incx: 1}
    failure: *wrong
  - reason: small sgemm indexes with an int, with the AVX-512 kernels
    library_version: *avx512
    routine: gemm
    where: {type: s, sparse: true}
    failure: "*"
  - reason: ssymv reads past the end of A and y, with the SSE kernels
    library_version: &sse ["* Prescott *", "* Katmai *", "* Core2 *", "* Barcelona *"]
    routine: symv
    where: {type: s}
    failure: ["ended by SIGSEGV*: touched memory past the end of [Ay]*", raised the invalid flag*]
  - reason: dsymv computes with what lies past its operands, with the SSE kernels
    library_version: *sse
    routine: symv
    where: {type: d}
    failure: raised the invalid flag*
  - reason: strsm computes with what an earlier call left in its buffer, with the SSE kernels
    library_version: *sse
    routine: [trsm, getrf, getrs, gesv, potrf, potrs, posv]
    where: {type: s}
    failure: raised the invalid flag*
    intermittent: true
  - reason: trtri crashes on a large lower triangle, with the SSE kernels
    library_version: *sse
    routine: trtri
    where: {uplo: L, type: [s, d, c]}
    when: n > 128
    failure: ended by SIGSEGV*
  - reason: slauum turns NaN on the diagonal into 0, with the kernels before Haswell
    library_version: [OpenBLAS 0.3.21 *, "* Prescott *", "* Katmai *", "* Core2 *", "* Barcelona *",
                      "* Nehalem *", "* Sandybridge *"]
    routine: lauum
    where: {type: s}
    when: special
    failure: wrong values in A
  - reason: strsm from the right turns the neighbours of an overflow into NaN, with the Haswell kernels
    library_version: ["* Haswell *", "* Zen *"]
    routine: trsm
    where: {type: s, a: tiny}
    failure: NaN in B

  # In the newest releases
  - reason: imatcopy asks for the square of a leading dimension in memory, and exits without it
    library_version: ["OpenBLAS 0.3.2[7-9]*", OpenBLAS 0.3.3*]
    routine: imatcopy
    when: m > 50000 || n > 50000
    failure: exited with status 1*
  - reason: complex syr indexes with an int
    library_version: ["OpenBLAS 0.3.2[2-9]*", OpenBLAS 0.3.3*]
    routine: syr
    where: {sparse: true}
    when: complex
    failure: "*"
  - reason: complex scal by 0 loses NaN, or spreads it to other elements
    library_version: ["OpenBLAS 0.3.2*", "* Sandybridge *", "* Haswell *", "* Zen *", *skylake, *cooperlake, *sapphire]
    routine: scal
    when: complex && alpha == 0 && special
    failure: *wrong
  - reason: complex scal by 0 reads past the end of x after a whole block, with the AVX kernels
    library_version: ["OpenBLAS 0.3.3* Sandybridge *", "OpenBLAS 0.3.3* Haswell *", "OpenBLAS 0.3.3* Zen *"]
    routine: scal
    when: complex && alpha == 0 && n % 8 == 0
    failure: "ended by SIGSEGV*: touched memory past the end of x*"
  - reason: complex gemm_batch_strided steps by half of each stride
    library_version: &strided OpenBLAS 0.3.3[1-9]*
    routine: gemm
    where: {form: strided}
    when: complex && batch_count > 1
    failure: "*"
  - reason: gemm_batch_strided refuses lower-case letters
    library_version: *strided
    routine: gemm
    where: {form: strided, letter_case: lower}
    failure: refused a legal call

  # Up to 0.3.34
  - reason: gemm_batch and gemm_batch_strided crash on small products
    library_version: ["OpenBLAS 0.3.2[89]*", "OpenBLAS 0.3.3[0-3]*", &last "OpenBLAS 0.3.34 *"]
    routine: gemm
    where: {form: [batched, strided, variable]}
    failure: ended by SIG*
  - reason: complex syr2 starts in the wrong place for a negative increment
    library_version: ["OpenBLAS 0.3.2*", "OpenBLAS 0.3.3[0-3]*", *last]
    routine: syr2
    when: complex && (incx < 0 || incy < 0)
    failure: "*"
  - reason: gemm reads A and B when alpha is 0, with the AVX-512 kernels
    library_version: ["OpenBLAS 0.3.?? * SkylakeX *", "OpenBLAS 0.3.?? * Cooperlake *", "OpenBLAS 0.3.?? * SapphireRapids *"]
    routine: gemm
    where: {type: [s, d], alpha: 0}
    failure: [NaN in C, raised the invalid flag]
  - reason: gemm_batch_strided checks the leading dimensions as if nothing were transposed
    library_version: ["OpenBLAS 0.3.3[1-3]*", *last]
    routine: gemm
    where: {form: strided, layout: column}
    when: transa != N || transb != N
    failure: [refused a legal call, did not call xerbla]
  - reason: complex spr starts in the wrong place for a negative increment
    library_version: ["OpenBLAS 0.3.2[2-9]*", "OpenBLAS 0.3.3[0-3]*", *last]
    routine: spr
    when: complex && incx < 0
    failure: "*"
  - reason: gemmt indexes with an int
    library_version: &since_27 ["OpenBLAS 0.3.2[7-9]*", "OpenBLAS 0.3.3[0-3]*", *last]
    routine: [gemmt, gemmtr]
    where: {sparse: true}
    failure: "*"
  - reason: rotmg never returns if d2 is negative and the two squares all but cancel
    library_version: *since_27
    routine: rotmg
    name: "*-ties"
    failure: no answer in time
  - reason: complex gemmt conjugates an input in place
    library_version: *since_27
    routine: [gemmt, gemmtr]
    when: complex && (transa == C || transb == C)
    failure: [modified the input *, "ended by SIGSEGV*: wrote to the read-only input *"]


  # In builds on OpenMP
  - reason: threaded routines never return if more threads were asked for than OpenMP allows
    library_version: OpenBLAS 0.3.34 *USE_OPENMP*
    routine: &threaded [gemm, gemm3m, symm, hemm, syrk, herk, syr2k, her2k, trmm, trsm, getrf, getrs, getri, gesv,
                        potrf, potrs, posv, trtri, lauum, geqrf, orgqr]
    id: "*library_threads=*"
    failure: no answer in time*
  - reason: threaded routines crash in the child of a fork, on LLVM's runtime
    library_version: "OpenBLAS 0.3.3[34] *USE_OPENMP*"
    routine: *threaded
    where: {fork: child}
    failure: ended by SIGSEGV*

  # Up to 0.3.31
  - reason: gesv does not factor A if nrhs is 0
    library_version: [OpenBLAS 0.3.2*, "OpenBLAS 0.3.3[01]*"]
    routine: gesv
    where: {nrhs: 0}
    failure: wrong values in *
  - reason: row-major gemmt fills the wrong triangle
    library_version: OpenBLAS 0.3.2[78]*
    routine: gemmt
    where: {layout: row}
    failure: "*"
  - reason: complex scal by an imaginary number leaves NaN of the real part in one part
    library_version: ["OpenBLAS 0.3.2* Sandybridge *", "OpenBLAS 0.3.2* Haswell *", "OpenBLAS 0.3.2* Zen *",
                      "OpenBLAS 0.3.2* SkylakeX *", "OpenBLAS 0.3.2* Cooperlake *",
                      "OpenBLAS 0.3.2* SapphireRapids *"]
    routine: scal
    id: ["*alpha=0[-+]*i,*nan@*", "*alpha=0[-+]*i,*x=nan*"]
    failure: wrong values in x*
  - reason: nrm2 returns 0 for an increment of 0
    library_version: OpenBLAS 0.3.2*
    routine: nrm2
    id: &zero_increment ["*incx=0*", "*incx:zero*"]
    failure: wrong values in result*

  # Up to 0.3.27
  - reason: real scal by 0 loses NaN
    library_version: OpenBLAS 0.3.2[1-7]*
    routine: scal
    when: "!complex && alpha == 0 && special"
    failure: wrong values in x*
  - reason: sscal by NaN gives 0
    library_version: [OpenBLAS 0.3.21 *, "OpenBLAS 0.3.2[2-7]* Prescott *", "OpenBLAS 0.3.2[2-7]* Core2 *",
                      "OpenBLAS 0.3.2[2-7]* Nehalem *", "OpenBLAS 0.3.2[2-7]* Sandybridge *"]
    routine: scal
    where: {type: s, alpha: nan}
    failure: wrong values in x*
  - reason: complex scal by NaN gives 0, with the SSE kernels
    library_version: &old_sse ["OpenBLAS 0.3.2[1-6]* Prescott *", "OpenBLAS 0.3.2[1-6]* Core2 *", "OpenBLAS 0.3.2[1-6]* Barcelona *",
                      "OpenBLAS 0.3.2[1-6]* Nehalem *", "OpenBLAS 0.3.2[1-6]* Sandybridge *"]
    routine: scal
    where: {type: [c, cs, z, zd], alpha: nan}
    failure: wrong values in x*
  - reason: cscal by NaN gives 0, with the SSE kernels
    library_version: ["OpenBLAS 0.3.27* Prescott *", "OpenBLAS 0.3.27* Core2 *", "OpenBLAS 0.3.27* Nehalem *"]
    routine: scal
    where: {type: [c, cs], alpha: nan}
    failure: wrong values in x*
  - reason: complex lauum turns NaN on the diagonal into 0, as that scal does
    library_version: *old_sse
    routine: lauum
    when: complex && special
    failure: wrong values in A
  - &zscal
    reason: zscal by an imaginary number takes huge elements for infinite, also when it applies beta
    library_version: ["OpenBLAS 0.3.27* Haswell *", "OpenBLAS 0.3.27* Zen *", "OpenBLAS 0.3.27* SkylakeX *",
                      "OpenBLAS 0.3.27* Cooperlake *", "OpenBLAS 0.3.27* SapphireRapids *"]
    routine: scal
    where: {type: z, x: [large, huge]}
    failure: NaN in *
  - {<<: *zscal, routine: gemv, where: {type: z, y: [large, huge]}}
  - reason: gemmt is wrong on the smallest matrices, and overruns the stack for a large k
    library_version: OpenBLAS 0.3.2[2-6]*
    routine: gemmt
    failure: "*"
  - reason: complex sum leaves its result on the x87 stack
    library_version: OpenBLAS 0.3.2[1-6]*
    routine: sum
    when: complex
    failure: [wrong values in *, NaN in *, raised the invalid flag*, "*changed the floating-point control state*"]
  - reason: complex rotg gives NaN on ordinary numbers, and writes past c
    library_version: OpenBLAS 0.3.2[4-6]*
    routine: rotg
    when: complex
    failure: "*"
  - reason: getri asks for a workspace of 0 if n is 0, and then refuses it
    library_version: OpenBLAS 0.3.2[1-5]*
    routine: getri
    where: {n: 0, lwork: -1}
    failure: gave an illegal size*
  - reason: imatcopy does not conjugate if alpha is 1
    library_version: OpenBLAS 0.3.2[1-6]*
    routine: imatcopy
    where: {trans: R, alpha: 1}
    failure: wrong values in ab

  # Up to 0.3.24
  - reason: omatcopy and imatcopy refuse an empty matrix
    library_version: OpenBLAS 0.3.2[1-4]*
    routine: [omatcopy, imatcopy]
    when: m == 0 || n == 0
    failure: refused a legal call
  - reason: scasum drops elements with the Cooperlake kernels
    library_version: OpenBLAS 0.3.2[1-4]* Cooperlake *
    routine: asum
    where: {type: c, incx: 1}
    failure: wrong values in result*
  - reason: drotg overflows and underflows on the way
    library_version: &early OpenBLAS 0.3.2[1-3]*
    routine: rotg
    name: *extremes
    where: {type: d}
    failure: *wrong
  - reason: imatcopy sizes its buffer by the leading dimensions alone
    library_version: *early
    routine: imatcopy
    failure: ["*its own heap block*", ended by SIG*, exited with status 1*]
  - reason: real imatcopy blames argument 9 for ldb, which is its eighth
    library_version: *early
    routine: imatcopy
    where: {type: [s, d]}
    id: ["*bad_args=ldb:too_small*", "*/short-leading-dimension/*ldb=*"]
    failure: blamed the wrong argument
  - reason: nrm2 returns 0 for a negative increment
    library_version: *early
    routine: nrm2
    when: incx < 0
    failure: wrong values in result*
  - reason: zaxpy is wrong for incx = 0, with the SSE kernels
    library_version: ["OpenBLAS 0.3.2[1-3]* Prescott *", "OpenBLAS 0.3.2[1-3]* Core2 *", "OpenBLAS 0.3.2[1-3]* Nehalem *"]
    routine: axpy
    where: {type: z}
    id: *zero_increment
    failure: wrong values in y
  - &dot
    reason: complex dot reads one step past the end of strided vectors, with the AVX kernels
    library_version: ["OpenBLAS 0.3.2[1-3]* Sandybridge *", "OpenBLAS 0.3.2[1-3]* Haswell *", "OpenBLAS 0.3.2[1-3]* Zen *",
                      "OpenBLAS 0.3.2[1-3]* SkylakeX *", "OpenBLAS 0.3.2[1-3]* Cooperlake *"]
    routine: [dotu, dotc]
    when: incx != 1 || incy != 1
    failure: "ended by SIGSEGV*: touched memory *"
  - {<<: *dot, where: {sparse: true}, failure: ended by SIGSEGV*}
  - &gemv
    reason: complex gemv reads one step past the end of x
    library_version: *early
    routine: gemv
    when: complex
    failure: "ended by SIGSEGV*: touched memory past the end of x*"
  - {<<: *gemv, where: {sparse: true}, failure: ended by SIGSEGV*}
  - &lauum
    reason: complex lauum reads one column past the end of an upper A, as gemv does with x
    library_version: *early
    routine: lauum
    where: {uplo: U}
    when: complex
    failure: "ended by SIGSEGV*: touched memory past the end of A*"
  - {<<: *lauum, where: {uplo: U, sparse: true}, failure: ended by SIGSEGV*}
