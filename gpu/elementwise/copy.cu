// copy as an elementwise operation.
#include "copy.cuh"
#include "gpu/generated/copy.h"
#include "vectors.cuh"

gpu_error gpu_copy(gpu_queue *queue, const gpu_copy_args *args)
{
    return with_type_of_same_size(args->type, [&](auto element) {
        return run_on_vectors(*queue, args->n, args->batch_count, {args->x, args->y},
                              Copy<decltype(element)>{});
    });
}
