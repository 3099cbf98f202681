/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

#include "lib/internal.h"

blassay_status blassay_sdot(blassay_handle handle, int n, const float *x, int incx, const float *y,
                            int incy, float *result)
{
    const struct gpu_dot_args args = {.type = GPU_S,
                                      .batch_count = 1,
                                      .n = n,
                                      .x = plain(x, incx),
                                      .y = plain(y, incy),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, 0, args);
}

blassay_status blassay_ddot(blassay_handle handle, int n, const double *x, int incx,
                            const double *y, int incy, double *result)
{
    const struct gpu_dot_args args = {.type = GPU_D,
                                      .batch_count = 1,
                                      .n = n,
                                      .x = plain(x, incx),
                                      .y = plain(y, incy),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, 0, args);
}

blassay_status blassay_cdotu(blassay_handle handle, int n, const blassay_complex *x, int incx,
                             const blassay_complex *y, int incy, blassay_complex *result)
{
    const struct gpu_dot_args args = {.type = GPU_C,
                                      .batch_count = 1,
                                      .n = n,
                                      .x = plain(x, incx),
                                      .y = plain(y, incy),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, 0, args);
}

blassay_status blassay_zdotu(blassay_handle handle, int n, const blassay_double_complex *x,
                             int incx, const blassay_double_complex *y, int incy,
                             blassay_double_complex *result)
{
    const struct gpu_dot_args args = {.type = GPU_Z,
                                      .batch_count = 1,
                                      .n = n,
                                      .x = plain(x, incx),
                                      .y = plain(y, incy),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, 0, args);
}

blassay_status blassay_cdotc(blassay_handle handle, int n, const blassay_complex *x, int incx,
                             const blassay_complex *y, int incy, blassay_complex *result)
{
    const struct gpu_dot_args args = {.type = GPU_C,
                                      .conjugates = true,
                                      .batch_count = 1,
                                      .n = n,
                                      .x = plain(x, incx),
                                      .y = plain(y, incy),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, 0, args);
}

blassay_status blassay_zdotc(blassay_handle handle, int n, const blassay_double_complex *x,
                             int incx, const blassay_double_complex *y, int incy,
                             blassay_double_complex *result)
{
    const struct gpu_dot_args args = {.type = GPU_Z,
                                      .conjugates = true,
                                      .batch_count = 1,
                                      .n = n,
                                      .x = plain(x, incx),
                                      .y = plain(y, incy),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, 0, args);
}

blassay_status blassay_sdot_64(blassay_handle handle, int64_t n, const float *x, int64_t incx,
                               const float *y, int64_t incy, float *result)
{
    const struct gpu_dot_args args = {.type = GPU_S,
                                      .batch_count = 1,
                                      .n = n,
                                      .x = plain(x, incx),
                                      .y = plain(y, incy),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, 0, args);
}

blassay_status blassay_ddot_64(blassay_handle handle, int64_t n, const double *x, int64_t incx,
                               const double *y, int64_t incy, double *result)
{
    const struct gpu_dot_args args = {.type = GPU_D,
                                      .batch_count = 1,
                                      .n = n,
                                      .x = plain(x, incx),
                                      .y = plain(y, incy),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, 0, args);
}

blassay_status blassay_cdotu_64(blassay_handle handle, int64_t n, const blassay_complex *x,
                                int64_t incx, const blassay_complex *y, int64_t incy,
                                blassay_complex *result)
{
    const struct gpu_dot_args args = {.type = GPU_C,
                                      .batch_count = 1,
                                      .n = n,
                                      .x = plain(x, incx),
                                      .y = plain(y, incy),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, 0, args);
}

blassay_status blassay_zdotu_64(blassay_handle handle, int64_t n, const blassay_double_complex *x,
                                int64_t incx, const blassay_double_complex *y, int64_t incy,
                                blassay_double_complex *result)
{
    const struct gpu_dot_args args = {.type = GPU_Z,
                                      .batch_count = 1,
                                      .n = n,
                                      .x = plain(x, incx),
                                      .y = plain(y, incy),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, 0, args);
}

