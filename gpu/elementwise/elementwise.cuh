// Chooses the kernel for an elementwise problem on matrices.
#pragma once

#include "large.cuh"
#include "tiles.cuh"
#include "vectors.cuh"

// The problem as a batch of vectors, which run along its dimension `along`. The items of that batch
// follow one another along its dimension `across`.
enum Dimension { ROWS, COLUMNS, ITEMS };

template <class Operation>
static VectorBatch<Operation> as_vectors(const ProblemOf<Operation> &problem, Dimension along,
                                         Dimension across)
{
    const int64_t sizes[] = {problem.m, problem.n, problem.batch_count};
    VectorBatch<Operation> batch{{}, {}, sizes[along], sizes[across], 0};
    for (int i = 0; i < Operation::operands; i++) {
        const bool is_input = i < Operation::inputs;
        const gpu_operand &x = is_input ? problem.in[i] : problem.out;
        const int64_t steps[] = {x.op == GPU_OP_N ? 1 : x.step, x.op == GPU_OP_N ? x.step : 1,
                                 x.stride};
        batch.operands[i] =
            vector_operand<typename Operation::Element>(x, 0, steps[along], steps[across]);
        if (is_input) batch.conjugates[i] = x.op == GPU_OP_C;
    }
    return batch;
}

// No output element may lie where an input has another.
template <class Operation>
static gpu_error run_elementwise(gpu_queue &queue, ProblemOf<Operation> problem,
                                 Operation operation)
{
    using T = typename Operation::Element;
    problem.merge_dimensions();
    if (problem.m == 1 || problem.n == 1)
        return run_vectors(
            queue,
            as_vectors<Operation>(problem, problem.m == 1 && problem.n > 1 ? COLUMNS : ROWS, ITEMS),
            operation);
    if (problem.is_batch_of_columns() && problem.m * problem.n <= most_elements_by_columns)
        return run_vectors(queue, as_vectors<Operation>(problem, ROWS, COLUMNS), operation);
    if (is_large<T>(problem)) return launch_large(queue, problem, operation);
    return launch_tiles(queue, problem, plan_tiles<T>(queue, problem), operation);
}
