// The rare steps of finding races.
#include "races.hpp"

#include "internal.hpp"

#include <algorithm>
#include <cstdlib>

void emu::Races::start_block(int granule_shift)
{
    // What an earlier block left has earlier times, so nothing is cleared until the clock runs out.
    if (!cells || clock > UINT32_MAX / 2) {
        std::free(cells);
        std::free(tags);
        *this = {};
        cells = static_cast<Cell *>(std::calloc(EMU_SHARED_BYTES, sizeof *cells));
        // One more ends the search of a filter.
        tags = static_cast<uint64_t *>(std::calloc(EMU_SHARED_BYTES + 1, sizeof *tags));
        if (!cells || !tags) stop("out of memory");
    }
    shift = granule_shift;
    block_start = last_barrier = ++clock;
}

// Cells move upwards only, so this goes from the top down.
void emu::Races::refine(int finer_shift, const std::vector<emu_variable> &parts, const char *base)
{
    for (const emu_variable &part : parts)
        std::fill_n(tags + ((part.address - base) >> shift), part.bytes >> shift, 0);
    for (auto part = parts.rbegin(); part != parts.rend(); ++part) {
        const size_t start = part->address - base;
        for (size_t end = (start + part->bytes) >> finer_shift; end > start >> finer_shift; end--)
            cells[end - 1] = cells[(end - 1) >> (shift - finer_shift)];
    }
    shift = finer_shift;
}

void emu::Races::pass_warp_barrier(unsigned warp, unsigned mask)
{
    clock++;
    if (mask == ~0u) {
        last_warp_barrier[warp] = clock;
        return;
    }
    auto *of_lane = &last_met[warp * warp_lanes];
    for (int other = 0; other < warp_lanes; other++) {
        uint32_t latest = mask >> other & 1 ? clock : 0;
        for (unsigned left = mask; left; left &= left - 1)
            latest = std::max(latest, of_lane[__builtin_ctz(left)][other]);
        for (unsigned left = mask; left; left &= left - 1)
            of_lane[__builtin_ctz(left)][other] = latest;
    }
}
