/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

#pragma once

#include "gpu/gpu.h"

#ifdef __cplusplus
extern "C" {
#endif

struct gpu_copy_args {
    enum gpu_type type;
    int64_t batch_count;
    int64_t n;
    struct gpu_operand x;
    struct gpu_operand y;
};
gpu_error gpu_copy(struct gpu_queue *queue, const struct gpu_copy_args *args);

#ifdef __cplusplus
}
#endif
