/* Written by lib/generate.py from lib/signatures.toml. Do not edit. */

#pragma once

#include "gpu/gpu.h"

#ifdef __cplusplus
extern "C" {
#endif

struct gpu_triangular_args {
    enum gpu_type type;
    bool solves;
    int64_t batch_count;
    struct gpu_structure structure;
    int64_t n;
    struct gpu_operand a;
    struct gpu_operand x;
    int64_t k;
};
gpu_error gpu_triangular(struct gpu_queue *queue, const struct gpu_triangular_args *args);

#ifdef __cplusplus
}
#endif
