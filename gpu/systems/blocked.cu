// Chooses how a batch of systems is solved. What is too large for a slot is cut into blocks, so
// that gemm does most of the work.
#include "launchers.cuh"
#include "steps.cuh"

constexpr int block_side = 32, panel_width = 16;

static gpu_error solve_small(gpu_queue &queue, const Problem &problem)
{
    if (suits_threads(queue, problem)) {
        queue.kernel = "system_threads";
        return solve_in_threads(queue, problem);
    }
    if (suits_columns(queue, problem)) {
        queue.kernel = "system_columns";
        return solve_in_columns(queue, problem);
    }
    queue.kernel = suits_teams(problem) ? "system_teams" : "system_slots";
    if (suits_teams(problem)) return solve_in_teams(queue, problem);
    return (is_real(problem) ? solve_real_in_slots : solve_complex_in_slots)(queue, problem);
}

// Takes a Cholesky factorization or a triangular solve of a small side.
static void solve_block(Steps &steps, const Problem &problem)
{
    if (columns_of_slot(steps.queue, problem) < 0)
        steps.solve_in_place(problem);
    else if (!steps.error)
        steps.error = solve_small(steps.queue, problem);
}

// About half of n, in whole blocks.
static int64_t first_part_of(int64_t n, int64_t block)
{
    return ceil_div(n / 2, block) * block;
}

static void solve_triangle(Steps &steps, const Problem &whole, const Signs &signs = {})
{
    if (whole.n <= longest_small_side) return solve_block(steps, whole);
    const int64_t top = first_part_of(whole.n, block_side);
    Problem parts[2] = {whole, whole};
    parts[0].n = top;
    parts[1].n -= top;
    parts[1].a = whole.a.from(top, top);
    parts[1].b = whole.b.from(top, 0);
    const bool is_lower = whole.factors == FactorKind::lower;
    Problem &earlier = parts[!is_lower], &later = parts[is_lower];
    solve_triangle(steps, earlier, signs);
    steps.multiply(later.n, whole.columns, earlier.n, signs.minus,
                   is_lower ? whole.a.from(top, 0) : whole.a.from(0, top), earlier.b, whole.alpha,
                   later.b);
    later.alpha = signs.plus;
    solve_triangle(steps, later, signs);
}

static void solve_triangle(Steps &steps, FactorKind triangle, bool is_unit, int64_t n,
                           int64_t columns, const Matrices &a, const Matrices &b)
{
    Problem problem = problem_of(steps.type, steps.batch_count, n, a, triangle);
    problem.columns = columns;
    problem.b = b;
    problem.has_unit_lower = problem.has_unit_upper = is_unit;
    solve_triangle(steps, problem);
}

static void subtract_product(Steps &steps, int64_t m, int64_t n, int64_t k, const Matrices &a,
                             const Matrices &b, const Matrices &c)
{
    steps.multiply(m, n, k, Signs{}.minus, a, b, Signs{}.plus, c);
}

// Factors the columns from `first` to before `end`, and interchanges rows within them.
static void factor_lu(Steps &steps, const Problem &problem, int64_t first, int64_t end)
{
    if (end - first <= panel_width || problem.n <= longest_small_side)
        return steps.factor_panel(problem, first, end);
    const Matrices &a = problem.a;
    const int64_t left = first_part_of(end - first, panel_width), middle = first + left;
    factor_lu(steps, problem, first, middle);
    steps.interchange(a.from(0, middle), end - middle, {problem.pivots, problem.n, first, middle},
                      false);
    solve_triangle(steps, FactorKind::lower, true, left, end - middle, a.from(first, first),
                   a.from(first, middle));
    subtract_product(steps, problem.n - middle, end - middle, left, a.from(middle, first),
                     a.from(first, middle), a.from(middle, middle));
    factor_lu(steps, problem, middle, end);
    steps.interchange(a.from(0, first), left, {problem.pivots, problem.n, middle, end}, false);
}

