// axpy as an elementwise operation, of which y is both an input and the output.
#include "gpu/generated/axpy.h"
#include "vectors.cuh"

template <class T>
struct AddMultiple {
    T alpha;

    DEVICE bool reads(int input) const
    {
        return input == 1 || !equals(alpha, 0);
    }

    DEVICE void apply(const T (&in)[2], T (&out)[1]) const
    {
        out[0] = in[1];
        if (reads(0)) add_product(out[0], alpha, in[0]);
    }
};

template <class T>
struct Axpy : ElementwiseOperation<T, 2, 2, 1> {
    Scalar<T> alpha;

    DEVICE AddMultiple<T> prepare(int64_t) const
    {
        return {alpha.load()};
    }
};

gpu_error gpu_axpy(gpu_queue *queue, const gpu_axpy_args *args)
{
    return with_element_type(args->type, [&](auto element) {
        using T = decltype(element);
        return run_on_vectors(*queue, args->n, args->batch_count, {args->x, args->y},
                              Axpy<T>{{}, Scalar<T>(args->alpha)});
    });
}
