// The kernel for batches of small items. Threads follow the stored elements of an item in order,
// and continue into the next item. Each takes the same element of several items.
#pragma once

#include "problem.cuh"

struct ItemWalk {
    enum { element, item, group, digit_count };
    Digits<int, digit_count> digits;
    Divisor rows;
    int elements; // that an item stores
    int spacing;  // between the items of a thread
    int items;
};

struct Position {
    int row, col;
};

// An upper triangle's column j starts at element j (j + 1) / 2. A lower one is that, backwards.
DEVICE Position position_of(const ItemWalk &walk, RankProblem::Part part, int element)
{
    if (part == RankProblem::whole) {
        unsigned col = element;
        const int row = int(split(col, walk.rows));
        return {row, int(col)};
    }
    if (part == RankProblem::lower) element = walk.elements - 1 - element;
    // With 2 in place of 1, no root is so near a whole number that rounding matters.
    const int col = (int(sqrtf(float(8 * element + 2))) - 1) / 2;
    const int row = element - col * (col + 1) / 2, last = int(walk.rows.divisor) - 1;
    return part == RankProblem::upper ? Position{row, col} : Position{last - row, last - col};
}

template <class Operation, int depth, int least_blocks>
static __global__ void __launch_bounds__(rank_threads,
                                         least_blocks *threads_per_multiprocessor / 2048)
    rank_items(int64_t first_block, RankView<Operation, int> view, ItemWalk walk,
               Operation operation)
{
    using T = typename Operation::Element;
    const auto function = operation.prepare();
    int digits[ItemWalk::digit_count];
    if (!walk.digits.of_thread(first_block, digits) || function.is_idle()) return;
    const int first = digits[walk.group] * depth * walk.spacing + digits[walk.item];

    // A thread repeats the batch's last item in place of those beyond it, but does not store them.
    typename RankView<Operation, int>::Item items[depth];
    const auto find_items = [&](bool is_indirect) {
#pragma unroll
        for (int k = 0; k < depth; k++)
            items[k] = view.item(is_indirect, smaller(first + k * walk.spacing, walk.items - 1));
    };
    view.is_indirect ? find_items(true) : find_items(false);

    const Position at = position_of(walk, view.part, digits[walk.element]);
    const int to = view.stored.column(at.col) + at.row;
    const int from = Operation::is_in_place ? to : view.in.offset(at.col) + at.row;
    T old[depth];
    Factors<Operation> of_row[depth] = {}, of_column[depth] = {};
#pragma unroll
    for (int k = 0; k < depth; k++) {
        old[k] = items[k].in[from];
        if (function.reads_rows()) of_row[k] = view.row_factors(items[k], at.row);
        if (function.reads_columns()) of_column[k] = view.column_factors(items[k], at.col);
    }
#pragma unroll
    for (int k = 0; k < depth; k++)
        old[k] =
            function.apply(old[k], function.for_row(of_row[k]), of_column[k], at.row == at.col);
#pragma unroll
    for (int k = 0; k < depth; k++)
        if (first + k * walk.spacing < walk.items) items[k].out[to] = old[k];
}
