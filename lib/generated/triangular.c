/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

#include "lib/internal.h"

blassay_status blassay_strmv(blassay_handle handle, blassay_fill_mode uplo, blassay_operation trans,
                             blassay_diagonal diag, int n, const float *A, int lda, float *x,
                             int incx)
{
    const struct gpu_triangular_args args = {.type = GPU_S,
                                             .batch_count = 1,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = plain(A, lda),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_dtrmv(blassay_handle handle, blassay_fill_mode uplo, blassay_operation trans,
                             blassay_diagonal diag, int n, const double *A, int lda, double *x,
                             int incx)
{
    const struct gpu_triangular_args args = {.type = GPU_D,
                                             .batch_count = 1,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = plain(A, lda),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ctrmv(blassay_handle handle, blassay_fill_mode uplo, blassay_operation trans,
                             blassay_diagonal diag, int n, const blassay_complex *A, int lda,
                             blassay_complex *x, int incx)
{
    const struct gpu_triangular_args args = {.type = GPU_C,
                                             .batch_count = 1,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = plain(A, lda),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ztrmv(blassay_handle handle, blassay_fill_mode uplo, blassay_operation trans,
                             blassay_diagonal diag, int n, const blassay_double_complex *A, int lda,
                             blassay_double_complex *x, int incx)
{
    const struct gpu_triangular_args args = {.type = GPU_Z,
                                             .batch_count = 1,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = plain(A, lda),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_strmv_64(blassay_handle handle, blassay_fill_mode uplo,
                                blassay_operation trans, blassay_diagonal diag, int64_t n,
                                const float *A, int64_t lda, float *x, int64_t incx)
{
    const struct gpu_triangular_args args = {.type = GPU_S,
                                             .batch_count = 1,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = plain(A, lda),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_dtrmv_64(blassay_handle handle, blassay_fill_mode uplo,
                                blassay_operation trans, blassay_diagonal diag, int64_t n,
                                const double *A, int64_t lda, double *x, int64_t incx)
{
    const struct gpu_triangular_args args = {.type = GPU_D,
                                             .batch_count = 1,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = plain(A, lda),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ctrmv_64(blassay_handle handle, blassay_fill_mode uplo,
                                blassay_operation trans, blassay_diagonal diag, int64_t n,
                                const blassay_complex *A, int64_t lda, blassay_complex *x,
                                int64_t incx)
{
    const struct gpu_triangular_args args = {.type = GPU_C,
                                             .batch_count = 1,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = plain(A, lda),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ztrmv_64(blassay_handle handle, blassay_fill_mode uplo,
                                blassay_operation trans, blassay_diagonal diag, int64_t n,
                                const blassay_double_complex *A, int64_t lda,
                                blassay_double_complex *x, int64_t incx)
{
    const struct gpu_triangular_args args = {.type = GPU_Z,
                                             .batch_count = 1,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = plain(A, lda),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_strmv_batched(blassay_handle handle, blassay_fill_mode uplo,
                                     blassay_operation trans, blassay_diagonal diag, int n,
                                     const float *const A[], int lda, float *const x[], int incx,
                                     int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_S,
                                             .batch_count = batch_count,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = batched(A, lda),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_dtrmv_batched(blassay_handle handle, blassay_fill_mode uplo,
                                     blassay_operation trans, blassay_diagonal diag, int n,
                                     const double *const A[], int lda, double *const x[], int incx,
                                     int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_D,
                                             .batch_count = batch_count,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = batched(A, lda),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ctrmv_batched(blassay_handle handle, blassay_fill_mode uplo,
                                     blassay_operation trans, blassay_diagonal diag, int n,
                                     const blassay_complex *const A[], int lda,
                                     blassay_complex *const x[], int incx, int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_C,
                                             .batch_count = batch_count,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = batched(A, lda),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ztrmv_batched(blassay_handle handle, blassay_fill_mode uplo,
                                     blassay_operation trans, blassay_diagonal diag, int n,
                                     const blassay_double_complex *const A[], int lda,
                                     blassay_double_complex *const x[], int incx, int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_Z,
                                             .batch_count = batch_count,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = batched(A, lda),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_strmv_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                        blassay_operation trans, blassay_diagonal diag, int64_t n,
                                        const float *const A[], int64_t lda, float *const x[],
                                        int64_t incx, int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_S,
                                             .batch_count = batch_count,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = batched(A, lda),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_dtrmv_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                        blassay_operation trans, blassay_diagonal diag, int64_t n,
                                        const double *const A[], int64_t lda, double *const x[],
                                        int64_t incx, int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_D,
                                             .batch_count = batch_count,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = batched(A, lda),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ctrmv_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                        blassay_operation trans, blassay_diagonal diag, int64_t n,
                                        const blassay_complex *const A[], int64_t lda,
                                        blassay_complex *const x[], int64_t incx,
                                        int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_C,
                                             .batch_count = batch_count,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = batched(A, lda),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ztrmv_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                        blassay_operation trans, blassay_diagonal diag, int64_t n,
                                        const blassay_double_complex *const A[], int64_t lda,
                                        blassay_double_complex *const x[], int64_t incx,
                                        int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_Z,
                                             .batch_count = batch_count,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = batched(A, lda),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_strmv_strided_batched(blassay_handle handle, blassay_fill_mode uplo,
                                             blassay_operation trans, blassay_diagonal diag, int n,
                                             const float *A, int lda, int64_t stride_a, float *x,
                                             int incx, int64_t stride_x, int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_S,
                                             .batch_count = batch_count,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = strided(A, lda, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_dtrmv_strided_batched(blassay_handle handle, blassay_fill_mode uplo,
                                             blassay_operation trans, blassay_diagonal diag, int n,
                                             const double *A, int lda, int64_t stride_a, double *x,
                                             int incx, int64_t stride_x, int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_D,
                                             .batch_count = batch_count,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = strided(A, lda, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ctrmv_strided_batched(blassay_handle handle, blassay_fill_mode uplo,
                                             blassay_operation trans, blassay_diagonal diag, int n,
                                             const blassay_complex *A, int lda, int64_t stride_a,
                                             blassay_complex *x, int incx, int64_t stride_x,
                                             int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_C,
                                             .batch_count = batch_count,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = strided(A, lda, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ztrmv_strided_batched(blassay_handle handle, blassay_fill_mode uplo,
                                             blassay_operation trans, blassay_diagonal diag, int n,
                                             const blassay_double_complex *A, int lda,
                                             int64_t stride_a, blassay_double_complex *x, int incx,
                                             int64_t stride_x, int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_Z,
                                             .batch_count = batch_count,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = strided(A, lda, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_strmv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                blassay_operation trans, blassay_diagonal diag,
                                                int64_t n, const float *A, int64_t lda,
                                                int64_t stride_a, float *x, int64_t incx,
                                                int64_t stride_x, int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_S,
                                             .batch_count = batch_count,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = strided(A, lda, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_dtrmv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                blassay_operation trans, blassay_diagonal diag,
                                                int64_t n, const double *A, int64_t lda,
                                                int64_t stride_a, double *x, int64_t incx,
                                                int64_t stride_x, int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_D,
                                             .batch_count = batch_count,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = strided(A, lda, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ctrmv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                blassay_operation trans, blassay_diagonal diag,
                                                int64_t n, const blassay_complex *A, int64_t lda,
                                                int64_t stride_a, blassay_complex *x, int64_t incx,
                                                int64_t stride_x, int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_C,
                                             .batch_count = batch_count,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = strided(A, lda, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ztrmv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                blassay_operation trans, blassay_diagonal diag,
                                                int64_t n, const blassay_double_complex *A,
                                                int64_t lda, int64_t stride_a,
                                                blassay_double_complex *x, int64_t incx,
                                                int64_t stride_x, int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_Z,
                                             .batch_count = batch_count,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = strided(A, lda, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_stbmv(blassay_handle handle, blassay_fill_mode uplo, blassay_operation trans,
                             blassay_diagonal diag, int n, int k, const float *A, int lda, float *x,
                             int incx)
{
    const struct gpu_triangular_args args = {.type = GPU_S,
                                             .batch_count = 1,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = plain(A, lda),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_dtbmv(blassay_handle handle, blassay_fill_mode uplo, blassay_operation trans,
                             blassay_diagonal diag, int n, int k, const double *A, int lda,
                             double *x, int incx)
{
    const struct gpu_triangular_args args = {.type = GPU_D,
                                             .batch_count = 1,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = plain(A, lda),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ctbmv(blassay_handle handle, blassay_fill_mode uplo, blassay_operation trans,
                             blassay_diagonal diag, int n, int k, const blassay_complex *A, int lda,
                             blassay_complex *x, int incx)
{
    const struct gpu_triangular_args args = {.type = GPU_C,
                                             .batch_count = 1,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = plain(A, lda),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ztbmv(blassay_handle handle, blassay_fill_mode uplo, blassay_operation trans,
                             blassay_diagonal diag, int n, int k, const blassay_double_complex *A,
                             int lda, blassay_double_complex *x, int incx)
{
    const struct gpu_triangular_args args = {.type = GPU_Z,
                                             .batch_count = 1,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = plain(A, lda),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_stbmv_64(blassay_handle handle, blassay_fill_mode uplo,
                                blassay_operation trans, blassay_diagonal diag, int64_t n,
                                int64_t k, const float *A, int64_t lda, float *x, int64_t incx)
{
    const struct gpu_triangular_args args = {.type = GPU_S,
                                             .batch_count = 1,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = plain(A, lda),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_dtbmv_64(blassay_handle handle, blassay_fill_mode uplo,
                                blassay_operation trans, blassay_diagonal diag, int64_t n,
                                int64_t k, const double *A, int64_t lda, double *x, int64_t incx)
{
    const struct gpu_triangular_args args = {.type = GPU_D,
                                             .batch_count = 1,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = plain(A, lda),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ctbmv_64(blassay_handle handle, blassay_fill_mode uplo,
                                blassay_operation trans, blassay_diagonal diag, int64_t n,
                                int64_t k, const blassay_complex *A, int64_t lda,
                                blassay_complex *x, int64_t incx)
{
    const struct gpu_triangular_args args = {.type = GPU_C,
                                             .batch_count = 1,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = plain(A, lda),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ztbmv_64(blassay_handle handle, blassay_fill_mode uplo,
                                blassay_operation trans, blassay_diagonal diag, int64_t n,
                                int64_t k, const blassay_double_complex *A, int64_t lda,
                                blassay_double_complex *x, int64_t incx)
{
    const struct gpu_triangular_args args = {.type = GPU_Z,
                                             .batch_count = 1,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = plain(A, lda),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_stbmv_batched(blassay_handle handle, blassay_fill_mode uplo,
                                     blassay_operation trans, blassay_diagonal diag, int n, int k,
                                     const float *const A[], int lda, float *const x[], int incx,
                                     int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_S,
                                             .batch_count = batch_count,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = batched(A, lda),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_dtbmv_batched(blassay_handle handle, blassay_fill_mode uplo,
                                     blassay_operation trans, blassay_diagonal diag, int n, int k,
                                     const double *const A[], int lda, double *const x[], int incx,
                                     int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_D,
                                             .batch_count = batch_count,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = batched(A, lda),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ctbmv_batched(blassay_handle handle, blassay_fill_mode uplo,
                                     blassay_operation trans, blassay_diagonal diag, int n, int k,
                                     const blassay_complex *const A[], int lda,
                                     blassay_complex *const x[], int incx, int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_C,
                                             .batch_count = batch_count,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = batched(A, lda),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ztbmv_batched(blassay_handle handle, blassay_fill_mode uplo,
                                     blassay_operation trans, blassay_diagonal diag, int n, int k,
                                     const blassay_double_complex *const A[], int lda,
                                     blassay_double_complex *const x[], int incx, int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_Z,
                                             .batch_count = batch_count,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = batched(A, lda),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_stbmv_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                        blassay_operation trans, blassay_diagonal diag, int64_t n,
                                        int64_t k, const float *const A[], int64_t lda,
                                        float *const x[], int64_t incx, int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_S,
                                             .batch_count = batch_count,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = batched(A, lda),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_dtbmv_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                        blassay_operation trans, blassay_diagonal diag, int64_t n,
                                        int64_t k, const double *const A[], int64_t lda,
                                        double *const x[], int64_t incx, int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_D,
                                             .batch_count = batch_count,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = batched(A, lda),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ctbmv_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                        blassay_operation trans, blassay_diagonal diag, int64_t n,
                                        int64_t k, const blassay_complex *const A[], int64_t lda,
                                        blassay_complex *const x[], int64_t incx,
                                        int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_C,
                                             .batch_count = batch_count,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = batched(A, lda),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ztbmv_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                        blassay_operation trans, blassay_diagonal diag, int64_t n,
                                        int64_t k, const blassay_double_complex *const A[],
                                        int64_t lda, blassay_double_complex *const x[],
                                        int64_t incx, int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_Z,
                                             .batch_count = batch_count,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = batched(A, lda),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_stbmv_strided_batched(blassay_handle handle, blassay_fill_mode uplo,
                                             blassay_operation trans, blassay_diagonal diag, int n,
                                             int k, const float *A, int lda, int64_t stride_a,
                                             float *x, int incx, int64_t stride_x, int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_S,
                                             .batch_count = batch_count,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = strided(A, lda, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_dtbmv_strided_batched(blassay_handle handle, blassay_fill_mode uplo,
                                             blassay_operation trans, blassay_diagonal diag, int n,
                                             int k, const double *A, int lda, int64_t stride_a,
                                             double *x, int incx, int64_t stride_x, int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_D,
                                             .batch_count = batch_count,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = strided(A, lda, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ctbmv_strided_batched(blassay_handle handle, blassay_fill_mode uplo,
                                             blassay_operation trans, blassay_diagonal diag, int n,
                                             int k, const blassay_complex *A, int lda,
                                             int64_t stride_a, blassay_complex *x, int incx,
                                             int64_t stride_x, int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_C,
                                             .batch_count = batch_count,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = strided(A, lda, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ztbmv_strided_batched(blassay_handle handle, blassay_fill_mode uplo,
                                             blassay_operation trans, blassay_diagonal diag, int n,
                                             int k, const blassay_double_complex *A, int lda,
                                             int64_t stride_a, blassay_double_complex *x, int incx,
                                             int64_t stride_x, int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_Z,
                                             .batch_count = batch_count,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = strided(A, lda, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_stbmv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                blassay_operation trans, blassay_diagonal diag,
                                                int64_t n, int64_t k, const float *A, int64_t lda,
                                                int64_t stride_a, float *x, int64_t incx,
                                                int64_t stride_x, int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_S,
                                             .batch_count = batch_count,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = strided(A, lda, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_dtbmv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                blassay_operation trans, blassay_diagonal diag,
                                                int64_t n, int64_t k, const double *A, int64_t lda,
                                                int64_t stride_a, double *x, int64_t incx,
                                                int64_t stride_x, int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_D,
                                             .batch_count = batch_count,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = strided(A, lda, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ctbmv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                blassay_operation trans, blassay_diagonal diag,
                                                int64_t n, int64_t k, const blassay_complex *A,
                                                int64_t lda, int64_t stride_a, blassay_complex *x,
                                                int64_t incx, int64_t stride_x, int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_C,
                                             .batch_count = batch_count,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = strided(A, lda, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ztbmv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                blassay_operation trans, blassay_diagonal diag,
                                                int64_t n, int64_t k,
                                                const blassay_double_complex *A, int64_t lda,
                                                int64_t stride_a, blassay_double_complex *x,
                                                int64_t incx, int64_t stride_x, int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_Z,
                                             .batch_count = batch_count,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = strided(A, lda, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_stpmv(blassay_handle handle, blassay_fill_mode uplo, blassay_operation trans,
                             blassay_diagonal diag, int n, const float *A, float *x, int incx)
{
    const struct gpu_triangular_args args = {.type = GPU_S,
                                             .batch_count = 1,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = plain(A, 0),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_dtpmv(blassay_handle handle, blassay_fill_mode uplo, blassay_operation trans,
                             blassay_diagonal diag, int n, const double *A, double *x, int incx)
{
    const struct gpu_triangular_args args = {.type = GPU_D,
                                             .batch_count = 1,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = plain(A, 0),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ctpmv(blassay_handle handle, blassay_fill_mode uplo, blassay_operation trans,
                             blassay_diagonal diag, int n, const blassay_complex *A,
                             blassay_complex *x, int incx)
{
    const struct gpu_triangular_args args = {.type = GPU_C,
                                             .batch_count = 1,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = plain(A, 0),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ztpmv(blassay_handle handle, blassay_fill_mode uplo, blassay_operation trans,
                             blassay_diagonal diag, int n, const blassay_double_complex *A,
                             blassay_double_complex *x, int incx)
{
    const struct gpu_triangular_args args = {.type = GPU_Z,
                                             .batch_count = 1,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = plain(A, 0),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_stpmv_64(blassay_handle handle, blassay_fill_mode uplo,
                                blassay_operation trans, blassay_diagonal diag, int64_t n,
                                const float *A, float *x, int64_t incx)
{
    const struct gpu_triangular_args args = {.type = GPU_S,
                                             .batch_count = 1,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = plain(A, 0),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_dtpmv_64(blassay_handle handle, blassay_fill_mode uplo,
                                blassay_operation trans, blassay_diagonal diag, int64_t n,
                                const double *A, double *x, int64_t incx)
{
    const struct gpu_triangular_args args = {.type = GPU_D,
                                             .batch_count = 1,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = plain(A, 0),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ctpmv_64(blassay_handle handle, blassay_fill_mode uplo,
                                blassay_operation trans, blassay_diagonal diag, int64_t n,
                                const blassay_complex *A, blassay_complex *x, int64_t incx)
{
    const struct gpu_triangular_args args = {.type = GPU_C,
                                             .batch_count = 1,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = plain(A, 0),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ztpmv_64(blassay_handle handle, blassay_fill_mode uplo,
                                blassay_operation trans, blassay_diagonal diag, int64_t n,
                                const blassay_double_complex *A, blassay_double_complex *x,
                                int64_t incx)
{
    const struct gpu_triangular_args args = {.type = GPU_Z,
                                             .batch_count = 1,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = plain(A, 0),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_stpmv_batched(blassay_handle handle, blassay_fill_mode uplo,
                                     blassay_operation trans, blassay_diagonal diag, int n,
                                     const float *const A[], float *const x[], int incx,
                                     int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_S,
                                             .batch_count = batch_count,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = batched(A, 0),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_dtpmv_batched(blassay_handle handle, blassay_fill_mode uplo,
                                     blassay_operation trans, blassay_diagonal diag, int n,
                                     const double *const A[], double *const x[], int incx,
                                     int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_D,
                                             .batch_count = batch_count,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = batched(A, 0),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ctpmv_batched(blassay_handle handle, blassay_fill_mode uplo,
                                     blassay_operation trans, blassay_diagonal diag, int n,
                                     const blassay_complex *const A[], blassay_complex *const x[],
                                     int incx, int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_C,
                                             .batch_count = batch_count,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = batched(A, 0),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ztpmv_batched(blassay_handle handle, blassay_fill_mode uplo,
                                     blassay_operation trans, blassay_diagonal diag, int n,
                                     const blassay_double_complex *const A[],
                                     blassay_double_complex *const x[], int incx, int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_Z,
                                             .batch_count = batch_count,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = batched(A, 0),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_stpmv_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                        blassay_operation trans, blassay_diagonal diag, int64_t n,
                                        const float *const A[], float *const x[], int64_t incx,
                                        int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_S,
                                             .batch_count = batch_count,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = batched(A, 0),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_dtpmv_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                        blassay_operation trans, blassay_diagonal diag, int64_t n,
                                        const double *const A[], double *const x[], int64_t incx,
                                        int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_D,
                                             .batch_count = batch_count,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = batched(A, 0),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ctpmv_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                        blassay_operation trans, blassay_diagonal diag, int64_t n,
                                        const blassay_complex *const A[],
                                        blassay_complex *const x[], int64_t incx,
                                        int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_C,
                                             .batch_count = batch_count,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = batched(A, 0),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ztpmv_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                        blassay_operation trans, blassay_diagonal diag, int64_t n,
                                        const blassay_double_complex *const A[],
                                        blassay_double_complex *const x[], int64_t incx,
                                        int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_Z,
                                             .batch_count = batch_count,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = batched(A, 0),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_stpmv_strided_batched(blassay_handle handle, blassay_fill_mode uplo,
                                             blassay_operation trans, blassay_diagonal diag, int n,
                                             const float *A, int64_t stride_a, float *x, int incx,
                                             int64_t stride_x, int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_S,
                                             .batch_count = batch_count,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = strided(A, 0, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_dtpmv_strided_batched(blassay_handle handle, blassay_fill_mode uplo,
                                             blassay_operation trans, blassay_diagonal diag, int n,
                                             const double *A, int64_t stride_a, double *x, int incx,
                                             int64_t stride_x, int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_D,
                                             .batch_count = batch_count,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = strided(A, 0, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ctpmv_strided_batched(blassay_handle handle, blassay_fill_mode uplo,
                                             blassay_operation trans, blassay_diagonal diag, int n,
                                             const blassay_complex *A, int64_t stride_a,
                                             blassay_complex *x, int incx, int64_t stride_x,
                                             int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_C,
                                             .batch_count = batch_count,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = strided(A, 0, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ztpmv_strided_batched(blassay_handle handle, blassay_fill_mode uplo,
                                             blassay_operation trans, blassay_diagonal diag, int n,
                                             const blassay_double_complex *A, int64_t stride_a,
                                             blassay_double_complex *x, int incx, int64_t stride_x,
                                             int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_Z,
                                             .batch_count = batch_count,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = strided(A, 0, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_stpmv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                blassay_operation trans, blassay_diagonal diag,
                                                int64_t n, const float *A, int64_t stride_a,
                                                float *x, int64_t incx, int64_t stride_x,
                                                int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_S,
                                             .batch_count = batch_count,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = strided(A, 0, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_dtpmv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                blassay_operation trans, blassay_diagonal diag,
                                                int64_t n, const double *A, int64_t stride_a,
                                                double *x, int64_t incx, int64_t stride_x,
                                                int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_D,
                                             .batch_count = batch_count,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = strided(A, 0, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ctpmv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                blassay_operation trans, blassay_diagonal diag,
                                                int64_t n, const blassay_complex *A,
                                                int64_t stride_a, blassay_complex *x, int64_t incx,
                                                int64_t stride_x, int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_C,
                                             .batch_count = batch_count,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = strided(A, 0, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ztpmv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                blassay_operation trans, blassay_diagonal diag,
                                                int64_t n, const blassay_double_complex *A,
                                                int64_t stride_a, blassay_double_complex *x,
                                                int64_t incx, int64_t stride_x, int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_Z,
                                             .batch_count = batch_count,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = strided(A, 0, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_strsv(blassay_handle handle, blassay_fill_mode uplo, blassay_operation trans,
                             blassay_diagonal diag, int n, const float *A, int lda, float *x,
                             int incx)
{
    const struct gpu_triangular_args args = {.type = GPU_S,
                                             .solves = true,
                                             .batch_count = 1,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = plain(A, lda),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_dtrsv(blassay_handle handle, blassay_fill_mode uplo, blassay_operation trans,
                             blassay_diagonal diag, int n, const double *A, int lda, double *x,
                             int incx)
{
    const struct gpu_triangular_args args = {.type = GPU_D,
                                             .solves = true,
                                             .batch_count = 1,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = plain(A, lda),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ctrsv(blassay_handle handle, blassay_fill_mode uplo, blassay_operation trans,
                             blassay_diagonal diag, int n, const blassay_complex *A, int lda,
                             blassay_complex *x, int incx)
{
    const struct gpu_triangular_args args = {.type = GPU_C,
                                             .solves = true,
                                             .batch_count = 1,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = plain(A, lda),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ztrsv(blassay_handle handle, blassay_fill_mode uplo, blassay_operation trans,
                             blassay_diagonal diag, int n, const blassay_double_complex *A, int lda,
                             blassay_double_complex *x, int incx)
{
    const struct gpu_triangular_args args = {.type = GPU_Z,
                                             .solves = true,
                                             .batch_count = 1,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = plain(A, lda),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_strsv_64(blassay_handle handle, blassay_fill_mode uplo,
                                blassay_operation trans, blassay_diagonal diag, int64_t n,
                                const float *A, int64_t lda, float *x, int64_t incx)
{
    const struct gpu_triangular_args args = {.type = GPU_S,
                                             .solves = true,
                                             .batch_count = 1,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = plain(A, lda),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_dtrsv_64(blassay_handle handle, blassay_fill_mode uplo,
                                blassay_operation trans, blassay_diagonal diag, int64_t n,
                                const double *A, int64_t lda, double *x, int64_t incx)
{
    const struct gpu_triangular_args args = {.type = GPU_D,
                                             .solves = true,
                                             .batch_count = 1,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = plain(A, lda),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ctrsv_64(blassay_handle handle, blassay_fill_mode uplo,
                                blassay_operation trans, blassay_diagonal diag, int64_t n,
                                const blassay_complex *A, int64_t lda, blassay_complex *x,
                                int64_t incx)
{
    const struct gpu_triangular_args args = {.type = GPU_C,
                                             .solves = true,
                                             .batch_count = 1,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = plain(A, lda),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ztrsv_64(blassay_handle handle, blassay_fill_mode uplo,
                                blassay_operation trans, blassay_diagonal diag, int64_t n,
                                const blassay_double_complex *A, int64_t lda,
                                blassay_double_complex *x, int64_t incx)
{
    const struct gpu_triangular_args args = {.type = GPU_Z,
                                             .solves = true,
                                             .batch_count = 1,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = plain(A, lda),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_strsv_batched(blassay_handle handle, blassay_fill_mode uplo,
                                     blassay_operation trans, blassay_diagonal diag, int n,
                                     const float *const A[], int lda, float *const x[], int incx,
                                     int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_S,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = batched(A, lda),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_dtrsv_batched(blassay_handle handle, blassay_fill_mode uplo,
                                     blassay_operation trans, blassay_diagonal diag, int n,
                                     const double *const A[], int lda, double *const x[], int incx,
                                     int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_D,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = batched(A, lda),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ctrsv_batched(blassay_handle handle, blassay_fill_mode uplo,
                                     blassay_operation trans, blassay_diagonal diag, int n,
                                     const blassay_complex *const A[], int lda,
                                     blassay_complex *const x[], int incx, int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_C,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = batched(A, lda),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ztrsv_batched(blassay_handle handle, blassay_fill_mode uplo,
                                     blassay_operation trans, blassay_diagonal diag, int n,
                                     const blassay_double_complex *const A[], int lda,
                                     blassay_double_complex *const x[], int incx, int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_Z,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = batched(A, lda),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_strsv_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                        blassay_operation trans, blassay_diagonal diag, int64_t n,
                                        const float *const A[], int64_t lda, float *const x[],
                                        int64_t incx, int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_S,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = batched(A, lda),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_dtrsv_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                        blassay_operation trans, blassay_diagonal diag, int64_t n,
                                        const double *const A[], int64_t lda, double *const x[],
                                        int64_t incx, int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_D,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = batched(A, lda),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ctrsv_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                        blassay_operation trans, blassay_diagonal diag, int64_t n,
                                        const blassay_complex *const A[], int64_t lda,
                                        blassay_complex *const x[], int64_t incx,
                                        int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_C,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = batched(A, lda),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ztrsv_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                        blassay_operation trans, blassay_diagonal diag, int64_t n,
                                        const blassay_double_complex *const A[], int64_t lda,
                                        blassay_double_complex *const x[], int64_t incx,
                                        int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_Z,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = batched(A, lda),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_strsv_strided_batched(blassay_handle handle, blassay_fill_mode uplo,
                                             blassay_operation trans, blassay_diagonal diag, int n,
                                             const float *A, int lda, int64_t stride_a, float *x,
                                             int incx, int64_t stride_x, int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_S,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = strided(A, lda, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_dtrsv_strided_batched(blassay_handle handle, blassay_fill_mode uplo,
                                             blassay_operation trans, blassay_diagonal diag, int n,
                                             const double *A, int lda, int64_t stride_a, double *x,
                                             int incx, int64_t stride_x, int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_D,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = strided(A, lda, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ctrsv_strided_batched(blassay_handle handle, blassay_fill_mode uplo,
                                             blassay_operation trans, blassay_diagonal diag, int n,
                                             const blassay_complex *A, int lda, int64_t stride_a,
                                             blassay_complex *x, int incx, int64_t stride_x,
                                             int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_C,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = strided(A, lda, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ztrsv_strided_batched(blassay_handle handle, blassay_fill_mode uplo,
                                             blassay_operation trans, blassay_diagonal diag, int n,
                                             const blassay_double_complex *A, int lda,
                                             int64_t stride_a, blassay_double_complex *x, int incx,
                                             int64_t stride_x, int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_Z,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = strided(A, lda, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_strsv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                blassay_operation trans, blassay_diagonal diag,
                                                int64_t n, const float *A, int64_t lda,
                                                int64_t stride_a, float *x, int64_t incx,
                                                int64_t stride_x, int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_S,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = strided(A, lda, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_dtrsv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                blassay_operation trans, blassay_diagonal diag,
                                                int64_t n, const double *A, int64_t lda,
                                                int64_t stride_a, double *x, int64_t incx,
                                                int64_t stride_x, int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_D,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = strided(A, lda, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ctrsv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                blassay_operation trans, blassay_diagonal diag,
                                                int64_t n, const blassay_complex *A, int64_t lda,
                                                int64_t stride_a, blassay_complex *x, int64_t incx,
                                                int64_t stride_x, int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_C,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = strided(A, lda, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ztrsv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                blassay_operation trans, blassay_diagonal diag,
                                                int64_t n, const blassay_double_complex *A,
                                                int64_t lda, int64_t stride_a,
                                                blassay_double_complex *x, int64_t incx,
                                                int64_t stride_x, int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_Z,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_FULL, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = strided(A, lda, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_stbsv(blassay_handle handle, blassay_fill_mode uplo, blassay_operation trans,
                             blassay_diagonal diag, int n, int k, const float *A, int lda, float *x,
                             int incx)
{
    const struct gpu_triangular_args args = {.type = GPU_S,
                                             .solves = true,
                                             .batch_count = 1,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = plain(A, lda),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_dtbsv(blassay_handle handle, blassay_fill_mode uplo, blassay_operation trans,
                             blassay_diagonal diag, int n, int k, const double *A, int lda,
                             double *x, int incx)
{
    const struct gpu_triangular_args args = {.type = GPU_D,
                                             .solves = true,
                                             .batch_count = 1,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = plain(A, lda),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ctbsv(blassay_handle handle, blassay_fill_mode uplo, blassay_operation trans,
                             blassay_diagonal diag, int n, int k, const blassay_complex *A, int lda,
                             blassay_complex *x, int incx)
{
    const struct gpu_triangular_args args = {.type = GPU_C,
                                             .solves = true,
                                             .batch_count = 1,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = plain(A, lda),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ztbsv(blassay_handle handle, blassay_fill_mode uplo, blassay_operation trans,
                             blassay_diagonal diag, int n, int k, const blassay_double_complex *A,
                             int lda, blassay_double_complex *x, int incx)
{
    const struct gpu_triangular_args args = {.type = GPU_Z,
                                             .solves = true,
                                             .batch_count = 1,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = plain(A, lda),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_stbsv_64(blassay_handle handle, blassay_fill_mode uplo,
                                blassay_operation trans, blassay_diagonal diag, int64_t n,
                                int64_t k, const float *A, int64_t lda, float *x, int64_t incx)
{
    const struct gpu_triangular_args args = {.type = GPU_S,
                                             .solves = true,
                                             .batch_count = 1,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = plain(A, lda),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_dtbsv_64(blassay_handle handle, blassay_fill_mode uplo,
                                blassay_operation trans, blassay_diagonal diag, int64_t n,
                                int64_t k, const double *A, int64_t lda, double *x, int64_t incx)
{
    const struct gpu_triangular_args args = {.type = GPU_D,
                                             .solves = true,
                                             .batch_count = 1,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = plain(A, lda),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ctbsv_64(blassay_handle handle, blassay_fill_mode uplo,
                                blassay_operation trans, blassay_diagonal diag, int64_t n,
                                int64_t k, const blassay_complex *A, int64_t lda,
                                blassay_complex *x, int64_t incx)
{
    const struct gpu_triangular_args args = {.type = GPU_C,
                                             .solves = true,
                                             .batch_count = 1,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = plain(A, lda),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ztbsv_64(blassay_handle handle, blassay_fill_mode uplo,
                                blassay_operation trans, blassay_diagonal diag, int64_t n,
                                int64_t k, const blassay_double_complex *A, int64_t lda,
                                blassay_double_complex *x, int64_t incx)
{
    const struct gpu_triangular_args args = {.type = GPU_Z,
                                             .solves = true,
                                             .batch_count = 1,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = plain(A, lda),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_stbsv_batched(blassay_handle handle, blassay_fill_mode uplo,
                                     blassay_operation trans, blassay_diagonal diag, int n, int k,
                                     const float *const A[], int lda, float *const x[], int incx,
                                     int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_S,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = batched(A, lda),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_dtbsv_batched(blassay_handle handle, blassay_fill_mode uplo,
                                     blassay_operation trans, blassay_diagonal diag, int n, int k,
                                     const double *const A[], int lda, double *const x[], int incx,
                                     int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_D,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = batched(A, lda),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ctbsv_batched(blassay_handle handle, blassay_fill_mode uplo,
                                     blassay_operation trans, blassay_diagonal diag, int n, int k,
                                     const blassay_complex *const A[], int lda,
                                     blassay_complex *const x[], int incx, int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_C,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = batched(A, lda),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ztbsv_batched(blassay_handle handle, blassay_fill_mode uplo,
                                     blassay_operation trans, blassay_diagonal diag, int n, int k,
                                     const blassay_double_complex *const A[], int lda,
                                     blassay_double_complex *const x[], int incx, int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_Z,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = batched(A, lda),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_stbsv_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                        blassay_operation trans, blassay_diagonal diag, int64_t n,
                                        int64_t k, const float *const A[], int64_t lda,
                                        float *const x[], int64_t incx, int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_S,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = batched(A, lda),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_dtbsv_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                        blassay_operation trans, blassay_diagonal diag, int64_t n,
                                        int64_t k, const double *const A[], int64_t lda,
                                        double *const x[], int64_t incx, int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_D,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = batched(A, lda),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ctbsv_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                        blassay_operation trans, blassay_diagonal diag, int64_t n,
                                        int64_t k, const blassay_complex *const A[], int64_t lda,
                                        blassay_complex *const x[], int64_t incx,
                                        int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_C,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = batched(A, lda),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ztbsv_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                        blassay_operation trans, blassay_diagonal diag, int64_t n,
                                        int64_t k, const blassay_double_complex *const A[],
                                        int64_t lda, blassay_double_complex *const x[],
                                        int64_t incx, int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_Z,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = batched(A, lda),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_stbsv_strided_batched(blassay_handle handle, blassay_fill_mode uplo,
                                             blassay_operation trans, blassay_diagonal diag, int n,
                                             int k, const float *A, int lda, int64_t stride_a,
                                             float *x, int incx, int64_t stride_x, int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_S,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = strided(A, lda, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_dtbsv_strided_batched(blassay_handle handle, blassay_fill_mode uplo,
                                             blassay_operation trans, blassay_diagonal diag, int n,
                                             int k, const double *A, int lda, int64_t stride_a,
                                             double *x, int incx, int64_t stride_x, int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_D,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = strided(A, lda, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ctbsv_strided_batched(blassay_handle handle, blassay_fill_mode uplo,
                                             blassay_operation trans, blassay_diagonal diag, int n,
                                             int k, const blassay_complex *A, int lda,
                                             int64_t stride_a, blassay_complex *x, int incx,
                                             int64_t stride_x, int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_C,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = strided(A, lda, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ztbsv_strided_batched(blassay_handle handle, blassay_fill_mode uplo,
                                             blassay_operation trans, blassay_diagonal diag, int n,
                                             int k, const blassay_double_complex *A, int lda,
                                             int64_t stride_a, blassay_double_complex *x, int incx,
                                             int64_t stride_x, int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_Z,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = strided(A, lda, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_stbsv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                blassay_operation trans, blassay_diagonal diag,
                                                int64_t n, int64_t k, const float *A, int64_t lda,
                                                int64_t stride_a, float *x, int64_t incx,
                                                int64_t stride_x, int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_S,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = strided(A, lda, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_dtbsv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                blassay_operation trans, blassay_diagonal diag,
                                                int64_t n, int64_t k, const double *A, int64_t lda,
                                                int64_t stride_a, double *x, int64_t incx,
                                                int64_t stride_x, int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_D,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = strided(A, lda, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ctbsv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                blassay_operation trans, blassay_diagonal diag,
                                                int64_t n, int64_t k, const blassay_complex *A,
                                                int64_t lda, int64_t stride_a, blassay_complex *x,
                                                int64_t incx, int64_t stride_x, int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_C,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = strided(A, lda, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ztbsv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                blassay_operation trans, blassay_diagonal diag,
                                                int64_t n, int64_t k,
                                                const blassay_double_complex *A, int64_t lda,
                                                int64_t stride_a, blassay_double_complex *x,
                                                int64_t incx, int64_t stride_x, int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_Z,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_BAND, GPU_TRIANGULAR},
                                             .n = n,
                                             .k = k,
                                             .a = strided(A, lda, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_stpsv(blassay_handle handle, blassay_fill_mode uplo, blassay_operation trans,
                             blassay_diagonal diag, int n, const float *A, float *x, int incx)
{
    const struct gpu_triangular_args args = {.type = GPU_S,
                                             .solves = true,
                                             .batch_count = 1,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = plain(A, 0),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_dtpsv(blassay_handle handle, blassay_fill_mode uplo, blassay_operation trans,
                             blassay_diagonal diag, int n, const double *A, double *x, int incx)
{
    const struct gpu_triangular_args args = {.type = GPU_D,
                                             .solves = true,
                                             .batch_count = 1,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = plain(A, 0),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ctpsv(blassay_handle handle, blassay_fill_mode uplo, blassay_operation trans,
                             blassay_diagonal diag, int n, const blassay_complex *A,
                             blassay_complex *x, int incx)
{
    const struct gpu_triangular_args args = {.type = GPU_C,
                                             .solves = true,
                                             .batch_count = 1,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = plain(A, 0),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ztpsv(blassay_handle handle, blassay_fill_mode uplo, blassay_operation trans,
                             blassay_diagonal diag, int n, const blassay_double_complex *A,
                             blassay_double_complex *x, int incx)
{
    const struct gpu_triangular_args args = {.type = GPU_Z,
                                             .solves = true,
                                             .batch_count = 1,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = plain(A, 0),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_stpsv_64(blassay_handle handle, blassay_fill_mode uplo,
                                blassay_operation trans, blassay_diagonal diag, int64_t n,
                                const float *A, float *x, int64_t incx)
{
    const struct gpu_triangular_args args = {.type = GPU_S,
                                             .solves = true,
                                             .batch_count = 1,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = plain(A, 0),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_dtpsv_64(blassay_handle handle, blassay_fill_mode uplo,
                                blassay_operation trans, blassay_diagonal diag, int64_t n,
                                const double *A, double *x, int64_t incx)
{
    const struct gpu_triangular_args args = {.type = GPU_D,
                                             .solves = true,
                                             .batch_count = 1,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = plain(A, 0),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ctpsv_64(blassay_handle handle, blassay_fill_mode uplo,
                                blassay_operation trans, blassay_diagonal diag, int64_t n,
                                const blassay_complex *A, blassay_complex *x, int64_t incx)
{
    const struct gpu_triangular_args args = {.type = GPU_C,
                                             .solves = true,
                                             .batch_count = 1,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = plain(A, 0),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ztpsv_64(blassay_handle handle, blassay_fill_mode uplo,
                                blassay_operation trans, blassay_diagonal diag, int64_t n,
                                const blassay_double_complex *A, blassay_double_complex *x,
                                int64_t incx)
{
    const struct gpu_triangular_args args = {.type = GPU_Z,
                                             .solves = true,
                                             .batch_count = 1,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = plain(A, 0),
                                             .x = plain(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_stpsv_batched(blassay_handle handle, blassay_fill_mode uplo,
                                     blassay_operation trans, blassay_diagonal diag, int n,
                                     const float *const A[], float *const x[], int incx,
                                     int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_S,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = batched(A, 0),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_dtpsv_batched(blassay_handle handle, blassay_fill_mode uplo,
                                     blassay_operation trans, blassay_diagonal diag, int n,
                                     const double *const A[], double *const x[], int incx,
                                     int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_D,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = batched(A, 0),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ctpsv_batched(blassay_handle handle, blassay_fill_mode uplo,
                                     blassay_operation trans, blassay_diagonal diag, int n,
                                     const blassay_complex *const A[], blassay_complex *const x[],
                                     int incx, int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_C,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = batched(A, 0),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ztpsv_batched(blassay_handle handle, blassay_fill_mode uplo,
                                     blassay_operation trans, blassay_diagonal diag, int n,
                                     const blassay_double_complex *const A[],
                                     blassay_double_complex *const x[], int incx, int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_Z,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = batched(A, 0),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_stpsv_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                        blassay_operation trans, blassay_diagonal diag, int64_t n,
                                        const float *const A[], float *const x[], int64_t incx,
                                        int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_S,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = batched(A, 0),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_dtpsv_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                        blassay_operation trans, blassay_diagonal diag, int64_t n,
                                        const double *const A[], double *const x[], int64_t incx,
                                        int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_D,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = batched(A, 0),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ctpsv_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                        blassay_operation trans, blassay_diagonal diag, int64_t n,
                                        const blassay_complex *const A[],
                                        blassay_complex *const x[], int64_t incx,
                                        int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_C,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = batched(A, 0),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ztpsv_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                        blassay_operation trans, blassay_diagonal diag, int64_t n,
                                        const blassay_double_complex *const A[],
                                        blassay_double_complex *const x[], int64_t incx,
                                        int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_Z,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = batched(A, 0),
                                             .x = batched(x, incx)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_stpsv_strided_batched(blassay_handle handle, blassay_fill_mode uplo,
                                             blassay_operation trans, blassay_diagonal diag, int n,
                                             const float *A, int64_t stride_a, float *x, int incx,
                                             int64_t stride_x, int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_S,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = strided(A, 0, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_dtpsv_strided_batched(blassay_handle handle, blassay_fill_mode uplo,
                                             blassay_operation trans, blassay_diagonal diag, int n,
                                             const double *A, int64_t stride_a, double *x, int incx,
                                             int64_t stride_x, int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_D,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = strided(A, 0, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ctpsv_strided_batched(blassay_handle handle, blassay_fill_mode uplo,
                                             blassay_operation trans, blassay_diagonal diag, int n,
                                             const blassay_complex *A, int64_t stride_a,
                                             blassay_complex *x, int incx, int64_t stride_x,
                                             int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_C,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = strided(A, 0, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ztpsv_strided_batched(blassay_handle handle, blassay_fill_mode uplo,
                                             blassay_operation trans, blassay_diagonal diag, int n,
                                             const blassay_double_complex *A, int64_t stride_a,
                                             blassay_double_complex *x, int incx, int64_t stride_x,
                                             int batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_Z,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = strided(A, 0, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_stpsv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                blassay_operation trans, blassay_diagonal diag,
                                                int64_t n, const float *A, int64_t stride_a,
                                                float *x, int64_t incx, int64_t stride_x,
                                                int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_S,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = strided(A, 0, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_dtpsv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                blassay_operation trans, blassay_diagonal diag,
                                                int64_t n, const double *A, int64_t stride_a,
                                                double *x, int64_t incx, int64_t stride_x,
                                                int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_D,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = strided(A, 0, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ctpsv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                blassay_operation trans, blassay_diagonal diag,
                                                int64_t n, const blassay_complex *A,
                                                int64_t stride_a, blassay_complex *x, int64_t incx,
                                                int64_t stride_x, int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_C,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = strided(A, 0, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}

blassay_status blassay_ztpsv_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                blassay_operation trans, blassay_diagonal diag,
                                                int64_t n, const blassay_double_complex *A,
                                                int64_t stride_a, blassay_double_complex *x,
                                                int64_t incx, int64_t stride_x, int64_t batch_count)
{
    const struct gpu_triangular_args args = {.type = GPU_Z,
                                             .solves = true,
                                             .batch_count = batch_count,
                                             .structure = {GPU_PACKED, GPU_TRIANGULAR},
                                             .n = n,
                                             .a = strided(A, 0, stride_a),
                                             .x = strided(x, incx, stride_x)};
    return run_triangular(handle, trans, uplo, diag, args);
}
