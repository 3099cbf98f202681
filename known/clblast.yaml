# CLBlast 1.5.3. It has no call that tells its version.
version: 1
known:
  - reason: matrix-vector products read y when beta is 0
    routine: [gemv, gbmv, symv, sbmv, spmv, hemv, hbmv, hpmv]
    where: {beta: 0}
    failure: NaN in y
  - reason: a band of only the diagonal is taken for a full matrix
    routine: [sbmv, hbmv, tbmv]
    where: {k: 0}
    failure: returned invalid_value instead of success
  - reason: a band of only the diagonal is taken for a full matrix in gbmv
    routine: gbmv
    where: {kl: 0, ku: 0}
    failure: returned invalid_value instead of success
  - reason: triangular products add zero times the old x
    routine: [trmv, tbmv, tpmv]
    when: special
    failure: NaN in x
  - reason: triangular products give a wrong status for a zero increment
    routine: [trmv, tbmv, tpmv]
    where: {bad_args: "incx:zero"}
    failure: returned status * instead of invalid_value*
  - reason: batched gemm does not check its leading dimensions
    routine: gemm
    where: {form: batched, bad_args: ["lda:too_small", "ldb:too_small", "ldc:too_small"]}
    failure: returned success instead of invalid_value
  - reason: nrm2 adds the squares without scaling
    routine: nrm2
    id: ["*x=huge*", "*x=large*", "*x=small*", "*x=tiny*", "*x=subnormal*", "*x=values:*e[-+]*"]
    failure: wrong values in result
  - reason: complex nrm2 and asum take their real result for a complex one
    routine: [nrm2, asum]
    when: complex
    failure: ["unwritten elements in result, at an offset in one buffer", "returned status -2042 *"]
  - reason: an index includes the offset of x
    routine: &indices [iamax, iamin, imax, imin]
    failure: wrong values in result, at an offset in one buffer
  - reason: an index includes the offset that a case gives x
    routine: *indices
    id: "*offset:*"
    failure: wrong values in result
  - reason: an index is multiplied by the increment
    routine: *indices
    when: incx > 1
    failure: wrong values in result
  - reason: complex iamax and iamin look only at the real part
    routine: [iamax, iamin]
    when: complex
    failure: wrong values in result*
  - reason: a search starts from 1e37, and so misses what lies beyond
    routine: [iamin, imax, imin]
    id: ["*/extremum-near-the-limit/*", "*/d/*x=huge*", "*/d/*x=large*"]
    failure: wrong values in result
  - reason: herk and her2k read the imaginary part of the diagonal of C
    routine: [herk, her2k]
    when: special
    failure: NaN in C
  - reason: trmm and trsm read B when alpha is 0
    routine: [trmm, trsm]
    where: {alpha: 0}
    failure: NaN in B
  - reason: complex solves divide by a square that leaves the range
    routine: [trsv, trsm]
    when: complex
    where: {a: [huge, large, tiny, subnormal]}
    failure: &solution [wrong values in ?, NaN in ?]
  - reason: trsm multiplies by the inverses of diagonal blocks, which overflow
    routine: trsm
    where: {a: tiny}
    failure: *solution
  # Only --exact-memory shows it, and so other runs must not call it stale.
  - reason: triangular routines copy a whole step past the last element of x
    routine: [trmv, tbmv, tpmv, trsv]
    when: incx > 1
    failure: returned status -30 *
    intermittent: true
  # Whether that takes too long depends on the device.
  - reason: banded products do the work of a full matrix
    routine: [sbmv, hbmv, tbmv]
    when: n > 100000
    failure: no answer in time
    intermittent: true
