// A tiny triangle with many right sides. A thread solves for a few of them, straight from global
// memory. The cache serves it the triangle, which its neighbours read too.
#include "divider.cuh"
#include "launchers.cuh"
#include "warp_copies.cuh"

namespace
{

constexpr int threads = 128;

// An upper triangle is seen from its end, which makes it a lower one. Jumps are in bytes.
struct ColumnsJob {
    WarpOperand a, b;
    int64_t a_down, a_across, b_down, b_across;
    Divisor threads_of_item;
    int n, columns, batch_count;
    bool is_unit, conjugates;
};

} // namespace

template <class T, int side, int count>
static __global__ void __launch_bounds__(threads) columns_kernel(ColumnsJob job, Scalar<T> scalar)
{
    unsigned item = blockIdx.x * threads + threadIdx.x;
    const int col = int(split(item, job.threads_of_item)), apart = int(job.threads_of_item.divisor);
    if (int(item) >= job.batch_count) return;
    const T alpha = scalar.load();
    const bool solves = !equals(alpha, 0);
    const uintptr_t b = job.b.start(item) + col * job.b_across;
    const auto for_each_row = [&](auto action) {
#pragma unroll
        for (int i = 0; i < side; i++) {
            if (i > 0 && i >= job.n) break;
            action(i);
        }
    };
    const auto for_each_unknown = [&](int i, auto action) {
#pragma unroll
        for (int j = 0; j < count; j++)
            if (j == 0 || col + j * apart < job.columns)
                action(j, *global_pointer<T>(b + i * job.b_down + j * apart * job.b_across));
    };

    T a[side][side], x[side][count] = {};
    leave_unset(a);
    if (solves) {
        const uintptr_t corner = job.a.start(item);
        for_each_row([&](int i) {
            for_each_unknown(i, [&](int j, const T &stored) { x[i][j] = stored; });
            uintptr_t element = corner + i * job.a_down;
#pragma unroll
            for (int k = 0; k < side; k++, element += job.a_across)
                if (k < i || (k == i && !job.is_unit)) a[i][k] = *global_pointer<T>(element);
        });
    }
    for_each_row([&](int i) {
        if (solves) {
            const Divider<T> divide = job.is_unit ? Divider<T>() : Divider<T>(a[i][i]);
#pragma unroll
            for (int j = 0; j < count; j++) {
                x[i][j] = conjugate_if(job.conjugates, times_alpha(alpha, x[i][j]));
#pragma unroll
                for (int k = 0; k < side; k++)
                    if (k < i) subtract_product(x[i][j], a[i][k], x[k][j]);
                if (!job.is_unit) x[i][j] = divide(x[i][j]);
            }
        }
        for_each_unknown(
            i, [&](int j, T &stored) { stored = conjugate_if(solves && job.conjugates, x[i][j]); });
    });
}

template <class T, int side = longest_side_of_columns>
static gpu_error launch_columns(const gpu_queue &queue, const Problem &problem)
{
    if constexpr (side > 2)
        if (problem.n <= side / 2) return launch_columns<T, side / 2>(queue, problem);
    constexpr int count = larger(column_bytes_of_thread / side / int(sizeof(T)), 1);
    const bool is_lower = problem.factors == FactorKind::lower;
    const int64_t first = is_lower ? 0 : problem.n - 1, direction = is_lower ? 1 : -1;
    const auto down = [](const Matrices &batch) {
        return (batch.transposed ? batch.operand.step : 1) * int64_t(sizeof(T));
    };
    const ColumnsJob job{{problem.a.from(first, first), Part::whole, sizeof(T)},
                         {problem.b.from(first, 0), Part::whole, sizeof(T)},
                         direction * down(problem.a),
                         direction * down(problem.a.transpose()),
                         direction * down(problem.b),
                         down(problem.b.transpose()),
                         Divisor(unsigned(ceil_div(problem.columns, count))),
                         int(problem.n),
                         int(problem.columns),
                         int(problem.batch_count),
                         is_lower ? problem.has_unit_lower : problem.has_unit_upper,
                         problem.a.conjugated};
    return launch(queue, columns_kernel<T, side, count>,
                  unsigned(ceil_div(problem.batch_count * job.threads_of_item.divisor, threads)),
                  threads, 0, job, Scalar<T>(problem.alpha));
}

// Unless B is transposed, a warp's accesses are far apart. That matters only in a long call.
bool suits_columns(const gpu_queue &queue, const Problem &problem)
{
    if (!problem.is_triangular() || problem.n > longest_side_of_columns ||
        problem.columns <= most_columns_by_rows || !is_narrow(problem.columns) ||
        !is_narrow(problem.batch_count) || !is_narrow(problem.batch_count * problem.columns))
        return false;
    if (problem.n > shortest_side_of_team / 2 && suits_teams(problem)) return false;
    return problem.b.transposed || problem.n <= larger(bytes_of(problem.type) / 4, 2) ||
           problem.batch_count * problem.columns <= few_columns * queue.multiprocessors;
}

gpu_error solve_in_columns(const gpu_queue &queue, const Problem &problem)
{
    return with_element_type(problem.type, [&](auto element) {
        return launch_columns<decltype(element)>(queue, problem);
    });
}
