// Finds races on a block's shared memory, by remembering who last wrote and read each part of it.
//
// The block has a clock, which goes on at each barrier. An access comes before another if it is of
// the same thread, or if a barrier that both threads took part in has a time between theirs. So the
// order in which threads happen to run does not matter.
#pragma once

#include "gpu/emu/module.h"

#include <cstddef>
#include <vector>

namespace emu
{

constexpr int warp_lanes = 32;
constexpr int max_threads = 1024;

class Races
{
  public:
    struct Access {
        const char *site;
        uint32_t time;
        uint16_t thread;
        bool is_atomic;
    };

    // Two reads that no barrier orders are enough: any writer differs from one of their threads.
    struct Cell {
        Access write, reads[2];
    };

    // A cell stands for 1 << shift bytes.
    int shift = 0;

    void start_block(int granule_shift);
    // Splits the cells of these parts of shared memory.
    void refine(int finer_shift, const std::vector<emu_variable> &parts, const char *base);

    void pass_block_barrier()
    {
        last_barrier = ++clock;
    }
    void pass_warp_barrier(unsigned warp, unsigned mask);
    // A fence and then an atomic can hand memory from one thread to another, as a lock does.
    void note_fence(unsigned thread)
    {
        last_fence[thread] = ++clock;
    }
    void note_atomic(unsigned thread)
    {
        last_atomic[thread] = clock;
    }

    bool fits_cells(size_t offset, size_t bytes) const
    {
        return !((offset | bytes) & ((1u << shift) - 1));
    }
    Cell *cell_at(size_t offset) const
    {
        return cells + (offset >> shift);
    }
    Access now(unsigned thread, const char *site, bool is_atomic) const
    {
        return {site, clock, uint16_t(thread), is_atomic};
    }
    bool is_written(const Cell &cell) const
    {
        return cell.write.time >= block_start;
    }

    bool is_written_for_all(const Cell &cell) const
    {
        return cell.write.time - block_start < last_barrier - block_start;
    }

    bool comes_before(const Access &earlier, unsigned thread) const
    {
        if (earlier.time < last_barrier || earlier.thread == thread) return true;
        if (earlier.thread / warp_lanes == thread / warp_lanes &&
            (earlier.time < last_warp_barrier[thread / warp_lanes] ||
             earlier.time < last_met[thread][earlier.thread % warp_lanes]))
            return true;
        return earlier.time < last_fence[earlier.thread] && earlier.time < last_atomic[thread];
    }

    void note_read(Cell &cell, const Access &read) const
    {
        // The second place prefers another warp, which no barrier of the first one can order.
        const Access &first = cell.reads[0], &second = cell.reads[1];
        const unsigned warp = first.thread / warp_lanes;
        if (first.time < last_barrier || first.thread == read.thread ||
            (warp == read.thread / warp_lanes && first.time < last_warp_barrier[warp]))
            cell.reads[0] = read;
        else if (second.time < last_barrier || second.thread / warp_lanes == warp)
            cell.reads[1] = read;
    }

  private:
    Cell *cells = nullptr;
    uint32_t clock = 0, block_start = 0, last_barrier = 0;
    uint32_t last_warp_barrier[max_threads / warp_lanes] = {};
    // For barriers of a part of a warp: what each thread is known to come after, of each lane.
    uint32_t last_met[max_threads][warp_lanes] = {};
    uint32_t last_fence[max_threads] = {}, last_atomic[max_threads] = {};
};

} // namespace emu
