// asum as a reduction, summed in double precision.
#include "gpu/generated/asum.h"
#include "reduction.cuh"

template <class T>
struct SumOfSizes : Addition<T, 1> {
    static constexpr KernelNames names = {"asum_lanes", "asum_blocks", "asum_shared_blocks"};
    double sum;

    DEVICE void add_term(const T (&values)[1], int64_t)
    {
        if constexpr (is_complex<T>)
            sum += fabs(double(values[0].re)) + fabs(double(values[0].im));
        else
            sum += fabs(double(values[0]));
    }

    DEVICE void add(const SumOfSizes &other)
    {
        sum += other.sum;
    }

    DEVICE RealOf<T> result() const
    {
        return RealOf<T>(sum);
    }
};

gpu_error gpu_asum(gpu_queue *queue, const gpu_asum_args *args)
{
    return with_element_type(args->type, [&](auto element) {
        return run_reduction<SumOfSizes<decltype(element)>>(*queue, args->n, args->batch_count,
                                                            {args->x}, args->result);
    });
}
