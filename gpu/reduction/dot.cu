// The dot products as a reduction. Single precision is widened, which makes each product exact.
#include "gpu/generated/dot.h"
#include "reduction.cuh"

// sdot, dsdot and sdsdot differ only in what becomes of the sum, so they share their kernels.
struct FloatDotWriter {
    Scalar<float> addend{gpu_scalar{}};
    bool is_double = false;

    template <class Sum>
    DEVICE void write(void *results, int64_t item, const Sum &dot) const
    {
        if (is_double)
            static_cast<double *>(results)[item] = dot.sum;
        else
            static_cast<float *>(results)[item] = float(dot.sum + addend.load());
    }
};

template <class T, bool conjugates>
struct Dot : Addition<T, 2> {
    using Writer = std::conditional_t<std::is_same_v<T, float>, FloatDotWriter, ResultWriter>;
    static constexpr KernelNames names = {"dot_lanes", "dot_blocks", "dot_shared_blocks"};
    DoubleOf<T> sum;

    DEVICE void add_term(const T (&values)[2], int64_t)
    {
        add_product(sum, convert<DoubleOf<T>>(conjugate_if(conjugates, values[0])),
                    convert<DoubleOf<T>>(values[1]));
    }

    DEVICE void add(const Dot &other)
    {
        sum = sum + other.sum;
    }

    DEVICE T result() const
    {
        return convert<T>(sum);
    }
};

template <class T, bool conjugates>
static gpu_error run_dot(gpu_queue &queue, const gpu_dot_args &args)
{
    using Sum = Dot<T, conjugates>;
    typename Sum::Writer writer{};
    if constexpr (std::is_same_v<T, float>) writer = {Scalar<float>(args.sb), args.double_result};
    const auto run = args.adds_sb ? reduce<Sum> : run_reduction<Sum>;
    return run(queue, args.n, args.batch_count, {args.x, args.y}, args.result, writer);
}

gpu_error gpu_dot(gpu_queue *queue, const gpu_dot_args *args)
{
    return with_element_type(args->type, [&](auto element) {
        using T = decltype(element);
        return args->conjugates ? run_dot<T, is_complex<T>>(*queue, *args)
                                : run_dot<T, false>(*queue, *args);
    });
}
