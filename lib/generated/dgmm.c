/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

#include "lib/internal.h"

blassay_status blassay_sdgmm(blassay_handle handle, blassay_side side, int m, int n, const float *A,
                             int lda, const float *x, int incx, float *C, int ldc)
{
    const struct gpu_dgmm_args args = {.type = GPU_S,
                                       .batch_count = 1,
                                       .m = m,
                                       .n = n,
                                       .a = plain(A, lda),
                                       .x = plain(x, incx),
                                       .c = plain(C, ldc)};
    return run_dgmm(handle, side, args);
}

blassay_status blassay_ddgmm(blassay_handle handle, blassay_side side, int m, int n,
                             const double *A, int lda, const double *x, int incx, double *C,
                             int ldc)
{
    const struct gpu_dgmm_args args = {.type = GPU_D,
                                       .batch_count = 1,
                                       .m = m,
                                       .n = n,
                                       .a = plain(A, lda),
                                       .x = plain(x, incx),
                                       .c = plain(C, ldc)};
    return run_dgmm(handle, side, args);
}

blassay_status blassay_cdgmm(blassay_handle handle, blassay_side side, int m, int n,
                             const blassay_complex *A, int lda, const blassay_complex *x, int incx,
                             blassay_complex *C, int ldc)
{
    const struct gpu_dgmm_args args = {.type = GPU_C,
                                       .batch_count = 1,
                                       .m = m,
                                       .n = n,
                                       .a = plain(A, lda),
                                       .x = plain(x, incx),
                                       .c = plain(C, ldc)};
    return run_dgmm(handle, side, args);
}

blassay_status blassay_zdgmm(blassay_handle handle, blassay_side side, int m, int n,
                             const blassay_double_complex *A, int lda,
                             const blassay_double_complex *x, int incx, blassay_double_complex *C,
                             int ldc)
{
    const struct gpu_dgmm_args args = {.type = GPU_Z,
                                       .batch_count = 1,
                                       .m = m,
                                       .n = n,
                                       .a = plain(A, lda),
                                       .x = plain(x, incx),
                                       .c = plain(C, ldc)};
    return run_dgmm(handle, side, args);
}

blassay_status blassay_sdgmm_64(blassay_handle handle, blassay_side side, int64_t m, int64_t n,
                                const float *A, int64_t lda, const float *x, int64_t incx, float *C,
                                int64_t ldc)
{
    const struct gpu_dgmm_args args = {.type = GPU_S,
                                       .batch_count = 1,
                                       .m = m,
                                       .n = n,
                                       .a = plain(A, lda),
                                       .x = plain(x, incx),
                                       .c = plain(C, ldc)};
    return run_dgmm(handle, side, args);
}

blassay_status blassay_ddgmm_64(blassay_handle handle, blassay_side side, int64_t m, int64_t n,
                                const double *A, int64_t lda, const double *x, int64_t incx,
                                double *C, int64_t ldc)
{
    const struct gpu_dgmm_args args = {.type = GPU_D,
                                       .batch_count = 1,
                                       .m = m,
                                       .n = n,
                                       .a = plain(A, lda),
                                       .x = plain(x, incx),
                                       .c = plain(C, ldc)};
    return run_dgmm(handle, side, args);
}

blassay_status blassay_cdgmm_64(blassay_handle handle, blassay_side side, int64_t m, int64_t n,
                                const blassay_complex *A, int64_t lda, const blassay_complex *x,
                                int64_t incx, blassay_complex *C, int64_t ldc)
{
    const struct gpu_dgmm_args args = {.type = GPU_C,
                                       .batch_count = 1,
                                       .m = m,
                                       .n = n,
                                       .a = plain(A, lda),
                                       .x = plain(x, incx),
                                       .c = plain(C, ldc)};
    return run_dgmm(handle, side, args);
}

blassay_status blassay_zdgmm_64(blassay_handle handle, blassay_side side, int64_t m, int64_t n,
                                const blassay_double_complex *A, int64_t lda,
                                const blassay_double_complex *x, int64_t incx,
                                blassay_double_complex *C, int64_t ldc)
{
    const struct gpu_dgmm_args args = {.type = GPU_Z,
                                       .batch_count = 1,
                                       .m = m,
                                       .n = n,
                                       .a = plain(A, lda),
                                       .x = plain(x, incx),
                                       .c = plain(C, ldc)};
    return run_dgmm(handle, side, args);
}

blassay_status blassay_sdgmm_batched(blassay_handle handle, blassay_side side, int m, int n,
                                     const float *const A[], int lda, const float *const x[],
                                     int incx, float *const C[], int ldc, int batch_count)
{
    const struct gpu_dgmm_args args = {.type = GPU_S,
                                       .batch_count = batch_count,
                                       .m = m,
                                       .n = n,
                                       .a = batched(A, lda),
                                       .x = batched(x, incx),
                                       .c = batched(C, ldc)};
    return run_dgmm(handle, side, args);
}