blassay_status blassay_cdotc_64(blassay_handle handle, int64_t n, const blassay_complex *x,
                                int64_t incx, const blassay_complex *y, int64_t incy,
                                blassay_complex *result)
{
    const struct gpu_dot_args args = {.type = GPU_C,
                                      .conjugates = true,
                                      .batch_count = 1,
                                      .n = n,
                                      .x = plain(x, incx),
                                      .y = plain(y, incy),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, 0, args);
}

blassay_status blassay_zdotc_64(blassay_handle handle, int64_t n, const blassay_double_complex *x,
                                int64_t incx, const blassay_double_complex *y, int64_t incy,
                                blassay_double_complex *result)
{
    const struct gpu_dot_args args = {.type = GPU_Z,
                                      .conjugates = true,
                                      .batch_count = 1,
                                      .n = n,
                                      .x = plain(x, incx),
                                      .y = plain(y, incy),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, 0, args);
}

blassay_status blassay_sdot_batched(blassay_handle handle, int n, const float *const x[], int incx,
                                    const float *const y[], int incy, int batch_count,
                                    float *result)
{
    const struct gpu_dot_args args = {.type = GPU_S,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = batched(x, incx),
                                      .y = batched(y, incy),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, 0, args);
}

blassay_status blassay_ddot_batched(blassay_handle handle, int n, const double *const x[], int incx,
                                    const double *const y[], int incy, int batch_count,
                                    double *result)
{
    const struct gpu_dot_args args = {.type = GPU_D,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = batched(x, incx),
                                      .y = batched(y, incy),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, 0, args);
}

blassay_status blassay_cdotu_batched(blassay_handle handle, int n, const blassay_complex *const x[],
                                     int incx, const blassay_complex *const y[], int incy,
                                     int batch_count, blassay_complex *result)
{
    const struct gpu_dot_args args = {.type = GPU_C,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = batched(x, incx),
                                      .y = batched(y, incy),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, 0, args);
}

blassay_status blassay_zdotu_batched(blassay_handle handle, int n,
                                     const blassay_double_complex *const x[], int incx,
                                     const blassay_double_complex *const y[], int incy,
                                     int batch_count, blassay_double_complex *result)
{
    const struct gpu_dot_args args = {.type = GPU_Z,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = batched(x, incx),
                                      .y = batched(y, incy),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, 0, args);
}

blassay_status blassay_cdotc_batched(blassay_handle handle, int n, const blassay_complex *const x[],
                                     int incx, const blassay_complex *const y[], int incy,
                                     int batch_count, blassay_complex *result)
{
    const struct gpu_dot_args args = {.type = GPU_C,
                                      .conjugates = true,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = batched(x, incx),
                                      .y = batched(y, incy),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, 0, args);
}

blassay_status blassay_zdotc_batched(blassay_handle handle, int n,
                                     const blassay_double_complex *const x[], int incx,
                                     const blassay_double_complex *const y[], int incy,
                                     int batch_count, blassay_double_complex *result)
{
    const struct gpu_dot_args args = {.type = GPU_Z,
                                      .conjugates = true,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = batched(x, incx),
                                      .y = batched(y, incy),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, 0, args);
}

blassay_status blassay_sdot_batched_64(blassay_handle handle, int64_t n, const float *const x[],
                                       int64_t incx, const float *const y[], int64_t incy,
                                       int64_t batch_count, float *result)
{
    const struct gpu_dot_args args = {.type = GPU_S,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = batched(x, incx),
                                      .y = batched(y, incy),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, 0, args);
}

blassay_status blassay_ddot_batched_64(blassay_handle handle, int64_t n, const double *const x[],
                                       int64_t incx, const double *const y[], int64_t incy,
                                       int64_t batch_count, double *result)
{
    const struct gpu_dot_args args = {.type = GPU_D,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = batched(x, incx),
                                      .y = batched(y, incy),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, 0, args);
}

blassay_status blassay_cdotu_batched_64(blassay_handle handle, int64_t n,
                                        const blassay_complex *const x[], int64_t incx,
                                        const blassay_complex *const y[], int64_t incy,
                                        int64_t batch_count, blassay_complex *result)
{
    const struct gpu_dot_args args = {.type = GPU_C,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = batched(x, incx),
                                      .y = batched(y, incy),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, 0, args);
}

