/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

#pragma once

#include "gpu/gpu.h"

#ifdef __cplusplus
extern "C" {
#endif

struct gpu_rotg_args {
    enum gpu_type type;
    int64_t batch_count;
    struct gpu_result a;
    struct gpu_result b;
    struct gpu_result c;
    struct gpu_result s;
};
gpu_error gpu_rotg(struct gpu_queue *queue, const struct gpu_rotg_args *args);

#ifdef __cplusplus
}
#endif
