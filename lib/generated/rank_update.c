/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

#include "lib/internal.h"

blassay_status blassay_sger(blassay_handle handle, int m, int n, const float *alpha, const float *x,
                            int incx, const float *y, int incy, float *A, int lda)
{
    const struct gpu_rank_update_args args = {.type = GPU_S,
                                              .has_y = true,
                                              .batch_count = 1,
                                              .structure = {GPU_FULL, GPU_GENERAL},
                                              .m = m,
                                              .n = n,
                                              .x = plain(x, incx),
                                              .y = plain(y, incy),
                                              .a = plain(A, lda)};
    return run_rank_update(handle, 0, alpha, args);
}

blassay_status blassay_dger(blassay_handle handle, int m, int n, const double *alpha,
                            const double *x, int incx, const double *y, int incy, double *A,
                            int lda)
{
    const struct gpu_rank_update_args args = {.type = GPU_D,
                                              .has_y = true,
                                              .batch_count = 1,
                                              .structure = {GPU_FULL, GPU_GENERAL},
                                              .m = m,
                                              .n = n,
                                              .x = plain(x, incx),
                                              .y = plain(y, incy),
                                              .a = plain(A, lda)};
    return run_rank_update(handle, 0, alpha, args);
}

blassay_status blassay_sger_64(blassay_handle handle, int64_t m, int64_t n, const float *alpha,
                               const float *x, int64_t incx, const float *y, int64_t incy, float *A,
                               int64_t lda)
{
    const struct gpu_rank_update_args args = {.type = GPU_S,
                                              .has_y = true,
                                              .batch_count = 1,
                                              .structure = {GPU_FULL, GPU_GENERAL},
                                              .m = m,
                                              .n = n,
                                              .x = plain(x, incx),
                                              .y = plain(y, incy),
                                              .a = plain(A, lda)};
    return run_rank_update(handle, 0, alpha, args);
}

blassay_status blassay_dger_64(blassay_handle handle, int64_t m, int64_t n, const double *alpha,
                               const double *x, int64_t incx, const double *y, int64_t incy,
                               double *A, int64_t lda)
{
    const struct gpu_rank_update_args args = {.type = GPU_D,
                                              .has_y = true,
                                              .batch_count = 1,
                                              .structure = {GPU_FULL, GPU_GENERAL},
                                              .m = m,
                                              .n = n,
                                              .x = plain(x, incx),
                                              .y = plain(y, incy),
                                              .a = plain(A, lda)};
    return run_rank_update(handle, 0, alpha, args);
}

blassay_status blassay_sger_batched(blassay_handle handle, int m, int n, const float *alpha,
                                    const float *const x[], int incx, const float *const y[],
                                    int incy, float *const A[], int lda, int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_S,
                                              .has_y = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_GENERAL},
                                              .m = m,
                                              .n = n,
                                              .x = batched(x, incx),
                                              .y = batched(y, incy),
                                              .a = batched(A, lda)};
    return run_rank_update(handle, 0, alpha, args);
}

blassay_status blassay_dger_batched(blassay_handle handle, int m, int n, const double *alpha,
                                    const double *const x[], int incx, const double *const y[],
                                    int incy, double *const A[], int lda, int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_D,
                                              .has_y = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_GENERAL},
                                              .m = m,
                                              .n = n,
                                              .x = batched(x, incx),
                                              .y = batched(y, incy),
                                              .a = batched(A, lda)};
    return run_rank_update(handle, 0, alpha, args);
}

blassay_status blassay_sger_batched_64(blassay_handle handle, int64_t m, int64_t n,
                                       const float *alpha, const float *const x[], int64_t incx,
                                       const float *const y[], int64_t incy, float *const A[],
                                       int64_t lda, int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_S,
                                              .has_y = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_GENERAL},
                                              .m = m,
                                              .n = n,
                                              .x = batched(x, incx),
                                              .y = batched(y, incy),
                                              .a = batched(A, lda)};
    return run_rank_update(handle, 0, alpha, args);
}

blassay_status blassay_dger_batched_64(blassay_handle handle, int64_t m, int64_t n,
                                       const double *alpha, const double *const x[], int64_t incx,
                                       const double *const y[], int64_t incy, double *const A[],
                                       int64_t lda, int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_D,
                                              .has_y = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_GENERAL},
                                              .m = m,
                                              .n = n,
                                              .x = batched(x, incx),
                                              .y = batched(y, incy),
                                              .a = batched(A, lda)};
    return run_rank_update(handle, 0, alpha, args);
}

blassay_status blassay_sger_strided_batched(blassay_handle handle, int m, int n, const float *alpha,
                                            const float *x, int incx, int64_t stride_x,
                                            const float *y, int incy, int64_t stride_y, float *A,
                                            int lda, int64_t stride_a, int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_S,
                                              .has_y = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_GENERAL},
                                              .m = m,
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .y = strided(y, incy, stride_y),
                                              .a = strided(A, lda, stride_a)};
    return run_rank_update(handle, 0, alpha, args);
}

blassay_status blassay_dger_strided_batched(blassay_handle handle, int m, int n,
                                            const double *alpha, const double *x, int incx,
                                            int64_t stride_x, const double *y, int incy,
                                            int64_t stride_y, double *A, int lda, int64_t stride_a,
                                            int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_D,
                                              .has_y = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_GENERAL},
                                              .m = m,
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .y = strided(y, incy, stride_y),
                                              .a = strided(A, lda, stride_a)};
    return run_rank_update(handle, 0, alpha, args);
}

blassay_status blassay_sger_strided_batched_64(blassay_handle handle, int64_t m, int64_t n,
                                               const float *alpha, const float *x, int64_t incx,
                                               int64_t stride_x, const float *y, int64_t incy,
                                               int64_t stride_y, float *A, int64_t lda,
                                               int64_t stride_a, int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_S,
                                              .has_y = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_GENERAL},
                                              .m = m,
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .y = strided(y, incy, stride_y),
                                              .a = strided(A, lda, stride_a)};
    return run_rank_update(handle, 0, alpha, args);
}

blassay_status blassay_dger_strided_batched_64(blassay_handle handle, int64_t m, int64_t n,
                                               const double *alpha, const double *x, int64_t incx,
                                               int64_t stride_x, const double *y, int64_t incy,
                                               int64_t stride_y, double *A, int64_t lda,
                                               int64_t stride_a, int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_D,
                                              .has_y = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_GENERAL},
                                              .m = m,
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .y = strided(y, incy, stride_y),
                                              .a = strided(A, lda, stride_a)};
    return run_rank_update(handle, 0, alpha, args);
}

blassay_status blassay_cgeru(blassay_handle handle, int m, int n, const blassay_complex *alpha,
                             const blassay_complex *x, int incx, const blassay_complex *y, int incy,
                             blassay_complex *A, int lda)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .has_y = true,
                                              .batch_count = 1,
                                              .structure = {GPU_FULL, GPU_GENERAL},
                                              .m = m,
                                              .n = n,
                                              .x = plain(x, incx),
                                              .y = plain(y, incy),
                                              .a = plain(A, lda)};
    return run_rank_update(handle, 0, alpha, args);
}

blassay_status blassay_zgeru(blassay_handle handle, int m, int n,
                             const blassay_double_complex *alpha, const blassay_double_complex *x,
                             int incx, const blassay_double_complex *y, int incy,
                             blassay_double_complex *A, int lda)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .has_y = true,
                                              .batch_count = 1,
                                              .structure = {GPU_FULL, GPU_GENERAL},
                                              .m = m,
                                              .n = n,
                                              .x = plain(x, incx),
                                              .y = plain(y, incy),
                                              .a = plain(A, lda)};
    return run_rank_update(handle, 0, alpha, args);
}

