/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

#include "lib/internal.h"

blassay_status blassay_srot(blassay_handle handle, int n, float *x, int incx, float *y, int incy,
                            const float *c, const float *s)
{
    const struct gpu_rot_args args = {
        .type = GPU_S, .batch_count = 1, .n = n, .x = plain(x, incx), .y = plain(y, incy)};
    return run_rot(handle, c, s, args);
}

blassay_status blassay_drot(blassay_handle handle, int n, double *x, int incx, double *y, int incy,
                            const double *c, const double *s)
{
    const struct gpu_rot_args args = {
        .type = GPU_D, .batch_count = 1, .n = n, .x = plain(x, incx), .y = plain(y, incy)};
    return run_rot(handle, c, s, args);
}

blassay_status blassay_crot(blassay_handle handle, int n, blassay_complex *x, int incx,
                            blassay_complex *y, int incy, const float *c, const blassay_complex *s)
{
    const struct gpu_rot_args args = {
        .type = GPU_C, .batch_count = 1, .n = n, .x = plain(x, incx), .y = plain(y, incy)};
    return run_rot(handle, c, s, args);
}

blassay_status blassay_zrot(blassay_handle handle, int n, blassay_double_complex *x, int incx,
                            blassay_double_complex *y, int incy, const double *c,
                            const blassay_double_complex *s)
{
    const struct gpu_rot_args args = {
        .type = GPU_Z, .batch_count = 1, .n = n, .x = plain(x, incx), .y = plain(y, incy)};
    return run_rot(handle, c, s, args);
}

blassay_status blassay_csrot(blassay_handle handle, int n, blassay_complex *x, int incx,
                             blassay_complex *y, int incy, const float *c, const float *s)
{
    const struct gpu_rot_args args = {.type = GPU_C,
                                      .real_s = true,
                                      .batch_count = 1,
                                      .n = n,
                                      .x = plain(x, incx),
                                      .y = plain(y, incy)};
    return run_rot(handle, c, s, args);
}

blassay_status blassay_zdrot(blassay_handle handle, int n, blassay_double_complex *x, int incx,
                             blassay_double_complex *y, int incy, const double *c, const double *s)
{
    const struct gpu_rot_args args = {.type = GPU_Z,
                                      .real_s = true,
                                      .batch_count = 1,
                                      .n = n,
                                      .x = plain(x, incx),
                                      .y = plain(y, incy)};
    return run_rot(handle, c, s, args);
}

blassay_status blassay_srot_64(blassay_handle handle, int64_t n, float *x, int64_t incx, float *y,
                               int64_t incy, const float *c, const float *s)
{
    const struct gpu_rot_args args = {
        .type = GPU_S, .batch_count = 1, .n = n, .x = plain(x, incx), .y = plain(y, incy)};
    return run_rot(handle, c, s, args);
}

blassay_status blassay_drot_64(blassay_handle handle, int64_t n, double *x, int64_t incx, double *y,
                               int64_t incy, const double *c, const double *s)
{
    const struct gpu_rot_args args = {
        .type = GPU_D, .batch_count = 1, .n = n, .x = plain(x, incx), .y = plain(y, incy)};
    return run_rot(handle, c, s, args);
}

blassay_status blassay_crot_64(blassay_handle handle, int64_t n, blassay_complex *x, int64_t incx,
                               blassay_complex *y, int64_t incy, const float *c,
                               const blassay_complex *s)
{
    const struct gpu_rot_args args = {
        .type = GPU_C, .batch_count = 1, .n = n, .x = plain(x, incx), .y = plain(y, incy)};
    return run_rot(handle, c, s, args);
}

blassay_status blassay_zrot_64(blassay_handle handle, int64_t n, blassay_double_complex *x,
                               int64_t incx, blassay_double_complex *y, int64_t incy,
                               const double *c, const blassay_double_complex *s)
{
    const struct gpu_rot_args args = {
        .type = GPU_Z, .batch_count = 1, .n = n, .x = plain(x, incx), .y = plain(y, incy)};
    return run_rot(handle, c, s, args);
}

