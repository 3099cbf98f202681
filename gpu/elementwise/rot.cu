// rot as an elementwise operation, of which x and y are both the inputs and the outputs.
#include "gpu/generated/rot.h"
#include "vectors.cuh"

template <class T, class Sine>
struct Rotation : ReadsAllInputs {
    RealOf<T> c;
    Sine s;

    DEVICE void apply(const T (&in)[2], T (&out)[2]) const
    {
        const Sine back = RealOf<T>(-1) * conjugate_if(true, s);
        out[0] = c * in[0] + s * in[1];
        out[1] = c * in[1] + back * in[0];
    }
};

template <class T, class Sine>
struct Rot : ElementwiseOperation<T, 2, 2, 2> {
    Scalar<RealOf<T>> c;
    Scalar<Sine> s;

    DEVICE Rotation<T, Sine> prepare(int64_t) const
    {
        return {{}, c.load(), s.load()};
    }
};

template <class T, class Sine>
static gpu_error rotate(gpu_queue &queue, const gpu_rot_args &args)
{
    return run_on_vectors(queue, args.n, args.batch_count, {args.x, args.y},
                          Rot<T, Sine>{{}, Scalar<RealOf<T>>(args.c), Scalar<Sine>(args.s)});
}

gpu_error gpu_rot(gpu_queue *queue, const gpu_rot_args *args)
{
    return with_element_type(args->type, [&](auto element) {
        using T = decltype(element);
        return args->real_s ? rotate<T, RealOf<T>>(*queue, *args) : rotate<T, T>(*queue, *args);
    });
}