blassay_status blassay_cgeru_64(blassay_handle handle, int64_t m, int64_t n,
                                const blassay_complex *alpha, const blassay_complex *x,
                                int64_t incx, const blassay_complex *y, int64_t incy,
                                blassay_complex *A, int64_t lda)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .has_y = true,
                                              .batch_count = 1,
                                              .structure = {GPU_FULL, GPU_GENERAL},
                                              .m = m,
                                              .n = n,
                                              .x = plain(x, incx),
                                              .y = plain(y, incy),
                                              .a = plain(A, lda)};
    return run_rank_update(handle, 0, alpha, args);
}

blassay_status blassay_zgeru_64(blassay_handle handle, int64_t m, int64_t n,
                                const blassay_double_complex *alpha,
                                const blassay_double_complex *x, int64_t incx,
                                const blassay_double_complex *y, int64_t incy,
                                blassay_double_complex *A, int64_t lda)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .has_y = true,
                                              .batch_count = 1,
                                              .structure = {GPU_FULL, GPU_GENERAL},
                                              .m = m,
                                              .n = n,
                                              .x = plain(x, incx),
                                              .y = plain(y, incy),
                                              .a = plain(A, lda)};
    return run_rank_update(handle, 0, alpha, args);
}

blassay_status blassay_cgeru_batched(blassay_handle handle, int m, int n,
                                     const blassay_complex *alpha, const blassay_complex *const x[],
                                     int incx, const blassay_complex *const y[], int incy,
                                     blassay_complex *const A[], int lda, int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .has_y = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_GENERAL},
                                              .m = m,
                                              .n = n,
                                              .x = batched(x, incx),
                                              .y = batched(y, incy),
                                              .a = batched(A, lda)};
    return run_rank_update(handle, 0, alpha, args);
}

blassay_status blassay_zgeru_batched(blassay_handle handle, int m, int n,
                                     const blassay_double_complex *alpha,
                                     const blassay_double_complex *const x[], int incx,
                                     const blassay_double_complex *const y[], int incy,
                                     blassay_double_complex *const A[], int lda, int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .has_y = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_GENERAL},
                                              .m = m,
                                              .n = n,
                                              .x = batched(x, incx),
                                              .y = batched(y, incy),
                                              .a = batched(A, lda)};
    return run_rank_update(handle, 0, alpha, args);
}

blassay_status blassay_cgeru_batched_64(blassay_handle handle, int64_t m, int64_t n,
                                        const blassay_complex *alpha,
                                        const blassay_complex *const x[], int64_t incx,
                                        const blassay_complex *const y[], int64_t incy,
                                        blassay_complex *const A[], int64_t lda,
                                        int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .has_y = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_GENERAL},
                                              .m = m,
                                              .n = n,
                                              .x = batched(x, incx),
                                              .y = batched(y, incy),
                                              .a = batched(A, lda)};
    return run_rank_update(handle, 0, alpha, args);
}

blassay_status blassay_zgeru_batched_64(blassay_handle handle, int64_t m, int64_t n,
                                        const blassay_double_complex *alpha,
                                        const blassay_double_complex *const x[], int64_t incx,
                                        const blassay_double_complex *const y[], int64_t incy,
                                        blassay_double_complex *const A[], int64_t lda,
                                        int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .has_y = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_GENERAL},
                                              .m = m,
                                              .n = n,
                                              .x = batched(x, incx),
                                              .y = batched(y, incy),
                                              .a = batched(A, lda)};
    return run_rank_update(handle, 0, alpha, args);
}

blassay_status blassay_cgeru_strided_batched(blassay_handle handle, int m, int n,
                                             const blassay_complex *alpha, const blassay_complex *x,
                                             int incx, int64_t stride_x, const blassay_complex *y,
                                             int incy, int64_t stride_y, blassay_complex *A,
                                             int lda, int64_t stride_a, int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .has_y = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_GENERAL},
                                              .m = m,
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .y = strided(y, incy, stride_y),
                                              .a = strided(A, lda, stride_a)};
    return run_rank_update(handle, 0, alpha, args);
}

blassay_status blassay_zgeru_strided_batched(blassay_handle handle, int m, int n,
                                             const blassay_double_complex *alpha,
                                             const blassay_double_complex *x, int incx,
                                             int64_t stride_x, const blassay_double_complex *y,
                                             int incy, int64_t stride_y, blassay_double_complex *A,
                                             int lda, int64_t stride_a, int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .has_y = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_GENERAL},
                                              .m = m,
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .y = strided(y, incy, stride_y),
                                              .a = strided(A, lda, stride_a)};
    return run_rank_update(handle, 0, alpha, args);
}

blassay_status blassay_cgeru_strided_batched_64(blassay_handle handle, int64_t m, int64_t n,
                                                const blassay_complex *alpha,
                                                const blassay_complex *x, int64_t incx,
                                                int64_t stride_x, const blassay_complex *y,
                                                int64_t incy, int64_t stride_y, blassay_complex *A,
                                                int64_t lda, int64_t stride_a, int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .has_y = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_GENERAL},
                                              .m = m,
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .y = strided(y, incy, stride_y),
                                              .a = strided(A, lda, stride_a)};
    return run_rank_update(handle, 0, alpha, args);
}

blassay_status blassay_zgeru_strided_batched_64(blassay_handle handle, int64_t m, int64_t n,
                                                const blassay_double_complex *alpha,
                                                const blassay_double_complex *x, int64_t incx,
                                                int64_t stride_x, const blassay_double_complex *y,
                                                int64_t incy, int64_t stride_y,
                                                blassay_double_complex *A, int64_t lda,
                                                int64_t stride_a, int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .has_y = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_GENERAL},
                                              .m = m,
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .y = strided(y, incy, stride_y),
                                              .a = strided(A, lda, stride_a)};
    return run_rank_update(handle, 0, alpha, args);
}

blassay_status blassay_cgerc(blassay_handle handle, int m, int n, const blassay_complex *alpha,
                             const blassay_complex *x, int incx, const blassay_complex *y, int incy,
                             blassay_complex *A, int lda)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .has_y = true,
                                              .conjugates = true,
                                              .batch_count = 1,
                                              .structure = {GPU_FULL, GPU_GENERAL},
                                              .m = m,
                                              .n = n,
                                              .x = plain(x, incx),
                                              .y = plain(y, incy),
                                              .a = plain(A, lda)};
    return run_rank_update(handle, 0, alpha, args);
}

blassay_status blassay_zgerc(blassay_handle handle, int m, int n,
                             const blassay_double_complex *alpha, const blassay_double_complex *x,
                             int incx, const blassay_double_complex *y, int incy,
                             blassay_double_complex *A, int lda)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .has_y = true,
                                              .conjugates = true,
                                              .batch_count = 1,
                                              .structure = {GPU_FULL, GPU_GENERAL},
                                              .m = m,
                                              .n = n,
                                              .x = plain(x, incx),
                                              .y = plain(y, incy),
                                              .a = plain(A, lda)};
    return run_rank_update(handle, 0, alpha, args);
}