// Subtracts A A^H from what lies below the diagonal blocks of C.
static void subtract_below_blocks(Steps &steps, int64_t n, int64_t k, int side, const Matrices &a,
                                  const Matrices &c)
{
    if (n <= side) return;
    const int64_t top = first_part_of(n, side);
    subtract_below_blocks(steps, top, k, side, a, c);
    subtract_product(steps, n - top, top, k, a.from(top, 0), a.adjoint(), c.from(top, 0));
    subtract_below_blocks(steps, n - top, k, side, a.from(top, 0), c.from(top, top));
}

// Subtracts A A^H from the lower triangle of C. Larger diagonal blocks save launches of gemm, and
// cost nothing while the chip has threads to spare.
static void subtract_square(Steps &steps, int64_t n, int64_t k, const Matrices &a,
                            const Matrices &c)
{
    const int64_t spare_threads = int64_t(1024) * steps.queue.multiprocessors;
    int side = block_side;
    while (side < n && steps.batch_count * n * side <= spare_threads)
        side *= 2;
    steps.subtract_in_diagonal_blocks(n, k, side, a, c);
    subtract_below_blocks(steps, n, k, side, a, c);
}

static void factor_cholesky(Steps &steps, const Problem &whole)
{
    if (whole.n <= longest_small_side) return solve_block(steps, whole);
    const int64_t top = first_part_of(whole.n, block_side);
    const Matrices below = whole.a.from(top, 0);
    Problem part = whole;
    part.n = top;
    factor_cholesky(steps, part);
    solve_triangle(steps, FactorKind::lower, false, top, whole.n - top,
                   whole.a.adjoint().transpose(), below.transpose());
    part.n = whole.n - top;
    part.a = whole.a.from(top, top);
    part.first_step += top;
    subtract_square(steps, part.n, top, below, part.a);
    factor_cholesky(steps, part);
}

static void factor(Steps &steps, Problem problem)
{
    problem.columns = 0;
    problem.inverts = problem.a.conjugated = false;
    if (problem.factors == FactorKind::cholesky)
        factor_cholesky(steps, problem);
    else if (columns_of_slot(steps.queue, problem) < 0)
        factor_lu(steps, problem, 0, problem.n);
    else
        solve_block(steps, problem);
}

static void solve_with_factors(Steps &steps, const Problem &problem)
{
    const int64_t n = problem.n, columns = problem.columns;
    const Interchanges rows{problem.pivots, n, 0, n};
    if (!problem.permutes_last) steps.interchange(problem.b, columns, rows, false);
    solve_triangle(steps, FactorKind::lower, problem.has_unit_lower, n, columns, problem.a,
                   problem.b);
    solve_triangle(steps, FactorKind::upper, problem.has_unit_upper, n, columns,
                   problem.factors == FactorKind::lu ? problem.a : problem.a.adjoint(), problem.b);
    if (problem.permutes_last) steps.interchange(problem.b, columns, rows, true);
}

static Matrices from_item(Matrices matrices, gpu_type type, int64_t item)
{
    gpu_operand &operand = matrices.operand;
    const int64_t apart =
        operand.indirect ? int64_t(sizeof(void *)) : operand.stride * bytes_of(type);
    if (operand.data) operand.data = static_cast<char *>(operand.data) + item * apart;
    return matrices;
}

// Calls `action` with the steps and the problem of each group of up to `most` items.
template <class Action>
static gpu_error in_groups(gpu_queue &queue, const Problem &whole, int64_t most, Action action)
{
    gpu_error error = nullptr;
    for (int64_t first = 0; first < whole.batch_count && !error; first += most) {
        Problem some = whole;
        some.batch_count = smaller(whole.batch_count - first, most);
        some.a = from_item(whole.a, whole.type, first);
        some.b = from_item(whole.b, whole.type, first);
        if (whole.pivots.data) some.pivots = integers_from(whole.pivots, first * whole.n);
        if (whole.info.data) some.info = integers_from(whole.info, first);
        Steps steps{queue, whole.type, some.batch_count};
        action(steps, some);
        error = steps.error;
    }
    return error;
}

