// LU in shared memory, by Crout's method in panels. Lanes of one warp hold a panel's rows in
// registers and factor it. A thread for each later column then finds its part of the rows of U.
#pragma once

#include "divider.cuh"
#include "slots.cuh"

// The 2^log_size lanes that hold one panel.
struct PanelTeam {
    int log_size, lane, first_lane;

    DEVICE explicit PanelTeam(int lanes)
        : log_size(bit_width(unsigned(lanes - 1))), lane(int(threadIdx.x) & ((1 << log_size) - 1)),
          first_lane(int(threadIdx.x % warp_size) - lane)
    {
    }

    DEVICE uint32_t largest(uint32_t value) const
    {
#pragma unroll
        for (int level = 0; level < 5; level++) {
            if (level == log_size) break;
            value = larger(value, shuffle_xor(value, 1 << level));
        }
        return value;
    }

    // The condition must hold in some lane of the team.
    DEVICE int first_lane_with(bool condition) const
    {
        return first_lane + lowest_bit(lanes_with(condition) >> first_lane);
    }
};

// A lane's rows of a panel.
template <class T, int rows, int width>
struct PanelRows {
    T element[rows][width];
    int place[rows]; // in P A; -1 for a row that does not exist

    // Of the row that is marked, or of the first.
    DEVICE T choose(const bool (&is_marked)[rows], int col) const
    {
        T chosen = element[0][col];
#pragma unroll
        for (int r = 1; r < rows; r++)
            chosen = is_marked[r] ? element[r][col] : chosen;
        return chosen;
    }
};

template <class T, int rows>
struct Pivot {
    T value;
    int place, lane;
    bool is_row[rows]; // of this lane
};

// Finds the first of the largest elements. A key holds a rough size, a mark and the place, so one
// word goes through the shuffles. In the rare case that this misses a slightly larger element, the
// search is repeated among the larger ones.
template <class T, int rows, int width>
DEVICE Pivot<T, rows> find_pivot(const PanelRows<T, rows, width> &own, const PanelTeam &team,
                                 int col, int step, bool interchanges)
{
    constexpr uint32_t mark = 256, of_place = mark - 1;
    constexpr int longest = rows * warp_size;
    const unsigned candidates = interchanges ? longest : 1;
    uint32_t keys[rows];
#pragma unroll
    for (int r = 0; r < rows; r++)
        keys[r] =
            unsigned(own.place[r] - step) < candidates
                ? rough_size(pivot_size(own.element[r][col])) | (mark + longest - own.place[r])
                : 0;
    Pivot<T, rows> pivot;
    for (;;) {
        uint32_t own_best = keys[0];
#pragma unroll
        for (int r = 1; r < rows; r++)
            own_best = larger(own_best, keys[r]);
        const uint32_t best = team.largest(own_best);
        pivot.lane = team.first_lane_with(own_best == best);
        pivot.place = longest - int(best & of_place);
#pragma unroll
        for (int r = 0; r < rows; r++)
            pivot.is_row[r] = keys[r] == best;
        pivot.value = element_of_lane(own.choose(pivot.is_row, col), pivot.lane);

        const auto is_larger = [&](int r) {
            return keys[r] && pivot_size(own.element[r][col]) > pivot_size(pivot.value);
        };
        bool has_larger = false;
#pragma unroll
        for (int r = 0; r < rows; r++)
            has_larger |= is_larger(r);
        if (!lanes_with(has_larger)) return pivot;
#pragma unroll
        for (int r = 0; r < rows; r++)
            keys[r] = is_larger(r) ? keys[r] : pivot.is_row[r] ? best & of_place : 0;
    }
}

template <class T, int rows, int width>
DEVICE void eliminate(PanelRows<T, rows, width> &own, const Pivot<T, rows> &pivot, int col,
                      int cols, int step)
{
    // Below a zero pivot there are only zeros, which stay.
    const Divider<T> divide(equals(pivot.value, 0) ? make_element<T>(1, 0) : pivot.value);
#pragma unroll
    for (int r = 0; r < rows; r++) {
        own.place[r] = own.place[r] == pivot.place ? step
                       : own.place[r] == step      ? pivot.place
                                                   : own.place[r];
        if (own.place[r] > step) own.element[r][col] = divide(own.element[r][col]);
    }
#pragma unroll
    for (int later = col + 1; later < width; later++) {
        if (later == width / 2 && later >= cols) break;
        const T of_pivot = element_of_lane(own.choose(pivot.is_row, later), pivot.lane);
#pragma unroll
        for (int r = 0; r < rows; r++)
            if (own.place[r] > step)
                subtract_product(own.element[r][later], own.element[r][col], of_pivot);
    }
}

