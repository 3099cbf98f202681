/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

#include "lib/internal.h"

blassay_status blassay_srotg(blassay_handle handle, float *a, float *b, float *c, float *s)
{
    const struct gpu_rotg_args args = {.type = GPU_S,
                                       .batch_count = 1,
                                       .a = {a, sizeof *a},
                                       .b = {b, sizeof *b},
                                       .c = {c, sizeof *c},
                                       .s = {s, sizeof *s}};
    return run_rotg(handle, args);
}

blassay_status blassay_drotg(blassay_handle handle, double *a, double *b, double *c, double *s)
{
    const struct gpu_rotg_args args = {.type = GPU_D,
                                       .batch_count = 1,
                                       .a = {a, sizeof *a},
                                       .b = {b, sizeof *b},
                                       .c = {c, sizeof *c},
                                       .s = {s, sizeof *s}};
    return run_rotg(handle, args);
}

blassay_status blassay_crotg(blassay_handle handle, blassay_complex *a, blassay_complex *b,
                             float *c, blassay_complex *s)
{
    const struct gpu_rotg_args args = {.type = GPU_C,
                                       .batch_count = 1,
                                       .a = {a, sizeof *a},
                                       .b = {b, sizeof *b},
                                       .c = {c, sizeof *c},
                                       .s = {s, sizeof *s}};
    return run_rotg(handle, args);
}

blassay_status blassay_zrotg(blassay_handle handle, blassay_double_complex *a,
                             blassay_double_complex *b, double *c, blassay_double_complex *s)
{
    const struct gpu_rotg_args args = {.type = GPU_Z,
                                       .batch_count = 1,
                                       .a = {a, sizeof *a},
                                       .b = {b, sizeof *b},
                                       .c = {c, sizeof *c},
                                       .s = {s, sizeof *s}};
    return run_rotg(handle, args);
}

blassay_status blassay_srotg_64(blassay_handle handle, float *a, float *b, float *c, float *s)
{
    const struct gpu_rotg_args args = {.type = GPU_S,
                                       .batch_count = 1,
                                       .a = {a, sizeof *a},
                                       .b = {b, sizeof *b},
                                       .c = {c, sizeof *c},
                                       .s = {s, sizeof *s}};
    return run_rotg(handle, args);
}

blassay_status blassay_drotg_64(blassay_handle handle, double *a, double *b, double *c, double *s)
{
    const struct gpu_rotg_args args = {.type = GPU_D,
                                       .batch_count = 1,
                                       .a = {a, sizeof *a},
                                       .b = {b, sizeof *b},
                                       .c = {c, sizeof *c},
                                       .s = {s, sizeof *s}};
    return run_rotg(handle, args);
}

blassay_status blassay_crotg_64(blassay_handle handle, blassay_complex *a, blassay_complex *b,
                                float *c, blassay_complex *s)
{
    const struct gpu_rotg_args args = {.type = GPU_C,
                                       .batch_count = 1,
                                       .a = {a, sizeof *a},
                                       .b = {b, sizeof *b},
                                       .c = {c, sizeof *c},
                                       .s = {s, sizeof *s}};
    return run_rotg(handle, args);
}

blassay_status blassay_zrotg_64(blassay_handle handle, blassay_double_complex *a,
                                blassay_double_complex *b, double *c, blassay_double_complex *s)
{
    const struct gpu_rotg_args args = {.type = GPU_Z,
                                       .batch_count = 1,
                                       .a = {a, sizeof *a},
                                       .b = {b, sizeof *b},
                                       .c = {c, sizeof *c},
                                       .s = {s, sizeof *s}};
    return run_rotg(handle, args);
}

blassay_status blassay_srotg_batched(blassay_handle handle, float *a, float *b, float *c, float *s,
                                     int batch_count)
{
    const struct gpu_rotg_args args = {.type = GPU_S,
                                       .batch_count = batch_count,
                                       .a = {a, sizeof *a},
                                       .b = {b, sizeof *b},
                                       .c = {c, sizeof *c},
                                       .s = {s, sizeof *s}};
    return run_rotg(handle, args);
}

blassay_status blassay_drotg_batched(blassay_handle handle, double *a, double *b, double *c,
                                     double *s, int batch_count)
{
    const struct gpu_rotg_args args = {.type = GPU_D,
                                       .batch_count = batch_count,
                                       .a = {a, sizeof *a},
                                       .b = {b, sizeof *b},
                                       .c = {c, sizeof *c},
                                       .s = {s, sizeof *s}};
    return run_rotg(handle, args);
}

blassay_status blassay_crotg_batched(blassay_handle handle, blassay_complex *a, blassay_complex *b,
                                     float *c, blassay_complex *s, int batch_count)
{
    const struct gpu_rotg_args args = {.type = GPU_C,
                                       .batch_count = batch_count,
                                       .a = {a, sizeof *a},
                                       .b = {b, sizeof *b},
                                       .c = {c, sizeof *c},
                                       .s = {s, sizeof *s}};
    return run_rotg(handle, args);
}

blassay_status blassay_zrotg_batched(blassay_handle handle, blassay_double_complex *a,
                                     blassay_double_complex *b, double *c,
                                     blassay_double_complex *s, int batch_count)
{
    const struct gpu_rotg_args args = {.type = GPU_Z,
                                       .batch_count = batch_count,
                                       .a = {a, sizeof *a},
                                       .b = {b, sizeof *b},
                                       .c = {c, sizeof *c},
                                       .s = {s, sizeof *s}};
    return run_rotg(handle, args);
}