blassay_status blassay_zdotu_batched_64(blassay_handle handle, int64_t n,
                                        const blassay_double_complex *const x[], int64_t incx,
                                        const blassay_double_complex *const y[], int64_t incy,
                                        int64_t batch_count, blassay_double_complex *result)
{
    const struct gpu_dot_args args = {.type = GPU_Z,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = batched(x, incx),
                                      .y = batched(y, incy),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, 0, args);
}

blassay_status blassay_cdotc_batched_64(blassay_handle handle, int64_t n,
                                        const blassay_complex *const x[], int64_t incx,
                                        const blassay_complex *const y[], int64_t incy,
                                        int64_t batch_count, blassay_complex *result)
{
    const struct gpu_dot_args args = {.type = GPU_C,
                                      .conjugates = true,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = batched(x, incx),
                                      .y = batched(y, incy),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, 0, args);
}

blassay_status blassay_zdotc_batched_64(blassay_handle handle, int64_t n,
                                        const blassay_double_complex *const x[], int64_t incx,
                                        const blassay_double_complex *const y[], int64_t incy,
                                        int64_t batch_count, blassay_double_complex *result)
{
    const struct gpu_dot_args args = {.type = GPU_Z,
                                      .conjugates = true,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = batched(x, incx),
                                      .y = batched(y, incy),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, 0, args);
}

blassay_status blassay_sdot_strided_batched(blassay_handle handle, int n, const float *x, int incx,
                                            int64_t stride_x, const float *y, int incy,
                                            int64_t stride_y, int batch_count, float *result)
{
    const struct gpu_dot_args args = {.type = GPU_S,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = strided(x, incx, stride_x),
                                      .y = strided(y, incy, stride_y),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, 0, args);
}

blassay_status blassay_ddot_strided_batched(blassay_handle handle, int n, const double *x, int incx,
                                            int64_t stride_x, const double *y, int incy,
                                            int64_t stride_y, int batch_count, double *result)
{
    const struct gpu_dot_args args = {.type = GPU_D,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = strided(x, incx, stride_x),
                                      .y = strided(y, incy, stride_y),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, 0, args);
}

blassay_status blassay_cdotu_strided_batched(blassay_handle handle, int n, const blassay_complex *x,
                                             int incx, int64_t stride_x, const blassay_complex *y,
                                             int incy, int64_t stride_y, int batch_count,
                                             blassay_complex *result)
{
    const struct gpu_dot_args args = {.type = GPU_C,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = strided(x, incx, stride_x),
                                      .y = strided(y, incy, stride_y),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, 0, args);
}

blassay_status blassay_zdotu_strided_batched(blassay_handle handle, int n,
                                             const blassay_double_complex *x, int incx,
                                             int64_t stride_x, const blassay_double_complex *y,
                                             int incy, int64_t stride_y, int batch_count,
                                             blassay_double_complex *result)
{
    const struct gpu_dot_args args = {.type = GPU_Z,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = strided(x, incx, stride_x),
                                      .y = strided(y, incy, stride_y),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, 0, args);
}

blassay_status blassay_cdotc_strided_batched(blassay_handle handle, int n, const blassay_complex *x,
                                             int incx, int64_t stride_x, const blassay_complex *y,
                                             int incy, int64_t stride_y, int batch_count,
                                             blassay_complex *result)
{
    const struct gpu_dot_args args = {.type = GPU_C,
                                      .conjugates = true,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = strided(x, incx, stride_x),
                                      .y = strided(y, incy, stride_y),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, 0, args);
}

blassay_status blassay_zdotc_strided_batched(blassay_handle handle, int n,
                                             const blassay_double_complex *x, int incx,
                                             int64_t stride_x, const blassay_double_complex *y,
                                             int incy, int64_t stride_y, int batch_count,
                                             blassay_double_complex *result)
{
    const struct gpu_dot_args args = {.type = GPU_Z,
                                      .conjugates = true,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = strided(x, incx, stride_x),
                                      .y = strided(y, incy, stride_y),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, 0, args);
}