blassay_status blassay_cgerc_64(blassay_handle handle, int64_t m, int64_t n,
                                const blassay_complex *alpha, const blassay_complex *x,
                                int64_t incx, const blassay_complex *y, int64_t incy,
                                blassay_complex *A, int64_t lda)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .has_y = true,
                                              .conjugates = true,
                                              .batch_count = 1,
                                              .structure = {GPU_FULL, GPU_GENERAL},
                                              .m = m,
                                              .n = n,
                                              .x = plain(x, incx),
                                              .y = plain(y, incy),
                                              .a = plain(A, lda)};
    return run_rank_update(handle, 0, alpha, args);
}

blassay_status blassay_zgerc_64(blassay_handle handle, int64_t m, int64_t n,
                                const blassay_double_complex *alpha,
                                const blassay_double_complex *x, int64_t incx,
                                const blassay_double_complex *y, int64_t incy,
                                blassay_double_complex *A, int64_t lda)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .has_y = true,
                                              .conjugates = true,
                                              .batch_count = 1,
                                              .structure = {GPU_FULL, GPU_GENERAL},
                                              .m = m,
                                              .n = n,
                                              .x = plain(x, incx),
                                              .y = plain(y, incy),
                                              .a = plain(A, lda)};
    return run_rank_update(handle, 0, alpha, args);
}

blassay_status blassay_cgerc_batched(blassay_handle handle, int m, int n,
                                     const blassay_complex *alpha, const blassay_complex *const x[],
                                     int incx, const blassay_complex *const y[], int incy,
                                     blassay_complex *const A[], int lda, int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .has_y = true,
                                              .conjugates = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_GENERAL},
                                              .m = m,
                                              .n = n,
                                              .x = batched(x, incx),
                                              .y = batched(y, incy),
                                              .a = batched(A, lda)};
    return run_rank_update(handle, 0, alpha, args);
}

blassay_status blassay_zgerc_batched(blassay_handle handle, int m, int n,
                                     const blassay_double_complex *alpha,
                                     const blassay_double_complex *const x[], int incx,
                                     const blassay_double_complex *const y[], int incy,
                                     blassay_double_complex *const A[], int lda, int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .has_y = true,
                                              .conjugates = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_GENERAL},
                                              .m = m,
                                              .n = n,
                                              .x = batched(x, incx),
                                              .y = batched(y, incy),
                                              .a = batched(A, lda)};
    return run_rank_update(handle, 0, alpha, args);
}

blassay_status blassay_cgerc_batched_64(blassay_handle handle, int64_t m, int64_t n,
                                        const blassay_complex *alpha,
                                        const blassay_complex *const x[], int64_t incx,
                                        const blassay_complex *const y[], int64_t incy,
                                        blassay_complex *const A[], int64_t lda,
                                        int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .has_y = true,
                                              .conjugates = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_GENERAL},
                                              .m = m,
                                              .n = n,
                                              .x = batched(x, incx),
                                              .y = batched(y, incy),
                                              .a = batched(A, lda)};
    return run_rank_update(handle, 0, alpha, args);
}

blassay_status blassay_zgerc_batched_64(blassay_handle handle, int64_t m, int64_t n,
                                        const blassay_double_complex *alpha,
                                        const blassay_double_complex *const x[], int64_t incx,
                                        const blassay_double_complex *const y[], int64_t incy,
                                        blassay_double_complex *const A[], int64_t lda,
                                        int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .has_y = true,
                                              .conjugates = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_GENERAL},
                                              .m = m,
                                              .n = n,
                                              .x = batched(x, incx),
                                              .y = batched(y, incy),
                                              .a = batched(A, lda)};
    return run_rank_update(handle, 0, alpha, args);
}

blassay_status blassay_cgerc_strided_batched(blassay_handle handle, int m, int n,
                                             const blassay_complex *alpha, const blassay_complex *x,
                                             int incx, int64_t stride_x, const blassay_complex *y,
                                             int incy, int64_t stride_y, blassay_complex *A,
                                             int lda, int64_t stride_a, int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .has_y = true,
                                              .conjugates = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_GENERAL},
                                              .m = m,
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .y = strided(y, incy, stride_y),
                                              .a = strided(A, lda, stride_a)};
    return run_rank_update(handle, 0, alpha, args);
}

blassay_status blassay_zgerc_strided_batched(blassay_handle handle, int m, int n,
                                             const blassay_double_complex *alpha,
                                             const blassay_double_complex *x, int incx,
                                             int64_t stride_x, const blassay_double_complex *y,
                                             int incy, int64_t stride_y, blassay_double_complex *A,
                                             int lda, int64_t stride_a, int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .has_y = true,
                                              .conjugates = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_GENERAL},
                                              .m = m,
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .y = strided(y, incy, stride_y),
                                              .a = strided(A, lda, stride_a)};
    return run_rank_update(handle, 0, alpha, args);
}

blassay_status blassay_cgerc_strided_batched_64(blassay_handle handle, int64_t m, int64_t n,
                                                const blassay_complex *alpha,
                                                const blassay_complex *x, int64_t incx,
                                                int64_t stride_x, const blassay_complex *y,
                                                int64_t incy, int64_t stride_y, blassay_complex *A,
                                                int64_t lda, int64_t stride_a, int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .has_y = true,
                                              .conjugates = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_GENERAL},
                                              .m = m,
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .y = strided(y, incy, stride_y),
                                              .a = strided(A, lda, stride_a)};
    return run_rank_update(handle, 0, alpha, args);
}

blassay_status blassay_zgerc_strided_batched_64(blassay_handle handle, int64_t m, int64_t n,
                                                const blassay_double_complex *alpha,
                                                const blassay_double_complex *x, int64_t incx,
                                                int64_t stride_x, const blassay_double_complex *y,
                                                int64_t incy, int64_t stride_y,
                                                blassay_double_complex *A, int64_t lda,
                                                int64_t stride_a, int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .has_y = true,
                                              .conjugates = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_GENERAL},
                                              .m = m,
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .y = strided(y, incy, stride_y),
                                              .a = strided(A, lda, stride_a)};
    return run_rank_update(handle, 0, alpha, args);
}

