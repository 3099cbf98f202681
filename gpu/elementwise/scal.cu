// scal as an elementwise operation, in place.
#include "gpu/generated/scal.h"
#include "vectors.cuh"

template <class T, class Alpha>
struct Times : ReadsAllInputs {
    Alpha alpha;

    DEVICE void apply(const T (&in)[1], T (&out)[1]) const
    {
        out[0] = alpha * in[0];
    }
};

template <class T, class Alpha>
struct Scal : ElementwiseOperation<T, 1, 1, 1> {
    Scalar<Alpha> alpha;

    DEVICE Times<T, Alpha> prepare(int64_t) const
    {
        return {{}, alpha.load()};
    }
};

template <class T, class Alpha>
static gpu_error scale(gpu_queue &queue, const gpu_scal_args &args)
{
    return run_on_vectors(queue, args.n, args.batch_count, {args.x},
                          Scal<T, Alpha>{{}, Scalar<Alpha>(args.alpha)});
}

gpu_error gpu_scal(gpu_queue *queue, const gpu_scal_args *args)
{
    return with_element_type(args->type, [&](auto element) {
        using T = decltype(element);
        return args->real_alpha ? scale<T, RealOf<T>>(*queue, *args) : scale<T, T>(*queue, *args);
    });
}
