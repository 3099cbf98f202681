// What all elementwise routines have in common: each element of each output is a function of the
// same element of op() of each input.
//
// The function is an Operation, a kernel parameter that derives from ElementwiseOperation and has:
//   prepare(item)     reads any device scalars, and returns an object with:
//     reads(i)        whether input i is needed
//     apply(in, out)  sets one value per output, from one value per input
#pragma once

#include "gpu/element.cuh"

// The inputs are the first operands and the outputs are the last, so an operand may be both.
template <class T, int operand_count, int input_count, int output_count>
struct ElementwiseOperation {
    using Element = T;
    static constexpr int operands = operand_count, inputs = input_count, outputs = output_count;
    static constexpr bool varies_by_item = false; // which only batches of vectors allow
};

struct ReadsAllInputs {
    DEVICE bool reads(int) const
    {
        return true;
    }
};

// The Units may be of any type that has an array `element` and its `size`.
template <class Function, class Unit, int inputs, int outputs>
DEVICE void apply_to_units(const Function &function, const Unit (&in)[inputs], Unit (&out)[outputs])
{
#pragma unroll
    for (int e = 0; e < Unit::size; e++) {
        std::remove_reference_t<decltype(out[0].element[0])> values[inputs], results[outputs];
#pragma unroll
        for (int i = 0; i < inputs; i++)
            values[i] = in[i].element[e];
        function.apply(values, results);
#pragma unroll
        for (int i = 0; i < outputs; i++)
            out[i].element[e] = results[i];
    }
}

// A real factor scales each part alone, so an infinite part does not make the other NaN.
template <class Real>
DEVICE Complex<Real> operator*(Real factor, Complex<Real> value)
{
    return {factor * value.re, factor * value.im};
}

// As with_element_type, for an operation that only moves bits: c moves as d does.
template <class Action>
static gpu_error with_type_of_same_size(gpu_type type, Action action)
{
    if (type == GPU_S) return action(float{});
    return type == GPU_Z ? action(Complex<double>{}) : action(double{});
}
