/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

#include "lib/internal.h"

blassay_status blassay_scopy(blassay_handle handle, int n, const float *x, int incx, float *y,
                             int incy)
{
    const struct gpu_copy_args args = {
        .type = GPU_S, .batch_count = 1, .n = n, .x = plain(x, incx), .y = plain(y, incy)};
    return run_copy(handle, args);
}

blassay_status blassay_dcopy(blassay_handle handle, int n, const double *x, int incx, double *y,
                             int incy)
{
    const struct gpu_copy_args args = {
        .type = GPU_D, .batch_count = 1, .n = n, .x = plain(x, incx), .y = plain(y, incy)};
    return run_copy(handle, args);
}

blassay_status blassay_ccopy(blassay_handle handle, int n, const blassay_complex *x, int incx,
                             blassay_complex *y, int incy)
{
    const struct gpu_copy_args args = {
        .type = GPU_C, .batch_count = 1, .n = n, .x = plain(x, incx), .y = plain(y, incy)};
    return run_copy(handle, args);
}

blassay_status blassay_zcopy(blassay_handle handle, int n, const blassay_double_complex *x,
                             int incx, blassay_double_complex *y, int incy)
{
    const struct gpu_copy_args args = {
        .type = GPU_Z, .batch_count = 1, .n = n, .x = plain(x, incx), .y = plain(y, incy)};
    return run_copy(handle, args);
}

blassay_status blassay_scopy_64(blassay_handle handle, int64_t n, const float *x, int64_t incx,
                                float *y, int64_t incy)
{
    const struct gpu_copy_args args = {
        .type = GPU_S, .batch_count = 1, .n = n, .x = plain(x, incx), .y = plain(y, incy)};
    return run_copy(handle, args);
}

blassay_status blassay_dcopy_64(blassay_handle handle, int64_t n, const double *x, int64_t incx,
                                double *y, int64_t incy)
{
    const struct gpu_copy_args args = {
        .type = GPU_D, .batch_count = 1, .n = n, .x = plain(x, incx), .y = plain(y, incy)};
    return run_copy(handle, args);
}

blassay_status blassay_ccopy_64(blassay_handle handle, int64_t n, const blassay_complex *x,
                                int64_t incx, blassay_complex *y, int64_t incy)
{
    const struct gpu_copy_args args = {
        .type = GPU_C, .batch_count = 1, .n = n, .x = plain(x, incx), .y = plain(y, incy)};
    return run_copy(handle, args);
}

blassay_status blassay_zcopy_64(blassay_handle handle, int64_t n, const blassay_double_complex *x,
                                int64_t incx, blassay_double_complex *y, int64_t incy)
{
    const struct gpu_copy_args args = {
        .type = GPU_Z, .batch_count = 1, .n = n, .x = plain(x, incx), .y = plain(y, incy)};
    return run_copy(handle, args);
}

blassay_status blassay_scopy_batched(blassay_handle handle, int n, const float *const x[], int incx,
                                     float *const y[], int incy, int batch_count)
{
    const struct gpu_copy_args args = {.type = GPU_S,
                                       .batch_count = batch_count,
                                       .n = n,
                                       .x = batched(x, incx),
                                       .y = batched(y, incy)};
    return run_copy(handle, args);
}

blassay_status blassay_dcopy_batched(blassay_handle handle, int n, const double *const x[],
                                     int incx, double *const y[], int incy, int batch_count)
{
    const struct gpu_copy_args args = {.type = GPU_D,
                                       .batch_count = batch_count,
                                       .n = n,
                                       .x = batched(x, incx),
                                       .y = batched(y, incy)};
    return run_copy(handle, args);
}

blassay_status blassay_ccopy_batched(blassay_handle handle, int n, const blassay_complex *const x[],
                                     int incx, blassay_complex *const y[], int incy,
                                     int batch_count)
{
    const struct gpu_copy_args args = {.type = GPU_C,
                                       .batch_count = batch_count,
                                       .n = n,
                                       .x = batched(x, incx),
                                       .y = batched(y, incy)};
    return run_copy(handle, args);
}

blassay_status blassay_zcopy_batched(blassay_handle handle, int n,
                                     const blassay_double_complex *const x[], int incx,
                                     blassay_double_complex *const y[], int incy, int batch_count)
{
    const struct gpu_copy_args args = {.type = GPU_Z,
                                       .batch_count = batch_count,
                                       .n = n,
                                       .x = batched(x, incx),
                                       .y = batched(y, incy)};
    return run_copy(handle, args);
}

blassay_status blassay_scopy_batched_64(blassay_handle handle, int64_t n, const float *const x[],
                                        int64_t incx, float *const y[], int64_t incy,
                                        int64_t batch_count)
{
    const struct gpu_copy_args args = {.type = GPU_S,
                                       .batch_count = batch_count,
                                       .n = n,
                                       .x = batched(x, incx),
                                       .y = batched(y, incy)};
    return run_copy(handle, args);
}

blassay_status blassay_dcopy_batched_64(blassay_handle handle, int64_t n, const double *const x[],
                                        int64_t incx, double *const y[], int64_t incy,
                                        int64_t batch_count)
{
    const struct gpu_copy_args args = {.type = GPU_D,
                                       .batch_count = batch_count,
                                       .n = n,
                                       .x = batched(x, incx),
                                       .y = batched(y, incy)};
    return run_copy(handle, args);
}

