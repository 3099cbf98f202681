// geam as an elementwise operation.
#include "elementwise.cuh"
#include "gpu/generated/geam.h"

namespace
{

// One scalar times one input.
template <class T>
struct Term {
    T scalar;
    bool counts, reads, multiplies;

    // The device cannot refuse a null input whose scalar is not zero, so it makes the output NaN.
    DEVICE Term(T given, bool has_input)
        : scalar(has_input ? given : not_a_number<T>()), counts(!equals(given, 0)),
          reads(counts && has_input), multiplies(!equals(scalar, 1))
    {
    }

    DEVICE T of(T value) const
    {
        return multiplies ? scalar * value : value;
    }
};

template <class T>
struct SumOfTerms {
    Term<T> a, b;

    DEVICE bool reads(int input) const
    {
        return input == 0 ? a.reads : b.reads;
    }

    // A lone term is not added to zero, which would lose the sign of a zero and a NaN's payload.
    DEVICE void apply(const T (&in)[2], T (&out)[1]) const
    {
        const T first = a.of(in[0]), second = b.of(in[1]);
        if (a.counts)
            out[0] = b.counts ? first + second : first;
        else
            out[0] = b.counts ? second : T{};
    }
};

template <class T>
struct Geam : ElementwiseOperation<T, 3, 2, 1> {
    Scalar<T> alpha, beta;
    bool has_a, has_b;

    DEVICE SumOfTerms<T> prepare(int64_t) const
    {
        return {Term<T>(alpha.load(), has_a), Term<T>(beta.load(), has_b)};
    }
};

// Removes an input whose scalar is zero on the host, so that its layout does not affect the choice
// of kernel.
gpu_operand unless_unread(const gpu_operand &input, const gpu_scalar &scalar)
{
    const bool may_count = scalar.device || scalar.re != 0 || scalar.im != 0;
    return input.data && may_count ? input : gpu_operand{};
}

} // namespace

gpu_error gpu_geam(gpu_queue *queue, const gpu_geam_args *args)
{
    const gpu_operand a = unless_unread(args->a, args->alpha);
    const gpu_operand b = unless_unread(args->b, args->beta);
    return with_element_type(args->type, [&](auto element) {
        using T = decltype(element);
        const Geam<T> geam{{},
                           Scalar<T>(args->alpha),
                           Scalar<T>(args->beta),
                           a.data != nullptr,
                           b.data != nullptr};
        return run_elementwise(*queue, {args->m, args->n, args->batch_count, {a, b}, args->c},
                               geam);
    });
}