// Lanes without an item of their own read another, and have no rows.
template <int rows, int width, class T>
DEVICE void factor_panel(const Slots<T> &slots, const PanelTeam &team, int slot, int first,
                         bool interchanges)
{
    const bool has_item = slot < slots.count;
    slot = smaller(slot, slots.count - 1);
    const int side = slots.layout.n, step = slots.layout.step, cols = side - first;
    const int n = has_item ? side : 0;
    T *const a = slots.a(slot);
    uint8_t *const order = slots.order(slot);

    PanelRows<T, rows, width> own;
    int stored_as[rows];
#pragma unroll
    for (int r = 0; r < rows; r++) {
        const int place = first + team.lane + (r << team.log_size);
        own.place[r] = place < n ? place : -1;
        stored_as[r] = order[smaller(place, side - 1)];
#pragma unroll
        for (int j = 0; j < width; j++)
            own.element[r][j] = j < cols ? a[stored_as[r] * step + first + j] : T{};
    }
#pragma unroll 1
    for (int done = 0; done < first; done += 4) {
#pragma unroll
        for (int k = done; k < done + 4; k++) {
            const T *const of_u = a + (order[k] * step + first);
            T of_l[rows];
#pragma unroll
            for (int r = 0; r < rows; r++)
                of_l[r] = a[stored_as[r] * step + k];
#pragma unroll
            for (int j = 0; j < width; j++) {
                const T u = j < cols ? of_u[j] : T{};
#pragma unroll
                for (int r = 0; r < rows; r++)
                    subtract_product(own.element[r][j], of_l[r], u);
            }
        }
    }

    const bool leads = has_item && team.lane == 0;
    int failure = side;
#pragma unroll
    for (int j = 0; j < width; j++) {
        if (j == cols) break;
        const Pivot<T, rows> pivot = find_pivot(own, team, j, first + j, interchanges);
        if (leads) slots.pivots(slot)[first + j] = uint8_t(pivot.place);
        if (equals(pivot.value, 0)) failure = smaller(failure, first + j);
        eliminate(own, pivot, j, cols, first + j);
    }

    sync_warp();
    if (leads && failure < n && !slots.occupant(slot).failure)
        slots.occupant(slot).failure = failure + 1;
#pragma unroll
    for (int r = 0; r < rows; r++) {
        if (own.place[r] < 0) continue;
        order[own.place[r]] = uint8_t(stored_as[r]);
#pragma unroll
        for (int j = 0; j < width; j++)
            if (j < cols) a[stored_as[r] * step + first + j] = own.element[r][j];
    }
}

template <int width, class T>
DEVICE void finish_column_of_u(const Slots<T> &slots, int slot, int first, int col)
{
    const int step = slots.layout.step;
    const uint8_t *const order = slots.order(slot);
    T *const a = slots.a(slot), *rows[width], u[width];
#pragma unroll
    for (int i = 0; i < width; i++) {
        rows[i] = a + order[first + i] * step;
        u[i] = rows[i][col];
    }
#pragma unroll 1
    for (int done = 0; done < first; done += 4) {
#pragma unroll
        for (int k = done; k < done + 4; k++) {
            const T above = a[order[k] * step + col];
#pragma unroll
            for (int i = 0; i < width; i++)
                subtract_product(u[i], rows[i][k], above);
        }
    }
#pragma unroll
    for (int i = 1; i < width; i++)
#pragma unroll
        for (int k = 0; k < i; k++)
            subtract_product(u[i], rows[i][first + k], u[k]);
#pragma unroll
    for (int i = 0; i < width; i++)
        rows[i][col] = u[i];
}

// The slots' tables must hold the natural order.
template <int rows, int width, class T>
DEVICE void factor_lu(const Slots<T> &slots, bool interchanges)
{
    static_assert(rows * warp_size < 256 && width % 4 == 0);
#pragma unroll 1
    for (int first = 0;; first += width) {
        const PanelTeam team((slots.layout.n - first + rows - 1) / rows);
#pragma unroll 1
        for (int of_warp = int(threadIdx.x / warp_size * warp_size) >> team.log_size;
             of_warp < slots.count; of_warp += int(blockDim.x) >> team.log_size)
            factor_panel<rows, width>(slots, team, of_warp + (team.first_lane >> team.log_size),
                                      first, interchanges);
        sync_block();
        if (first + width >= slots.layout.n) return;
        slots.for_each_line(first + width, [&](int slot, int col) {
            finish_column_of_u<width>(slots, slot, first, col);
        });
        sync_block();
    }
}
