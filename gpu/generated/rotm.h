/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

#pragma once

#include "gpu/gpu.h"

#ifdef __cplusplus
extern "C" {
#endif

struct gpu_rotm_args {
    enum gpu_type type;
    int64_t batch_count;
    int64_t n;
    struct gpu_operand x;
    struct gpu_operand y;
    struct gpu_result param;
};
gpu_error gpu_rotm(struct gpu_queue *queue, const struct gpu_rotm_args *args);

#ifdef __cplusplus
}
#endif
