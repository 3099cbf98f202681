/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

#pragma once

#include "gpu/gpu.h"

#ifdef __cplusplus
extern "C" {
#endif

struct gpu_rotmg_args {
    enum gpu_type type;
    int64_t batch_count;
    struct gpu_result d1;
    struct gpu_result d2;
    struct gpu_result x1;
    struct gpu_scalar y1;
    struct gpu_result param;
};
gpu_error gpu_rotmg(struct gpu_queue *queue, const struct gpu_rotmg_args *args);

#ifdef __cplusplus
}
#endif