blassay_status blassay_ddgmm_batched(blassay_handle handle, blassay_side side, int m, int n,
                                     const double *const A[], int lda, const double *const x[],
                                     int incx, double *const C[], int ldc, int batch_count)
{
    const struct gpu_dgmm_args args = {.type = GPU_D,
                                       .batch_count = batch_count,
                                       .m = m,
                                       .n = n,
                                       .a = batched(A, lda),
                                       .x = batched(x, incx),
                                       .c = batched(C, ldc)};
    return run_dgmm(handle, side, args);
}

blassay_status blassay_cdgmm_batched(blassay_handle handle, blassay_side side, int m, int n,
                                     const blassay_complex *const A[], int lda,
                                     const blassay_complex *const x[], int incx,
                                     blassay_complex *const C[], int ldc, int batch_count)
{
    const struct gpu_dgmm_args args = {.type = GPU_C,
                                       .batch_count = batch_count,
                                       .m = m,
                                       .n = n,
                                       .a = batched(A, lda),
                                       .x = batched(x, incx),
                                       .c = batched(C, ldc)};
    return run_dgmm(handle, side, args);
}

blassay_status blassay_zdgmm_batched(blassay_handle handle, blassay_side side, int m, int n,
                                     const blassay_double_complex *const A[], int lda,
                                     const blassay_double_complex *const x[], int incx,
                                     blassay_double_complex *const C[], int ldc, int batch_count)
{
    const struct gpu_dgmm_args args = {.type = GPU_Z,
                                       .batch_count = batch_count,
                                       .m = m,
                                       .n = n,
                                       .a = batched(A, lda),
                                       .x = batched(x, incx),
                                       .c = batched(C, ldc)};
    return run_dgmm(handle, side, args);
}

blassay_status blassay_sdgmm_batched_64(blassay_handle handle, blassay_side side, int64_t m,
                                        int64_t n, const float *const A[], int64_t lda,
                                        const float *const x[], int64_t incx, float *const C[],
                                        int64_t ldc, int64_t batch_count)
{
    const struct gpu_dgmm_args args = {.type = GPU_S,
                                       .batch_count = batch_count,
                                       .m = m,
                                       .n = n,
                                       .a = batched(A, lda),
                                       .x = batched(x, incx),
                                       .c = batched(C, ldc)};
    return run_dgmm(handle, side, args);
}

blassay_status blassay_ddgmm_batched_64(blassay_handle handle, blassay_side side, int64_t m,
                                        int64_t n, const double *const A[], int64_t lda,
                                        const double *const x[], int64_t incx, double *const C[],
                                        int64_t ldc, int64_t batch_count)
{
    const struct gpu_dgmm_args args = {.type = GPU_D,
                                       .batch_count = batch_count,
                                       .m = m,
                                       .n = n,
                                       .a = batched(A, lda),
                                       .x = batched(x, incx),
                                       .c = batched(C, ldc)};
    return run_dgmm(handle, side, args);
}

blassay_status blassay_cdgmm_batched_64(blassay_handle handle, blassay_side side, int64_t m,
                                        int64_t n, const blassay_complex *const A[], int64_t lda,
                                        const blassay_complex *const x[], int64_t incx,
                                        blassay_complex *const C[], int64_t ldc,
                                        int64_t batch_count)
{
    const struct gpu_dgmm_args args = {.type = GPU_C,
                                       .batch_count = batch_count,
                                       .m = m,
                                       .n = n,
                                       .a = batched(A, lda),
                                       .x = batched(x, incx),
                                       .c = batched(C, ldc)};
    return run_dgmm(handle, side, args);
}

blassay_status blassay_zdgmm_batched_64(blassay_handle handle, blassay_side side, int64_t m,
                                        int64_t n, const blassay_double_complex *const A[],
                                        int64_t lda, const blassay_double_complex *const x[],
                                        int64_t incx, blassay_double_complex *const C[],
                                        int64_t ldc, int64_t batch_count)
{
    const struct gpu_dgmm_args args = {.type = GPU_Z,
                                       .batch_count = batch_count,
                                       .m = m,
                                       .n = n,
                                       .a = batched(A, lda),
                                       .x = batched(x, incx),
                                       .c = batched(C, ldc)};
    return run_dgmm(handle, side, args);
}

blassay_status blassay_sdgmm_strided_batched(blassay_handle handle, blassay_side side, int m, int n,
                                             const float *A, int lda, int64_t stride_a,
                                             const float *x, int incx, int64_t stride_x, float *C,
                                             int ldc, int64_t stride_c, int batch_count)
{
    const struct gpu_dgmm_args args = {.type = GPU_S,
                                       .batch_count = batch_count,
                                       .m = m,
                                       .n = n,
                                       .a = strided(A, lda, stride_a),
                                       .x = strided(x, incx, stride_x),
                                       .c = strided(C, ldc, stride_c)};
    return run_dgmm(handle, side, args);
}

