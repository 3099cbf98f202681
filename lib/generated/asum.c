/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

#include "lib/internal.h"

blassay_status blassay_sasum(blassay_handle handle, int n, const float *x, int incx, float *result)
{
    const struct gpu_asum_args args = {.type = GPU_S,
                                       .batch_count = 1,
                                       .n = n,
                                       .x = plain(x, incx),
                                       .result = {result, sizeof *result}};
    return run_asum(handle, args);
}

blassay_status blassay_dasum(blassay_handle handle, int n, const double *x, int incx,
                             double *result)
{
    const struct gpu_asum_args args = {.type = GPU_D,
                                       .batch_count = 1,
                                       .n = n,
                                       .x = plain(x, incx),
                                       .result = {result, sizeof *result}};
    return run_asum(handle, args);
}

blassay_status blassay_scasum(blassay_handle handle, int n, const blassay_complex *x, int incx,
                              float *result)
{
    const struct gpu_asum_args args = {.type = GPU_C,
                                       .batch_count = 1,
                                       .n = n,
                                       .x = plain(x, incx),
                                       .result = {result, sizeof *result}};
    return run_asum(handle, args);
}

blassay_status blassay_dzasum(blassay_handle handle, int n, const blassay_double_complex *x,
                              int incx, double *result)
{
    const struct gpu_asum_args args = {.type = GPU_Z,
                                       .batch_count = 1,
                                       .n = n,
                                       .x = plain(x, incx),
                                       .result = {result, sizeof *result}};
    return run_asum(handle, args);
}

blassay_status blassay_sasum_64(blassay_handle handle, int64_t n, const float *x, int64_t incx,
                                float *result)
{
    const struct gpu_asum_args args = {.type = GPU_S,
                                       .batch_count = 1,
                                       .n = n,
                                       .x = plain(x, incx),
                                       .result = {result, sizeof *result}};
    return run_asum(handle, args);
}

blassay_status blassay_dasum_64(blassay_handle handle, int64_t n, const double *x, int64_t incx,
                                double *result)
{
    const struct gpu_asum_args args = {.type = GPU_D,
                                       .batch_count = 1,
                                       .n = n,
                                       .x = plain(x, incx),
                                       .result = {result, sizeof *result}};
    return run_asum(handle, args);
}

blassay_status blassay_scasum_64(blassay_handle handle, int64_t n, const blassay_complex *x,
                                 int64_t incx, float *result)
{
    const struct gpu_asum_args args = {.type = GPU_C,
                                       .batch_count = 1,
                                       .n = n,
                                       .x = plain(x, incx),
                                       .result = {result, sizeof *result}};
    return run_asum(handle, args);
}

blassay_status blassay_dzasum_64(blassay_handle handle, int64_t n, const blassay_double_complex *x,
                                 int64_t incx, double *result)
{
    const struct gpu_asum_args args = {.type = GPU_Z,
                                       .batch_count = 1,
                                       .n = n,
                                       .x = plain(x, incx),
                                       .result = {result, sizeof *result}};
    return run_asum(handle, args);
}

blassay_status blassay_sasum_batched(blassay_handle handle, int n, const float *const x[], int incx,
                                     int batch_count, float *result)
{
    const struct gpu_asum_args args = {.type = GPU_S,
                                       .batch_count = batch_count,
                                       .n = n,
                                       .x = batched(x, incx),
                                       .result = {result, sizeof *result}};
    return run_asum(handle, args);
}

blassay_status blassay_dasum_batched(blassay_handle handle, int n, const double *const x[],
                                     int incx, int batch_count, double *result)
{
    const struct gpu_asum_args args = {.type = GPU_D,
                                       .batch_count = batch_count,
                                       .n = n,
                                       .x = batched(x, incx),
                                       .result = {result, sizeof *result}};
    return run_asum(handle, args);
}

blassay_status blassay_scasum_batched(blassay_handle handle, int n,
                                      const blassay_complex *const x[], int incx, int batch_count,
                                      float *result)
{
    const struct gpu_asum_args args = {.type = GPU_C,
                                       .batch_count = batch_count,
                                       .n = n,
                                       .x = batched(x, incx),
                                       .result = {result, sizeof *result}};
    return run_asum(handle, args);
}

blassay_status blassay_dzasum_batched(blassay_handle handle, int n,
                                      const blassay_double_complex *const x[], int incx,
                                      int batch_count, double *result)
{
    const struct gpu_asum_args args = {.type = GPU_Z,
                                       .batch_count = batch_count,
                                       .n = n,
                                       .x = batched(x, incx),
                                       .result = {result, sizeof *result}};
    return run_asum(handle, args);
}

blassay_status blassay_sasum_batched_64(blassay_handle handle, int64_t n, const float *const x[],
                                        int64_t incx, int64_t batch_count, float *result)
{
    const struct gpu_asum_args args = {.type = GPU_S,
                                       .batch_count = batch_count,
                                       .n = n,
                                       .x = batched(x, incx),
                                       .result = {result, sizeof *result}};
    return run_asum(handle, args);
}