blassay_status blassay_ssyr(blassay_handle handle, blassay_fill_mode uplo, int n,
                            const float *alpha, const float *x, int incx, float *A, int lda)
{
    const struct gpu_rank_update_args args = {.type = GPU_S,
                                              .batch_count = 1,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .a = plain(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_dsyr(blassay_handle handle, blassay_fill_mode uplo, int n,
                            const double *alpha, const double *x, int incx, double *A, int lda)
{
    const struct gpu_rank_update_args args = {.type = GPU_D,
                                              .batch_count = 1,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .a = plain(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_csyr(blassay_handle handle, blassay_fill_mode uplo, int n,
                            const blassay_complex *alpha, const blassay_complex *x, int incx,
                            blassay_complex *A, int lda)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .batch_count = 1,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .a = plain(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_zsyr(blassay_handle handle, blassay_fill_mode uplo, int n,
                            const blassay_double_complex *alpha, const blassay_double_complex *x,
                            int incx, blassay_double_complex *A, int lda)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .batch_count = 1,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .a = plain(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_ssyr_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                               const float *alpha, const float *x, int64_t incx, float *A,
                               int64_t lda)
{
    const struct gpu_rank_update_args args = {.type = GPU_S,
                                              .batch_count = 1,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .a = plain(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_dsyr_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                               const double *alpha, const double *x, int64_t incx, double *A,
                               int64_t lda)
{
    const struct gpu_rank_update_args args = {.type = GPU_D,
                                              .batch_count = 1,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .a = plain(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_csyr_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                               const blassay_complex *alpha, const blassay_complex *x, int64_t incx,
                               blassay_complex *A, int64_t lda)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .batch_count = 1,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .a = plain(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_zsyr_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                               const blassay_double_complex *alpha, const blassay_double_complex *x,
                               int64_t incx, blassay_double_complex *A, int64_t lda)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .batch_count = 1,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .a = plain(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_ssyr_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                    const float *alpha, const float *const x[], int incx,
                                    float *const A[], int lda, int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_S,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .a = batched(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_dsyr_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                    const double *alpha, const double *const x[], int incx,
                                    double *const A[], int lda, int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_D,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .a = batched(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_csyr_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                    const blassay_complex *alpha, const blassay_complex *const x[],
                                    int incx, blassay_complex *const A[], int lda, int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .a = batched(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_zsyr_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                    const blassay_double_complex *alpha,
                                    const blassay_double_complex *const x[], int incx,
                                    blassay_double_complex *const A[], int lda, int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .a = batched(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_ssyr_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                       const float *alpha, const float *const x[], int64_t incx,
                                       float *const A[], int64_t lda, int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_S,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .a = batched(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_dsyr_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                       const double *alpha, const double *const x[], int64_t incx,
                                       double *const A[], int64_t lda, int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_D,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .a = batched(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_csyr_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                       const blassay_complex *alpha,
                                       const blassay_complex *const x[], int64_t incx,
                                       blassay_complex *const A[], int64_t lda, int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .a = batched(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_zsyr_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                       const blassay_double_complex *alpha,
                                       const blassay_double_complex *const x[], int64_t incx,
                                       blassay_double_complex *const A[], int64_t lda,
                                       int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .a = batched(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_ssyr_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                            const float *alpha, const float *x, int incx,
                                            int64_t stride_x, float *A, int lda, int64_t stride_a,
                                            int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_S,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .a = strided(A, lda, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_dsyr_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                            const double *alpha, const double *x, int incx,
                                            int64_t stride_x, double *A, int lda, int64_t stride_a,
                                            int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_D,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .a = strided(A, lda, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_csyr_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                            const blassay_complex *alpha, const blassay_complex *x,
                                            int incx, int64_t stride_x, blassay_complex *A, int lda,
                                            int64_t stride_a, int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .a = strided(A, lda, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_zsyr_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                            const blassay_double_complex *alpha,
                                            const blassay_double_complex *x, int incx,
                                            int64_t stride_x, blassay_double_complex *A, int lda,
                                            int64_t stride_a, int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .a = strided(A, lda, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_ssyr_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                               int64_t n, const float *alpha, const float *x,
                                               int64_t incx, int64_t stride_x, float *A,
                                               int64_t lda, int64_t stride_a, int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_S,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .a = strided(A, lda, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_dsyr_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                               int64_t n, const double *alpha, const double *x,
                                               int64_t incx, int64_t stride_x, double *A,
                                               int64_t lda, int64_t stride_a, int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_D,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .a = strided(A, lda, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_csyr_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                               int64_t n, const blassay_complex *alpha,
                                               const blassay_complex *x, int64_t incx,
                                               int64_t stride_x, blassay_complex *A, int64_t lda,
                                               int64_t stride_a, int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .a = strided(A, lda, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_zsyr_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                               int64_t n, const blassay_double_complex *alpha,
                                               const blassay_double_complex *x, int64_t incx,
                                               int64_t stride_x, blassay_double_complex *A,
                                               int64_t lda, int64_t stride_a, int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .a = strided(A, lda, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_sspr(blassay_handle handle, blassay_fill_mode uplo, int n,
                            const float *alpha, const float *x, int incx, float *A)
{
    const struct gpu_rank_update_args args = {.type = GPU_S,
                                              .batch_count = 1,
                                              .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .a = plain(A, 0)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_dspr(blassay_handle handle, blassay_fill_mode uplo, int n,
                            const double *alpha, const double *x, int incx, double *A)
{
    const struct gpu_rank_update_args args = {.type = GPU_D,
                                              .batch_count = 1,
                                              .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .a = plain(A, 0)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_cspr(blassay_handle handle, blassay_fill_mode uplo, int n,
                            const blassay_complex *alpha, const blassay_complex *x, int incx,
                            blassay_complex *A)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .batch_count = 1,
                                              .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .a = plain(A, 0)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_zspr(blassay_handle handle, blassay_fill_mode uplo, int n,
                            const blassay_double_complex *alpha, const blassay_double_complex *x,
                            int incx, blassay_double_complex *A)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .batch_count = 1,
                                              .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .a = plain(A, 0)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_sspr_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                               const float *alpha, const float *x, int64_t incx, float *A)
{
    const struct gpu_rank_update_args args = {.type = GPU_S,
                                              .batch_count = 1,
                                              .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .a = plain(A, 0)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_dspr_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                               const double *alpha, const double *x, int64_t incx, double *A)
{
    const struct gpu_rank_update_args args = {.type = GPU_D,
                                              .batch_count = 1,
                                              .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .a = plain(A, 0)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_cspr_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                               const blassay_complex *alpha, const blassay_complex *x, int64_t incx,
                               blassay_complex *A)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .batch_count = 1,
                                              .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .a = plain(A, 0)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_zspr_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                               const blassay_double_complex *alpha, const blassay_double_complex *x,
                               int64_t incx, blassay_double_complex *A)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .batch_count = 1,
                                              .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .a = plain(A, 0)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_sspr_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                    const float *alpha, const float *const x[], int incx,
                                    float *const A[], int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_S,
                                              .batch_count = batch_count,
                                              .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .a = batched(A, 0)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_dspr_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                    const double *alpha, const double *const x[], int incx,
                                    double *const A[], int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_D,
                                              .batch_count = batch_count,
                                              .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .a = batched(A, 0)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_cspr_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                    const blassay_complex *alpha, const blassay_complex *const x[],
                                    int incx, blassay_complex *const A[], int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .batch_count = batch_count,
                                              .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .a = batched(A, 0)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_zspr_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                    const blassay_double_complex *alpha,
                                    const blassay_double_complex *const x[], int incx,
                                    blassay_double_complex *const A[], int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .batch_count = batch_count,
                                              .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .a = batched(A, 0)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_sspr_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                       const float *alpha, const float *const x[], int64_t incx,
                                       float *const A[], int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_S,
                                              .batch_count = batch_count,
                                              .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .a = batched(A, 0)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_dspr_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                       const double *alpha, const double *const x[], int64_t incx,
                                       double *const A[], int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_D,
                                              .batch_count = batch_count,
                                              .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .a = batched(A, 0)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_cspr_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                       const blassay_complex *alpha,
                                       const blassay_complex *const x[], int64_t incx,
                                       blassay_complex *const A[], int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .batch_count = batch_count,
                                              .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .a = batched(A, 0)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_zspr_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                       const blassay_double_complex *alpha,
                                       const blassay_double_complex *const x[], int64_t incx,
                                       blassay_double_complex *const A[], int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .batch_count = batch_count,
                                              .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .a = batched(A, 0)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_sspr_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                            const float *alpha, const float *x, int incx,
                                            int64_t stride_x, float *A, int64_t stride_a,
                                            int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_S,
                                              .batch_count = batch_count,
                                              .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .a = strided(A, 0, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_dspr_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                            const double *alpha, const double *x, int incx,
                                            int64_t stride_x, double *A, int64_t stride_a,
                                            int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_D,
                                              .batch_count = batch_count,
                                              .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .a = strided(A, 0, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_cspr_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                            const blassay_complex *alpha, const blassay_complex *x,
                                            int incx, int64_t stride_x, blassay_complex *A,
                                            int64_t stride_a, int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .batch_count = batch_count,
                                              .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .a = strided(A, 0, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_zspr_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                            const blassay_double_complex *alpha,
                                            const blassay_double_complex *x, int incx,
                                            int64_t stride_x, blassay_double_complex *A,
                                            int64_t stride_a, int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .batch_count = batch_count,
                                              .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .a = strided(A, 0, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_sspr_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                               int64_t n, const float *alpha, const float *x,
                                               int64_t incx, int64_t stride_x, float *A,
                                               int64_t stride_a, int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_S,
                                              .batch_count = batch_count,
                                              .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .a = strided(A, 0, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_dspr_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                               int64_t n, const double *alpha, const double *x,
                                               int64_t incx, int64_t stride_x, double *A,
                                               int64_t stride_a, int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_D,
                                              .batch_count = batch_count,
                                              .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .a = strided(A, 0, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_cspr_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                               int64_t n, const blassay_complex *alpha,
                                               const blassay_complex *x, int64_t incx,
                                               int64_t stride_x, blassay_complex *A,
                                               int64_t stride_a, int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .batch_count = batch_count,
                                              .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .a = strided(A, 0, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_zspr_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                               int64_t n, const blassay_double_complex *alpha,
                                               const blassay_double_complex *x, int64_t incx,
                                               int64_t stride_x, blassay_double_complex *A,
                                               int64_t stride_a, int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .batch_count = batch_count,
                                              .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .a = strided(A, 0, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_cher(blassay_handle handle, blassay_fill_mode uplo, int n,
                            const float *alpha, const blassay_complex *x, int incx,
                            blassay_complex *A, int lda)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .conjugates = true,
                                              .real_alpha = true,
                                              .batch_count = 1,
                                              .structure = {GPU_FULL, GPU_HERMITIAN},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .a = plain(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_zher(blassay_handle handle, blassay_fill_mode uplo, int n,
                            const double *alpha, const blassay_double_complex *x, int incx,
                            blassay_double_complex *A, int lda)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .conjugates = true,
                                              .real_alpha = true,
                                              .batch_count = 1,
                                              .structure = {GPU_FULL, GPU_HERMITIAN},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .a = plain(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_cher_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                               const float *alpha, const blassay_complex *x, int64_t incx,
                               blassay_complex *A, int64_t lda)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .conjugates = true,
                                              .real_alpha = true,
                                              .batch_count = 1,
                                              .structure = {GPU_FULL, GPU_HERMITIAN},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .a = plain(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_zher_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                               const double *alpha, const blassay_double_complex *x, int64_t incx,
                               blassay_double_complex *A, int64_t lda)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .conjugates = true,
                                              .real_alpha = true,
                                              .batch_count = 1,
                                              .structure = {GPU_FULL, GPU_HERMITIAN},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .a = plain(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_cher_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                    const float *alpha, const blassay_complex *const x[], int incx,
                                    blassay_complex *const A[], int lda, int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .conjugates = true,
                                              .real_alpha = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_HERMITIAN},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .a = batched(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_zher_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                    const double *alpha, const blassay_double_complex *const x[],
                                    int incx, blassay_double_complex *const A[], int lda,
                                    int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .conjugates = true,
                                              .real_alpha = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_HERMITIAN},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .a = batched(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_cher_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                       const float *alpha, const blassay_complex *const x[],
                                       int64_t incx, blassay_complex *const A[], int64_t lda,
                                       int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .conjugates = true,
                                              .real_alpha = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_HERMITIAN},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .a = batched(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_zher_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                       const double *alpha, const blassay_double_complex *const x[],
                                       int64_t incx, blassay_double_complex *const A[], int64_t lda,
                                       int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .conjugates = true,
                                              .real_alpha = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_HERMITIAN},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .a = batched(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_cher_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                            const float *alpha, const blassay_complex *x, int incx,
                                            int64_t stride_x, blassay_complex *A, int lda,
                                            int64_t stride_a, int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .conjugates = true,
                                              .real_alpha = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_HERMITIAN},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .a = strided(A, lda, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_zher_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                            const double *alpha, const blassay_double_complex *x,
                                            int incx, int64_t stride_x, blassay_double_complex *A,
                                            int lda, int64_t stride_a, int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .conjugates = true,
                                              .real_alpha = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_HERMITIAN},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .a = strided(A, lda, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_cher_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                               int64_t n, const float *alpha,
                                               const blassay_complex *x, int64_t incx,
                                               int64_t stride_x, blassay_complex *A, int64_t lda,
                                               int64_t stride_a, int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .conjugates = true,
                                              .real_alpha = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_HERMITIAN},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .a = strided(A, lda, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_zher_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                               int64_t n, const double *alpha,
                                               const blassay_double_complex *x, int64_t incx,
                                               int64_t stride_x, blassay_double_complex *A,
                                               int64_t lda, int64_t stride_a, int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .conjugates = true,
                                              .real_alpha = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_HERMITIAN},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .a = strided(A, lda, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_chpr(blassay_handle handle, blassay_fill_mode uplo, int n,
                            const float *alpha, const blassay_complex *x, int incx,
                            blassay_complex *A)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .conjugates = true,
                                              .real_alpha = true,
                                              .batch_count = 1,
                                              .structure = {GPU_PACKED, GPU_HERMITIAN},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .a = plain(A, 0)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_zhpr(blassay_handle handle, blassay_fill_mode uplo, int n,
                            const double *alpha, const blassay_double_complex *x, int incx,
                            blassay_double_complex *A)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .conjugates = true,
                                              .real_alpha = true,
                                              .batch_count = 1,
                                              .structure = {GPU_PACKED, GPU_HERMITIAN},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .a = plain(A, 0)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_chpr_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                               const float *alpha, const blassay_complex *x, int64_t incx,
                               blassay_complex *A)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .conjugates = true,
                                              .real_alpha = true,
                                              .batch_count = 1,
                                              .structure = {GPU_PACKED, GPU_HERMITIAN},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .a = plain(A, 0)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_zhpr_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                               const double *alpha, const blassay_double_complex *x, int64_t incx,
                               blassay_double_complex *A)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .conjugates = true,
                                              .real_alpha = true,
                                              .batch_count = 1,
                                              .structure = {GPU_PACKED, GPU_HERMITIAN},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .a = plain(A, 0)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_chpr_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                    const float *alpha, const blassay_complex *const x[], int incx,
                                    blassay_complex *const A[], int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .conjugates = true,
                                              .real_alpha = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_PACKED, GPU_HERMITIAN},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .a = batched(A, 0)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_zhpr_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                    const double *alpha, const blassay_double_complex *const x[],
                                    int incx, blassay_double_complex *const A[], int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .conjugates = true,
                                              .real_alpha = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_PACKED, GPU_HERMITIAN},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .a = batched(A, 0)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_chpr_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                       const float *alpha, const blassay_complex *const x[],
                                       int64_t incx, blassay_complex *const A[],
                                       int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .conjugates = true,
                                              .real_alpha = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_PACKED, GPU_HERMITIAN},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .a = batched(A, 0)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_zhpr_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                       const double *alpha, const blassay_double_complex *const x[],
                                       int64_t incx, blassay_double_complex *const A[],
                                       int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .conjugates = true,
                                              .real_alpha = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_PACKED, GPU_HERMITIAN},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .a = batched(A, 0)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_chpr_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                            const float *alpha, const blassay_complex *x, int incx,
                                            int64_t stride_x, blassay_complex *A, int64_t stride_a,
                                            int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .conjugates = true,
                                              .real_alpha = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_PACKED, GPU_HERMITIAN},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .a = strided(A, 0, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_zhpr_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                            const double *alpha, const blassay_double_complex *x,
                                            int incx, int64_t stride_x, blassay_double_complex *A,
                                            int64_t stride_a, int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .conjugates = true,
                                              .real_alpha = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_PACKED, GPU_HERMITIAN},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .a = strided(A, 0, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_chpr_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                               int64_t n, const float *alpha,
                                               const blassay_complex *x, int64_t incx,
                                               int64_t stride_x, blassay_complex *A,
                                               int64_t stride_a, int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .conjugates = true,
                                              .real_alpha = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_PACKED, GPU_HERMITIAN},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .a = strided(A, 0, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_zhpr_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                               int64_t n, const double *alpha,
                                               const blassay_double_complex *x, int64_t incx,
                                               int64_t stride_x, blassay_double_complex *A,
                                               int64_t stride_a, int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .conjugates = true,
                                              .real_alpha = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_PACKED, GPU_HERMITIAN},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .a = strided(A, 0, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_ssyr2(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const float *alpha, const float *x, int incx, const float *y, int incy,
                             float *A, int lda)
{
    const struct gpu_rank_update_args args = {.type = GPU_S,
                                              .has_y = true,
                                              .batch_count = 1,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .y = plain(y, incy),
                                              .a = plain(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_dsyr2(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const double *alpha, const double *x, int incx, const double *y,
                             int incy, double *A, int lda)
{
    const struct gpu_rank_update_args args = {.type = GPU_D,
                                              .has_y = true,
                                              .batch_count = 1,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .y = plain(y, incy),
                                              .a = plain(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_csyr2(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const blassay_complex *alpha, const blassay_complex *x, int incx,
                             const blassay_complex *y, int incy, blassay_complex *A, int lda)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .has_y = true,
                                              .batch_count = 1,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .y = plain(y, incy),
                                              .a = plain(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_zsyr2(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const blassay_double_complex *alpha, const blassay_double_complex *x,
                             int incx, const blassay_double_complex *y, int incy,
                             blassay_double_complex *A, int lda)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .has_y = true,
                                              .batch_count = 1,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .y = plain(y, incy),
                                              .a = plain(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_ssyr2_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const float *alpha, const float *x, int64_t incx, const float *y,
                                int64_t incy, float *A, int64_t lda)
{
    const struct gpu_rank_update_args args = {.type = GPU_S,
                                              .has_y = true,
                                              .batch_count = 1,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .y = plain(y, incy),
                                              .a = plain(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_dsyr2_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const double *alpha, const double *x, int64_t incx, const double *y,
                                int64_t incy, double *A, int64_t lda)
{
    const struct gpu_rank_update_args args = {.type = GPU_D,
                                              .has_y = true,
                                              .batch_count = 1,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .y = plain(y, incy),
                                              .a = plain(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_csyr2_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const blassay_complex *alpha, const blassay_complex *x,
                                int64_t incx, const blassay_complex *y, int64_t incy,
                                blassay_complex *A, int64_t lda)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .has_y = true,
                                              .batch_count = 1,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .y = plain(y, incy),
                                              .a = plain(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_zsyr2_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const blassay_double_complex *alpha,
                                const blassay_double_complex *x, int64_t incx,
                                const blassay_double_complex *y, int64_t incy,
                                blassay_double_complex *A, int64_t lda)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .has_y = true,
                                              .batch_count = 1,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .y = plain(y, incy),
                                              .a = plain(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_ssyr2_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const float *alpha, const float *const x[], int incx,
                                     const float *const y[], int incy, float *const A[], int lda,
                                     int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_S,
                                              .has_y = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .y = batched(y, incy),
                                              .a = batched(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_dsyr2_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const double *alpha, const double *const x[], int incx,
                                     const double *const y[], int incy, double *const A[], int lda,
                                     int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_D,
                                              .has_y = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .y = batched(y, incy),
                                              .a = batched(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_csyr2_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const blassay_complex *alpha, const blassay_complex *const x[],
                                     int incx, const blassay_complex *const y[], int incy,
                                     blassay_complex *const A[], int lda, int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .has_y = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .y = batched(y, incy),
                                              .a = batched(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_zsyr2_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const blassay_double_complex *alpha,
                                     const blassay_double_complex *const x[], int incx,
                                     const blassay_double_complex *const y[], int incy,
                                     blassay_double_complex *const A[], int lda, int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .has_y = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .y = batched(y, incy),
                                              .a = batched(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_ssyr2_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const float *alpha, const float *const x[], int64_t incx,
                                        const float *const y[], int64_t incy, float *const A[],
                                        int64_t lda, int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_S,
                                              .has_y = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .y = batched(y, incy),
                                              .a = batched(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_dsyr2_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const double *alpha, const double *const x[], int64_t incx,
                                        const double *const y[], int64_t incy, double *const A[],
                                        int64_t lda, int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_D,
                                              .has_y = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .y = batched(y, incy),
                                              .a = batched(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_csyr2_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const blassay_complex *alpha,
                                        const blassay_complex *const x[], int64_t incx,
                                        const blassay_complex *const y[], int64_t incy,
                                        blassay_complex *const A[], int64_t lda,
                                        int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .has_y = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .y = batched(y, incy),
                                              .a = batched(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_zsyr2_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const blassay_double_complex *alpha,
                                        const blassay_double_complex *const x[], int64_t incx,
                                        const blassay_double_complex *const y[], int64_t incy,
                                        blassay_double_complex *const A[], int64_t lda,
                                        int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .has_y = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .y = batched(y, incy),
                                              .a = batched(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_ssyr2_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             const float *alpha, const float *x, int incx,
                                             int64_t stride_x, const float *y, int incy,
                                             int64_t stride_y, float *A, int lda, int64_t stride_a,
                                             int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_S,
                                              .has_y = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .y = strided(y, incy, stride_y),
                                              .a = strided(A, lda, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_dsyr2_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             const double *alpha, const double *x, int incx,
                                             int64_t stride_x, const double *y, int incy,
                                             int64_t stride_y, double *A, int lda, int64_t stride_a,
                                             int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_D,
                                              .has_y = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .y = strided(y, incy, stride_y),
                                              .a = strided(A, lda, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_csyr2_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             const blassay_complex *alpha, const blassay_complex *x,
                                             int incx, int64_t stride_x, const blassay_complex *y,
                                             int incy, int64_t stride_y, blassay_complex *A,
                                             int lda, int64_t stride_a, int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .has_y = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .y = strided(y, incy, stride_y),
                                              .a = strided(A, lda, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_zsyr2_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             const blassay_double_complex *alpha,
                                             const blassay_double_complex *x, int incx,
                                             int64_t stride_x, const blassay_double_complex *y,
                                             int incy, int64_t stride_y, blassay_double_complex *A,
                                             int lda, int64_t stride_a, int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .has_y = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .y = strided(y, incy, stride_y),
                                              .a = strided(A, lda, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_ssyr2_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                int64_t n, const float *alpha, const float *x,
                                                int64_t incx, int64_t stride_x, const float *y,
                                                int64_t incy, int64_t stride_y, float *A,
                                                int64_t lda, int64_t stride_a, int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_S,
                                              .has_y = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .y = strided(y, incy, stride_y),
                                              .a = strided(A, lda, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_dsyr2_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                int64_t n, const double *alpha, const double *x,
                                                int64_t incx, int64_t stride_x, const double *y,
                                                int64_t incy, int64_t stride_y, double *A,
                                                int64_t lda, int64_t stride_a, int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_D,
                                              .has_y = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .y = strided(y, incy, stride_y),
                                              .a = strided(A, lda, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_csyr2_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                int64_t n, const blassay_complex *alpha,
                                                const blassay_complex *x, int64_t incx,
                                                int64_t stride_x, const blassay_complex *y,
                                                int64_t incy, int64_t stride_y, blassay_complex *A,
                                                int64_t lda, int64_t stride_a, int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .has_y = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .y = strided(y, incy, stride_y),
                                              .a = strided(A, lda, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_zsyr2_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                int64_t n, const blassay_double_complex *alpha,
                                                const blassay_double_complex *x, int64_t incx,
                                                int64_t stride_x, const blassay_double_complex *y,
                                                int64_t incy, int64_t stride_y,
                                                blassay_double_complex *A, int64_t lda,
                                                int64_t stride_a, int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .has_y = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .y = strided(y, incy, stride_y),
                                              .a = strided(A, lda, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_sspr2(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const float *alpha, const float *x, int incx, const float *y, int incy,
                             float *A)
{
    const struct gpu_rank_update_args args = {.type = GPU_S,
                                              .has_y = true,
                                              .batch_count = 1,
                                              .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .y = plain(y, incy),
                                              .a = plain(A, 0)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_dspr2(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const double *alpha, const double *x, int incx, const double *y,
                             int incy, double *A)
{
    const struct gpu_rank_update_args args = {.type = GPU_D,
                                              .has_y = true,
                                              .batch_count = 1,
                                              .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .y = plain(y, incy),
                                              .a = plain(A, 0)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_sspr2_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const float *alpha, const float *x, int64_t incx, const float *y,
                                int64_t incy, float *A)
{
    const struct gpu_rank_update_args args = {.type = GPU_S,
                                              .has_y = true,
                                              .batch_count = 1,
                                              .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .y = plain(y, incy),
                                              .a = plain(A, 0)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_dspr2_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const double *alpha, const double *x, int64_t incx, const double *y,
                                int64_t incy, double *A)
{
    const struct gpu_rank_update_args args = {.type = GPU_D,
                                              .has_y = true,
                                              .batch_count = 1,
                                              .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .y = plain(y, incy),
                                              .a = plain(A, 0)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_sspr2_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const float *alpha, const float *const x[], int incx,
                                     const float *const y[], int incy, float *const A[],
                                     int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_S,
                                              .has_y = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .y = batched(y, incy),
                                              .a = batched(A, 0)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_dspr2_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const double *alpha, const double *const x[], int incx,
                                     const double *const y[], int incy, double *const A[],
                                     int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_D,
                                              .has_y = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .y = batched(y, incy),
                                              .a = batched(A, 0)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_sspr2_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const float *alpha, const float *const x[], int64_t incx,
                                        const float *const y[], int64_t incy, float *const A[],
                                        int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_S,
                                              .has_y = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .y = batched(y, incy),
                                              .a = batched(A, 0)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_dspr2_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const double *alpha, const double *const x[], int64_t incx,
                                        const double *const y[], int64_t incy, double *const A[],
                                        int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_D,
                                              .has_y = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .y = batched(y, incy),
                                              .a = batched(A, 0)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_sspr2_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             const float *alpha, const float *x, int incx,
                                             int64_t stride_x, const float *y, int incy,
                                             int64_t stride_y, float *A, int64_t stride_a,
                                             int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_S,
                                              .has_y = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .y = strided(y, incy, stride_y),
                                              .a = strided(A, 0, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_dspr2_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             const double *alpha, const double *x, int incx,
                                             int64_t stride_x, const double *y, int incy,
                                             int64_t stride_y, double *A, int64_t stride_a,
                                             int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_D,
                                              .has_y = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .y = strided(y, incy, stride_y),
                                              .a = strided(A, 0, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_sspr2_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                int64_t n, const float *alpha, const float *x,
                                                int64_t incx, int64_t stride_x, const float *y,
                                                int64_t incy, int64_t stride_y, float *A,
                                                int64_t stride_a, int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_S,
                                              .has_y = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .y = strided(y, incy, stride_y),
                                              .a = strided(A, 0, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_dspr2_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                int64_t n, const double *alpha, const double *x,
                                                int64_t incx, int64_t stride_x, const double *y,
                                                int64_t incy, int64_t stride_y, double *A,
                                                int64_t stride_a, int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_D,
                                              .has_y = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_PACKED, GPU_SYMMETRIC},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .y = strided(y, incy, stride_y),
                                              .a = strided(A, 0, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_cher2(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const blassay_complex *alpha, const blassay_complex *x, int incx,
                             const blassay_complex *y, int incy, blassay_complex *A, int lda)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .has_y = true,
                                              .conjugates = true,
                                              .batch_count = 1,
                                              .structure = {GPU_FULL, GPU_HERMITIAN},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .y = plain(y, incy),
                                              .a = plain(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_zher2(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const blassay_double_complex *alpha, const blassay_double_complex *x,
                             int incx, const blassay_double_complex *y, int incy,
                             blassay_double_complex *A, int lda)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .has_y = true,
                                              .conjugates = true,
                                              .batch_count = 1,
                                              .structure = {GPU_FULL, GPU_HERMITIAN},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .y = plain(y, incy),
                                              .a = plain(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_cher2_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const blassay_complex *alpha, const blassay_complex *x,
                                int64_t incx, const blassay_complex *y, int64_t incy,
                                blassay_complex *A, int64_t lda)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .has_y = true,
                                              .conjugates = true,
                                              .batch_count = 1,
                                              .structure = {GPU_FULL, GPU_HERMITIAN},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .y = plain(y, incy),
                                              .a = plain(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_zher2_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const blassay_double_complex *alpha,
                                const blassay_double_complex *x, int64_t incx,
                                const blassay_double_complex *y, int64_t incy,
                                blassay_double_complex *A, int64_t lda)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .has_y = true,
                                              .conjugates = true,
                                              .batch_count = 1,
                                              .structure = {GPU_FULL, GPU_HERMITIAN},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .y = plain(y, incy),
                                              .a = plain(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_cher2_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const blassay_complex *alpha, const blassay_complex *const x[],
                                     int incx, const blassay_complex *const y[], int incy,
                                     blassay_complex *const A[], int lda, int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .has_y = true,
                                              .conjugates = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_HERMITIAN},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .y = batched(y, incy),
                                              .a = batched(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_zher2_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const blassay_double_complex *alpha,
                                     const blassay_double_complex *const x[], int incx,
                                     const blassay_double_complex *const y[], int incy,
                                     blassay_double_complex *const A[], int lda, int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .has_y = true,
                                              .conjugates = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_HERMITIAN},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .y = batched(y, incy),
                                              .a = batched(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_cher2_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const blassay_complex *alpha,
                                        const blassay_complex *const x[], int64_t incx,
                                        const blassay_complex *const y[], int64_t incy,
                                        blassay_complex *const A[], int64_t lda,
                                        int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .has_y = true,
                                              .conjugates = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_HERMITIAN},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .y = batched(y, incy),
                                              .a = batched(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_zher2_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const blassay_double_complex *alpha,
                                        const blassay_double_complex *const x[], int64_t incx,
                                        const blassay_double_complex *const y[], int64_t incy,
                                        blassay_double_complex *const A[], int64_t lda,
                                        int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .has_y = true,
                                              .conjugates = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_HERMITIAN},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .y = batched(y, incy),
                                              .a = batched(A, lda)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_cher2_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             const blassay_complex *alpha, const blassay_complex *x,
                                             int incx, int64_t stride_x, const blassay_complex *y,
                                             int incy, int64_t stride_y, blassay_complex *A,
                                             int lda, int64_t stride_a, int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .has_y = true,
                                              .conjugates = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_HERMITIAN},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .y = strided(y, incy, stride_y),
                                              .a = strided(A, lda, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_zher2_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             const blassay_double_complex *alpha,
                                             const blassay_double_complex *x, int incx,
                                             int64_t stride_x, const blassay_double_complex *y,
                                             int incy, int64_t stride_y, blassay_double_complex *A,
                                             int lda, int64_t stride_a, int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .has_y = true,
                                              .conjugates = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_HERMITIAN},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .y = strided(y, incy, stride_y),
                                              .a = strided(A, lda, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_cher2_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                int64_t n, const blassay_complex *alpha,
                                                const blassay_complex *x, int64_t incx,
                                                int64_t stride_x, const blassay_complex *y,
                                                int64_t incy, int64_t stride_y, blassay_complex *A,
                                                int64_t lda, int64_t stride_a, int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .has_y = true,
                                              .conjugates = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_HERMITIAN},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .y = strided(y, incy, stride_y),
                                              .a = strided(A, lda, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_zher2_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                int64_t n, const blassay_double_complex *alpha,
                                                const blassay_double_complex *x, int64_t incx,
                                                int64_t stride_x, const blassay_double_complex *y,
                                                int64_t incy, int64_t stride_y,
                                                blassay_double_complex *A, int64_t lda,
                                                int64_t stride_a, int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .has_y = true,
                                              .conjugates = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_FULL, GPU_HERMITIAN},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .y = strided(y, incy, stride_y),
                                              .a = strided(A, lda, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_chpr2(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const blassay_complex *alpha, const blassay_complex *x, int incx,
                             const blassay_complex *y, int incy, blassay_complex *A)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .has_y = true,
                                              .conjugates = true,
                                              .batch_count = 1,
                                              .structure = {GPU_PACKED, GPU_HERMITIAN},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .y = plain(y, incy),
                                              .a = plain(A, 0)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_zhpr2(blassay_handle handle, blassay_fill_mode uplo, int n,
                             const blassay_double_complex *alpha, const blassay_double_complex *x,
                             int incx, const blassay_double_complex *y, int incy,
                             blassay_double_complex *A)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .has_y = true,
                                              .conjugates = true,
                                              .batch_count = 1,
                                              .structure = {GPU_PACKED, GPU_HERMITIAN},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .y = plain(y, incy),
                                              .a = plain(A, 0)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_chpr2_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const blassay_complex *alpha, const blassay_complex *x,
                                int64_t incx, const blassay_complex *y, int64_t incy,
                                blassay_complex *A)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .has_y = true,
                                              .conjugates = true,
                                              .batch_count = 1,
                                              .structure = {GPU_PACKED, GPU_HERMITIAN},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .y = plain(y, incy),
                                              .a = plain(A, 0)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_zhpr2_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                const blassay_double_complex *alpha,
                                const blassay_double_complex *x, int64_t incx,
                                const blassay_double_complex *y, int64_t incy,
                                blassay_double_complex *A)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .has_y = true,
                                              .conjugates = true,
                                              .batch_count = 1,
                                              .structure = {GPU_PACKED, GPU_HERMITIAN},
                                              .n = n,
                                              .x = plain(x, incx),
                                              .y = plain(y, incy),
                                              .a = plain(A, 0)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_chpr2_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const blassay_complex *alpha, const blassay_complex *const x[],
                                     int incx, const blassay_complex *const y[], int incy,
                                     blassay_complex *const A[], int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .has_y = true,
                                              .conjugates = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_PACKED, GPU_HERMITIAN},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .y = batched(y, incy),
                                              .a = batched(A, 0)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_zhpr2_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                     const blassay_double_complex *alpha,
                                     const blassay_double_complex *const x[], int incx,
                                     const blassay_double_complex *const y[], int incy,
                                     blassay_double_complex *const A[], int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .has_y = true,
                                              .conjugates = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_PACKED, GPU_HERMITIAN},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .y = batched(y, incy),
                                              .a = batched(A, 0)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_chpr2_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const blassay_complex *alpha,
                                        const blassay_complex *const x[], int64_t incx,
                                        const blassay_complex *const y[], int64_t incy,
                                        blassay_complex *const A[], int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .has_y = true,
                                              .conjugates = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_PACKED, GPU_HERMITIAN},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .y = batched(y, incy),
                                              .a = batched(A, 0)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_zhpr2_batched_64(blassay_handle handle, blassay_fill_mode uplo, int64_t n,
                                        const blassay_double_complex *alpha,
                                        const blassay_double_complex *const x[], int64_t incx,
                                        const blassay_double_complex *const y[], int64_t incy,
                                        blassay_double_complex *const A[], int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .has_y = true,
                                              .conjugates = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_PACKED, GPU_HERMITIAN},
                                              .n = n,
                                              .x = batched(x, incx),
                                              .y = batched(y, incy),
                                              .a = batched(A, 0)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_chpr2_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             const blassay_complex *alpha, const blassay_complex *x,
                                             int incx, int64_t stride_x, const blassay_complex *y,
                                             int incy, int64_t stride_y, blassay_complex *A,
                                             int64_t stride_a, int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .has_y = true,
                                              .conjugates = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_PACKED, GPU_HERMITIAN},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .y = strided(y, incy, stride_y),
                                              .a = strided(A, 0, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_zhpr2_strided_batched(blassay_handle handle, blassay_fill_mode uplo, int n,
                                             const blassay_double_complex *alpha,
                                             const blassay_double_complex *x, int incx,
                                             int64_t stride_x, const blassay_double_complex *y,
                                             int incy, int64_t stride_y, blassay_double_complex *A,
                                             int64_t stride_a, int batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .has_y = true,
                                              .conjugates = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_PACKED, GPU_HERMITIAN},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .y = strided(y, incy, stride_y),
                                              .a = strided(A, 0, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_chpr2_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                int64_t n, const blassay_complex *alpha,
                                                const blassay_complex *x, int64_t incx,
                                                int64_t stride_x, const blassay_complex *y,
                                                int64_t incy, int64_t stride_y, blassay_complex *A,
                                                int64_t stride_a, int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_C,
                                              .has_y = true,
                                              .conjugates = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_PACKED, GPU_HERMITIAN},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .y = strided(y, incy, stride_y),
                                              .a = strided(A, 0, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}

blassay_status blassay_zhpr2_strided_batched_64(blassay_handle handle, blassay_fill_mode uplo,
                                                int64_t n, const blassay_double_complex *alpha,
                                                const blassay_double_complex *x, int64_t incx,
                                                int64_t stride_x, const blassay_double_complex *y,
                                                int64_t incy, int64_t stride_y,
                                                blassay_double_complex *A, int64_t stride_a,
                                                int64_t batch_count)
{
    const struct gpu_rank_update_args args = {.type = GPU_Z,
                                              .has_y = true,
                                              .conjugates = true,
                                              .batch_count = batch_count,
                                              .structure = {GPU_PACKED, GPU_HERMITIAN},
                                              .n = n,
                                              .x = strided(x, incx, stride_x),
                                              .y = strided(y, incy, stride_y),
                                              .a = strided(A, 0, stride_a)};
    return run_rank_update(handle, uplo, alpha, args);
}
