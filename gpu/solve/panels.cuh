// The part of a strip that lies left of its triangle. It passes through registers in panels, each
// of which is loaded before its unknowns have been found.
#pragma once

#include "handover.cuh"
#include "system.cuh"
#include "tile.cuh"

template <class T>
struct Strip {
    int64_t first_row;
    int height; // a whole number of tiles, which may reach past the matrix
    // Unknowns from `first_posted` on arrive in slots. Earlier ones are in x already.
    int64_t first_posted;
    Handover<T> *slots;
};

// One thread's work on the panels of a strip.
template <class T>
struct PanelSums {
    static constexpr int width = SolveTuning<T>::panel_cols, parts = SolveTuning<T>::parts;
    // A thread's share of a panel. Its columns are `parts` apart.
    static constexpr int rows = parts / threads_per_row, cols = width / parts;

    struct alignas(chunk_bytes) Unknowns {
        T of_part[parts][cols + Pack<T>::size];
    };
    struct alignas(chunk_bytes) RowOfSums {
        T of_part[parts + Pack<T>::size];
    };
    struct Panel {
        T a[rows][cols];
        Words<T> seen; // of the unknown that this thread fetches
    };

    const Item<T> &item;
    const Strip<T> &strip;
    int64_t first_col;
    int panels, part, own_row, row_step;
    uintptr_t row_address[rows];
    T sum[rows];
    // Of the next panel to be loaded: this thread's first column, the step to its second, and how
    // many columns lie between the first and the start of each row.
    uint64_t offset, step;
    int skipped[rows];

    DEVICE PanelSums(const Item<T> &of_item, const Strip<T> &of_strip)
        : item(of_item), strip(of_strip),
          first_col(larger<int64_t>(strip.first_row - item.system.band, 0)),
          panels(int(ceil_div(strip.first_row - first_col, width))), row_step(strip.height / rows)
    {
        // Neighbouring threads take neighbours in memory.
        const System<T> &system = item.system;
        const int thread = int(threadIdx.x);
        part = system.has_contiguous_rows ? thread % parts : thread / row_step;
        own_row = system.has_contiguous_rows ? thread / parts : thread % row_step;
        const int64_t col = start_of(panels) + part;
        offset = system.across.offset(col);
        step = system.across.offset(col + parts) - offset;
#pragma unroll
        for (int i = 0; i < rows; i++) {
            // Rows past the end repeat the last one, and their sums go unused.
            const int64_t row = smaller(strip.first_row + own_row + i * row_step, system.n - 1);
            row_address[i] = item.row_address(row);
            skipped[i] = int(larger<int64_t>(row - system.band, 0) - col);
            sum[i] = T{};
        }
    }

    // Panels are counted down to 1, which ends at the triangle.
    DEVICE int64_t start_of(int number) const
    {
        return strip.first_row - int64_t(number) * width;
    }

    template <bool is_ragged>
    DEVICE void load_elements(Panel &panel)
    {
#pragma unroll
        for (int j = 0; j < cols; j++) {
#pragma unroll
            for (int i = 0; i < rows; i++)
                panel.a[i][j] = is_ragged && j * parts < skipped[i]
                                    ? T{}
                                    : *global_pointer<const T>(row_address[i] + offset);
            offset += step;
            step += item.system.across.curve * parts * parts;
        }
    }

    DEVICE void load(Panel &panel, int number)
    {
        const int64_t col = start_of(number) + threadIdx.x;
        if (threadIdx.x < width && col >= first_col) {
            const void *place = &item.place_of(col);
            if (col >= strip.first_posted) place = &strip.slots[col - strip.first_posted];
            panel.seen = static_cast<const Handover<T> *>(place)->look();
        }
        if (skipped[rows - 1] <= 0) return load_elements<false>(panel);
        load_elements<true>(panel);
#pragma unroll
        for (int &count : skipped)
            count -= width;
    }

    DEVICE T wait_for_unknown(Words<T> seen, int number) const
    {
        const int64_t col = start_of(number) + threadIdx.x;
        if (col < first_col) return T{};
        if (col < strip.first_posted) return conjugate_if(item.system.is_conjugate, seen.value());
        const Handover<T> &slot = strip.slots[col - strip.first_posted];
        if (!Handover<T>::is_full(seen)) {
            const unsigned sleep = number > SolveTuning<T>::near_panels ? distant_nanoseconds : 0;
            while (!Handover<T>::is_full(seen = slot.look()))
                if (sleep) __nanosleep(sleep);
        }
        return Handover<T>::content(seen);
    }

    DEVICE void subtract(const Panel &panel, int number, Unknowns &unknowns)
    {
        if (threadIdx.x < width)
            unknowns.of_part[threadIdx.x % parts][threadIdx.x / parts] =
                wait_for_unknown(panel.seen, number);
        sync_block();
        const auto x = Run<T, cols>::at(unknowns.of_part[part]);
#pragma unroll
        for (int j = 0; j < cols; j++)
#pragma unroll
            for (int i = 0; i < rows; i++)
                subtract_product(sum[i], panel.a[i][j], x.element[j]);
    }

    // Leaves minus the sum of each row's products, in parts.
    DEVICE void run(Unknowns (&unknowns)[2], RowOfSums *sums)
    {
        // A warp can only wait for all its loads at once. So it takes over one panel before it asks
        // for the next, and that one is on its way while the warp waits for unknowns.
        Panel next{};
        load(next, panels);
#pragma unroll 1
        for (int number = panels; number > 0; number--) {
            const Panel panel = next;
            if (number > 1) load(next, number - 1);
            subtract(panel, number, unknowns[number % 2]);
        }
#pragma unroll
        for (int i = 0; i < rows; i++)
            sums[own_row + i * row_step].of_part[part] = sum[i];
    }

    // Adds the parts up as a tree.
    DEVICE static T total(const RowOfSums &row)
    {
        auto sums = Run<T, parts>::at(row.of_part);
#pragma unroll
        for (int i = parts - 1; i > 0; i--)
            sums.element[(i - 1) / 2] = sums.element[(i - 1) / 2] + sums.element[i];
        return sums.element[0];
    }
};