blassay_status blassay_dasum_batched_64(blassay_handle handle, int64_t n, const double *const x[],
                                        int64_t incx, int64_t batch_count, double *result)
{
    const struct gpu_asum_args args = {.type = GPU_D,
                                       .batch_count = batch_count,
                                       .n = n,
                                       .x = batched(x, incx),
                                       .result = {result, sizeof *result}};
    return run_asum(handle, args);
}

blassay_status blassay_scasum_batched_64(blassay_handle handle, int64_t n,
                                         const blassay_complex *const x[], int64_t incx,
                                         int64_t batch_count, float *result)
{
    const struct gpu_asum_args args = {.type = GPU_C,
                                       .batch_count = batch_count,
                                       .n = n,
                                       .x = batched(x, incx),
                                       .result = {result, sizeof *result}};
    return run_asum(handle, args);
}

blassay_status blassay_dzasum_batched_64(blassay_handle handle, int64_t n,
                                         const blassay_double_complex *const x[], int64_t incx,
                                         int64_t batch_count, double *result)
{
    const struct gpu_asum_args args = {.type = GPU_Z,
                                       .batch_count = batch_count,
                                       .n = n,
                                       .x = batched(x, incx),
                                       .result = {result, sizeof *result}};
    return run_asum(handle, args);
}

blassay_status blassay_sasum_strided_batched(blassay_handle handle, int n, const float *x, int incx,
                                             int64_t stride_x, int batch_count, float *result)
{
    const struct gpu_asum_args args = {.type = GPU_S,
                                       .batch_count = batch_count,
                                       .n = n,
                                       .x = strided(x, incx, stride_x),
                                       .result = {result, sizeof *result}};
    return run_asum(handle, args);
}

blassay_status blassay_dasum_strided_batched(blassay_handle handle, int n, const double *x,
                                             int incx, int64_t stride_x, int batch_count,
                                             double *result)
{
    const struct gpu_asum_args args = {.type = GPU_D,
                                       .batch_count = batch_count,
                                       .n = n,
                                       .x = strided(x, incx, stride_x),
                                       .result = {result, sizeof *result}};
    return run_asum(handle, args);
}

blassay_status blassay_scasum_strided_batched(blassay_handle handle, int n,
                                              const blassay_complex *x, int incx, int64_t stride_x,
                                              int batch_count, float *result)
{
    const struct gpu_asum_args args = {.type = GPU_C,
                                       .batch_count = batch_count,
                                       .n = n,
                                       .x = strided(x, incx, stride_x),
                                       .result = {result, sizeof *result}};
    return run_asum(handle, args);
}

blassay_status blassay_dzasum_strided_batched(blassay_handle handle, int n,
                                              const blassay_double_complex *x, int incx,
                                              int64_t stride_x, int batch_count, double *result)
{
    const struct gpu_asum_args args = {.type = GPU_Z,
                                       .batch_count = batch_count,
                                       .n = n,
                                       .x = strided(x, incx, stride_x),
                                       .result = {result, sizeof *result}};
    return run_asum(handle, args);
}

blassay_status blassay_sasum_strided_batched_64(blassay_handle handle, int64_t n, const float *x,
                                                int64_t incx, int64_t stride_x, int64_t batch_count,
                                                float *result)
{
    const struct gpu_asum_args args = {.type = GPU_S,
                                       .batch_count = batch_count,
                                       .n = n,
                                       .x = strided(x, incx, stride_x),
                                       .result = {result, sizeof *result}};
    return run_asum(handle, args);
}

blassay_status blassay_dasum_strided_batched_64(blassay_handle handle, int64_t n, const double *x,
                                                int64_t incx, int64_t stride_x, int64_t batch_count,
                                                double *result)
{
    const struct gpu_asum_args args = {.type = GPU_D,
                                       .batch_count = batch_count,
                                       .n = n,
                                       .x = strided(x, incx, stride_x),
                                       .result = {result, sizeof *result}};
    return run_asum(handle, args);
}

blassay_status blassay_scasum_strided_batched_64(blassay_handle handle, int64_t n,
                                                 const blassay_complex *x, int64_t incx,
                                                 int64_t stride_x, int64_t batch_count,
                                                 float *result)
{
    const struct gpu_asum_args args = {.type = GPU_C,
                                       .batch_count = batch_count,
                                       .n = n,
                                       .x = strided(x, incx, stride_x),
                                       .result = {result, sizeof *result}};
    return run_asum(handle, args);
}

blassay_status blassay_dzasum_strided_batched_64(blassay_handle handle, int64_t n,
                                                 const blassay_double_complex *x, int64_t incx,
                                                 int64_t stride_x, int64_t batch_count,
                                                 double *result)
{
    const struct gpu_asum_args args = {.type = GPU_Z,
                                       .batch_count = batch_count,
                                       .n = n,
                                       .x = strided(x, incx, stride_x),
                                       .result = {result, sizeof *result}};
    return run_asum(handle, args);
}