blassay_status blassay_ccopy_batched_64(blassay_handle handle, int64_t n,
                                        const blassay_complex *const x[], int64_t incx,
                                        blassay_complex *const y[], int64_t incy,
                                        int64_t batch_count)
{
    const struct gpu_copy_args args = {.type = GPU_C,
                                       .batch_count = batch_count,
                                       .n = n,
                                       .x = batched(x, incx),
                                       .y = batched(y, incy)};
    return run_copy(handle, args);
}

blassay_status blassay_zcopy_batched_64(blassay_handle handle, int64_t n,
                                        const blassay_double_complex *const x[], int64_t incx,
                                        blassay_double_complex *const y[], int64_t incy,
                                        int64_t batch_count)
{
    const struct gpu_copy_args args = {.type = GPU_Z,
                                       .batch_count = batch_count,
                                       .n = n,
                                       .x = batched(x, incx),
                                       .y = batched(y, incy)};
    return run_copy(handle, args);
}

blassay_status blassay_scopy_strided_batched(blassay_handle handle, int n, const float *x, int incx,
                                             int64_t stride_x, float *y, int incy, int64_t stride_y,
                                             int batch_count)
{
    const struct gpu_copy_args args = {.type = GPU_S,
                                       .batch_count = batch_count,
                                       .n = n,
                                       .x = strided(x, incx, stride_x),
                                       .y = strided(y, incy, stride_y)};
    return run_copy(handle, args);
}

blassay_status blassay_dcopy_strided_batched(blassay_handle handle, int n, const double *x,
                                             int incx, int64_t stride_x, double *y, int incy,
                                             int64_t stride_y, int batch_count)
{
    const struct gpu_copy_args args = {.type = GPU_D,
                                       .batch_count = batch_count,
                                       .n = n,
                                       .x = strided(x, incx, stride_x),
                                       .y = strided(y, incy, stride_y)};
    return run_copy(handle, args);
}

blassay_status blassay_ccopy_strided_batched(blassay_handle handle, int n, const blassay_complex *x,
                                             int incx, int64_t stride_x, blassay_complex *y,
                                             int incy, int64_t stride_y, int batch_count)
{
    const struct gpu_copy_args args = {.type = GPU_C,
                                       .batch_count = batch_count,
                                       .n = n,
                                       .x = strided(x, incx, stride_x),
                                       .y = strided(y, incy, stride_y)};
    return run_copy(handle, args);
}

blassay_status blassay_zcopy_strided_batched(blassay_handle handle, int n,
                                             const blassay_double_complex *x, int incx,
                                             int64_t stride_x, blassay_double_complex *y, int incy,
                                             int64_t stride_y, int batch_count)
{
    const struct gpu_copy_args args = {.type = GPU_Z,
                                       .batch_count = batch_count,
                                       .n = n,
                                       .x = strided(x, incx, stride_x),
                                       .y = strided(y, incy, stride_y)};
    return run_copy(handle, args);
}

blassay_status blassay_scopy_strided_batched_64(blassay_handle handle, int64_t n, const float *x,
                                                int64_t incx, int64_t stride_x, float *y,
                                                int64_t incy, int64_t stride_y, int64_t batch_count)
{
    const struct gpu_copy_args args = {.type = GPU_S,
                                       .batch_count = batch_count,
                                       .n = n,
                                       .x = strided(x, incx, stride_x),
                                       .y = strided(y, incy, stride_y)};
    return run_copy(handle, args);
}

blassay_status blassay_dcopy_strided_batched_64(blassay_handle handle, int64_t n, const double *x,
                                                int64_t incx, int64_t stride_x, double *y,
                                                int64_t incy, int64_t stride_y, int64_t batch_count)
{
    const struct gpu_copy_args args = {.type = GPU_D,
                                       .batch_count = batch_count,
                                       .n = n,
                                       .x = strided(x, incx, stride_x),
                                       .y = strided(y, incy, stride_y)};
    return run_copy(handle, args);
}

blassay_status blassay_ccopy_strided_batched_64(blassay_handle handle, int64_t n,
                                                const blassay_complex *x, int64_t incx,
                                                int64_t stride_x, blassay_complex *y, int64_t incy,
                                                int64_t stride_y, int64_t batch_count)
{
    const struct gpu_copy_args args = {.type = GPU_C,
                                       .batch_count = batch_count,
                                       .n = n,
                                       .x = strided(x, incx, stride_x),
                                       .y = strided(y, incy, stride_y)};
    return run_copy(handle, args);
}

blassay_status blassay_zcopy_strided_batched_64(blassay_handle handle, int64_t n,
                                                const blassay_double_complex *x, int64_t incx,
                                                int64_t stride_x, blassay_double_complex *y,
                                                int64_t incy, int64_t stride_y, int64_t batch_count)
{
    const struct gpu_copy_args args = {.type = GPU_Z,
                                       .batch_count = batch_count,
                                       .n = n,
                                       .x = strided(x, incx, stride_x),
                                       .y = strided(y, incy, stride_y)};
    return run_copy(handle, args);
}
