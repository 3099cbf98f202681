/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

#pragma once

#include "gpu/gpu.h"

#ifdef __cplusplus
extern "C" {
#endif

struct gpu_dot_args {
    enum gpu_type type;
    bool adds_sb;
    bool conjugates;
    bool double_result;
    int64_t batch_count;
    int64_t n;
    struct gpu_operand x;
    struct gpu_operand y;
    struct gpu_result result;
    struct gpu_scalar sb;
};
gpu_error gpu_dot(struct gpu_queue *queue, const struct gpu_dot_args *args);

#ifdef __cplusplus
}
#endif
