// A reduction's vectors, and how one thread sums its share of them.
#pragma once

#include "gpu/element.cuh"
#include "gpu/hardware_streaming.cuh"
#include "gpu/index.cuh"
#include "tuning.cuh"

// What a vector is padded with.
template <class Sum>
DEVICE Pack<typename Sum::Element> padding_of()
{
    Pack<typename Sum::Element> pack;
#pragma unroll
    for (auto &element : pack.element)
        element = make_element<typename Sum::Element>(Sum::padding, 0);
    return pack;
}

template <class Sum>
struct Vectors {
    int64_t n, count;
    gpu_operand in[Sum::inputs];
    void *results;
    typename Sum::Writer writer;
};

// Adds the packs first, first + stride, ... that lie before `end`. load(input, pack) gives one.
template <int all_in_flight, class Sum, class Index, class Load>
DEVICE void add_packs(Sum &sum, Index first, int stride, Index end, Load load)
{
    using T = typename Sum::Element;
    constexpr int inputs = Sum::inputs, in_flight = (all_in_flight + inputs - 1) / inputs;
#pragma unroll 1
    for (Index pack = first; pack < end; pack += in_flight * stride) {
        Pack<T> loaded[in_flight][inputs];
#pragma unroll
        for (int i = 0; i < in_flight; i++)
#pragma unroll
            for (int input = 0; input < inputs; input++)
                loaded[i][input] =
                    pack + i * stride < end ? load(input, pack + i * stride) : padding_of<Sum>();
#pragma unroll
        for (int i = 0; i < in_flight; i++) {
#pragma unroll
            for (int e = 0; e < Pack<T>::size; e++) {
                T values[inputs];
#pragma unroll
                for (int input = 0; input < inputs; input++)
                    values[input] = loaded[i][input].element[e];
                sum.add_term(values, (pack + i * stride) * Pack<T>::size + e);
            }
        }
    }
}

// One item's vectors, as packs of consecutive elements; the last may be padded.
template <class Sum, class Index>
struct PackedVectors {
    using T = typename Sum::Element;
    const T *start[Sum::inputs];
    int64_t step[Sum::inputs];
    Index n;
    bool has_whole_packs = true;

    DEVICE PackedVectors(const Vectors<Sum> &vectors, int64_t item) : n(Index(vectors.n))
    {
#pragma unroll
        for (int i = 0; i < Sum::inputs; i++) {
            step[i] = vectors.in[i].step;
            start[i] =
                global_pointer<T>(reinterpret_cast<uintptr_t>(item_of<T>(vectors.in[i], item)));
            if (Sum::inputs > 1 || !Sum::ignores_order)
                start[i] += first_element(vectors.n, step[i]);
            has_whole_packs &= step[i] == 1 && Pack<T>::can_start_at(start[i]);
        }
    }

    // The sum over packs first, first + stride, ... before `end`. The stride is a power of two.
    DEVICE Sum sum_of(Index first, int stride, Index end) const
    {
        Sum sum{};
        if (has_whole_packs) {
            const Index whole = smaller<Index>(n / Pack<T>::size, end);
            add_packs<packs_in_flight>(sum, first, stride, whole, [&](int input, Index pack) {
                return reinterpret_cast<const Pack<T> *>(start[input])[pack];
            });
            if (whole == end) return sum;
            first = whole + ((first - whole) & (stride - 1));
        }
        add_packs<gathered_packs_in_flight>(
            sum, first, stride, end, [&](int input, Index pack) { return gather(input, pack); });
        return sum;
    }

    DEVICE Pack<T> gather(int input, Index pack) const
    {
        Pack<T> values = padding_of<Sum>();
        const T *const first = start[input] + pack * Pack<T>::size * step[input];
#pragma unroll
        for (int e = 0; e < Pack<T>::size; e++)
            if (pack * Pack<T>::size + e < n) values.element[e] = first[e * step[input]];
        return values;
    }
};