// Replaces the factors in A with U^-1 L^-1, by way of panels of `width` rows or columns. This is
// LAPACK's method: it inverts U, and solves X L = U^-1.
static void invert_factors(Steps &steps, int64_t n, int64_t width, const Matrices &a)
{
    const Matrices identity{}, panel{{steps.space().panels, false, n, n * width, GPU_OP_N}};
    for (int64_t first = 0; first < n; first += width) {
        const int64_t rest = n - first, lines = smaller(width, rest);
        const Matrices corner = a.from(first, first);
        steps.copy(rest, lines, Region::all, identity, panel);
        solve_triangle(steps, FactorKind::lower, false, rest, lines, corner.transpose(), panel);
        steps.copy(lines, rest, Region::upper, panel.transpose(), corner);
    }
    for (int64_t first = (n - 1) / width * width; first >= 0; first -= width) {
        const int64_t rest = n - first, lines = smaller(width, rest);
        steps.copy(rest, lines, Region::below_diagonal, a.from(first, first), panel);
        steps.copy(rest, lines, Region::below_diagonal, identity, a.from(first, first));
        if (rest > lines)
            subtract_product(steps, n, lines, rest - lines, a.from(0, first + lines),
                             panel.from(lines, 0), a.from(0, first));
        solve_triangle(steps, FactorKind::upper, true, lines, n, panel.transpose(),
                       a.from(0, first).transpose());
    }
}

// A must not change, so it is factored and inverted in the place of the result.
static void factor_and_invert(Steps &steps, Problem problem)
{
    const int64_t n = problem.n;
    steps.copy(n, n, Region::all, problem.a, problem.b);
    problem.a = problem.b;
    problem.pivots = {steps.space().pivots, sizeof(int32_t)};
    factor(steps, problem);
    const int64_t columns = int64_t(sizeof steps.space().panels) / bytes_of(problem.type) / n;
    const int64_t width = std::clamp<int64_t>(columns, 1, longest_small_side);
    if (!steps.error)
        steps.error = in_groups(steps.queue, problem, larger<int64_t>(columns / width, 1),
                                [&](Steps &of_group, const Problem &group) {
                                    invert_factors(of_group, n, width, group.a);
                                });
    steps.interchange(problem.a.transpose(), n, {problem.pivots, n, 0, n}, true);
}

static void solve_in_steps(Steps &steps, const Problem &problem)
{
    if (problem.is_triangular())
        return solve_triangle(steps, problem, steps.signs_for(problem.alpha));
    if (problem.factorizes && problem.inverts) return factor_and_invert(steps, problem);
    if (problem.factorizes) {
        factor(steps, problem);
    } else if (problem.inverts) {
        steps.find_zero_pivot(problem.n, problem.a, problem.info);
        steps.copy(problem.n, problem.n, Region::all, {}, problem.b);
    } else if (problem.info.data) {
        steps.error = gpu_zero(&steps.queue, problem.info.data,
                               size_t(problem.batch_count) * problem.info.bytes);
    }
    if (problem.columns) solve_with_factors(steps, problem);
}

gpu_error solve_systems(gpu_queue &queue, const Problem &problem)
{
    if (columns_of_slot(queue, problem) >= 0) return solve_small(queue, problem);
    constexpr int64_t own_pivots = sizeof(PanelSpace::pivots) / sizeof(int32_t);
    const bool keeps_pivots = problem.factorizes && problem.inverts;
    const int64_t most = keeps_pivots
                             ? std::clamp<int64_t>(own_pivots / problem.n, 1, most_items_of_steps)
                             : most_items_of_steps;
    const gpu_error error = in_groups(queue, problem, most, solve_in_steps);
    queue.kernel = "system_blocks";
    return error;
}
