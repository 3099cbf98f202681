// A reduction's vectors, and how one thread sums its share of them.
#pragma once

#include "gpu/element.cuh"
#include "gpu/hardware_streaming.cuh"
#include "gpu/index.cuh"
#include "tuning.cuh"

// What a vector is padded with. A Unit is a Pack, or a lone element.
template <class Sum, class Unit>
DEVICE Unit padding_of()
{
    Unit unit;
#pragma unroll
    for (auto &element : unit.element)
        element = make_element<typename Sum::Element>(Sum::padding, 0);
    return unit;
}

template <class Sum>
struct Vectors {
    int64_t n, count;
    gpu_operand in[Sum::inputs];
    void *results;
    typename Sum::Writer writer;
};

// Adds the units first, first + stride, ... that lie before `end`. load(input, unit) gives one.
template <class Unit, int all_in_flight, class Sum, class Index, class Load>
DEVICE void add_units(Sum &sum, Index first, int stride, Index end, Load load)
{
    using T = typename Sum::Element;
    constexpr int inputs = Sum::inputs, in_flight = (all_in_flight + inputs - 1) / inputs;
#pragma unroll 1
    for (Index unit = first; unit < end; unit += in_flight * stride) {
        Unit loaded[in_flight][inputs];
#pragma unroll
        for (int i = 0; i < in_flight; i++)
#pragma unroll
            for (int input = 0; input < inputs; input++)
                loaded[i][input] = unit + i * stride < end ? load(input, unit + i * stride)
                                                           : padding_of<Sum, Unit>();
#pragma unroll
        for (int i = 0; i < in_flight; i++) {
#pragma unroll
            for (int e = 0; e < Unit::size; e++) {
                T values[inputs];
#pragma unroll
                for (int input = 0; input < inputs; input++)
                    values[input] = loaded[i][input].element[e];
                sum.add_term(values, (unit + i * stride) * Unit::size + e);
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
    bool has_gaps = false, has_whole_packs = true;

    DEVICE PackedVectors(const Vectors<Sum> &vectors, int64_t item) : n(Index(vectors.n))
    {
#pragma unroll
        for (int i = 0; i < Sum::inputs; i++) {
            step[i] = vectors.in[i].step;
            start[i] =
                global_pointer<T>(reinterpret_cast<uintptr_t>(item_of<T>(vectors.in[i], item)));
            if (Sum::inputs > 1 || !Sum::ignores_order)
                start[i] += first_element(vectors.n, step[i]);
            has_gaps |= step[i] != 1 && step[i] != -1;
            has_whole_packs &= step[i] == 1 && Pack<T>::can_start_at(start[i]);
        }
    }

    // The share that one of `stride` threads has of the packs from `begin` to before `end`. The
    // stride is a power of two.
    DEVICE Sum sum_of(Index begin, Index end, int thread, int stride) const
    {
        Sum sum{};
        // Between gaps, neighbouring threads take neighbouring elements, to share their sectors.
        if (has_gaps) {
            constexpr int size = Pack<T>::size;
            add_units<LoneElement<T>, smaller(size * packs_in_flight, most_elements_in_flight)>(
                sum, begin * size + thread, stride, smaller(end * size, n),
                [&](int input, Index i) { return LoneElement<T>{start[input][i * step[input]]}; });
            return sum;
        }
        Index first = begin + thread;
        if (has_whole_packs) {
            const Index whole = smaller<Index>(n / Pack<T>::size, end);
            add_units<Pack<T>, packs_in_flight>(
                sum, first, stride, whole, [&](int input, Index pack) {
                    return reinterpret_cast<const Pack<T> *>(start[input])[pack];
                });
            if (whole == end) return sum;
            first = whole + ((first - whole) & (stride - 1));
        }
        add_units<Pack<T>, gathered_packs_in_flight>(
            sum, first, stride, end, [&](int input, Index pack) { return gather(input, pack); });
        return sum;
    }

    DEVICE Pack<T> gather(int input, Index pack) const
    {
        Pack<T> values = padding_of<Sum, Pack<T>>();
        const T *const first = start[input] + pack * Pack<T>::size * step[input];
#pragma unroll
        for (int e = 0; e < Pack<T>::size; e++)
            if (pack * Pack<T>::size + e < n) values.element[e] = first[e * step[input]];
        return values;
    }
};
