// What the rank updates and dgmm have in common: each stored element of the output is a function of
// the same element of the input, of factors that belong to its row, and of factors that belong to
// its column.
//
// The function is an Operation, a kernel parameter that has:
//   Element
//   rank              1: row i has the factor x[i], and column j has y[j]
//                     2: row i has x[i] and y[i], and column j has y[j] and x[j]
//   is_in_place       whether the input is always the output
//   prepare()         reads any device scalar, and returns an object with:
//     is_idle()                          if so, nothing is read or written
//     reads_rows(), reads_columns()      whether those factors are needed
//     for_row(factors)                   does the work that all elements of a row share
//     apply(old, row, column, is_diagonal)
#pragma once

#include "gpu/stored.cuh"

constexpr int rank_threads = 256; // at most

// A kernel's view of an operand. Offsets within an item are of the type Index.
template <class T, class Index>
struct RankOperand {
    void *data;
    int64_t stride;
    Index step;
    Index first; // where a vector's first element lies

    RankOperand(const gpu_operand &operand, int64_t length = 1)
        : data(operand.data), stride(operand.stride), step(Index(length > 1 ? operand.step : 0)),
          first(Index(first_element(length, operand.step)))
    {
    }

    DEVICE T *item(bool is_indirect, Index index) const
    {
        return is_indirect ? static_cast<T *const *>(data)[index]
                           : static_cast<T *>(data) + index * stride;
    }

    DEVICE Index offset(Index index) const
    {
        return first + index * step;
    }
};

struct RankProblem {
    Stored<> stored; // of the output
    enum Part { whole, upper, lower } part;
    int64_t batch_count;
    gpu_operand in, out, x, y; // all indirect or none; `in` is the output, or is whole
};

template <class Operation>
struct Factors {
    typename Operation::Element of[Operation::rank];
};

// The problem as kernels take it.
template <class Operation, class Index>
struct RankView {
    using T = typename Operation::Element;
    Stored<Index> stored;
    RankProblem::Part part;
    bool is_indirect;
    RankOperand<T, Index> in, out, x, y;

    struct Item {
        const T *in, *x, *y;
        T *out;
    };

    explicit RankView(const RankProblem &problem)
        : stored{Index(problem.stored.rows),   Index(problem.stored.cols),
                 Index(problem.stored.below),  Index(problem.stored.above),
                 Index(problem.stored.origin), Index(problem.stored.step),
                 problem.stored.curve},
          part(problem.part), is_indirect(problem.out.indirect), in(problem.in, stored.cols),
          out(problem.out), x(problem.x, stored.rows), y(problem.y, stored.cols)
    {
    }

    DEVICE Item item(bool indirect, Index index) const
    {
        T *to = out.item(indirect, index);
        return {Operation::is_in_place ? to : in.item(indirect, index), x.item(indirect, index),
                y.item(indirect, index), to};
    }

    DEVICE Factors<Operation> row_factors(const Item &item, Index row) const
    {
        if constexpr (Operation::rank == 1)
            return {{item.x[x.offset(row)]}};
        else
            return {{item.x[x.offset(row)], item.y[y.offset(row)]}};
    }

    DEVICE Factors<Operation> column_factors(const Item &item, Index col) const
    {
        if constexpr (Operation::rank == 1)
            return {{item.y[y.offset(col)]}};
        else
            return {{item.y[y.offset(col)], item.x[x.offset(col)]}};
    }
};

// Takes a thread's number apart into digits, of which the first changes fastest.
template <class Index, int count>
struct Digits {
    using Number = std::make_unsigned_t<Index>;
    DivisorFor<Number> ranges[count - 1];
    Number threads = 1;

    explicit Digits(const int64_t (&all_ranges)[count])
    {
        for (int d = 0; d < count; d++) {
            threads *= all_ranges[d];
            if (d < count - 1) ranges[d] = DivisorFor<Number>(all_ranges[d]);
        }
    }

    // False for the spare threads of the last block.
    DEVICE bool of_thread(int64_t first_block, Index (&digits)[count]) const
    {
        const Number thread = Number(first_block + blockIdx.x) * blockDim.x + threadIdx.x;
        Number rest = thread;
#pragma unroll
        for (int d = 0; d < count - 1; d++)
            digits[d] = Index(split(rest, ranges[d]));
        digits[count - 1] = Index(rest);
        return thread < threads;
    }
};
