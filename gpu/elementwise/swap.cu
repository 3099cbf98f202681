// swap as an elementwise operation, of which x and y are both the inputs and the outputs.
#include "gpu/generated/swap.h"
#include "vectors.cuh"

template <class T>
struct Swap : ElementwiseOperation<T, 2, 2, 2>, ReadsAllInputs {
    // The compiler must not know this. Each store then waits for both loads, and so never meets a
    // line that is still on its way from memory, which is slow.
    bool exchanges = true;

    DEVICE Swap prepare(int64_t) const
    {
        return *this;
    }

    DEVICE void apply(const T (&in)[2], T (&out)[2]) const
    {
        out[0] = exchanges ? in[1] : in[0];
        out[1] = exchanges ? in[0] : in[1];
    }
};

gpu_error gpu_swap(gpu_queue *queue, const gpu_swap_args *args)
{
    return with_type_of_same_size(args->type, [&](auto element) {
        return run_on_vectors(*queue, args->n, args->batch_count, {args->x, args->y},
                              Swap<decltype(element)>{});
    });
}
