/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

#include "lib/internal.h"

blassay_status blassay_srotm(blassay_handle handle, int n, float *x, int incx, float *y, int incy,
                             const float *param)
{
    const struct gpu_rotm_args args = {.type = GPU_S,
                                       .batch_count = 1,
                                       .n = n,
                                       .x = plain(x, incx),
                                       .y = plain(y, incy),
                                       .param = {(void *)param, sizeof *param}};
    return run_rotm(handle, args);
}

blassay_status blassay_drotm(blassay_handle handle, int n, double *x, int incx, double *y, int incy,
                             const double *param)
{
    const struct gpu_rotm_args args = {.type = GPU_D,
                                       .batch_count = 1,
                                       .n = n,
                                       .x = plain(x, incx),
                                       .y = plain(y, incy),
                                       .param = {(void *)param, sizeof *param}};
    return run_rotm(handle, args);
}

blassay_status blassay_srotm_64(blassay_handle handle, int64_t n, float *x, int64_t incx, float *y,
                                int64_t incy, const float *param)
{
    const struct gpu_rotm_args args = {.type = GPU_S,
                                       .batch_count = 1,
                                       .n = n,
                                       .x = plain(x, incx),
                                       .y = plain(y, incy),
                                       .param = {(void *)param, sizeof *param}};
    return run_rotm(handle, args);
}

blassay_status blassay_drotm_64(blassay_handle handle, int64_t n, double *x, int64_t incx,
                                double *y, int64_t incy, const double *param)
{
    const struct gpu_rotm_args args = {.type = GPU_D,
                                       .batch_count = 1,
                                       .n = n,
                                       .x = plain(x, incx),
                                       .y = plain(y, incy),
                                       .param = {(void *)param, sizeof *param}};
    return run_rotm(handle, args);
}

blassay_status blassay_srotm_batched(blassay_handle handle, int n, float *const x[], int incx,
                                     float *const y[], int incy, const float *param,
                                     int batch_count)
{
    const struct gpu_rotm_args args = {.type = GPU_S,
                                       .batch_count = batch_count,
                                       .n = n,
                                       .x = batched(x, incx),
                                       .y = batched(y, incy),
                                       .param = {(void *)param, sizeof *param}};
    return run_rotm(handle, args);
}

blassay_status blassay_drotm_batched(blassay_handle handle, int n, double *const x[], int incx,
                                     double *const y[], int incy, const double *param,
                                     int batch_count)
{
    const struct gpu_rotm_args args = {.type = GPU_D,
                                       .batch_count = batch_count,
                                       .n = n,
                                       .x = batched(x, incx),
                                       .y = batched(y, incy),
                                       .param = {(void *)param, sizeof *param}};
    return run_rotm(handle, args);
}

blassay_status blassay_srotm_batched_64(blassay_handle handle, int64_t n, float *const x[],
                                        int64_t incx, float *const y[], int64_t incy,
                                        const float *param, int64_t batch_count)
{
    const struct gpu_rotm_args args = {.type = GPU_S,
                                       .batch_count = batch_count,
                                       .n = n,
                                       .x = batched(x, incx),
                                       .y = batched(y, incy),
                                       .param = {(void *)param, sizeof *param}};
    return run_rotm(handle, args);
}

blassay_status blassay_drotm_batched_64(blassay_handle handle, int64_t n, double *const x[],
                                        int64_t incx, double *const y[], int64_t incy,
                                        const double *param, int64_t batch_count)
{
    const struct gpu_rotm_args args = {.type = GPU_D,
                                       .batch_count = batch_count,
                                       .n = n,
                                       .x = batched(x, incx),
                                       .y = batched(y, incy),
                                       .param = {(void *)param, sizeof *param}};
    return run_rotm(handle, args);
}

blassay_status blassay_srotm_strided_batched(blassay_handle handle, int n, float *x, int incx,
                                             int64_t stride_x, float *y, int incy, int64_t stride_y,
                                             const float *param, int batch_count)
{
    const struct gpu_rotm_args args = {.type = GPU_S,
                                       .batch_count = batch_count,
                                       .n = n,
                                       .x = strided(x, incx, stride_x),
                                       .y = strided(y, incy, stride_y),
                                       .param = {(void *)param, sizeof *param}};
    return run_rotm(handle, args);
}

blassay_status blassay_drotm_strided_batched(blassay_handle handle, int n, double *x, int incx,
                                             int64_t stride_x, double *y, int incy,
                                             int64_t stride_y, const double *param, int batch_count)
{
    const struct gpu_rotm_args args = {.type = GPU_D,
                                       .batch_count = batch_count,
                                       .n = n,
                                       .x = strided(x, incx, stride_x),
                                       .y = strided(y, incy, stride_y),
                                       .param = {(void *)param, sizeof *param}};
    return run_rotm(handle, args);
}

blassay_status blassay_srotm_strided_batched_64(blassay_handle handle, int64_t n, float *x,
                                                int64_t incx, int64_t stride_x, float *y,
                                                int64_t incy, int64_t stride_y, const float *param,
                                                int64_t batch_count)
{
    const struct gpu_rotm_args args = {.type = GPU_S,
                                       .batch_count = batch_count,
                                       .n = n,
                                       .x = strided(x, incx, stride_x),
                                       .y = strided(y, incy, stride_y),
                                       .param = {(void *)param, sizeof *param}};
    return run_rotm(handle, args);
}

blassay_status blassay_drotm_strided_batched_64(blassay_handle handle, int64_t n, double *x,
                                                int64_t incx, int64_t stride_x, double *y,
                                                int64_t incy, int64_t stride_y, const double *param,
                                                int64_t batch_count)
{
    const struct gpu_rotm_args args = {.type = GPU_D,
                                       .batch_count = batch_count,
                                       .n = n,
                                       .x = strided(x, incx, stride_x),
                                       .y = strided(y, incy, stride_y),
                                       .param = {(void *)param, sizeof *param}};
    return run_rotm(handle, args);
}