blassay_status blassay_csrot_64(blassay_handle handle, int64_t n, blassay_complex *x, int64_t incx,
                                blassay_complex *y, int64_t incy, const float *c, const float *s)
{
    const struct gpu_rot_args args = {.type = GPU_C,
                                      .real_s = true,
                                      .batch_count = 1,
                                      .n = n,
                                      .x = plain(x, incx),
                                      .y = plain(y, incy)};
    return run_rot(handle, c, s, args);
}

blassay_status blassay_zdrot_64(blassay_handle handle, int64_t n, blassay_double_complex *x,
                                int64_t incx, blassay_double_complex *y, int64_t incy,
                                const double *c, const double *s)
{
    const struct gpu_rot_args args = {.type = GPU_Z,
                                      .real_s = true,
                                      .batch_count = 1,
                                      .n = n,
                                      .x = plain(x, incx),
                                      .y = plain(y, incy)};
    return run_rot(handle, c, s, args);
}

blassay_status blassay_srot_batched(blassay_handle handle, int n, float *const x[], int incx,
                                    float *const y[], int incy, const float *c, const float *s,
                                    int batch_count)
{
    const struct gpu_rot_args args = {.type = GPU_S,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = batched(x, incx),
                                      .y = batched(y, incy)};
    return run_rot(handle, c, s, args);
}

blassay_status blassay_drot_batched(blassay_handle handle, int n, double *const x[], int incx,
                                    double *const y[], int incy, const double *c, const double *s,
                                    int batch_count)
{
    const struct gpu_rot_args args = {.type = GPU_D,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = batched(x, incx),
                                      .y = batched(y, incy)};
    return run_rot(handle, c, s, args);
}

blassay_status blassay_crot_batched(blassay_handle handle, int n, blassay_complex *const x[],
                                    int incx, blassay_complex *const y[], int incy, const float *c,
                                    const blassay_complex *s, int batch_count)
{
    const struct gpu_rot_args args = {.type = GPU_C,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = batched(x, incx),
                                      .y = batched(y, incy)};
    return run_rot(handle, c, s, args);
}

blassay_status blassay_zrot_batched(blassay_handle handle, int n, blassay_double_complex *const x[],
                                    int incx, blassay_double_complex *const y[], int incy,
                                    const double *c, const blassay_double_complex *s,
                                    int batch_count)
{
    const struct gpu_rot_args args = {.type = GPU_Z,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = batched(x, incx),
                                      .y = batched(y, incy)};
    return run_rot(handle, c, s, args);
}

blassay_status blassay_csrot_batched(blassay_handle handle, int n, blassay_complex *const x[],
                                     int incx, blassay_complex *const y[], int incy, const float *c,
                                     const float *s, int batch_count)
{
    const struct gpu_rot_args args = {.type = GPU_C,
                                      .real_s = true,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = batched(x, incx),
                                      .y = batched(y, incy)};
    return run_rot(handle, c, s, args);
}

blassay_status blassay_zdrot_batched(blassay_handle handle, int n,
                                     blassay_double_complex *const x[], int incx,
                                     blassay_double_complex *const y[], int incy, const double *c,
                                     const double *s, int batch_count)
{
    const struct gpu_rot_args args = {.type = GPU_Z,
                                      .real_s = true,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = batched(x, incx),
                                      .y = batched(y, incy)};
    return run_rot(handle, c, s, args);
}

blassay_status blassay_srot_batched_64(blassay_handle handle, int64_t n, float *const x[],
                                       int64_t incx, float *const y[], int64_t incy, const float *c,
                                       const float *s, int64_t batch_count)
{
    const struct gpu_rot_args args = {.type = GPU_S,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = batched(x, incx),
                                      .y = batched(y, incy)};
    return run_rot(handle, c, s, args);
}

blassay_status blassay_drot_batched_64(blassay_handle handle, int64_t n, double *const x[],
                                       int64_t incx, double *const y[], int64_t incy,
                                       const double *c, const double *s, int64_t batch_count)
{
    const struct gpu_rot_args args = {.type = GPU_D,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = batched(x, incx),
                                      .y = batched(y, incy)};
    return run_rot(handle, c, s, args);
}

