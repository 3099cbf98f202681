/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

#pragma once

#include "gpu/gpu.h"

#ifdef __cplusplus
extern "C" {
#endif

struct gpu_search_args {
    enum gpu_type type;
    bool seeks_smallest;
    int64_t batch_count;
    int64_t n;
    struct gpu_operand x;
    struct gpu_result result;
};
gpu_error gpu_search(struct gpu_queue *queue, const struct gpu_search_args *args);

#ifdef __cplusplus
}
#endif
