// An elementwise problem on a batch of matrices, with one output.
#pragma once

#include "gpu/index.cuh"
#include "operation.cuh"

#include <algorithm>

// As item_of, but without a branch, so that the pointers of several operands are fetched at once.
template <class T>
DEVICE uintptr_t item_address(const gpu_operand &operand, int64_t item, bool is_needed = true)
{
    auto base = reinterpret_cast<uintptr_t>(operand.data);
    if (operand.indirect && is_needed) base = static_cast<const uintptr_t *>(operand.data)[item];
    return base + uintptr_t(item) * (operand.indirect ? 0 : operand.stride * sizeof(T));
}

template <int inputs>
struct Elementwise {
    int64_t m, n, batch_count;
    gpu_operand in[inputs]; // null data: never read
    gpu_operand out;

    // Whether the output and every input that may be read pass a test.
    template <class Test>
    bool all_operands(Test test) const
    {
        const auto passes = [&](const gpu_operand &operand) {
            return !operand.data || test(operand);
        };
        return std::all_of(in, in + inputs, passes) && passes(out);
    }

    template <class Change>
    void change_operands(Change change)
    {
        std::for_each(in, in + inputs, change);
        change(out);
    }

    bool transposes() const
    {
        return !all_operands([](const gpu_operand &operand) { return operand.op == GPU_OP_N; });
    }

    // Whether it is one matrix whose columns could be the items of a strided batch of vectors.
    bool is_batch_of_columns() const
    {
        return batch_count == 1 && all_operands([](const gpu_operand &operand) {
                   return operand.op == GPU_OP_N && !operand.indirect;
               });
    }

    // Restates the problem with the longest columns and the fewest items that the layout allows.
    void merge_dimensions()
    {
        if (transposes()) return;
        merge_columns();
        merge_items();
        merge_columns();
    }

  private:
    void merge_columns()
    {
        if (!all_operands([&](const gpu_operand &operand) { return operand.step == m; })) return;
        m *= n;
        n = 1;
    }

    void merge_items()
    {
        const auto columns_evenly_spaced = [&](const gpu_operand &operand) {
            return !operand.indirect && (n == 1 || operand.stride == n * operand.step);
        };
        if (!all_operands(columns_evenly_spaced)) return;
        if (n == 1) change_operands([](gpu_operand &operand) { operand.step = operand.stride; });
        n *= batch_count;
        batch_count = 1;
    }
};

template <class Operation>
using ProblemOf = Elementwise<Operation::inputs>;
