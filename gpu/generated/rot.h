/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

#pragma once

#include "gpu/gpu.h"

#ifdef __cplusplus
extern "C" {
#endif

struct gpu_rot_args {
    enum gpu_type type;
    bool real_s;
    int64_t batch_count;
    int64_t n;
    struct gpu_operand x;
    struct gpu_operand y;
    struct gpu_scalar c;
    struct gpu_scalar s;
};
gpu_error gpu_rot(struct gpu_queue *queue, const struct gpu_rot_args *args);

#ifdef __cplusplus
}
#endif
