/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

#include "lib/internal.h"

blassay_status blassay_sgemv(blassay_handle handle, blassay_operation trans, int m, int n,
                             const float *alpha, const float *A, int lda, const float *x, int incx,
                             const float *beta, float *y, int incy)
{
    const struct gpu_matvec_args args = {.type = GPU_S,
                                         .batch_count = 1,
                                         .structure = {GPU_FULL, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .a = plain(A, lda),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_dgemv(blassay_handle handle, blassay_operation trans, int m, int n,
                             const double *alpha, const double *A, int lda, const double *x,
                             int incx, const double *beta, double *y, int incy)
{
    const struct gpu_matvec_args args = {.type = GPU_D,
                                         .batch_count = 1,
                                         .structure = {GPU_FULL, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .a = plain(A, lda),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_cgemv(blassay_handle handle, blassay_operation trans, int m, int n,
                             const blassay_complex *alpha, const blassay_complex *A, int lda,
                             const blassay_complex *x, int incx, const blassay_complex *beta,
                             blassay_complex *y, int incy)
{
    const struct gpu_matvec_args args = {.type = GPU_C,
                                         .batch_count = 1,
                                         .structure = {GPU_FULL, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .a = plain(A, lda),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_zgemv(blassay_handle handle, blassay_operation trans, int m, int n,
                             const blassay_double_complex *alpha, const blassay_double_complex *A,
                             int lda, const blassay_double_complex *x, int incx,
                             const blassay_double_complex *beta, blassay_double_complex *y,
                             int incy)
{
    const struct gpu_matvec_args args = {.type = GPU_Z,
                                         .batch_count = 1,
                                         .structure = {GPU_FULL, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .a = plain(A, lda),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_sgemv_64(blassay_handle handle, blassay_operation trans, int64_t m,
                                int64_t n, const float *alpha, const float *A, int64_t lda,
                                const float *x, int64_t incx, const float *beta, float *y,
                                int64_t incy)
{
    const struct gpu_matvec_args args = {.type = GPU_S,
                                         .batch_count = 1,
                                         .structure = {GPU_FULL, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .a = plain(A, lda),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_dgemv_64(blassay_handle handle, blassay_operation trans, int64_t m,
                                int64_t n, const double *alpha, const double *A, int64_t lda,
                                const double *x, int64_t incx, const double *beta, double *y,
                                int64_t incy)
{
    const struct gpu_matvec_args args = {.type = GPU_D,
                                         .batch_count = 1,
                                         .structure = {GPU_FULL, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .a = plain(A, lda),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_cgemv_64(blassay_handle handle, blassay_operation trans, int64_t m,
                                int64_t n, const blassay_complex *alpha, const blassay_complex *A,
                                int64_t lda, const blassay_complex *x, int64_t incx,
                                const blassay_complex *beta, blassay_complex *y, int64_t incy)
{
    const struct gpu_matvec_args args = {.type = GPU_C,
                                         .batch_count = 1,
                                         .structure = {GPU_FULL, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .a = plain(A, lda),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_zgemv_64(blassay_handle handle, blassay_operation trans, int64_t m,
                                int64_t n, const blassay_double_complex *alpha,
                                const blassay_double_complex *A, int64_t lda,
                                const blassay_double_complex *x, int64_t incx,
                                const blassay_double_complex *beta, blassay_double_complex *y,
                                int64_t incy)
{
    const struct gpu_matvec_args args = {.type = GPU_Z,
                                         .batch_count = 1,
                                         .structure = {GPU_FULL, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .a = plain(A, lda),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_sgemv_batched(blassay_handle handle, blassay_operation trans, int m, int n,
                                     const float *alpha, const float *const A[], int lda,
                                     const float *const x[], int incx, const float *beta,
                                     float *const y[], int incy, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_S,
                                         .batch_count = batch_count,
                                         .structure = {GPU_FULL, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .a = batched(A, lda),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_dgemv_batched(blassay_handle handle, blassay_operation trans, int m, int n,
                                     const double *alpha, const double *const A[], int lda,
                                     const double *const x[], int incx, const double *beta,
                                     double *const y[], int incy, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_D,
                                         .batch_count = batch_count,
                                         .structure = {GPU_FULL, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .a = batched(A, lda),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_cgemv_batched(blassay_handle handle, blassay_operation trans, int m, int n,
                                     const blassay_complex *alpha, const blassay_complex *const A[],
                                     int lda, const blassay_complex *const x[], int incx,
                                     const blassay_complex *beta, blassay_complex *const y[],
                                     int incy, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_C,
                                         .batch_count = batch_count,
                                         .structure = {GPU_FULL, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .a = batched(A, lda),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_zgemv_batched(blassay_handle handle, blassay_operation trans, int m, int n,
                                     const blassay_double_complex *alpha,
                                     const blassay_double_complex *const A[], int lda,
                                     const blassay_double_complex *const x[], int incx,
                                     const blassay_double_complex *beta,
                                     blassay_double_complex *const y[], int incy, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_Z,
                                         .batch_count = batch_count,
                                         .structure = {GPU_FULL, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .a = batched(A, lda),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_sgemv_batched_64(blassay_handle handle, blassay_operation trans, int64_t m,
                                        int64_t n, const float *alpha, const float *const A[],
                                        int64_t lda, const float *const x[], int64_t incx,
                                        const float *beta, float *const y[], int64_t incy,
                                        int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_S,
                                         .batch_count = batch_count,
                                         .structure = {GPU_FULL, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .a = batched(A, lda),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_dgemv_batched_64(blassay_handle handle, blassay_operation trans, int64_t m,
                                        int64_t n, const double *alpha, const double *const A[],
                                        int64_t lda, const double *const x[], int64_t incx,
                                        const double *beta, double *const y[], int64_t incy,
                                        int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_D,
                                         .batch_count = batch_count,
                                         .structure = {GPU_FULL, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .a = batched(A, lda),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_cgemv_batched_64(blassay_handle handle, blassay_operation trans, int64_t m,
                                        int64_t n, const blassay_complex *alpha,
                                        const blassay_complex *const A[], int64_t lda,
                                        const blassay_complex *const x[], int64_t incx,
                                        const blassay_complex *beta, blassay_complex *const y[],
                                        int64_t incy, int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_C,
                                         .batch_count = batch_count,
                                         .structure = {GPU_FULL, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .a = batched(A, lda),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_zgemv_batched_64(blassay_handle handle, blassay_operation trans, int64_t m,
                                        int64_t n, const blassay_double_complex *alpha,
                                        const blassay_double_complex *const A[], int64_t lda,
                                        const blassay_double_complex *const x[], int64_t incx,
                                        const blassay_double_complex *beta,
                                        blassay_double_complex *const y[], int64_t incy,
                                        int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_Z,
                                         .batch_count = batch_count,
                                         .structure = {GPU_FULL, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .a = batched(A, lda),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_sgemv_strided_batched(blassay_handle handle, blassay_operation trans, int m,
                                             int n, const float *alpha, const float *A, int lda,
                                             int64_t stride_a, const float *x, int incx,
                                             int64_t stride_x, const float *beta, float *y,
                                             int incy, int64_t stride_y, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_S,
                                         .batch_count = batch_count,
                                         .structure = {GPU_FULL, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .a = strided(A, lda, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_dgemv_strided_batched(blassay_handle handle, blassay_operation trans, int m,
                                             int n, const double *alpha, const double *A, int lda,
                                             int64_t stride_a, const double *x, int incx,
                                             int64_t stride_x, const double *beta, double *y,
                                             int incy, int64_t stride_y, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_D,
                                         .batch_count = batch_count,
                                         .structure = {GPU_FULL, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .a = strided(A, lda, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_cgemv_strided_batched(blassay_handle handle, blassay_operation trans, int m,
                                             int n, const blassay_complex *alpha,
                                             const blassay_complex *A, int lda, int64_t stride_a,
                                             const blassay_complex *x, int incx, int64_t stride_x,
                                             const blassay_complex *beta, blassay_complex *y,
                                             int incy, int64_t stride_y, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_C,
                                         .batch_count = batch_count,
                                         .structure = {GPU_FULL, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .a = strided(A, lda, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_zgemv_strided_batched(
    blassay_handle handle, blassay_operation trans, int m, int n,
    const blassay_double_complex *alpha, const blassay_double_complex *A, int lda, int64_t stride_a,
    const blassay_double_complex *x, int incx, int64_t stride_x, const blassay_double_complex *beta,
    blassay_double_complex *y, int incy, int64_t stride_y, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_Z,
                                         .batch_count = batch_count,
                                         .structure = {GPU_FULL, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .a = strided(A, lda, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_sgemv_strided_batched_64(blassay_handle handle, blassay_operation trans,
                                                int64_t m, int64_t n, const float *alpha,
                                                const float *A, int64_t lda, int64_t stride_a,
                                                const float *x, int64_t incx, int64_t stride_x,
                                                const float *beta, float *y, int64_t incy,
                                                int64_t stride_y, int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_S,
                                         .batch_count = batch_count,
                                         .structure = {GPU_FULL, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .a = strided(A, lda, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_dgemv_strided_batched_64(blassay_handle handle, blassay_operation trans,
                                                int64_t m, int64_t n, const double *alpha,
                                                const double *A, int64_t lda, int64_t stride_a,
                                                const double *x, int64_t incx, int64_t stride_x,
                                                const double *beta, double *y, int64_t incy,
                                                int64_t stride_y, int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_D,
                                         .batch_count = batch_count,
                                         .structure = {GPU_FULL, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .a = strided(A, lda, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_cgemv_strided_batched_64(blassay_handle handle, blassay_operation trans,
                                                int64_t m, int64_t n, const blassay_complex *alpha,
                                                const blassay_complex *A, int64_t lda,
                                                int64_t stride_a, const blassay_complex *x,
                                                int64_t incx, int64_t stride_x,
                                                const blassay_complex *beta, blassay_complex *y,
                                                int64_t incy, int64_t stride_y, int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_C,
                                         .batch_count = batch_count,
                                         .structure = {GPU_FULL, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .a = strided(A, lda, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status
blassay_zgemv_strided_batched_64(blassay_handle handle, blassay_operation trans, int64_t m,
                                 int64_t n, const blassay_double_complex *alpha,
                                 const blassay_double_complex *A, int64_t lda, int64_t stride_a,
                                 const blassay_double_complex *x, int64_t incx, int64_t stride_x,
                                 const blassay_double_complex *beta, blassay_double_complex *y,
                                 int64_t incy, int64_t stride_y, int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_Z,
                                         .batch_count = batch_count,
                                         .structure = {GPU_FULL, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .a = strided(A, lda, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_sgbmv(blassay_handle handle, blassay_operation trans, int m, int n, int kl,
                             int ku, const float *alpha, const float *A, int lda, const float *x,
                             int incx, const float *beta, float *y, int incy)
{
    const struct gpu_matvec_args args = {.type = GPU_S,
                                         .batch_count = 1,
                                         .structure = {GPU_BAND, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .kl = kl,
                                         .ku = ku,
                                         .a = plain(A, lda),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_dgbmv(blassay_handle handle, blassay_operation trans, int m, int n, int kl,
                             int ku, const double *alpha, const double *A, int lda, const double *x,
                             int incx, const double *beta, double *y, int incy)
{
    const struct gpu_matvec_args args = {.type = GPU_D,
                                         .batch_count = 1,
                                         .structure = {GPU_BAND, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .kl = kl,
                                         .ku = ku,
                                         .a = plain(A, lda),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_cgbmv(blassay_handle handle, blassay_operation trans, int m, int n, int kl,
                             int ku, const blassay_complex *alpha, const blassay_complex *A,
                             int lda, const blassay_complex *x, int incx,
                             const blassay_complex *beta, blassay_complex *y, int incy)
{
    const struct gpu_matvec_args args = {.type = GPU_C,
                                         .batch_count = 1,
                                         .structure = {GPU_BAND, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .kl = kl,
                                         .ku = ku,
                                         .a = plain(A, lda),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_zgbmv(blassay_handle handle, blassay_operation trans, int m, int n, int kl,
                             int ku, const blassay_double_complex *alpha,
                             const blassay_double_complex *A, int lda,
                             const blassay_double_complex *x, int incx,
                             const blassay_double_complex *beta, blassay_double_complex *y,
                             int incy)
{
    const struct gpu_matvec_args args = {.type = GPU_Z,
                                         .batch_count = 1,
                                         .structure = {GPU_BAND, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .kl = kl,
                                         .ku = ku,
                                         .a = plain(A, lda),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_sgbmv_64(blassay_handle handle, blassay_operation trans, int64_t m,
                                int64_t n, int64_t kl, int64_t ku, const float *alpha,
                                const float *A, int64_t lda, const float *x, int64_t incx,
                                const float *beta, float *y, int64_t incy)
{
    const struct gpu_matvec_args args = {.type = GPU_S,
                                         .batch_count = 1,
                                         .structure = {GPU_BAND, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .kl = kl,
                                         .ku = ku,
                                         .a = plain(A, lda),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_dgbmv_64(blassay_handle handle, blassay_operation trans, int64_t m,
                                int64_t n, int64_t kl, int64_t ku, const double *alpha,
                                const double *A, int64_t lda, const double *x, int64_t incx,
                                const double *beta, double *y, int64_t incy)
{
    const struct gpu_matvec_args args = {.type = GPU_D,
                                         .batch_count = 1,
                                         .structure = {GPU_BAND, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .kl = kl,
                                         .ku = ku,
                                         .a = plain(A, lda),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_cgbmv_64(blassay_handle handle, blassay_operation trans, int64_t m,
                                int64_t n, int64_t kl, int64_t ku, const blassay_complex *alpha,
                                const blassay_complex *A, int64_t lda, const blassay_complex *x,
                                int64_t incx, const blassay_complex *beta, blassay_complex *y,
                                int64_t incy)
{
    const struct gpu_matvec_args args = {.type = GPU_C,
                                         .batch_count = 1,
                                         .structure = {GPU_BAND, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .kl = kl,
                                         .ku = ku,
                                         .a = plain(A, lda),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status
blassay_zgbmv_64(blassay_handle handle, blassay_operation trans, int64_t m, int64_t n, int64_t kl,
                 int64_t ku, const blassay_double_complex *alpha, const blassay_double_complex *A,
                 int64_t lda, const blassay_double_complex *x, int64_t incx,
                 const blassay_double_complex *beta, blassay_double_complex *y, int64_t incy)
{
    const struct gpu_matvec_args args = {.type = GPU_Z,
                                         .batch_count = 1,
                                         .structure = {GPU_BAND, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .kl = kl,
                                         .ku = ku,
                                         .a = plain(A, lda),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_sgbmv_batched(blassay_handle handle, blassay_operation trans, int m, int n,
                                     int kl, int ku, const float *alpha, const float *const A[],
                                     int lda, const float *const x[], int incx, const float *beta,
                                     float *const y[], int incy, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_S,
                                         .batch_count = batch_count,
                                         .structure = {GPU_BAND, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .kl = kl,
                                         .ku = ku,
                                         .a = batched(A, lda),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_dgbmv_batched(blassay_handle handle, blassay_operation trans, int m, int n,
                                     int kl, int ku, const double *alpha, const double *const A[],
                                     int lda, const double *const x[], int incx, const double *beta,
                                     double *const y[], int incy, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_D,
                                         .batch_count = batch_count,
                                         .structure = {GPU_BAND, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .kl = kl,
                                         .ku = ku,
                                         .a = batched(A, lda),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_cgbmv_batched(blassay_handle handle, blassay_operation trans, int m, int n,
                                     int kl, int ku, const blassay_complex *alpha,
                                     const blassay_complex *const A[], int lda,
                                     const blassay_complex *const x[], int incx,
                                     const blassay_complex *beta, blassay_complex *const y[],
                                     int incy, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_C,
                                         .batch_count = batch_count,
                                         .structure = {GPU_BAND, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .kl = kl,
                                         .ku = ku,
                                         .a = batched(A, lda),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_zgbmv_batched(blassay_handle handle, blassay_operation trans, int m, int n,
                                     int kl, int ku, const blassay_double_complex *alpha,
                                     const blassay_double_complex *const A[], int lda,
                                     const blassay_double_complex *const x[], int incx,
                                     const blassay_double_complex *beta,
                                     blassay_double_complex *const y[], int incy, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_Z,
                                         .batch_count = batch_count,
                                         .structure = {GPU_BAND, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .kl = kl,
                                         .ku = ku,
                                         .a = batched(A, lda),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_sgbmv_batched_64(blassay_handle handle, blassay_operation trans, int64_t m,
                                        int64_t n, int64_t kl, int64_t ku, const float *alpha,
                                        const float *const A[], int64_t lda, const float *const x[],
                                        int64_t incx, const float *beta, float *const y[],
                                        int64_t incy, int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_S,
                                         .batch_count = batch_count,
                                         .structure = {GPU_BAND, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .kl = kl,
                                         .ku = ku,
                                         .a = batched(A, lda),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_dgbmv_batched_64(blassay_handle handle, blassay_operation trans, int64_t m,
                                        int64_t n, int64_t kl, int64_t ku, const double *alpha,
                                        const double *const A[], int64_t lda,
                                        const double *const x[], int64_t incx, const double *beta,
                                        double *const y[], int64_t incy, int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_D,
                                         .batch_count = batch_count,
                                         .structure = {GPU_BAND, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .kl = kl,
                                         .ku = ku,
                                         .a = batched(A, lda),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_cgbmv_batched_64(blassay_handle handle, blassay_operation trans, int64_t m,
                                        int64_t n, int64_t kl, int64_t ku,
                                        const blassay_complex *alpha,
                                        const blassay_complex *const A[], int64_t lda,
                                        const blassay_complex *const x[], int64_t incx,
                                        const blassay_complex *beta, blassay_complex *const y[],
                                        int64_t incy, int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_C,
                                         .batch_count = batch_count,
                                         .structure = {GPU_BAND, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .kl = kl,
                                         .ku = ku,
                                         .a = batched(A, lda),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_zgbmv_batched_64(
    blassay_handle handle, blassay_operation trans, int64_t m, int64_t n, int64_t kl, int64_t ku,
    const blassay_double_complex *alpha, const blassay_double_complex *const A[], int64_t lda,
    const blassay_double_complex *const x[], int64_t incx, const blassay_double_complex *beta,
    blassay_double_complex *const y[], int64_t incy, int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_Z,
                                         .batch_count = batch_count,
                                         .structure = {GPU_BAND, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .kl = kl,
                                         .ku = ku,
                                         .a = batched(A, lda),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_sgbmv_strided_batched(blassay_handle handle, blassay_operation trans, int m,
                                             int n, int kl, int ku, const float *alpha,
                                             const float *A, int lda, int64_t stride_a,
                                             const float *x, int incx, int64_t stride_x,
                                             const float *beta, float *y, int incy,
                                             int64_t stride_y, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_S,
                                         .batch_count = batch_count,
                                         .structure = {GPU_BAND, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .kl = kl,
                                         .ku = ku,
                                         .a = strided(A, lda, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_dgbmv_strided_batched(blassay_handle handle, blassay_operation trans, int m,
                                             int n, int kl, int ku, const double *alpha,
                                             const double *A, int lda, int64_t stride_a,
                                             const double *x, int incx, int64_t stride_x,
                                             const double *beta, double *y, int incy,
                                             int64_t stride_y, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_D,
                                         .batch_count = batch_count,
                                         .structure = {GPU_BAND, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .kl = kl,
                                         .ku = ku,
                                         .a = strided(A, lda, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_cgbmv_strided_batched(blassay_handle handle, blassay_operation trans, int m,
                                             int n, int kl, int ku, const blassay_complex *alpha,
                                             const blassay_complex *A, int lda, int64_t stride_a,
                                             const blassay_complex *x, int incx, int64_t stride_x,
                                             const blassay_complex *beta, blassay_complex *y,
                                             int incy, int64_t stride_y, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_C,
                                         .batch_count = batch_count,
                                         .structure = {GPU_BAND, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .kl = kl,
                                         .ku = ku,
                                         .a = strided(A, lda, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_zgbmv_strided_batched(
    blassay_handle handle, blassay_operation trans, int m, int n, int kl, int ku,
    const blassay_double_complex *alpha, const blassay_double_complex *A, int lda, int64_t stride_a,
    const blassay_double_complex *x, int incx, int64_t stride_x, const blassay_double_complex *beta,
    blassay_double_complex *y, int incy, int64_t stride_y, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_Z,
                                         .batch_count = batch_count,
                                         .structure = {GPU_BAND, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .kl = kl,
                                         .ku = ku,
                                         .a = strided(A, lda, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_sgbmv_strided_batched_64(blassay_handle handle, blassay_operation trans,
                                                int64_t m, int64_t n, int64_t kl, int64_t ku,
                                                const float *alpha, const float *A, int64_t lda,
                                                int64_t stride_a, const float *x, int64_t incx,
                                                int64_t stride_x, const float *beta, float *y,
                                                int64_t incy, int64_t stride_y, int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_S,
                                         .batch_count = batch_count,
                                         .structure = {GPU_BAND, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .kl = kl,
                                         .ku = ku,
                                         .a = strided(A, lda, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_dgbmv_strided_batched_64(blassay_handle handle, blassay_operation trans,
                                                int64_t m, int64_t n, int64_t kl, int64_t ku,
                                                const double *alpha, const double *A, int64_t lda,
                                                int64_t stride_a, const double *x, int64_t incx,
                                                int64_t stride_x, const double *beta, double *y,
                                                int64_t incy, int64_t stride_y, int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_D,
                                         .batch_count = batch_count,
                                         .structure = {GPU_BAND, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .kl = kl,
                                         .ku = ku,
                                         .a = strided(A, lda, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_cgbmv_strided_batched_64(
    blassay_handle handle, blassay_operation trans, int64_t m, int64_t n, int64_t kl, int64_t ku,
    const blassay_complex *alpha, const blassay_complex *A, int64_t lda, int64_t stride_a,
    const blassay_complex *x, int64_t incx, int64_t stride_x, const blassay_complex *beta,
    blassay_complex *y, int64_t incy, int64_t stride_y, int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_C,
                                         .batch_count = batch_count,
                                         .structure = {GPU_BAND, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .kl = kl,
                                         .ku = ku,
                                         .a = strided(A, lda, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_zgbmv_strided_batched_64(
    blassay_handle handle, blassay_operation trans, int64_t m, int64_t n, int64_t kl, int64_t ku,
    const blassay_double_complex *alpha, const blassay_double_complex *A, int64_t lda,
    int64_t stride_a, const blassay_double_complex *x, int64_t incx, int64_t stride_x,
    const blassay_double_complex *beta, blassay_double_complex *y, int64_t incy, int64_t stride_y,
    int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_Z,
                                         .batch_count = batch_count,
                                         .structure = {GPU_BAND, GPU_GENERAL},
                                         .m = m,
                                         .n = n,
                                         .kl = kl,
                                         .ku = ku,
                                         .a = strided(A, lda, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, trans, 0, alpha, beta, args);
}

blassay_status blassay_ssymv(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const float *alpha, const float *A, int lda, const float *x, int incx,
                             const float *beta, float *y, int incy)
{
    const struct gpu_matvec_args args = {.type = GPU_S,
                                         .batch_count = 1,
                                         .structure = {GPU_FULL, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = plain(A, lda),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_dsymv(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const double *alpha, const double *A, int lda, const double *x,
                             int incx, const double *beta, double *y, int incy)
{
    const struct gpu_matvec_args args = {.type = GPU_D,
                                         .batch_count = 1,
                                         .structure = {GPU_FULL, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = plain(A, lda),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_csymv(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const blassay_complex *alpha, const blassay_complex *A, int lda,
                             const blassay_complex *x, int incx, const blassay_complex *beta,
                             blassay_complex *y, int incy)
{
    const struct gpu_matvec_args args = {.type = GPU_C,
                                         .batch_count = 1,
                                         .structure = {GPU_FULL, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = plain(A, lda),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_zsymv(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const blassay_double_complex *alpha, const blassay_double_complex *A,
                             int lda, const blassay_double_complex *x, int incx,
                             const blassay_double_complex *beta, blassay_double_complex *y,
                             int incy)
{
    const struct gpu_matvec_args args = {.type = GPU_Z,
                                         .batch_count = 1,
                                         .structure = {GPU_FULL, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = plain(A, lda),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_ssymv_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const float *alpha, const float *A, int64_t lda, const float *x,
                                int64_t incx, const float *beta, float *y, int64_t incy)
{
    const struct gpu_matvec_args args = {.type = GPU_S,
                                         .batch_count = 1,
                                         .structure = {GPU_FULL, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = plain(A, lda),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_dsymv_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const double *alpha, const double *A, int64_t lda, const double *x,
                                int64_t incx, const double *beta, double *y, int64_t incy)
{
    const struct gpu_matvec_args args = {.type = GPU_D,
                                         .batch_count = 1,
                                         .structure = {GPU_FULL, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = plain(A, lda),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_csymv_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const blassay_complex *alpha, const blassay_complex *A, int64_t lda,
                                const blassay_complex *x, int64_t incx, const blassay_complex *beta,
                                blassay_complex *y, int64_t incy)
{
    const struct gpu_matvec_args args = {.type = GPU_C,
                                         .batch_count = 1,
                                         .structure = {GPU_FULL, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = plain(A, lda),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_zsymv_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const blassay_double_complex *alpha,
                                const blassay_double_complex *A, int64_t lda,
                                const blassay_double_complex *x, int64_t incx,
                                const blassay_double_complex *beta, blassay_double_complex *y,
                                int64_t incy)
{
    const struct gpu_matvec_args args = {.type = GPU_Z,
                                         .batch_count = 1,
                                         .structure = {GPU_FULL, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = plain(A, lda),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_ssymv_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const float *alpha, const float *const A[], int lda,
                                     const float *const x[], int incx, const float *beta,
                                     float *const y[], int incy, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_S,
                                         .batch_count = batch_count,
                                         .structure = {GPU_FULL, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = batched(A, lda),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_dsymv_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const double *alpha, const double *const A[], int lda,
                                     const double *const x[], int incx, const double *beta,
                                     double *const y[], int incy, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_D,
                                         .batch_count = batch_count,
                                         .structure = {GPU_FULL, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = batched(A, lda),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_csymv_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const blassay_complex *alpha, const blassay_complex *const A[],
                                     int lda, const blassay_complex *const x[], int incx,
                                     const blassay_complex *beta, blassay_complex *const y[],
                                     int incy, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_C,
                                         .batch_count = batch_count,
                                         .structure = {GPU_FULL, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = batched(A, lda),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_zsymv_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const blassay_double_complex *alpha,
                                     const blassay_double_complex *const A[], int lda,
                                     const blassay_double_complex *const x[], int incx,
                                     const blassay_double_complex *beta,
                                     blassay_double_complex *const y[], int incy, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_Z,
                                         .batch_count = batch_count,
                                         .structure = {GPU_FULL, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = batched(A, lda),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_ssymv_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const float *alpha, const float *const A[], int64_t lda,
                                        const float *const x[], int64_t incx, const float *beta,
                                        float *const y[], int64_t incy, int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_S,
                                         .batch_count = batch_count,
                                         .structure = {GPU_FULL, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = batched(A, lda),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_dsymv_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const double *alpha, const double *const A[], int64_t lda,
                                        const double *const x[], int64_t incx, const double *beta,
                                        double *const y[], int64_t incy, int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_D,
                                         .batch_count = batch_count,
                                         .structure = {GPU_FULL, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = batched(A, lda),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_csymv_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const blassay_complex *alpha,
                                        const blassay_complex *const A[], int64_t lda,
                                        const blassay_complex *const x[], int64_t incx,
                                        const blassay_complex *beta, blassay_complex *const y[],
                                        int64_t incy, int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_C,
                                         .batch_count = batch_count,
                                         .structure = {GPU_FULL, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = batched(A, lda),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_zsymv_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const blassay_double_complex *alpha,
                                        const blassay_double_complex *const A[], int64_t lda,
                                        const blassay_double_complex *const x[], int64_t incx,
                                        const blassay_double_complex *beta,
                                        blassay_double_complex *const y[], int64_t incy,
                                        int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_Z,
                                         .batch_count = batch_count,
                                         .structure = {GPU_FULL, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = batched(A, lda),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_ssymv_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             const float *alpha, const float *A, int lda,
                                             int64_t stride_a, const float *x, int incx,
                                             int64_t stride_x, const float *beta, float *y,
                                             int incy, int64_t stride_y, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_S,
                                         .batch_count = batch_count,
                                         .structure = {GPU_FULL, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = strided(A, lda, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_dsymv_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             const double *alpha, const double *A, int lda,
                                             int64_t stride_a, const double *x, int incx,
                                             int64_t stride_x, const double *beta, double *y,
                                             int incy, int64_t stride_y, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_D,
                                         .batch_count = batch_count,
                                         .structure = {GPU_FULL, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = strided(A, lda, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_csymv_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             const blassay_complex *alpha, const blassay_complex *A,
                                             int lda, int64_t stride_a, const blassay_complex *x,
                                             int incx, int64_t stride_x,
                                             const blassay_complex *beta, blassay_complex *y,
                                             int incy, int64_t stride_y, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_C,
                                         .batch_count = batch_count,
                                         .structure = {GPU_FULL, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = strided(A, lda, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_zsymv_strided_batched(
    blassay_handle handle, blassay_fill_mode uplo, int n, const blassay_double_complex *alpha,
    const blassay_double_complex *A, int lda, int64_t stride_a, const blassay_double_complex *x,
    int incx, int64_t stride_x, const blassay_double_complex *beta, blassay_double_complex *y,
    int incy, int64_t stride_y, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_Z,
                                         .batch_count = batch_count,
                                         .structure = {GPU_FULL, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = strided(A, lda, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_ssymv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                int64_t n, const float *alpha, const float *A,
                                                int64_t lda, int64_t stride_a, const float *x,
                                                int64_t incx, int64_t stride_x, const float *beta,
                                                float *y, int64_t incy, int64_t stride_y,
                                                int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_S,
                                         .batch_count = batch_count,
                                         .structure = {GPU_FULL, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = strided(A, lda, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_dsymv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                int64_t n, const double *alpha, const double *A,
                                                int64_t lda, int64_t stride_a, const double *x,
                                                int64_t incx, int64_t stride_x, const double *beta,
                                                double *y, int64_t incy, int64_t stride_y,
                                                int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_D,
                                         .batch_count = batch_count,
                                         .structure = {GPU_FULL, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = strided(A, lda, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_csymv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                int64_t n, const blassay_complex *alpha,
                                                const blassay_complex *A, int64_t lda,
                                                int64_t stride_a, const blassay_complex *x,
                                                int64_t incx, int64_t stride_x,
                                                const blassay_complex *beta, blassay_complex *y,
                                                int64_t incy, int64_t stride_y, int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_C,
                                         .batch_count = batch_count,
                                         .structure = {GPU_FULL, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = strided(A, lda, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_zsymv_strided_batched_64(
    blassay_handle handle, blassay_fill_mode uplo, int64_t n, const blassay_double_complex *alpha,
    const blassay_double_complex *A, int64_t lda, int64_t stride_a, const blassay_double_complex *x,
    int64_t incx, int64_t stride_x, const blassay_double_complex *beta, blassay_double_complex *y,
    int64_t incy, int64_t stride_y, int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_Z,
                                         .batch_count = batch_count,
                                         .structure = {GPU_FULL, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = strided(A, lda, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_ssbmv(blassay_handle handle, blassay_fill_mode uplo, int n, int k,
                             const float *alpha, const float *A, int lda, const float *x, int incx,
                             const float *beta, float *y, int incy)
{
    const struct gpu_matvec_args args = {.type = GPU_S,
                                         .batch_count = 1,
                                         .structure = {GPU_BAND, GPU_SYMMETRIC},
                                         .n = n,
                                         .k = k,
                                         .a = plain(A, lda),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_dsbmv(blassay_handle handle, blassay_fill_mode uplo, int n, int k,
                             const double *alpha, const double *A, int lda, const double *x,
                             int incx, const double *beta, double *y, int incy)
{
    const struct gpu_matvec_args args = {.type = GPU_D,
                                         .batch_count = 1,
                                         .structure = {GPU_BAND, GPU_SYMMETRIC},
                                         .n = n,
                                         .k = k,
                                         .a = plain(A, lda),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_ssbmv_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n, int64_t k,
                                const float *alpha, const float *A, int64_t lda, const float *x,
                                int64_t incx, const float *beta, float *y, int64_t incy)
{
    const struct gpu_matvec_args args = {.type = GPU_S,
                                         .batch_count = 1,
                                         .structure = {GPU_BAND, GPU_SYMMETRIC},
                                         .n = n,
                                         .k = k,
                                         .a = plain(A, lda),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_dsbmv_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n, int64_t k,
                                const double *alpha, const double *A, int64_t lda, const double *x,
                                int64_t incx, const double *beta, double *y, int64_t incy)
{
    const struct gpu_matvec_args args = {.type = GPU_D,
                                         .batch_count = 1,
                                         .structure = {GPU_BAND, GPU_SYMMETRIC},
                                         .n = n,
                                         .k = k,
                                         .a = plain(A, lda),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_ssbmv_batched(blassay_handle handle, blassay_fill_mode uplo, int n, int k,
                                     const float *alpha, const float *const A[], int lda,
                                     const float *const x[], int incx, const float *beta,
                                     float *const y[], int incy, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_S,
                                         .batch_count = batch_count,
                                         .structure = {GPU_BAND, GPU_SYMMETRIC},
                                         .n = n,
                                         .k = k,
                                         .a = batched(A, lda),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_dsbmv_batched(blassay_handle handle, blassay_fill_mode uplo, int n, int k,
                                     const double *alpha, const double *const A[], int lda,
                                     const double *const x[], int incx, const double *beta,
                                     double *const y[], int incy, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_D,
                                         .batch_count = batch_count,
                                         .structure = {GPU_BAND, GPU_SYMMETRIC},
                                         .n = n,
                                         .k = k,
                                         .a = batched(A, lda),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_ssbmv_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        int64_t k, const float *alpha, const float *const A[],
                                        int64_t lda, const float *const x[], int64_t incx,
                                        const float *beta, float *const y[], int64_t incy,
                                        int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_S,
                                         .batch_count = batch_count,
                                         .structure = {GPU_BAND, GPU_SYMMETRIC},
                                         .n = n,
                                         .k = k,
                                         .a = batched(A, lda),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_dsbmv_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        int64_t k, const double *alpha, const double *const A[],
                                        int64_t lda, const double *const x[], int64_t incx,
                                        const double *beta, double *const y[], int64_t incy,
                                        int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_D,
                                         .batch_count = batch_count,
                                         .structure = {GPU_BAND, GPU_SYMMETRIC},
                                         .n = n,
                                         .k = k,
                                         .a = batched(A, lda),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_ssbmv_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             int k, const float *alpha, const float *A, int lda,
                                             int64_t stride_a, const float *x, int incx,
                                             int64_t stride_x, const float *beta, float *y,
                                             int incy, int64_t stride_y, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_S,
                                         .batch_count = batch_count,
                                         .structure = {GPU_BAND, GPU_SYMMETRIC},
                                         .n = n,
                                         .k = k,
                                         .a = strided(A, lda, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_dsbmv_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             int k, const double *alpha, const double *A, int lda,
                                             int64_t stride_a, const double *x, int incx,
                                             int64_t stride_x, const double *beta, double *y,
                                             int incy, int64_t stride_y, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_D,
                                         .batch_count = batch_count,
                                         .structure = {GPU_BAND, GPU_SYMMETRIC},
                                         .n = n,
                                         .k = k,
                                         .a = strided(A, lda, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_ssbmv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                int64_t n, int64_t k, const float *alpha,
                                                const float *A, int64_t lda, int64_t stride_a,
                                                const float *x, int64_t incx, int64_t stride_x,
                                                const float *beta, float *y, int64_t incy,
                                                int64_t stride_y, int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_S,
                                         .batch_count = batch_count,
                                         .structure = {GPU_BAND, GPU_SYMMETRIC},
                                         .n = n,
                                         .k = k,
                                         .a = strided(A, lda, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_dsbmv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                int64_t n, int64_t k, const double *alpha,
                                                const double *A, int64_t lda, int64_t stride_a,
                                                const double *x, int64_t incx, int64_t stride_x,
                                                const double *beta, double *y, int64_t incy,
                                                int64_t stride_y, int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_D,
                                         .batch_count = batch_count,
                                         .structure = {GPU_BAND, GPU_SYMMETRIC},
                                         .n = n,
                                         .k = k,
                                         .a = strided(A, lda, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_sspmv(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const float *alpha, const float *A, const float *x, int incx,
                             const float *beta, float *y, int incy)
{
    const struct gpu_matvec_args args = {.type = GPU_S,
                                         .batch_count = 1,
                                         .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = plain(A, 0),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_dspmv(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const double *alpha, const double *A, const double *x, int incx,
                             const double *beta, double *y, int incy)
{
    const struct gpu_matvec_args args = {.type = GPU_D,
                                         .batch_count = 1,
                                         .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = plain(A, 0),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_cspmv(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const blassay_complex *alpha, const blassay_complex *A,
                             const blassay_complex *x, int incx, const blassay_complex *beta,
                             blassay_complex *y, int incy)
{
    const struct gpu_matvec_args args = {.type = GPU_C,
                                         .batch_count = 1,
                                         .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = plain(A, 0),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_zspmv(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const blassay_double_complex *alpha, const blassay_double_complex *A,
                             const blassay_double_complex *x, int incx,
                             const blassay_double_complex *beta, blassay_double_complex *y,
                             int incy)
{
    const struct gpu_matvec_args args = {.type = GPU_Z,
                                         .batch_count = 1,
                                         .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = plain(A, 0),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_sspmv_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const float *alpha, const float *A, const float *x, int64_t incx,
                                const float *beta, float *y, int64_t incy)
{
    const struct gpu_matvec_args args = {.type = GPU_S,
                                         .batch_count = 1,
                                         .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = plain(A, 0),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_dspmv_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const double *alpha, const double *A, const double *x, int64_t incx,
                                const double *beta, double *y, int64_t incy)
{
    const struct gpu_matvec_args args = {.type = GPU_D,
                                         .batch_count = 1,
                                         .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = plain(A, 0),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_cspmv_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const blassay_complex *alpha, const blassay_complex *A,
                                const blassay_complex *x, int64_t incx, const blassay_complex *beta,
                                blassay_complex *y, int64_t incy)
{
    const struct gpu_matvec_args args = {.type = GPU_C,
                                         .batch_count = 1,
                                         .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = plain(A, 0),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_zspmv_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const blassay_double_complex *alpha,
                                const blassay_double_complex *A, const blassay_double_complex *x,
                                int64_t incx, const blassay_double_complex *beta,
                                blassay_double_complex *y, int64_t incy)
{
    const struct gpu_matvec_args args = {.type = GPU_Z,
                                         .batch_count = 1,
                                         .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = plain(A, 0),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_sspmv_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const float *alpha, const float *const A[],
                                     const float *const x[], int incx, const float *beta,
                                     float *const y[], int incy, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_S,
                                         .batch_count = batch_count,
                                         .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = batched(A, 0),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_dspmv_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const double *alpha, const double *const A[],
                                     const double *const x[], int incx, const double *beta,
                                     double *const y[], int incy, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_D,
                                         .batch_count = batch_count,
                                         .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = batched(A, 0),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_cspmv_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const blassay_complex *alpha, const blassay_complex *const A[],
                                     const blassay_complex *const x[], int incx,
                                     const blassay_complex *beta, blassay_complex *const y[],
                                     int incy, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_C,
                                         .batch_count = batch_count,
                                         .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = batched(A, 0),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_zspmv_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const blassay_double_complex *alpha,
                                     const blassay_double_complex *const A[],
                                     const blassay_double_complex *const x[], int incx,
                                     const blassay_double_complex *beta,
                                     blassay_double_complex *const y[], int incy, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_Z,
                                         .batch_count = batch_count,
                                         .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = batched(A, 0),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_sspmv_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const float *alpha, const float *const A[],
                                        const float *const x[], int64_t incx, const float *beta,
                                        float *const y[], int64_t incy, int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_S,
                                         .batch_count = batch_count,
                                         .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = batched(A, 0),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_dspmv_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const double *alpha, const double *const A[],
                                        const double *const x[], int64_t incx, const double *beta,
                                        double *const y[], int64_t incy, int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_D,
                                         .batch_count = batch_count,
                                         .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = batched(A, 0),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_cspmv_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const blassay_complex *alpha,
                                        const blassay_complex *const A[],
                                        const blassay_complex *const x[], int64_t incx,
                                        const blassay_complex *beta, blassay_complex *const y[],
                                        int64_t incy, int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_C,
                                         .batch_count = batch_count,
                                         .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = batched(A, 0),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_zspmv_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const blassay_double_complex *alpha,
                                        const blassay_double_complex *const A[],
                                        const blassay_double_complex *const x[], int64_t incx,
                                        const blassay_double_complex *beta,
                                        blassay_double_complex *const y[], int64_t incy,
                                        int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_Z,
                                         .batch_count = batch_count,
                                         .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = batched(A, 0),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_sspmv_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             const float *alpha, const float *A, int64_t stride_a,
                                             const float *x, int incx, int64_t stride_x,
                                             const float *beta, float *y, int incy,
                                             int64_t stride_y, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_S,
                                         .batch_count = batch_count,
                                         .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = strided(A, 0, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_dspmv_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             const double *alpha, const double *A, int64_t stride_a,
                                             const double *x, int incx, int64_t stride_x,
                                             const double *beta, double *y, int incy,
                                             int64_t stride_y, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_D,
                                         .batch_count = batch_count,
                                         .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = strided(A, 0, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_cspmv_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             const blassay_complex *alpha, const blassay_complex *A,
                                             int64_t stride_a, const blassay_complex *x, int incx,
                                             int64_t stride_x, const blassay_complex *beta,
                                             blassay_complex *y, int incy, int64_t stride_y,
                                             int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_C,
                                         .batch_count = batch_count,
                                         .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = strided(A, 0, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_zspmv_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             const blassay_double_complex *alpha,
                                             const blassay_double_complex *A, int64_t stride_a,
                                             const blassay_double_complex *x, int incx,
                                             int64_t stride_x, const blassay_double_complex *beta,
                                             blassay_double_complex *y, int incy, int64_t stride_y,
                                             int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_Z,
                                         .batch_count = batch_count,
                                         .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = strided(A, 0, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_sspmv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                int64_t n, const float *alpha, const float *A,
                                                int64_t stride_a, const float *x, int64_t incx,
                                                int64_t stride_x, const float *beta, float *y,
                                                int64_t incy, int64_t stride_y, int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_S,
                                         .batch_count = batch_count,
                                         .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = strided(A, 0, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_dspmv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                int64_t n, const double *alpha, const double *A,
                                                int64_t stride_a, const double *x, int64_t incx,
                                                int64_t stride_x, const double *beta, double *y,
                                                int64_t incy, int64_t stride_y, int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_D,
                                         .batch_count = batch_count,
                                         .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = strided(A, 0, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_cspmv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                int64_t n, const blassay_complex *alpha,
                                                const blassay_complex *A, int64_t stride_a,
                                                const blassay_complex *x, int64_t incx,
                                                int64_t stride_x, const blassay_complex *beta,
                                                blassay_complex *y, int64_t incy, int64_t stride_y,
                                                int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_C,
                                         .batch_count = batch_count,
                                         .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = strided(A, 0, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_zspmv_strided_batched_64(
    blassay_handle handle, blassay_fill_mode uplo, int64_t n, const blassay_double_complex *alpha,
    const blassay_double_complex *A, int64_t stride_a, const blassay_double_complex *x,
    int64_t incx, int64_t stride_x, const blassay_double_complex *beta, blassay_double_complex *y,
    int64_t incy, int64_t stride_y, int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_Z,
                                         .batch_count = batch_count,
                                         .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                         .n = n,
                                         .a = strided(A, 0, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_chemv(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const blassay_complex *alpha, const blassay_complex *A, int lda,
                             const blassay_complex *x, int incx, const blassay_complex *beta,
                             blassay_complex *y, int incy)
{
    const struct gpu_matvec_args args = {.type = GPU_C,
                                         .batch_count = 1,
                                         .structure = {GPU_FULL, GPU_HERMITIAN},
                                         .n = n,
                                         .a = plain(A, lda),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_zhemv(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const blassay_double_complex *alpha, const blassay_double_complex *A,
                             int lda, const blassay_double_complex *x, int incx,
                             const blassay_double_complex *beta, blassay_double_complex *y,
                             int incy)
{
    const struct gpu_matvec_args args = {.type = GPU_Z,
                                         .batch_count = 1,
                                         .structure = {GPU_FULL, GPU_HERMITIAN},
                                         .n = n,
                                         .a = plain(A, lda),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_chemv_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const blassay_complex *alpha, const blassay_complex *A, int64_t lda,
                                const blassay_complex *x, int64_t incx, const blassay_complex *beta,
                                blassay_complex *y, int64_t incy)
{
    const struct gpu_matvec_args args = {.type = GPU_C,
                                         .batch_count = 1,
                                         .structure = {GPU_FULL, GPU_HERMITIAN},
                                         .n = n,
                                         .a = plain(A, lda),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_zhemv_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const blassay_double_complex *alpha,
                                const blassay_double_complex *A, int64_t lda,
                                const blassay_double_complex *x, int64_t incx,
                                const blassay_double_complex *beta, blassay_double_complex *y,
                                int64_t incy)
{
    const struct gpu_matvec_args args = {.type = GPU_Z,
                                         .batch_count = 1,
                                         .structure = {GPU_FULL, GPU_HERMITIAN},
                                         .n = n,
                                         .a = plain(A, lda),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_chemv_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const blassay_complex *alpha, const blassay_complex *const A[],
                                     int lda, const blassay_complex *const x[], int incx,
                                     const blassay_complex *beta, blassay_complex *const y[],
                                     int incy, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_C,
                                         .batch_count = batch_count,
                                         .structure = {GPU_FULL, GPU_HERMITIAN},
                                         .n = n,
                                         .a = batched(A, lda),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_zhemv_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const blassay_double_complex *alpha,
                                     const blassay_double_complex *const A[], int lda,
                                     const blassay_double_complex *const x[], int incx,
                                     const blassay_double_complex *beta,
                                     blassay_double_complex *const y[], int incy, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_Z,
                                         .batch_count = batch_count,
                                         .structure = {GPU_FULL, GPU_HERMITIAN},
                                         .n = n,
                                         .a = batched(A, lda),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_chemv_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const blassay_complex *alpha,
                                        const blassay_complex *const A[], int64_t lda,
                                        const blassay_complex *const x[], int64_t incx,
                                        const blassay_complex *beta, blassay_complex *const y[],
                                        int64_t incy, int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_C,
                                         .batch_count = batch_count,
                                         .structure = {GPU_FULL, GPU_HERMITIAN},
                                         .n = n,
                                         .a = batched(A, lda),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_zhemv_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const blassay_double_complex *alpha,
                                        const blassay_double_complex *const A[], int64_t lda,
                                        const blassay_double_complex *const x[], int64_t incx,
                                        const blassay_double_complex *beta,
                                        blassay_double_complex *const y[], int64_t incy,
                                        int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_Z,
                                         .batch_count = batch_count,
                                         .structure = {GPU_FULL, GPU_HERMITIAN},
                                         .n = n,
                                         .a = batched(A, lda),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_chemv_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             const blassay_complex *alpha, const blassay_complex *A,
                                             int lda, int64_t stride_a, const blassay_complex *x,
                                             int incx, int64_t stride_x,
                                             const blassay_complex *beta, blassay_complex *y,
                                             int incy, int64_t stride_y, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_C,
                                         .batch_count = batch_count,
                                         .structure = {GPU_FULL, GPU_HERMITIAN},
                                         .n = n,
                                         .a = strided(A, lda, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_zhemv_strided_batched(
    blassay_handle handle, blassay_fill_mode uplo, int n, const blassay_double_complex *alpha,
    const blassay_double_complex *A, int lda, int64_t stride_a, const blassay_double_complex *x,
    int incx, int64_t stride_x, const blassay_double_complex *beta, blassay_double_complex *y,
    int incy, int64_t stride_y, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_Z,
                                         .batch_count = batch_count,
                                         .structure = {GPU_FULL, GPU_HERMITIAN},
                                         .n = n,
                                         .a = strided(A, lda, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_chemv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                int64_t n, const blassay_complex *alpha,
                                                const blassay_complex *A, int64_t lda,
                                                int64_t stride_a, const blassay_complex *x,
                                                int64_t incx, int64_t stride_x,
                                                const blassay_complex *beta, blassay_complex *y,
                                                int64_t incy, int64_t stride_y, int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_C,
                                         .batch_count = batch_count,
                                         .structure = {GPU_FULL, GPU_HERMITIAN},
                                         .n = n,
                                         .a = strided(A, lda, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_zhemv_strided_batched_64(
    blassay_handle handle, blassay_fill_mode uplo, int64_t n, const blassay_double_complex *alpha,
    const blassay_double_complex *A, int64_t lda, int64_t stride_a, const blassay_double_complex *x,
    int64_t incx, int64_t stride_x, const blassay_double_complex *beta, blassay_double_complex *y,
    int64_t incy, int64_t stride_y, int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_Z,
                                         .batch_count = batch_count,
                                         .structure = {GPU_FULL, GPU_HERMITIAN},
                                         .n = n,
                                         .a = strided(A, lda, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_chbmv(blassay_handle handle, blassay_fill_mode uplo, int n, int k,
                             const blassay_complex *alpha, const blassay_complex *A, int lda,
                             const blassay_complex *x, int incx, const blassay_complex *beta,
                             blassay_complex *y, int incy)
{
    const struct gpu_matvec_args args = {.type = GPU_C,
                                         .batch_count = 1,
                                         .structure = {GPU_BAND, GPU_HERMITIAN},
                                         .n = n,
                                         .k = k,
                                         .a = plain(A, lda),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_zhbmv(blassay_handle handle, blassay_fill_mode uplo, int n, int k,
                             const blassay_double_complex *alpha, const blassay_double_complex *A,
                             int lda, const blassay_double_complex *x, int incx,
                             const blassay_double_complex *beta, blassay_double_complex *y,
                             int incy)
{
    const struct gpu_matvec_args args = {.type = GPU_Z,
                                         .batch_count = 1,
                                         .structure = {GPU_BAND, GPU_HERMITIAN},
                                         .n = n,
                                         .k = k,
                                         .a = plain(A, lda),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_chbmv_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n, int64_t k,
                                const blassay_complex *alpha, const blassay_complex *A, int64_t lda,
                                const blassay_complex *x, int64_t incx, const blassay_complex *beta,
                                blassay_complex *y, int64_t incy)
{
    const struct gpu_matvec_args args = {.type = GPU_C,
                                         .batch_count = 1,
                                         .structure = {GPU_BAND, GPU_HERMITIAN},
                                         .n = n,
                                         .k = k,
                                         .a = plain(A, lda),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_zhbmv_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n, int64_t k,
                                const blassay_double_complex *alpha,
                                const blassay_double_complex *A, int64_t lda,
                                const blassay_double_complex *x, int64_t incx,
                                const blassay_double_complex *beta, blassay_double_complex *y,
                                int64_t incy)
{
    const struct gpu_matvec_args args = {.type = GPU_Z,
                                         .batch_count = 1,
                                         .structure = {GPU_BAND, GPU_HERMITIAN},
                                         .n = n,
                                         .k = k,
                                         .a = plain(A, lda),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_chbmv_batched(blassay_handle handle, blassay_fill_mode uplo, int n, int k,
                                     const blassay_complex *alpha, const blassay_complex *const A[],
                                     int lda, const blassay_complex *const x[], int incx,
                                     const blassay_complex *beta, blassay_complex *const y[],
                                     int incy, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_C,
                                         .batch_count = batch_count,
                                         .structure = {GPU_BAND, GPU_HERMITIAN},
                                         .n = n,
                                         .k = k,
                                         .a = batched(A, lda),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_zhbmv_batched(blassay_handle handle, blassay_fill_mode uplo, int n, int k,
                                     const blassay_double_complex *alpha,
                                     const blassay_double_complex *const A[], int lda,
                                     const blassay_double_complex *const x[], int incx,
                                     const blassay_double_complex *beta,
                                     blassay_double_complex *const y[], int incy, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_Z,
                                         .batch_count = batch_count,
                                         .structure = {GPU_BAND, GPU_HERMITIAN},
                                         .n = n,
                                         .k = k,
                                         .a = batched(A, lda),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_chbmv_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        int64_t k, const blassay_complex *alpha,
                                        const blassay_complex *const A[], int64_t lda,
                                        const blassay_complex *const x[], int64_t incx,
                                        const blassay_complex *beta, blassay_complex *const y[],
                                        int64_t incy, int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_C,
                                         .batch_count = batch_count,
                                         .structure = {GPU_BAND, GPU_HERMITIAN},
                                         .n = n,
                                         .k = k,
                                         .a = batched(A, lda),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_zhbmv_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        int64_t k, const blassay_double_complex *alpha,
                                        const blassay_double_complex *const A[], int64_t lda,
                                        const blassay_double_complex *const x[], int64_t incx,
                                        const blassay_double_complex *beta,
                                        blassay_double_complex *const y[], int64_t incy,
                                        int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_Z,
                                         .batch_count = batch_count,
                                         .structure = {GPU_BAND, GPU_HERMITIAN},
                                         .n = n,
                                         .k = k,
                                         .a = batched(A, lda),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_chbmv_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             int k, const blassay_complex *alpha,
                                             const blassay_complex *A, int lda, int64_t stride_a,
                                             const blassay_complex *x, int incx, int64_t stride_x,
                                             const blassay_complex *beta, blassay_complex *y,
                                             int incy, int64_t stride_y, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_C,
                                         .batch_count = batch_count,
                                         .structure = {GPU_BAND, GPU_HERMITIAN},
                                         .n = n,
                                         .k = k,
                                         .a = strided(A, lda, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_zhbmv_strided_batched(
    blassay_handle handle, blassay_fill_mode uplo, int n, int k,
    const blassay_double_complex *alpha, const blassay_double_complex *A, int lda, int64_t stride_a,
    const blassay_double_complex *x, int incx, int64_t stride_x, const blassay_double_complex *beta,
    blassay_double_complex *y, int incy, int64_t stride_y, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_Z,
                                         .batch_count = batch_count,
                                         .structure = {GPU_BAND, GPU_HERMITIAN},
                                         .n = n,
                                         .k = k,
                                         .a = strided(A, lda, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_chbmv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                int64_t n, int64_t k, const blassay_complex *alpha,
                                                const blassay_complex *A, int64_t lda,
                                                int64_t stride_a, const blassay_complex *x,
                                                int64_t incx, int64_t stride_x,
                                                const blassay_complex *beta, blassay_complex *y,
                                                int64_t incy, int64_t stride_y, int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_C,
                                         .batch_count = batch_count,
                                         .structure = {GPU_BAND, GPU_HERMITIAN},
                                         .n = n,
                                         .k = k,
                                         .a = strided(A, lda, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status
blassay_zhbmv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                 int64_t k, const blassay_double_complex *alpha,
                                 const blassay_double_complex *A, int64_t lda, int64_t stride_a,
                                 const blassay_double_complex *x, int64_t incx, int64_t stride_x,
                                 const blassay_double_complex *beta, blassay_double_complex *y,
                                 int64_t incy, int64_t stride_y, int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_Z,
                                         .batch_count = batch_count,
                                         .structure = {GPU_BAND, GPU_HERMITIAN},
                                         .n = n,
                                         .k = k,
                                         .a = strided(A, lda, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_chpmv(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const blassay_complex *alpha, const blassay_complex *A,
                             const blassay_complex *x, int incx, const blassay_complex *beta,
                             blassay_complex *y, int incy)
{
    const struct gpu_matvec_args args = {.type = GPU_C,
                                         .batch_count = 1,
                                         .structure = {GPU_PACKED, GPU_HERMITIAN},
                                         .n = n,
                                         .a = plain(A, 0),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_zhpmv(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const blassay_double_complex *alpha, const blassay_double_complex *A,
                             const blassay_double_complex *x, int incx,
                             const blassay_double_complex *beta, blassay_double_complex *y,
                             int incy)
{
    const struct gpu_matvec_args args = {.type = GPU_Z,
                                         .batch_count = 1,
                                         .structure = {GPU_PACKED, GPU_HERMITIAN},
                                         .n = n,
                                         .a = plain(A, 0),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_chpmv_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const blassay_complex *alpha, const blassay_complex *A,
                                const blassay_complex *x, int64_t incx, const blassay_complex *beta,
                                blassay_complex *y, int64_t incy)
{
    const struct gpu_matvec_args args = {.type = GPU_C,
                                         .batch_count = 1,
                                         .structure = {GPU_PACKED, GPU_HERMITIAN},
                                         .n = n,
                                         .a = plain(A, 0),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_zhpmv_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const blassay_double_complex *alpha,
                                const blassay_double_complex *A, const blassay_double_complex *x,
                                int64_t incx, const blassay_double_complex *beta,
                                blassay_double_complex *y, int64_t incy)
{
    const struct gpu_matvec_args args = {.type = GPU_Z,
                                         .batch_count = 1,
                                         .structure = {GPU_PACKED, GPU_HERMITIAN},
                                         .n = n,
                                         .a = plain(A, 0),
                                         .x = plain(x, incx),
                                         .y = plain(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_chpmv_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const blassay_complex *alpha, const blassay_complex *const A[],
                                     const blassay_complex *const x[], int incx,
                                     const blassay_complex *beta, blassay_complex *const y[],
                                     int incy, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_C,
                                         .batch_count = batch_count,
                                         .structure = {GPU_PACKED, GPU_HERMITIAN},
                                         .n = n,
                                         .a = batched(A, 0),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_zhpmv_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const blassay_double_complex *alpha,
                                     const blassay_double_complex *const A[],
                                     const blassay_double_complex *const x[], int incx,
                                     const blassay_double_complex *beta,
                                     blassay_double_complex *const y[], int incy, int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_Z,
                                         .batch_count = batch_count,
                                         .structure = {GPU_PACKED, GPU_HERMITIAN},
                                         .n = n,
                                         .a = batched(A, 0),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_chpmv_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const blassay_complex *alpha,
                                        const blassay_complex *const A[],
                                        const blassay_complex *const x[], int64_t incx,
                                        const blassay_complex *beta, blassay_complex *const y[],
                                        int64_t incy, int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_C,
                                         .batch_count = batch_count,
                                         .structure = {GPU_PACKED, GPU_HERMITIAN},
                                         .n = n,
                                         .a = batched(A, 0),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_zhpmv_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const blassay_double_complex *alpha,
                                        const blassay_double_complex *const A[],
                                        const blassay_double_complex *const x[], int64_t incx,
                                        const blassay_double_complex *beta,
                                        blassay_double_complex *const y[], int64_t incy,
                                        int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_Z,
                                         .batch_count = batch_count,
                                         .structure = {GPU_PACKED, GPU_HERMITIAN},
                                         .n = n,
                                         .a = batched(A, 0),
                                         .x = batched(x, incx),
                                         .y = batched(y, incy)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_chpmv_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             const blassay_complex *alpha, const blassay_complex *A,
                                             int64_t stride_a, const blassay_complex *x, int incx,
                                             int64_t stride_x, const blassay_complex *beta,
                                             blassay_complex *y, int incy, int64_t stride_y,
                                             int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_C,
                                         .batch_count = batch_count,
                                         .structure = {GPU_PACKED, GPU_HERMITIAN},
                                         .n = n,
                                         .a = strided(A, 0, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_zhpmv_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             const blassay_double_complex *alpha,
                                             const blassay_double_complex *A, int64_t stride_a,
                                             const blassay_double_complex *x, int incx,
                                             int64_t stride_x, const blassay_double_complex *beta,
                                             blassay_double_complex *y, int incy, int64_t stride_y,
                                             int batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_Z,
                                         .batch_count = batch_count,
                                         .structure = {GPU_PACKED, GPU_HERMITIAN},
                                         .n = n,
                                         .a = strided(A, 0, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_chpmv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                int64_t n, const blassay_complex *alpha,
                                                const blassay_complex *A, int64_t stride_a,
                                                const blassay_complex *x, int64_t incx,
                                                int64_t stride_x, const blassay_complex *beta,
                                                blassay_complex *y, int64_t incy, int64_t stride_y,
                                                int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_C,
                                         .batch_count = batch_count,
                                         .structure = {GPU_PACKED, GPU_HERMITIAN},
                                         .n = n,
                                         .a = strided(A, 0, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}

blassay_status blassay_zhpmv_strided_batched_64(
    blassay_handle handle, blassay_fill_mode uplo, int64_t n, const blassay_double_complex *alpha,
    const blassay_double_complex *A, int64_t stride_a, const blassay_double_complex *x,
    int64_t incx, int64_t stride_x, const blassay_double_complex *beta, blassay_double_complex *y,
    int64_t incy, int64_t stride_y, int64_t batch_count)
{
    const struct gpu_matvec_args args = {.type = GPU_Z,
                                         .batch_count = batch_count,
                                         .structure = {GPU_PACKED, GPU_HERMITIAN},
                                         .n = n,
                                         .a = strided(A, 0, stride_a),
                                         .x = strided(x, incx, stride_x),
                                         .y = strided(y, incy, stride_y)};
    return run_matvec(handle, 0, uplo, alpha, beta, args);
}
