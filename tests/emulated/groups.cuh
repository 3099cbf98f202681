// Cooperative groups.
#pragma once

#include "expect.cuh"

namespace cg = cooperative_groups;

// Each thread reads what its neighbour in the group wrote, which needs the group's barrier.
OUT_OF_LINE void check_any_group(const cg::thread_group &group, unsigned *places, unsigned size)
{
    const unsigned rank = cg::this_thread_block().thread_rank();
    EXPECT_BITS(group.size(), size);
    EXPECT_BITS(group.thread_rank(), rank % size);
    places[rank] = rank + size;
    group.sync();
    EXPECT_BITS(places[rank ^ (size / 2)], (rank ^ (size / 2)) + size);
    cg::this_thread_block().sync();
}

template <unsigned size>
static __device__ void check_tile(const cg::thread_block_tile<size> &tile, unsigned own)
{
    const unsigned rank = own % size, start = own - rank, all = ~0u >> (32 - size);
    EXPECT_BITS(tile.thread_rank(), rank);
    EXPECT_BITS(tile.num_threads(), size);
    EXPECT_BITS(tile.shfl(own, 2), start + 2);
    EXPECT_BITS(tile.shfl_up(own, 3), rank < 3 ? own : own - 3);
    EXPECT_BITS(tile.shfl_down(own, 3), rank + 3 < size ? own + 3 : own);
    EXPECT_VALUE(tile.shfl_xor(make_double2(0, own), 1).y, own ^ 1);
    EXPECT_BITS(tile.ballot(own % 2), 0xaaaaaaaa & all);
    EXPECT_BITS(tile.any(own == 9), start == 9 / size * size);
    EXPECT_BITS(tile.all(own != 9), start != 9 / size * size);
    EXPECT_BITS(tile.match_any(own / 2), 3u << (rank & ~1u));
    int are_equal = 0;
    EXPECT_BITS(tile.match_all(start, are_equal), all);
    EXPECT_VALUE(cg::reduce(tile, float(rank), cg::plus<float>()), size * (size - 1) / 2.0);
    EXPECT_BITS(cg::reduce(tile, own, cg::less<unsigned>()), start);
    EXPECT_BITS(cg::reduce(tile, own, cg::greater<unsigned>()), start + size - 1);
    EXPECT_BITS(cg::reduce(tile, 1u << rank, cg::bit_or<unsigned>()), all);
    EXPECT_BITS(cg::inclusive_scan(tile, rank), rank * (rank + 1) / 2);
    EXPECT_BITS(cg::exclusive_scan(tile, 2), 2 * rank);
}

static __global__ void check_groups()
{
    const cg::thread_block block = cg::this_thread_block();
    const cg::grid_group grid = cg::this_grid();
    const unsigned own = threadIdx.x + 8 * (threadIdx.y + 4 * threadIdx.z), lane = own % 32;
    EXPECT_BITS(block.thread_rank(), own);
    EXPECT_BITS(block.group_index().y, blockIdx.y);
    EXPECT_BITS(block.thread_index().z + block.dim_threads().y, threadIdx.z + 4);
    EXPECT_BITS(grid.thread_rank(), (blockIdx.x + 2 * blockIdx.y) * 64 + own);
    EXPECT_BITS(grid.size(), 6 * 64);
    EXPECT_BITS(grid.num_blocks(), 6);

    const auto warp = cg::tiled_partition<32>(block);
    const auto four = cg::tiled_partition<4>(warp);
    check_tile<32>(warp, own);
    check_tile<4>(four, own);
    EXPECT_BITS(warp.meta_group_rank(), own / 32);
    EXPECT_BITS(warp.meta_group_size(), 2);
    EXPECT_BITS(four.meta_group_rank(), lane / 4);
    EXPECT_BITS(four.meta_group_size(), 8);

    __shared__ unsigned places[64];
    check_any_group(block, places, 64);
    check_any_group(four, places, 4);
    check_any_group(cg::tiled_partition(block, 16), places, 16);
    check_any_group(cg::tiled_partition(cg::tiled_partition(block, 16), 2), places, 2);

    const cg::coalesced_group third = cg::labeled_partition(warp, lane % 3);
    const unsigned size = lane % 3 == 2 ? 10 : 11;
    EXPECT_BITS(third.size(), size);
    EXPECT_BITS(third.thread_rank(), lane / 3);
    EXPECT_BITS(third.shfl(lane, 4), lane % 3 + 12);
    if (const unsigned next = third.shfl_down(lane, 1); lane + 3 < 32) EXPECT_BITS(next, lane + 3);
    EXPECT_BITS(third.ballot(lane < 9), 7);
    EXPECT_BITS(cg::reduce(third, 2, cg::plus<int>()), 2 * size);
    EXPECT_BITS(cg::inclusive_scan(third, 1), lane / 3 + 1);
    EXPECT_BITS(cg::binary_partition(warp, lane < 5).size(), lane < 5 ? 5 : 27);

    // Which lanes are together is not promised, but only those that take the branch can be.
    if (lane % 4 == 1) {
        const cg::coalesced_group active = cg::coalesced_threads();
        EXPECT_BITS(cg::reduce(active, lane % 4, cg::plus<unsigned>()), active.size());
        EXPECT_BITS(active.shfl(lane, active.thread_rank()), lane);
    }
}

static void test_groups()
{
    check_groups<<<dim3(2, 3), dim3(8, 4, 2)>>>();
}
