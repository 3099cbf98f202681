// iamax and iamin as a reduction. Each element gets an integer rank, and the first of the highest
// rank wins. NaN outranks every number, in both routines.
#include "gpu/generated/search.h"
#include "reduction.cuh"

#include <limits>

template <bool seeks_smallest, class T>
DEVICE BitsOf<RealOf<T>> rank_of(T value)
{
    using Real = RealOf<T>;
    using Bits = BitsOf<Real>;
    constexpr Bits of_nan = Bits(3) << (8 * sizeof(Bits) - 2);
    Real size;
    Bits bits;
    if constexpr (is_complex<T>) {
        const Real re = std::fabs(value.re), im = std::fabs(value.im);
        size = re + im;
        // A size that overflows keeps its order: it is halved, and its exponent is then raised.
        constexpr Bits doubling = Bits(1) << (std::numeric_limits<Real>::digits - 1);
        bits = size == Real(INFINITY) ? bits_of(re / 2 + im / 2) + doubling : bits_of(size);
    } else {
        size = std::fabs(value);
        bits = bits_of(size);
    }
    return std::isnan(size) ? of_nan : seeks_smallest ? of_nan - 1 - bits : bits;
}

struct IndexWriter {
    bool is_wide;

    template <class Sum>
    DEVICE void write(void *results, int64_t item, const Sum &best) const
    {
        if (is_wide)
            static_cast<int64_t *>(results)[item] = best.index + 1;
        else
            static_cast<int32_t *>(results)[item] = int32_t(best.index + 1);
    }
};

// Padding, like an empty search, ties only with a vector whose elements all have the lowest rank.
// The first element then wins.
template <class T, bool seeks_smallest>
struct Best {
    using Element = T;
    using Writer = IndexWriter;
    static constexpr int inputs = 1;
    static constexpr RealOf<T> padding = seeks_smallest ? INFINITY : 0;
    static constexpr bool ignores_order = false;
    // With fewer, the last round of blocks would leave most of the chip idle.
    static constexpr int least_blocks =
        sizeof(T) == 4 ? threads_per_multiprocessor / reduction_threads : 0;
    static constexpr KernelNames names = {"search_lanes", "search_blocks", "search_shared_blocks"};
    uint64_t rank;
    int64_t index;

    // A thread meets its elements in order.
    DEVICE void add_term(const T (&values)[1], int64_t at)
    {
        const auto own = rank_of<seeks_smallest>(values[0]);
        if (own > decltype(own)(rank)) *this = {own, at};
    }

    DEVICE void add(const Best &other)
    {
        if (other.rank > rank || (other.rank == rank && other.index < index)) *this = other;
    }
};

gpu_error gpu_search(gpu_queue *queue, const gpu_search_args *args)
{
    return with_element_type(args->type, [&](auto element) {
        using T = decltype(element);
        const auto run =
            args->seeks_smallest ? run_reduction<Best<T, true>> : run_reduction<Best<T, false>>;
        return run(*queue, args->n, args->batch_count, {args->x}, args->result,
                   {args->result.bytes == sizeof(int64_t)});
    });
}
