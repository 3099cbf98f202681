/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

#pragma once

#include "gpu/gpu.h"

#ifdef __cplusplus
extern "C" {
#endif

struct gpu_dgmm_args {
    enum gpu_type type;
    int64_t batch_count;
    int64_t m;
    int64_t n;
    struct gpu_operand a;
    struct gpu_operand x;
    struct gpu_operand c;
};
gpu_error gpu_dgmm(struct gpu_queue *queue, const struct gpu_dgmm_args *args);

#ifdef __cplusplus
}
#endif