blassay_status blassay_sdot_strided_batched_64(blassay_handle handle, int64_t n, const float *x,
                                               int64_t incx, int64_t stride_x, const float *y,
                                               int64_t incy, int64_t stride_y, int64_t batch_count,
                                               float *result)
{
    const struct gpu_dot_args args = {.type = GPU_S,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = strided(x, incx, stride_x),
                                      .y = strided(y, incy, stride_y),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, 0, args);
}

blassay_status blassay_ddot_strided_batched_64(blassay_handle handle, int64_t n, const double *x,
                                               int64_t incx, int64_t stride_x, const double *y,
                                               int64_t incy, int64_t stride_y, int64_t batch_count,
                                               double *result)
{
    const struct gpu_dot_args args = {.type = GPU_D,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = strided(x, incx, stride_x),
                                      .y = strided(y, incy, stride_y),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, 0, args);
}

blassay_status blassay_cdotu_strided_batched_64(blassay_handle handle, int64_t n,
                                                const blassay_complex *x, int64_t incx,
                                                int64_t stride_x, const blassay_complex *y,
                                                int64_t incy, int64_t stride_y, int64_t batch_count,
                                                blassay_complex *result)
{
    const struct gpu_dot_args args = {.type = GPU_C,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = strided(x, incx, stride_x),
                                      .y = strided(y, incy, stride_y),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, 0, args);
}

blassay_status blassay_zdotu_strided_batched_64(blassay_handle handle, int64_t n,
                                                const blassay_double_complex *x, int64_t incx,
                                                int64_t stride_x, const blassay_double_complex *y,
                                                int64_t incy, int64_t stride_y, int64_t batch_count,
                                                blassay_double_complex *result)
{
    const struct gpu_dot_args args = {.type = GPU_Z,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = strided(x, incx, stride_x),
                                      .y = strided(y, incy, stride_y),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, 0, args);
}

blassay_status blassay_cdotc_strided_batched_64(blassay_handle handle, int64_t n,
                                                const blassay_complex *x, int64_t incx,
                                                int64_t stride_x, const blassay_complex *y,
                                                int64_t incy, int64_t stride_y, int64_t batch_count,
                                                blassay_complex *result)
{
    const struct gpu_dot_args args = {.type = GPU_C,
                                      .conjugates = true,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = strided(x, incx, stride_x),
                                      .y = strided(y, incy, stride_y),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, 0, args);
}

blassay_status blassay_zdotc_strided_batched_64(blassay_handle handle, int64_t n,
                                                const blassay_double_complex *x, int64_t incx,
                                                int64_t stride_x, const blassay_double_complex *y,
                                                int64_t incy, int64_t stride_y, int64_t batch_count,
                                                blassay_double_complex *result)
{
    const struct gpu_dot_args args = {.type = GPU_Z,
                                      .conjugates = true,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = strided(x, incx, stride_x),
                                      .y = strided(y, incy, stride_y),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, 0, args);
}

blassay_status blassay_dsdot(blassay_handle handle, int n, const float *x, int incx, const float *y,
                             int incy, double *result)
{
    const struct gpu_dot_args args = {.type = GPU_S,
                                      .double_result = true,
                                      .batch_count = 1,
                                      .n = n,
                                      .x = plain(x, incx),
                                      .y = plain(y, incy),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, 0, args);
}

blassay_status blassay_dsdot_64(blassay_handle handle, int64_t n, const float *x, int64_t incx,
                                const float *y, int64_t incy, double *result)
{
    const struct gpu_dot_args args = {.type = GPU_S,
                                      .double_result = true,
                                      .batch_count = 1,
                                      .n = n,
                                      .x = plain(x, incx),
                                      .y = plain(y, incy),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, 0, args);
}

blassay_status blassay_dsdot_batched(blassay_handle handle, int n, const float *const x[], int incx,
                                     const float *const y[], int incy, int batch_count,
                                     double *result)
{
    const struct gpu_dot_args args = {.type = GPU_S,
                                      .double_result = true,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = batched(x, incx),
                                      .y = batched(y, incy),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, 0, args);
}