blassay_status blassay_ddgmm_strided_batched(blassay_handle handle, blassay_side side, int m, int n,
                                             const double *A, int lda, int64_t stride_a,
                                             const double *x, int incx, int64_t stride_x, double *C,
                                             int ldc, int64_t stride_c, int batch_count)
{
    const struct gpu_dgmm_args args = {.type = GPU_D,
                                       .batch_count = batch_count,
                                       .m = m,
                                       .n = n,
                                       .a = strided(A, lda, stride_a),
                                       .x = strided(x, incx, stride_x),
                                       .c = strided(C, ldc, stride_c)};
    return run_dgmm(handle, side, args);
}

blassay_status blassay_cdgmm_strided_batched(blassay_handle handle, blassay_side side, int m, int n,
                                             const blassay_complex *A, int lda, int64_t stride_a,
                                             const blassay_complex *x, int incx, int64_t stride_x,
                                             blassay_complex *C, int ldc, int64_t stride_c,
                                             int batch_count)
{
    const struct gpu_dgmm_args args = {.type = GPU_C,
                                       .batch_count = batch_count,
                                       .m = m,
                                       .n = n,
                                       .a = strided(A, lda, stride_a),
                                       .x = strided(x, incx, stride_x),
                                       .c = strided(C, ldc, stride_c)};
    return run_dgmm(handle, side, args);
}

blassay_status blassay_zdgmm_strided_batched(blassay_handle handle, blassay_side side, int m, int n,
                                             const blassay_double_complex *A, int lda,
                                             int64_t stride_a, const blassay_double_complex *x,
                                             int incx, int64_t stride_x, blassay_double_complex *C,
                                             int ldc, int64_t stride_c, int batch_count)
{
    const struct gpu_dgmm_args args = {.type = GPU_Z,
                                       .batch_count = batch_count,
                                       .m = m,
                                       .n = n,
                                       .a = strided(A, lda, stride_a),
                                       .x = strided(x, incx, stride_x),
                                       .c = strided(C, ldc, stride_c)};
    return run_dgmm(handle, side, args);
}

blassay_status blassay_sdgmm_strided_batched_64(blassay_handle handle, blassay_side side, int64_t m,
                                                int64_t n, const float *A, int64_t lda,
                                                int64_t stride_a, const float *x, int64_t incx,
                                                int64_t stride_x, float *C, int64_t ldc,
                                                int64_t stride_c, int64_t batch_count)
{
    const struct gpu_dgmm_args args = {.type = GPU_S,
                                       .batch_count = batch_count,
                                       .m = m,
                                       .n = n,
                                       .a = strided(A, lda, stride_a),
                                       .x = strided(x, incx, stride_x),
                                       .c = strided(C, ldc, stride_c)};
    return run_dgmm(handle, side, args);
}

blassay_status blassay_ddgmm_strided_batched_64(blassay_handle handle, blassay_side side, int64_t m,
                                                int64_t n, const double *A, int64_t lda,
                                                int64_t stride_a, const double *x, int64_t incx,
                                                int64_t stride_x, double *C, int64_t ldc,
                                                int64_t stride_c, int64_t batch_count)
{
    const struct gpu_dgmm_args args = {.type = GPU_D,
                                       .batch_count = batch_count,
                                       .m = m,
                                       .n = n,
                                       .a = strided(A, lda, stride_a),
                                       .x = strided(x, incx, stride_x),
                                       .c = strided(C, ldc, stride_c)};
    return run_dgmm(handle, side, args);
}

blassay_status blassay_cdgmm_strided_batched_64(blassay_handle handle, blassay_side side, int64_t m,
                                                int64_t n, const blassay_complex *A, int64_t lda,
                                                int64_t stride_a, const blassay_complex *x,
                                                int64_t incx, int64_t stride_x, blassay_complex *C,
                                                int64_t ldc, int64_t stride_c, int64_t batch_count)
{
    const struct gpu_dgmm_args args = {.type = GPU_C,
                                       .batch_count = batch_count,
                                       .m = m,
                                       .n = n,
                                       .a = strided(A, lda, stride_a),
                                       .x = strided(x, incx, stride_x),
                                       .c = strided(C, ldc, stride_c)};
    return run_dgmm(handle, side, args);
}

blassay_status blassay_zdgmm_strided_batched_64(blassay_handle handle, blassay_side side, int64_t m,
                                                int64_t n, const blassay_double_complex *A,
                                                int64_t lda, int64_t stride_a,
                                                const blassay_double_complex *x, int64_t incx,
                                                int64_t stride_x, blassay_double_complex *C,
                                                int64_t ldc, int64_t stride_c, int64_t batch_count)
{
    const struct gpu_dgmm_args args = {.type = GPU_Z,
                                       .batch_count = batch_count,
                                       .m = m,
                                       .n = n,
                                       .a = strided(A, lda, stride_a),
                                       .x = strided(x, incx, stride_x),
                                       .c = strided(C, ldc, stride_c)};
    return run_dgmm(handle, side, args);
}