blassay_status blassay_srotg_batched_64(blassay_handle handle, float *a, float *b, float *c,
                                        float *s, int64_t batch_count)
{
    const struct gpu_rotg_args args = {.type = GPU_S,
                                       .batch_count = batch_count,
                                       .a = {a, sizeof *a},
                                       .b = {b, sizeof *b},
                                       .c = {c, sizeof *c},
                                       .s = {s, sizeof *s}};
    return run_rotg(handle, args);
}

blassay_status blassay_drotg_batched_64(blassay_handle handle, double *a, double *b, double *c,
                                        double *s, int64_t batch_count)
{
    const struct gpu_rotg_args args = {.type = GPU_D,
                                       .batch_count = batch_count,
                                       .a = {a, sizeof *a},
                                       .b = {b, sizeof *b},
                                       .c = {c, sizeof *c},
                                       .s = {s, sizeof *s}};
    return run_rotg(handle, args);
}

blassay_status blassay_crotg_batched_64(blassay_handle handle, blassay_complex *a,
                                        blassay_complex *b, float *c, blassay_complex *s,
                                        int64_t batch_count)
{
    const struct gpu_rotg_args args = {.type = GPU_C,
                                       .batch_count = batch_count,
                                       .a = {a, sizeof *a},
                                       .b = {b, sizeof *b},
                                       .c = {c, sizeof *c},
                                       .s = {s, sizeof *s}};
    return run_rotg(handle, args);
}

blassay_status blassay_zrotg_batched_64(blassay_handle handle, blassay_double_complex *a,
                                        blassay_double_complex *b, double *c,
                                        blassay_double_complex *s, int64_t batch_count)
{
    const struct gpu_rotg_args args = {.type = GPU_Z,
                                       .batch_count = batch_count,
                                       .a = {a, sizeof *a},
                                       .b = {b, sizeof *b},
                                       .c = {c, sizeof *c},
                                       .s = {s, sizeof *s}};
    return run_rotg(handle, args);
}

blassay_status blassay_srotg_strided_batched(blassay_handle handle, float *a, float *b, float *c,
                                             float *s, int batch_count)
{
    const struct gpu_rotg_args args = {.type = GPU_S,
                                       .batch_count = batch_count,
                                       .a = {a, sizeof *a},
                                       .b = {b, sizeof *b},
                                       .c = {c, sizeof *c},
                                       .s = {s, sizeof *s}};
    return run_rotg(handle, args);
}

blassay_status blassay_drotg_strided_batched(blassay_handle handle, double *a, double *b, double *c,
                                             double *s, int batch_count)
{
    const struct gpu_rotg_args args = {.type = GPU_D,
                                       .batch_count = batch_count,
                                       .a = {a, sizeof *a},
                                       .b = {b, sizeof *b},
                                       .c = {c, sizeof *c},
                                       .s = {s, sizeof *s}};
    return run_rotg(handle, args);
}

blassay_status blassay_crotg_strided_batched(blassay_handle handle, blassay_complex *a,
                                             blassay_complex *b, float *c, blassay_complex *s,
                                             int batch_count)
{
    const struct gpu_rotg_args args = {.type = GPU_C,
                                       .batch_count = batch_count,
                                       .a = {a, sizeof *a},
                                       .b = {b, sizeof *b},
                                       .c = {c, sizeof *c},
                                       .s = {s, sizeof *s}};
    return run_rotg(handle, args);
}

blassay_status blassay_zrotg_strided_batched(blassay_handle handle, blassay_double_complex *a,
                                             blassay_double_complex *b, double *c,
                                             blassay_double_complex *s, int batch_count)
{
    const struct gpu_rotg_args args = {.type = GPU_Z,
                                       .batch_count = batch_count,
                                       .a = {a, sizeof *a},
                                       .b = {b, sizeof *b},
                                       .c = {c, sizeof *c},
                                       .s = {s, sizeof *s}};
    return run_rotg(handle, args);
}

blassay_status blassay_srotg_strided_batched_64(blassay_handle handle, float *a, float *b, float *c,
                                                float *s, int64_t batch_count)
{
    const struct gpu_rotg_args args = {.type = GPU_S,
                                       .batch_count = batch_count,
                                       .a = {a, sizeof *a},
                                       .b = {b, sizeof *b},
                                       .c = {c, sizeof *c},
                                       .s = {s, sizeof *s}};
    return run_rotg(handle, args);
}

blassay_status blassay_drotg_strided_batched_64(blassay_handle handle, double *a, double *b,
                                                double *c, double *s, int64_t batch_count)
{
    const struct gpu_rotg_args args = {.type = GPU_D,
                                       .batch_count = batch_count,
                                       .a = {a, sizeof *a},
                                       .b = {b, sizeof *b},
                                       .c = {c, sizeof *c},
                                       .s = {s, sizeof *s}};
    return run_rotg(handle, args);
}

blassay_status blassay_crotg_strided_batched_64(blassay_handle handle, blassay_complex *a,
                                                blassay_complex *b, float *c, blassay_complex *s,
                                                int64_t batch_count)
{
    const struct gpu_rotg_args args = {.type = GPU_C,
                                       .batch_count = batch_count,
                                       .a = {a, sizeof *a},
                                       .b = {b, sizeof *b},
                                       .c = {c, sizeof *c},
                                       .s = {s, sizeof *s}};
    return run_rotg(handle, args);
}

blassay_status blassay_zrotg_strided_batched_64(blassay_handle handle, blassay_double_complex *a,
                                                blassay_double_complex *b, double *c,
                                                blassay_double_complex *s, int64_t batch_count)
{
    const struct gpu_rotg_args args = {.type = GPU_Z,
                                       .batch_count = batch_count,
                                       .a = {a, sizeof *a},
                                       .b = {b, sizeof *b},
                                       .c = {c, sizeof *c},
                                       .s = {s, sizeof *s}};
    return run_rotg(handle, args);
}
