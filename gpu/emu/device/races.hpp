// Finds races on a block's shared memory, by remembering who last wrote and read each part of it.
//
// The block has a clock, which goes on at each barrier. An access comes before another if it is of
// the same thread, or if a barrier that both threads took part in has a time between theirs. So the
// order in which threads happen to run does not matter.
#pragma once

#include "gpu/emu/module.h"

#include <algorithm>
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
        bool is_atomic, allows_reads;
    };

    // Two reads that no barrier orders are enough: any writer differs from one of their threads.
    struct Cell {
        Access write, reads[2];
    };

    // Most reads are of cells that two threads have read already, and need no more than this test.
    // A cell's tag says whose further reads would add nothing: those of a warp, or of the block.
    struct Filter {
        const uint64_t *tags;
        uint64_t of_warp, of_block;
        int shift;

        bool spares(size_t offset, size_t bytes) const
        {
            const size_t last = (offset + bytes - 1) >> shift;
            for (size_t i = offset >> shift; tags[i] == of_block || tags[i] == of_warp; i++) {
                if (i == last) return true;
            }
            return false;
        }
    };
    // It holds until the warp next passes a barrier, or the cells are split.
    Filter filter_for(unsigned warp) const
    {
        return {tags, tag_of(warp), tag_of_block(), shift};
    }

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
    Access now(unsigned thread, const char *site, bool is_atomic, bool allows_reads) const
    {
        return {site, clock, uint16_t(thread), is_atomic, allows_reads};
    }
    bool is_written(const Cell &cell) const
    {
        return cell.write.time >= block_start;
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

    void note_write(Cell &cell, const Access &write) const
    {
        cell.write = write;
        tags[&cell - cells] = 0;
    }

    void note_read(Cell &cell, const Access &read) const
    {
        const unsigned warp = read.thread / warp_lanes;
        const auto is_of_warp = [&](const Access &other) {
            return other.thread / warp_lanes == warp;
        };
        const auto is_before_warp = [&](const Access &other) {
            return other.time < last_barrier ||
                   (is_of_warp(other) && other.time < last_warp_barrier[warp]);
        };
        Access &first = cell.reads[0], &second = cell.reads[1];
        if (is_before_warp(first) || first.thread == read.thread) {
            first = read;
            return;
        }
        // The second place prefers another warp, which no barrier of the first one can order.
        if (second.time < last_barrier || second.thread / warp_lanes == first.thread / warp_lanes)
            second = read;
        if (!is_written(cell)) return;
        if (second.thread / warp_lanes != first.thread / warp_lanes &&
            cell.write.time < last_barrier)
            tags[&cell - cells] = tag_of_block();
        else if (is_before_warp(cell.write))
            tags[&cell - cells] = tag_of(warp);
    }

  private:
    static constexpr unsigned max_warps = max_threads / warp_lanes;

    uint64_t tag_of(unsigned warp) const
    {
        return uint64_t(std::max(last_barrier, last_warp_barrier[warp])) << 32 | warp;
    }
    uint64_t tag_of_block() const
    {
        return uint64_t(last_barrier) << 32 | max_warps;
    }

    Cell *cells = nullptr;
    uint64_t *tags = nullptr;
    uint32_t clock = 0, block_start = 0, last_barrier = 0;
    uint32_t last_warp_barrier[max_warps] = {};
    // For barriers of a part of a warp: what each thread is known to come after, of each lane.
    uint32_t last_met[max_threads][warp_lanes] = {};
    uint32_t last_fence[max_threads] = {}, last_atomic[max_threads] = {};
};

} // namespace emu
