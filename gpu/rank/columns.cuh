// The kernel for everything but small items. A thread takes the same few rows of several columns,
// so it reads the factors of those rows once.
//
// A column is cut into slots of one access each. Slots of several elements are counted from the
// aligned address before the column's start, and a thread's columns are then spaced so that all
// have the same misalignment.
#pragma once

#include "problem.cuh"

// Adjacent columns form a group, in which each thread takes every `spacing`-th. The threads of a
// group run down a strip of slots, then across `spacing` columns, and then to the next strip.
// A band of strips is finished in all groups before the next begins, so its factors stay in L2.
struct ColumnWalk {
    enum { slot, column, strip, group, band, item, digit_count };
    int strip_slots, band_strips;
    int spacing;

    // In a triangle, each group is `rise` slots taller than the last. The shortest is stacked on
    // the tallest, and so on, which makes a rectangle with few idle threads.
    int last_group, rise, shortest;
};

template <class T, int size>
struct alignas(size * sizeof(T)) ColumnSlot {
    T element[size];
};

// A thread's columns, of which the first is `col`.
template <class Operation, class Index, int depth>
struct ThreadColumns {
    using T = typename Operation::Element;
    const RankView<Operation, Index> &view;
    typename RankView<Operation, Index>::Item item;
    Index col, spacing;

    // Updates `size` rows in those columns that are from `least` to `most` after the first.
    template <int size, class Function>
    DEVICE void update(const Function &function, Index row, Index least, Index most) const
    {
        using Unit = ColumnSlot<T, size>;
        const auto has = [&](int k) {
            return (size > 1 || k * spacing >= least) && k * spacing <= most;
        };
        // From column to column, a packed triangle's steps grow or shrink evenly.
        const Stored<Index> &stored = view.stored;
        const Index growth = stored.curve * spacing * spacing;
        const Index step = stored.column(spacing) - stored.origin + stored.curve * spacing * col;
        const Index first = stored.column(col) + row;
        const auto to = [&](int k) { return first + k * step + k * (k - 1) / 2 * growth; };
        const auto from = [&](int k) {
            return Operation::is_in_place ? to(k) : view.in.offset(col + k * spacing) + row;
        };

        Unit units[depth] = {};
        Factors<Operation> of_row[size] = {}, of_column[depth] = {};
#pragma unroll
        for (int k = 0; k < depth; k++)
            if (has(k)) units[k] = *reinterpret_cast<const Unit *>(item.in + from(k));
#pragma unroll
        for (int e = 0; e < size; e++)
            if (function.reads_rows()) of_row[e] = view.row_factors(item, row + e);
#pragma unroll
        for (int k = 0; k < depth; k++)
            if (function.reads_columns() && has(k))
                of_column[k] = view.column_factors(item, col + k * spacing);
#pragma unroll
        for (int e = 0; e < size; e++)
            of_row[e] = function.for_row(of_row[e]);
#pragma unroll
        for (int k = 0; k < depth; k++) {
            const bool is_diagonal = size == 1 && row - col == k * spacing;
#pragma unroll
            for (int e = 0; e < size; e++)
                units[k].element[e] =
                    function.apply(units[k].element[e], of_row[e], of_column[k], is_diagonal);
            if (has(k)) *reinterpret_cast<Unit *>(item.out + to(k)) = units[k];
        }
    }

    template <class Function>
    DEVICE void update_row(const Function &function, Index row) const
    {
        const Index least = view.stored.first_col(row) - col;
        const Index most = view.stored.end_col(row) - 1 - col;
        if (row >= 0 && row < view.stored.rows && most >= 0 && least < depth * spacing)
            update<1>(function, row, least, most);
    }

    // Whether a slot is one access in each column, and is off the diagonal of a triangle.
    template <int size>
    DEVICE bool is_plain(Index row) const
    {
        if (view.part == RankProblem::upper && row + size > col) return false;
        if (view.part == RankProblem::lower && row <= col + (depth - 1) * spacing) return false;
        return row >= 0 && row + size <= view.stored.rows;
    }
};

template <class Operation, class Index, int size, int depth, int least_blocks>
static __global__ void __launch_bounds__(rank_threads,
                                         least_blocks *threads_per_multiprocessor / 2048)
    rank_columns(int64_t first_block, RankView<Operation, Index> view, ColumnWalk walk,
                 Digits<Index, ColumnWalk::digit_count> numbering, Operation operation)
{
    using T = typename Operation::Element;
    static_assert(size == 1 || Operation::is_in_place, "only the output is aligned");
    const auto function = operation.prepare();
    Index digits[ColumnWalk::digit_count];
    if (!numbering.of_thread(first_block, digits)) return;

    const Index strip = digits[walk.band] * walk.band_strips + digits[walk.strip];
    Index slot = strip * walk.strip_slots + digits[walk.slot], group = digits[walk.group];
    if (view.part != RankProblem::whole) {
        const Index height = walk.shortest + group * walk.rise, partner = walk.last_group - group;
        if (slot >= height) {
            if (partner == group) return;
            slot -= height;
            group = partner;
        }
        if (view.part == RankProblem::lower) group = walk.last_group - group;
    }
    const Index group_start = group * depth * walk.spacing, col = group_start + digits[walk.column];
    if (col >= view.stored.cols || function.is_idle()) return;

    const ThreadColumns<Operation, Index, depth> columns = {
        view, view.item(view.is_indirect, digits[walk.item]), col, walk.spacing};
    const Index top = view.part == RankProblem::lower ? group_start : 0;
    const unsigned start = unsigned(reinterpret_cast<uintptr_t>(columns.item.out)) / sizeof(T) +
                           unsigned(view.stored.column(col) + top);
    const Index row = top + slot * size - int(start & (size - 1));

    if constexpr (size > 1)
        if (columns.template is_plain<size>(row))
            return columns.template update<size>(function, row, 0, view.stored.cols - 1 - col);
#pragma unroll 1
    for (int e = 0; e < size; e++)
        columns.update_row(function, row + e);
}