blassay_status blassay_crot_batched_64(blassay_handle handle, int64_t n, blassay_complex *const x[],
                                       int64_t incx, blassay_complex *const y[], int64_t incy,
                                       const float *c, const blassay_complex *s,
                                       int64_t batch_count)
{
    const struct gpu_rot_args args = {.type = GPU_C,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = batched(x, incx),
                                      .y = batched(y, incy)};
    return run_rot(handle, c, s, args);
}

blassay_status blassay_zrot_batched_64(blassay_handle handle, int64_t n,
                                       blassay_double_complex *const x[], int64_t incx,
                                       blassay_double_complex *const y[], int64_t incy,
                                       const double *c, const blassay_double_complex *s,
                                       int64_t batch_count)
{
    const struct gpu_rot_args args = {.type = GPU_Z,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = batched(x, incx),
                                      .y = batched(y, incy)};
    return run_rot(handle, c, s, args);
}

blassay_status blassay_csrot_batched_64(blassay_handle handle, int64_t n,
                                        blassay_complex *const x[], int64_t incx,
                                        blassay_complex *const y[], int64_t incy, const float *c,
                                        const float *s, int64_t batch_count)
{
    const struct gpu_rot_args args = {.type = GPU_C,
                                      .real_s = true,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = batched(x, incx),
                                      .y = batched(y, incy)};
    return run_rot(handle, c, s, args);
}

blassay_status blassay_zdrot_batched_64(blassay_handle handle, int64_t n,
                                        blassay_double_complex *const x[], int64_t incx,
                                        blassay_double_complex *const y[], int64_t incy,
                                        const double *c, const double *s, int64_t batch_count)
{
    const struct gpu_rot_args args = {.type = GPU_Z,
                                      .real_s = true,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = batched(x, incx),
                                      .y = batched(y, incy)};
    return run_rot(handle, c, s, args);
}

blassay_status blassay_srot_strided_batched(blassay_handle handle, int n, float *x, int incx,
                                            int64_t stride_x, float *y, int incy, int64_t stride_y,
                                            const float *c, const float *s, int batch_count)
{
    const struct gpu_rot_args args = {.type = GPU_S,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = strided(x, incx, stride_x),
                                      .y = strided(y, incy, stride_y)};
    return run_rot(handle, c, s, args);
}

blassay_status blassay_drot_strided_batched(blassay_handle handle, int n, double *x, int incx,
                                            int64_t stride_x, double *y, int incy, int64_t stride_y,
                                            const double *c, const double *s, int batch_count)
{
    const struct gpu_rot_args args = {.type = GPU_D,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = strided(x, incx, stride_x),
                                      .y = strided(y, incy, stride_y)};
    return run_rot(handle, c, s, args);
}

blassay_status blassay_crot_strided_batched(blassay_handle handle, int n, blassay_complex *x,
                                            int incx, int64_t stride_x, blassay_complex *y,
                                            int incy, int64_t stride_y, const float *c,
                                            const blassay_complex *s, int batch_count)
{
    const struct gpu_rot_args args = {.type = GPU_C,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = strided(x, incx, stride_x),
                                      .y = strided(y, incy, stride_y)};
    return run_rot(handle, c, s, args);
}

blassay_status blassay_zrot_strided_batched(blassay_handle handle, int n, blassay_double_complex *x,
                                            int incx, int64_t stride_x, blassay_double_complex *y,
                                            int incy, int64_t stride_y, const double *c,
                                            const blassay_double_complex *s, int batch_count)
{
    const struct gpu_rot_args args = {.type = GPU_Z,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = strided(x, incx, stride_x),
                                      .y = strided(y, incy, stride_y)};
    return run_rot(handle, c, s, args);
}

