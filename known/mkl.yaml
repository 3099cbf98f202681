# Intel oneMKL 2026.2, on a Xeon with AVX-512 and AMX, and on an EPYC with AVX2. It has other code for
# other CPUs, which may have fewer faults or more.
version: 1
known:
  - reason: her2k reads the imaginary part of the diagonal of C
    library_version: &version "* Version 2026.*"
    routine: her2k
    when: special
    failure: NaN in C
  - reason: cherk reads past its real alpha
    library_version: *version
    cpu: &intel "*Intel*"
    routine: herk
    where: {type: c}
    failure: "ended by SIGSEGV*: touched memory past the end of alpha*"
  - reason: real symv turns infinity in x into NaN
    library_version: *version
    cpu: *intel
    routine: symv
    when: "!complex && special >= 2"
    failure: NaN in y
  - reason: cspr reports no bad argument
    library_version: *version
    routine: spr
    where: {type: c}
    failure: did not call xerbla
  - reason: complex rotg overflows and underflows on the way
    library_version: *version
    routine: rotg
    name: [range, "*thresholds"]
    when: complex
    failure: &wrong [wrong values in *, NaN in *]
  - reason: rotmg rescales by a constant that is not quite a power of two
    library_version: *version
    routine: rotmg
    name: [rescaled, thresholds]
    failure: wrong values in d[12]
  - reason: rotmg never returns if d2 is negative and the two squares all but cancel
    library_version: *version
    routine: rotmg
    name: "*-ties"
    failure: no answer in time
  - reason: gemm_bf16bf16f32 flushes subnormal products to zero
    library_version: *version
    cpu: *intel
    routine: gemm_ex
    where: {type: bs}
    id: ["*=tiny*", "*=small*", "*=subnormal*"]
    failure: wrong values in C
  - reason: getrf gives infinite multipliers for a subnormal pivot
    library_version: *version
    routine: [getrf, gesv]
    where: {a: [subnormal_pivot, subnormal, tiny]}
    failure: *wrong
  - reason: complex geqrf gives NaN once a column is subnormal, as it becomes in a matrix of ones
    library_version: *version
    routine: geqrf
    where: {a: [subnormal_pivot, subnormal, tiny, ones]}
    when: complex
    failure: *wrong
  - reason: geqrf overflows in forming a reflector for an element above half the largest number
    library_version: *version
    routine: geqrf
    name: near-overflow
    failure: [wrong values in *, NaN in *]
  - reason: trtri gives a positive info for a bad argument
    library_version: *version
    routine: trtri
    failure: wrong values in info
  - reason: gesv writes to ipiv when it refuses a call
    library_version: *version
    routine: gesv
    failure: refused the call but wrote to ipiv
  - reason: complex symm reads A when alpha is 0, on AMD's CPUs
    library_version: *version
    cpu: &amd "*AMD*"
    routine: symm
    when: complex && alpha == 0
    failure: NaN in C
  - reason: herk reads the imaginary part of the diagonal of C, on AMD's CPUs
    library_version: *version
    cpu: *amd
    routine: herk
    when: special
    failure: NaN in C
  - reason: potrf in single precision refuses a subnormal pivot, on AMD's CPUs
    library_version: *version
    cpu: *amd
    routine: [potrf, posv]
    where: {type: [s, c], a: [subnormal, subnormal_pivot]}
    failure: wrong values in info
