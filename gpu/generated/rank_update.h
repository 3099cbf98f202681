/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

#pragma once

#include "gpu/gpu.h"

#ifdef __cplusplus
extern "C" {
#endif

struct gpu_rank_update_args {
    enum gpu_type type;
    bool conjugates;
    bool has_y;
    bool real_alpha;
    int64_t batch_count;
    struct gpu_structure structure;
    int64_t m;
    int64_t n;
    struct gpu_scalar alpha;
    struct gpu_operand x;
    struct gpu_operand y;
    struct gpu_operand a;
};
gpu_error gpu_rank_update(struct gpu_queue *queue, const struct gpu_rank_update_args *args);

#ifdef __cplusplus
}
#endif
