/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

#include "lib/internal.h"

blassay_status blassay_srotmg(blassay_handle handle, float *d1, float *d2, float *x1,
                              const float *y1, float *param)
{
    const struct gpu_rotmg_args args = {.type = GPU_S,
                                        .batch_count = 1,
                                        .d1 = {d1, sizeof *d1},
                                        .d2 = {d2, sizeof *d2},
                                        .x1 = {x1, sizeof *x1},
                                        .param = {param, sizeof *param}};
    return run_rotmg(handle, y1, args);
}

blassay_status blassay_drotmg(blassay_handle handle, double *d1, double *d2, double *x1,
                              const double *y1, double *param)
{
    const struct gpu_rotmg_args args = {.type = GPU_D,
                                        .batch_count = 1,
                                        .d1 = {d1, sizeof *d1},
                                        .d2 = {d2, sizeof *d2},
                                        .x1 = {x1, sizeof *x1},
                                        .param = {param, sizeof *param}};
    return run_rotmg(handle, y1, args);
}

blassay_status blassay_srotmg_64(blassay_handle handle, float *d1, float *d2, float *x1,
                                 const float *y1, float *param)
{
    const struct gpu_rotmg_args args = {.type = GPU_S,
                                        .batch_count = 1,
                                        .d1 = {d1, sizeof *d1},
                                        .d2 = {d2, sizeof *d2},
                                        .x1 = {x1, sizeof *x1},
                                        .param = {param, sizeof *param}};
    return run_rotmg(handle, y1, args);
}

blassay_status blassay_drotmg_64(blassay_handle handle, double *d1, double *d2, double *x1,
                                 const double *y1, double *param)
{
    const struct gpu_rotmg_args args = {.type = GPU_D,
                                        .batch_count = 1,
                                        .d1 = {d1, sizeof *d1},
                                        .d2 = {d2, sizeof *d2},
                                        .x1 = {x1, sizeof *x1},
                                        .param = {param, sizeof *param}};
    return run_rotmg(handle, y1, args);
}

blassay_status blassay_srotmg_batched(blassay_handle handle, float *d1, float *d2, float *x1,
                                      const float *y1, float *param, int batch_count)
{
    const struct gpu_rotmg_args args = {.type = GPU_S,
                                        .batch_count = batch_count,
                                        .d1 = {d1, sizeof *d1},
                                        .d2 = {d2, sizeof *d2},
                                        .x1 = {x1, sizeof *x1},
                                        .param = {param, sizeof *param}};
    return run_rotmg(handle, y1, args);
}

blassay_status blassay_drotmg_batched(blassay_handle handle, double *d1, double *d2, double *x1,
                                      const double *y1, double *param, int batch_count)
{
    const struct gpu_rotmg_args args = {.type = GPU_D,
                                        .batch_count = batch_count,
                                        .d1 = {d1, sizeof *d1},
                                        .d2 = {d2, sizeof *d2},
                                        .x1 = {x1, sizeof *x1},
                                        .param = {param, sizeof *param}};
    return run_rotmg(handle, y1, args);
}

blassay_status blassay_srotmg_batched_64(blassay_handle handle, float *d1, float *d2, float *x1,
                                         const float *y1, float *param, int64_t batch_count)
{
    const struct gpu_rotmg_args args = {.type = GPU_S,
                                        .batch_count = batch_count,
                                        .d1 = {d1, sizeof *d1},
                                        .d2 = {d2, sizeof *d2},
                                        .x1 = {x1, sizeof *x1},
                                        .param = {param, sizeof *param}};
    return run_rotmg(handle, y1, args);
}

blassay_status blassay_drotmg_batched_64(blassay_handle handle, double *d1, double *d2, double *x1,
                                         const double *y1, double *param, int64_t batch_count)
{
    const struct gpu_rotmg_args args = {.type = GPU_D,
                                        .batch_count = batch_count,
                                        .d1 = {d1, sizeof *d1},
                                        .d2 = {d2, sizeof *d2},
                                        .x1 = {x1, sizeof *x1},
                                        .param = {param, sizeof *param}};
    return run_rotmg(handle, y1, args);
}

blassay_status blassay_srotmg_strided_batched(blassay_handle handle, float *d1, float *d2,
                                              float *x1, const float *y1, float *param,
                                              int batch_count)
{
    const struct gpu_rotmg_args args = {.type = GPU_S,
                                        .batch_count = batch_count,
                                        .d1 = {d1, sizeof *d1},
                                        .d2 = {d2, sizeof *d2},
                                        .x1 = {x1, sizeof *x1},
                                        .param = {param, sizeof *param}};
    return run_rotmg(handle, y1, args);
}

blassay_status blassay_drotmg_strided_batched(blassay_handle handle, double *d1, double *d2,
                                              double *x1, const double *y1, double *param,
                                              int batch_count)
{
    const struct gpu_rotmg_args args = {.type = GPU_D,
                                        .batch_count = batch_count,
                                        .d1 = {d1, sizeof *d1},
                                        .d2 = {d2, sizeof *d2},
                                        .x1 = {x1, sizeof *x1},
                                        .param = {param, sizeof *param}};
    return run_rotmg(handle, y1, args);
}

blassay_status blassay_srotmg_strided_batched_64(blassay_handle handle, float *d1, float *d2,
                                                 float *x1, const float *y1, float *param,
                                                 int64_t batch_count)
{
    const struct gpu_rotmg_args args = {.type = GPU_S,
                                        .batch_count = batch_count,
                                        .d1 = {d1, sizeof *d1},
                                        .d2 = {d2, sizeof *d2},
                                        .x1 = {x1, sizeof *x1},
                                        .param = {param, sizeof *param}};
    return run_rotmg(handle, y1, args);
}

blassay_status blassay_drotmg_strided_batched_64(blassay_handle handle, double *d1, double *d2,
                                                 double *x1, const double *y1, double *param,
                                                 int64_t batch_count)
{
    const struct gpu_rotmg_args args = {.type = GPU_D,
                                        .batch_count = batch_count,
                                        .d1 = {d1, sizeof *d1},
                                        .d2 = {d2, sizeof *d2},
                                        .x1 = {x1, sizeof *x1},
                                        .param = {param, sizeof *param}};
    return run_rotmg(handle, y1, args);
}