blassay_status blassay_csrot_strided_batched(blassay_handle handle, int n, blassay_complex *x,
                                             int incx, int64_t stride_x, blassay_complex *y,
                                             int incy, int64_t stride_y, const float *c,
                                             const float *s, int batch_count)
{
    const struct gpu_rot_args args = {.type = GPU_C,
                                      .real_s = true,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = strided(x, incx, stride_x),
                                      .y = strided(y, incy, stride_y)};
    return run_rot(handle, c, s, args);
}

blassay_status blassay_zdrot_strided_batched(blassay_handle handle, int n,
                                             blassay_double_complex *x, int incx, int64_t stride_x,
                                             blassay_double_complex *y, int incy, int64_t stride_y,
                                             const double *c, const double *s, int batch_count)
{
    const struct gpu_rot_args args = {.type = GPU_Z,
                                      .real_s = true,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = strided(x, incx, stride_x),
                                      .y = strided(y, incy, stride_y)};
    return run_rot(handle, c, s, args);
}

blassay_status blassay_srot_strided_batched_64(blassay_handle handle, int64_t n, float *x,
                                               int64_t incx, int64_t stride_x, float *y,
                                               int64_t incy, int64_t stride_y, const float *c,
                                               const float *s, int64_t batch_count)
{
    const struct gpu_rot_args args = {.type = GPU_S,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = strided(x, incx, stride_x),
                                      .y = strided(y, incy, stride_y)};
    return run_rot(handle, c, s, args);
}

blassay_status blassay_drot_strided_batched_64(blassay_handle handle, int64_t n, double *x,
                                               int64_t incx, int64_t stride_x, double *y,
                                               int64_t incy, int64_t stride_y, const double *c,
                                               const double *s, int64_t batch_count)
{
    const struct gpu_rot_args args = {.type = GPU_D,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = strided(x, incx, stride_x),
                                      .y = strided(y, incy, stride_y)};
    return run_rot(handle, c, s, args);
}

blassay_status blassay_crot_strided_batched_64(blassay_handle handle, int64_t n, blassay_complex *x,
                                               int64_t incx, int64_t stride_x, blassay_complex *y,
                                               int64_t incy, int64_t stride_y, const float *c,
                                               const blassay_complex *s, int64_t batch_count)
{
    const struct gpu_rot_args args = {.type = GPU_C,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = strided(x, incx, stride_x),
                                      .y = strided(y, incy, stride_y)};
    return run_rot(handle, c, s, args);
}

blassay_status blassay_zrot_strided_batched_64(blassay_handle handle, int64_t n,
                                               blassay_double_complex *x, int64_t incx,
                                               int64_t stride_x, blassay_double_complex *y,
                                               int64_t incy, int64_t stride_y, const double *c,
                                               const blassay_double_complex *s, int64_t batch_count)
{
    const struct gpu_rot_args args = {.type = GPU_Z,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = strided(x, incx, stride_x),
                                      .y = strided(y, incy, stride_y)};
    return run_rot(handle, c, s, args);
}

blassay_status blassay_csrot_strided_batched_64(blassay_handle handle, int64_t n,
                                                blassay_complex *x, int64_t incx, int64_t stride_x,
                                                blassay_complex *y, int64_t incy, int64_t stride_y,
                                                const float *c, const float *s, int64_t batch_count)
{
    const struct gpu_rot_args args = {.type = GPU_C,
                                      .real_s = true,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = strided(x, incx, stride_x),
                                      .y = strided(y, incy, stride_y)};
    return run_rot(handle, c, s, args);
}

blassay_status blassay_zdrot_strided_batched_64(blassay_handle handle, int64_t n,
                                                blassay_double_complex *x, int64_t incx,
                                                int64_t stride_x, blassay_double_complex *y,
                                                int64_t incy, int64_t stride_y, const double *c,
                                                const double *s, int64_t batch_count)
{
    const struct gpu_rot_args args = {.type = GPU_Z,
                                      .real_s = true,
                                      .batch_count = batch_count,
                                      .n = n,
                                      .x = strided(x, incx, stride_x),
                                      .y = strided(y, incy, stride_y)};
    return run_rot(handle, c, s, args);
}
