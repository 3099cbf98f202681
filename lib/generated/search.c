/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

#include "lib/internal.h"

blassay_status blassay_isamax(blassay_handle handle, int n, const float *x, int incx, int *result)
{
    const struct gpu_search_args args = {.type = GPU_S,
                                         .batch_count = 1,
                                         .n = n,
                                         .x = plain(x, incx),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_idamax(blassay_handle handle, int n, const double *x, int incx, int *result)
{
    const struct gpu_search_args args = {.type = GPU_D,
                                         .batch_count = 1,
                                         .n = n,
                                         .x = plain(x, incx),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_icamax(blassay_handle handle, int n, const blassay_complex *x, int incx,
                              int *result)
{
    const struct gpu_search_args args = {.type = GPU_C,
                                         .batch_count = 1,
                                         .n = n,
                                         .x = plain(x, incx),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_izamax(blassay_handle handle, int n, const blassay_double_complex *x,
                              int incx, int *result)
{
    const struct gpu_search_args args = {.type = GPU_Z,
                                         .batch_count = 1,
                                         .n = n,
                                         .x = plain(x, incx),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_isamax_64(blassay_handle handle, int64_t n, const float *x, int64_t incx,
                                 int64_t *result)
{
    const struct gpu_search_args args = {.type = GPU_S,
                                         .batch_count = 1,
                                         .n = n,
                                         .x = plain(x, incx),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_idamax_64(blassay_handle handle, int64_t n, const double *x, int64_t incx,
                                 int64_t *result)
{
    const struct gpu_search_args args = {.type = GPU_D,
                                         .batch_count = 1,
                                         .n = n,
                                         .x = plain(x, incx),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_icamax_64(blassay_handle handle, int64_t n, const blassay_complex *x,
                                 int64_t incx, int64_t *result)
{
    const struct gpu_search_args args = {.type = GPU_C,
                                         .batch_count = 1,
                                         .n = n,
                                         .x = plain(x, incx),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_izamax_64(blassay_handle handle, int64_t n, const blassay_double_complex *x,
                                 int64_t incx, int64_t *result)
{
    const struct gpu_search_args args = {.type = GPU_Z,
                                         .batch_count = 1,
                                         .n = n,
                                         .x = plain(x, incx),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_isamax_batched(blassay_handle handle, int n, const float *const x[],
                                      int incx, int batch_count, int *result)
{
    const struct gpu_search_args args = {.type = GPU_S,
                                         .batch_count = batch_count,
                                         .n = n,
                                         .x = batched(x, incx),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_idamax_batched(blassay_handle handle, int n, const double *const x[],
                                      int incx, int batch_count, int *result)
{
    const struct gpu_search_args args = {.type = GPU_D,
                                         .batch_count = batch_count,
                                         .n = n,
                                         .x = batched(x, incx),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_icamax_batched(blassay_handle handle, int n,
                                      const blassay_complex *const x[], int incx, int batch_count,
                                      int *result)
{
    const struct gpu_search_args args = {.type = GPU_C,
                                         .batch_count = batch_count,
                                         .n = n,
                                         .x = batched(x, incx),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_izamax_batched(blassay_handle handle, int n,
                                      const blassay_double_complex *const x[], int incx,
                                      int batch_count, int *result)
{
    const struct gpu_search_args args = {.type = GPU_Z,
                                         .batch_count = batch_count,
                                         .n = n,
                                         .x = batched(x, incx),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_isamax_batched_64(blassay_handle handle, int64_t n, const float *const x[],
                                         int64_t incx, int64_t batch_count, int64_t *result)
{
    const struct gpu_search_args args = {.type = GPU_S,
                                         .batch_count = batch_count,
                                         .n = n,
                                         .x = batched(x, incx),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_idamax_batched_64(blassay_handle handle, int64_t n, const double *const x[],
                                         int64_t incx, int64_t batch_count, int64_t *result)
{
    const struct gpu_search_args args = {.type = GPU_D,
                                         .batch_count = batch_count,
                                         .n = n,
                                         .x = batched(x, incx),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_icamax_batched_64(blassay_handle handle, int64_t n,
                                         const blassay_complex *const x[], int64_t incx,
                                         int64_t batch_count, int64_t *result)
{
    const struct gpu_search_args args = {.type = GPU_C,
                                         .batch_count = batch_count,
                                         .n = n,
                                         .x = batched(x, incx),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_izamax_batched_64(blassay_handle handle, int64_t n,
                                         const blassay_double_complex *const x[], int64_t incx,
                                         int64_t batch_count, int64_t *result)
{
    const struct gpu_search_args args = {.type = GPU_Z,
                                         .batch_count = batch_count,
                                         .n = n,
                                         .x = batched(x, incx),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_isamax_strided_batched(blassay_handle handle, int n, const float *x,
                                              int incx, int64_t stride_x, int batch_count,
                                              int *result)
{
    const struct gpu_search_args args = {.type = GPU_S,
                                         .batch_count = batch_count,
                                         .n = n,
                                         .x = strided(x, incx, stride_x),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_idamax_strided_batched(blassay_handle handle, int n, const double *x,
                                              int incx, int64_t stride_x, int batch_count,
                                              int *result)
{
    const struct gpu_search_args args = {.type = GPU_D,
                                         .batch_count = batch_count,
                                         .n = n,
                                         .x = strided(x, incx, stride_x),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_icamax_strided_batched(blassay_handle handle, int n,
                                              const blassay_complex *x, int incx, int64_t stride_x,
                                              int batch_count, int *result)
{
    const struct gpu_search_args args = {.type = GPU_C,
                                         .batch_count = batch_count,
                                         .n = n,
                                         .x = strided(x, incx, stride_x),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_izamax_strided_batched(blassay_handle handle, int n,
                                              const blassay_double_complex *x, int incx,
                                              int64_t stride_x, int batch_count, int *result)
{
    const struct gpu_search_args args = {.type = GPU_Z,
                                         .batch_count = batch_count,
                                         .n = n,
                                         .x = strided(x, incx, stride_x),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_isamax_strided_batched_64(blassay_handle handle, int64_t n, const float *x,
                                                 int64_t incx, int64_t stride_x,
                                                 int64_t batch_count, int64_t *result)
{
    const struct gpu_search_args args = {.type = GPU_S,
                                         .batch_count = batch_count,
                                         .n = n,
                                         .x = strided(x, incx, stride_x),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_idamax_strided_batched_64(blassay_handle handle, int64_t n, const double *x,
                                                 int64_t incx, int64_t stride_x,
                                                 int64_t batch_count, int64_t *result)
{
    const struct gpu_search_args args = {.type = GPU_D,
                                         .batch_count = batch_count,
                                         .n = n,
                                         .x = strided(x, incx, stride_x),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_icamax_strided_batched_64(blassay_handle handle, int64_t n,
                                                 const blassay_complex *x, int64_t incx,
                                                 int64_t stride_x, int64_t batch_count,
                                                 int64_t *result)
{
    const struct gpu_search_args args = {.type = GPU_C,
                                         .batch_count = batch_count,
                                         .n = n,
                                         .x = strided(x, incx, stride_x),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_izamax_strided_batched_64(blassay_handle handle, int64_t n,
                                                 const blassay_double_complex *x, int64_t incx,
                                                 int64_t stride_x, int64_t batch_count,
                                                 int64_t *result)
{
    const struct gpu_search_args args = {.type = GPU_Z,
                                         .batch_count = batch_count,
                                         .n = n,
                                         .x = strided(x, incx, stride_x),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_isamin(blassay_handle handle, int n, const float *x, int incx, int *result)
{
    const struct gpu_search_args args = {.type = GPU_S,
                                         .seeks_smallest = true,
                                         .batch_count = 1,
                                         .n = n,
                                         .x = plain(x, incx),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_idamin(blassay_handle handle, int n, const double *x, int incx, int *result)
{
    const struct gpu_search_args args = {.type = GPU_D,
                                         .seeks_smallest = true,
                                         .batch_count = 1,
                                         .n = n,
                                         .x = plain(x, incx),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_icamin(blassay_handle handle, int n, const blassay_complex *x, int incx,
                              int *result)
{
    const struct gpu_search_args args = {.type = GPU_C,
                                         .seeks_smallest = true,
                                         .batch_count = 1,
                                         .n = n,
                                         .x = plain(x, incx),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_izamin(blassay_handle handle, int n, const blassay_double_complex *x,
                              int incx, int *result)
{
    const struct gpu_search_args args = {.type = GPU_Z,
                                         .seeks_smallest = true,
                                         .batch_count = 1,
                                         .n = n,
                                         .x = plain(x, incx),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_isamin_64(blassay_handle handle, int64_t n, const float *x, int64_t incx,
                                 int64_t *result)
{
    const struct gpu_search_args args = {.type = GPU_S,
                                         .seeks_smallest = true,
                                         .batch_count = 1,
                                         .n = n,
                                         .x = plain(x, incx),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_idamin_64(blassay_handle handle, int64_t n, const double *x, int64_t incx,
                                 int64_t *result)
{
    const struct gpu_search_args args = {.type = GPU_D,
                                         .seeks_smallest = true,
                                         .batch_count = 1,
                                         .n = n,
                                         .x = plain(x, incx),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_icamin_64(blassay_handle handle, int64_t n, const blassay_complex *x,
                                 int64_t incx, int64_t *result)
{
    const struct gpu_search_args args = {.type = GPU_C,
                                         .seeks_smallest = true,
                                         .batch_count = 1,
                                         .n = n,
                                         .x = plain(x, incx),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_izamin_64(blassay_handle handle, int64_t n, const blassay_double_complex *x,
                                 int64_t incx, int64_t *result)
{
    const struct gpu_search_args args = {.type = GPU_Z,
                                         .seeks_smallest = true,
                                         .batch_count = 1,
                                         .n = n,
                                         .x = plain(x, incx),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_isamin_batched(blassay_handle handle, int n, const float *const x[],
                                      int incx, int batch_count, int *result)
{
    const struct gpu_search_args args = {.type = GPU_S,
                                         .seeks_smallest = true,
                                         .batch_count = batch_count,
                                         .n = n,
                                         .x = batched(x, incx),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_idamin_batched(blassay_handle handle, int n, const double *const x[],
                                      int incx, int batch_count, int *result)
{
    const struct gpu_search_args args = {.type = GPU_D,
                                         .seeks_smallest = true,
                                         .batch_count = batch_count,
                                         .n = n,
                                         .x = batched(x, incx),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_icamin_batched(blassay_handle handle, int n,
                                      const blassay_complex *const x[], int incx, int batch_count,
                                      int *result)
{
    const struct gpu_search_args args = {.type = GPU_C,
                                         .seeks_smallest = true,
                                         .batch_count = batch_count,
                                         .n = n,
                                         .x = batched(x, incx),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_izamin_batched(blassay_handle handle, int n,
                                      const blassay_double_complex *const x[], int incx,
                                      int batch_count, int *result)
{
    const struct gpu_search_args args = {.type = GPU_Z,
                                         .seeks_smallest = true,
                                         .batch_count = batch_count,
                                         .n = n,
                                         .x = batched(x, incx),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_isamin_batched_64(blassay_handle handle, int64_t n, const float *const x[],
                                         int64_t incx, int64_t batch_count, int64_t *result)
{
    const struct gpu_search_args args = {.type = GPU_S,
                                         .seeks_smallest = true,
                                         .batch_count = batch_count,
                                         .n = n,
                                         .x = batched(x, incx),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_idamin_batched_64(blassay_handle handle, int64_t n, const double *const x[],
                                         int64_t incx, int64_t batch_count, int64_t *result)
{
    const struct gpu_search_args args = {.type = GPU_D,
                                         .seeks_smallest = true,
                                         .batch_count = batch_count,
                                         .n = n,
                                         .x = batched(x, incx),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_icamin_batched_64(blassay_handle handle, int64_t n,
                                         const blassay_complex *const x[], int64_t incx,
                                         int64_t batch_count, int64_t *result)
{
    const struct gpu_search_args args = {.type = GPU_C,
                                         .seeks_smallest = true,
                                         .batch_count = batch_count,
                                         .n = n,
                                         .x = batched(x, incx),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_izamin_batched_64(blassay_handle handle, int64_t n,
                                         const blassay_double_complex *const x[], int64_t incx,
                                         int64_t batch_count, int64_t *result)
{
    const struct gpu_search_args args = {.type = GPU_Z,
                                         .seeks_smallest = true,
                                         .batch_count = batch_count,
                                         .n = n,
                                         .x = batched(x, incx),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_isamin_strided_batched(blassay_handle handle, int n, const float *x,
                                              int incx, int64_t stride_x, int batch_count,
                                              int *result)
{
    const struct gpu_search_args args = {.type = GPU_S,
                                         .seeks_smallest = true,
                                         .batch_count = batch_count,
                                         .n = n,
                                         .x = strided(x, incx, stride_x),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_idamin_strided_batched(blassay_handle handle, int n, const double *x,
                                              int incx, int64_t stride_x, int batch_count,
                                              int *result)
{
    const struct gpu_search_args args = {.type = GPU_D,
                                         .seeks_smallest = true,
                                         .batch_count = batch_count,
                                         .n = n,
                                         .x = strided(x, incx, stride_x),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_icamin_strided_batched(blassay_handle handle, int n,
                                              const blassay_complex *x, int incx, int64_t stride_x,
                                              int batch_count, int *result)
{
    const struct gpu_search_args args = {.type = GPU_C,
                                         .seeks_smallest = true,
                                         .batch_count = batch_count,
                                         .n = n,
                                         .x = strided(x, incx, stride_x),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_izamin_strided_batched(blassay_handle handle, int n,
                                              const blassay_double_complex *x, int incx,
                                              int64_t stride_x, int batch_count, int *result)
{
    const struct gpu_search_args args = {.type = GPU_Z,
                                         .seeks_smallest = true,
                                         .batch_count = batch_count,
                                         .n = n,
                                         .x = strided(x, incx, stride_x),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_isamin_strided_batched_64(blassay_handle handle, int64_t n, const float *x,
                                                 int64_t incx, int64_t stride_x,
                                                 int64_t batch_count, int64_t *result)
{
    const struct gpu_search_args args = {.type = GPU_S,
                                         .seeks_smallest = true,
                                         .batch_count = batch_count,
                                         .n = n,
                                         .x = strided(x, incx, stride_x),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_idamin_strided_batched_64(blassay_handle handle, int64_t n, const double *x,
                                                 int64_t incx, int64_t stride_x,
                                                 int64_t batch_count, int64_t *result)
{
    const struct gpu_search_args args = {.type = GPU_D,
                                         .seeks_smallest = true,
                                         .batch_count = batch_count,
                                         .n = n,
                                         .x = strided(x, incx, stride_x),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_icamin_strided_batched_64(blassay_handle handle, int64_t n,
                                                 const blassay_complex *x, int64_t incx,
                                                 int64_t stride_x, int64_t batch_count,
                                                 int64_t *result)
{
    const struct gpu_search_args args = {.type = GPU_C,
                                         .seeks_smallest = true,
                                         .batch_count = batch_count,
                                         .n = n,
                                         .x = strided(x, incx, stride_x),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}

blassay_status blassay_izamin_strided_batched_64(blassay_handle handle, int64_t n,
                                                 const blassay_double_complex *x, int64_t incx,
                                                 int64_t stride_x, int64_t batch_count,
                                                 int64_t *result)
{
    const struct gpu_search_args args = {.type = GPU_Z,
                                         .seeks_smallest = true,
                                         .batch_count = batch_count,
                                         .n = n,
                                         .x = strided(x, incx, stride_x),
                                         .result = {result, sizeof *result}};
    return run_search(handle, args);
}
