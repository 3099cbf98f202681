// What a block does with its slots: it loads them, factors, solves and stores.
#pragma once

#include "slot_cholesky.cuh"
#include "slot_column.cuh"
#include "slot_lu.cuh"
#include "slot_solves.cuh"
#include "tuning.cuh"

enum class Method { given_factors, lu, cholesky };

// In the place of a tile's columns, this gives each thread a whole column of B.
constexpr int whole_column = -1;

// Turns the interchanges into the order of the rows, and looks for a zero pivot if that counts.
template <class T>
DEVICE void read_given_factors(const Slots<T> &slots, const Problem &problem, int slot)
{
    uint8_t *const order = slots.order(slot);
    const int n = slots.layout.n;
    if (problem.interchanges) {
#pragma unroll 1
        for (int i = 0; i < n; i++) {
            const uint8_t other = slots.pivots(slot)[i], row = order[other];
            order[other] = order[i];
            order[i] = row;
        }
    }
    if (problem.inverts) {
        int failure = 0;
#pragma unroll 4
        for (int i = n; i > 0; i--)
            if (equals(slots.a(slot)[(i - 1) * (slots.layout.step + 1)], 0)) failure = i;
        slots.occupant(slot).failure = failure;
    }
}

// A conjugated A is served by conjugating B before and after.
template <Method method, int tile_cols, class T>
DEVICE void substitute_in_slots(const Slots<T> &slots, const Problem &problem, T alpha)
{
    const FactorKind factors = method == Method::lu         ? FactorKind::lu
                               : method == Method::cholesky ? FactorKind::cholesky
                                                            : problem.factors;
    const bool reorders_a = method == Method::lu;
    const auto conjugate = [](T value) { return conjugate_if(true, value); };
    bool is_conjugated = is_complex<T> && problem.a.conjugated;

    Tile<T, tile_cols> tile(slots);
    tile.load(problem.interchanges && !problem.permutes_last, problem.inverts);
    if (!equals(alpha, 1)) tile.apply([&](T value) { return alpha * value; });
    if (is_conjugated) tile.apply(conjugate);
    if (problem.interchanges) sync_block();
    if (factors != FactorKind::upper)
        tile.template solve<true, false>(problem.has_unit_lower, reorders_a);
    if (factors == FactorKind::cholesky) {
        tile.apply(conjugate);
        is_conjugated ^= is_complex<T>;
        tile.template solve<false, true>(false, false);
    } else if (factors != FactorKind::lower) {
        tile.template solve<false, false>(problem.has_unit_upper, reorders_a);
    }
    if (!is_conjugated && !problem.permutes_last) return;
    if (is_conjugated) tile.apply(conjugate);
    tile.store(problem.permutes_last);
    sync_block();
}

// Takes a triangular solve or an inverse.
template <Method method, class T>
DEVICE void substitute_whole_columns(const Slots<T> &slots, const Problem &problem, T alpha)
{
    const SlotColumn<T> own(slots);
    const bool is_conjugated = is_complex<T> && problem.a.conjugated;
    if (own.has_work) {
        if (problem.inverts)
            own.set([&](const T &, int row) {
                return make_element<T>(
                    RealOf<T>(own.stored_row(row, problem.interchanges) == own.col), 0);
            });
        else if (is_conjugated || !equals(alpha, 1))
            own.set([&](const T &value, int) {
                return conjugate_if(is_conjugated, times_alpha(alpha, value));
            });
        if (problem.factors != FactorKind::upper)
            own.template solve<true>(problem.has_unit_lower, method == Method::lu);
        if (problem.factors != FactorKind::lower)
            own.template solve<false>(problem.has_unit_upper, method == Method::lu);
        if (is_conjugated) own.set([](const T &value, int) { return conjugate_if(true, value); });
    }
    sync_block();
}

// The occupants must be in place. `pivots_of(item)` gives an item's interchanges. With no columns
// in a tile, nothing is solved.
template <Method method, int tile_cols, int longest = longest_small_side, class T, class Pivots>
DEVICE void solve_in_slots(const Slots<T> &slots, const SlotPlan &plan, const Problem &problem,
                           T alpha, Pivots pivots_of)
{
    const auto load = [](T *shared, T *global) { async_copy<sizeof(T)>(shared, global); };
    const auto store = [](T *shared, T *global) { *global = *shared; };
    const bool has_given_pivots = method == Method::given_factors && problem.interchanges;

    walk_slots_of_a<false>(slots, plan.a, problem, load);
    if (tile_cols && !problem.inverts) walk_slots_of_b(slots, plan.b, problem, load);
    if (method == Method::lu || has_given_pivots)
        slots.for_each_line(0, [&](int slot, int row) {
            slots.order(slot)[row] = uint8_t(row);
            if (!has_given_pivots) return;
            slots.pivots(slot)[row] = uint8_t(
                pivot_within(pivots_of(slots.occupant(slot).item), row, row, slots.layout.n));
        });
    wait_for_staging();

    if constexpr (method == Method::lu) {
        constexpr int rows = longest / warp_size;
        factor_lu<rows, SlotTuning<T>::panel_elements / rows>(slots, problem.interchanges);
        if (problem.pivots.data)
            slots.for_each_line(0, [&](int slot, int row) {
                set_integer(pivots_of(slots.occupant(slot).item), row, slots.pivots(slot)[row] + 1);
            });
    } else if constexpr (method == Method::cholesky) {
        cholesky_in_slots(slots);
    } else if (problem.interchanges || problem.inverts) {
        slots.for_each_slot([&](int slot) { read_given_factors(slots, problem, slot); });
        sync_block();
    }
    if (problem.info.data)
        slots.for_each_slot([&](int slot) {
            const Occupant &occupant = slots.occupant(slot);
            report(problem.info, occupant.item, problem.first_step, occupant.failure);
        });
    if (method != Method::given_factors && !problem.inverts)
        walk_slots_of_a<method == Method::lu>(slots, plan.a, problem, store);
    if constexpr (tile_cols == whole_column)
        substitute_whole_columns<method>(slots, problem, alpha);
    else if constexpr (tile_cols > 0)
        substitute_in_slots<method, tile_cols>(slots, problem, alpha);
    if (tile_cols) walk_slots_of_b(slots, plan.b, problem, store);
}