blassay_status blassay_dsdot_batched_64(blassay_handle handle, int64_t n, const float *const x[],
                                        int64_t incx, const float *const y[], int64_t incy,
                                        int64_t batch_count, double *result)
{
    const struct gpu_dot_args args = {.type = GPU_S,
                                      .double_result = true,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = batched(x, incx),
                                      .y = batched(y, incy),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, 0, args);
}

blassay_status blassay_dsdot_strided_batched(blassay_handle handle, int n, const float *x, int incx,
                                             int64_t stride_x, const float *y, int incy,
                                             int64_t stride_y, int batch_count, double *result)
{
    const struct gpu_dot_args args = {.type = GPU_S,
                                      .double_result = true,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = strided(x, incx, stride_x),
                                      .y = strided(y, incy, stride_y),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, 0, args);
}

blassay_status blassay_dsdot_strided_batched_64(blassay_handle handle, int64_t n, const float *x,
                                                int64_t incx, int64_t stride_x, const float *y,
                                                int64_t incy, int64_t stride_y, int64_t batch_count,
                                                double *result)
{
    const struct gpu_dot_args args = {.type = GPU_S,
                                      .double_result = true,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = strided(x, incx, stride_x),
                                      .y = strided(y, incy, stride_y),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, 0, args);
}

blassay_status blassay_sdsdot(blassay_handle handle, int n, const float *sb, const float *x,
                              int incx, const float *y, int incy, float *result)
{
    const struct gpu_dot_args args = {.type = GPU_S,
                                      .adds_sb = true,
                                      .batch_count = 1,
                                      .n = n,
                                      .x = plain(x, incx),
                                      .y = plain(y, incy),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, sb, args);
}

blassay_status blassay_sdsdot_64(blassay_handle handle, int64_t n, const float *sb, const float *x,
                                 int64_t incx, const float *y, int64_t incy, float *result)
{
    const struct gpu_dot_args args = {.type = GPU_S,
                                      .adds_sb = true,
                                      .batch_count = 1,
                                      .n = n,
                                      .x = plain(x, incx),
                                      .y = plain(y, incy),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, sb, args);
}

blassay_status blassay_sdsdot_batched(blassay_handle handle, int n, const float *sb,
                                      const float *const x[], int incx, const float *const y[],
                                      int incy, int batch_count, float *result)
{
    const struct gpu_dot_args args = {.type = GPU_S,
                                      .adds_sb = true,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = batched(x, incx),
                                      .y = batched(y, incy),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, sb, args);
}

blassay_status blassay_sdsdot_batched_64(blassay_handle handle, int64_t n, const float *sb,
                                         const float *const x[], int64_t incx,
                                         const float *const y[], int64_t incy, int64_t batch_count,
                                         float *result)
{
    const struct gpu_dot_args args = {.type = GPU_S,
                                      .adds_sb = true,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = batched(x, incx),
                                      .y = batched(y, incy),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, sb, args);
}

blassay_status blassay_sdsdot_strided_batched(blassay_handle handle, int n, const float *sb,
                                              const float *x, int incx, int64_t stride_x,
                                              const float *y, int incy, int64_t stride_y,
                                              int batch_count, float *result)
{
    const struct gpu_dot_args args = {.type = GPU_S,
                                      .adds_sb = true,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = strided(x, incx, stride_x),
                                      .y = strided(y, incy, stride_y),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, sb, args);
}

blassay_status blassay_sdsdot_strided_batched_64(blassay_handle handle, int64_t n, const float *sb,
                                                 const float *x, int64_t incx, int64_t stride_x,
                                                 const float *y, int64_t incy, int64_t stride_y,
                                                 int64_t batch_count, float *result)
{
    const struct gpu_dot_args args = {.type = GPU_S,
                                      .adds_sb = true,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = strided(x, incx, stride_x),
                                      .y = strided(y, incy, stride_y),
                                      .result = {result, sizeof *result}};
    return run_dot(handle, sb, args);
}
