// Cooperative groups: blocks, groups of the lanes of one warp, and the grid's indexes.
#pragma once

#ifdef __CUDACC__
#include "emulated/threads.h"

namespace cooperative_groups
{

// A block, or some lanes of a warp.
class thread_group
{
  public:
    unsigned lanes; // none for a block

    EMU_DEVICE explicit thread_group(unsigned lanes_of_group) : lanes(lanes_of_group) {}

    EMU_DEVICE void sync() const
    {
        if (lanes)
            __syncwarp(lanes);
        else
            __syncthreads();
    }
    EMU_DEVICE unsigned long long thread_rank() const
    {
        return lanes ? __popc(lanes & ((1u << emu_lane) - 1)) : emu::flattened(threadIdx, blockDim);
    }
    EMU_DEVICE unsigned long long num_threads() const
    {
        return lanes ? __popc(lanes) : emu::volume(blockDim);
    }
    EMU_DEVICE unsigned long long size() const
    {
        return num_threads();
    }
};

#define EMU_PROPERTY(Result, name, formula)                                                        \
    static EMU_DEVICE Result name()                                                                \
    {                                                                                              \
        return formula;                                                                            \
    }

class thread_block : public thread_group
{
  public:
    EMU_DEVICE thread_block() : thread_group(0) {}

    EMU_PROPERTY(void, sync, __syncthreads())
    EMU_PROPERTY(unsigned, thread_rank, emu::flattened(threadIdx, blockDim))
    EMU_PROPERTY(unsigned, num_threads, emu::volume(blockDim))
    EMU_PROPERTY(unsigned, size, num_threads())
    EMU_PROPERTY(dim3, group_index, blockIdx)
    EMU_PROPERTY(dim3, thread_index, threadIdx)
    EMU_PROPERTY(dim3, dim_threads, blockDim)
    EMU_PROPERTY(dim3, group_dim, blockDim)
};

#define EMU_NO_GRID_BARRIER                                                                        \
    __attribute__((unavailable("the emulated device has no barrier for a whole grid")))

class grid_group
{
  public:
    static __device__ void sync() EMU_NO_GRID_BARRIER;
    // It would say whether the grid can meet at a barrier.
    EMU_PROPERTY(bool, is_valid, false)
    EMU_PROPERTY(unsigned long long, block_rank, emu::flattened(blockIdx, gridDim))
    EMU_PROPERTY(unsigned long long, num_blocks, emu::volume(gridDim))
    EMU_PROPERTY(unsigned long long, thread_rank,
                 block_rank() * thread_block::size() + thread_block::thread_rank())
    EMU_PROPERTY(unsigned long long, num_threads, num_blocks() * thread_block::size())
    EMU_PROPERTY(unsigned long long, size, num_threads())
    EMU_PROPERTY(dim3, block_index, blockIdx)
    EMU_PROPERTY(dim3, dim_blocks, gridDim)
    EMU_PROPERTY(dim3, group_dim, gridDim)
};

// What tiles and coalesced groups share. Masks and shuffles count in ranks, not in lanes.
class lane_group : public thread_group
{
  public:
    EMU_DEVICE lane_group(unsigned lanes_of_group, unsigned rank, unsigned count)
        : thread_group(lanes_of_group), rank_in_parent(rank), groups_in_parent(count)
    {
    }

    EMU_DEVICE void sync() const
    {
        __syncwarp(lanes);
    }
    EMU_DEVICE unsigned thread_rank() const
    {
        return __popc(lanes & ((1u << emu_lane) - 1));
    }
    EMU_DEVICE unsigned num_threads() const
    {
        return __popc(lanes);
    }
    EMU_DEVICE unsigned size() const
    {
        return num_threads();
    }
    EMU_DEVICE unsigned meta_group_rank() const
    {
        return rank_in_parent;
    }
    EMU_DEVICE unsigned meta_group_size() const
    {
        return groups_in_parent;
    }

    template <class T>
    EMU_DEVICE T shfl(T value, unsigned rank) const
    {
        return emu::shuffle(lanes, value, __fns(lanes, 0, int(rank % size()) + 1));
    }
    template <class T>
    EMU_DEVICE T shfl_up(T value, unsigned distance) const
    {
        return shfl(value, thread_rank() - (distance <= thread_rank() ? distance : 0));
    }
    template <class T>
    EMU_DEVICE T shfl_down(T value, unsigned distance) const
    {
        return shfl(value, thread_rank() + (distance < size() - thread_rank() ? distance : 0));
    }

    EMU_DEVICE int any(int condition) const
    {
        return __any_sync(lanes, condition);
    }
    EMU_DEVICE int all(int condition) const
    {
        return __all_sync(lanes, condition);
    }
    EMU_DEVICE unsigned ballot(int condition) const
    {
        return as_ranks(__ballot_sync(lanes, condition));
    }
    template <class T>
    EMU_DEVICE unsigned match_any(T value) const
    {
        return as_ranks(__match_any_sync(lanes, value));
    }
    template <class T>
    EMU_DEVICE unsigned match_all(T value, int &are_equal) const
    {
        return as_ranks(__match_all_sync(lanes, value, &are_equal));
    }

  private:
    unsigned rank_in_parent, groups_in_parent;

    EMU_DEVICE unsigned as_ranks(unsigned some_lanes) const
    {
        unsigned ranks = 0;
        for (unsigned left = lanes, rank = 0; left; left &= left - 1, rank++)
            ranks |= unsigned((some_lanes & left & -left) != 0) << rank;
        return ranks;
    }
};

class coalesced_group : public lane_group
{
  public:
    using lane_group::lane_group;
};

template <unsigned threads, class Parent = void>
class thread_block_tile;

template <unsigned threads>
class thread_block_tile<threads, void> : public lane_group
{
    static_assert(threads && threads <= 32 && !(threads & (threads - 1)),
                  "on the emulated device, a tile has 1, 2, 4, 8, 16 or 32 threads");

  public:
    EMU_DEVICE thread_block_tile(unsigned parent_rank, unsigned parent_size)
        : lane_group(~0u >> (32 - threads) << (emu_lane & -threads), parent_rank / threads,
                     (parent_size + threads - 1) / threads)
    {
    }

    EMU_PROPERTY(unsigned, thread_rank, emu_lane % threads)
    EMU_PROPERTY(constexpr unsigned, num_threads, threads)
    EMU_PROPERTY(constexpr unsigned, size, threads)

    template <class T>
    EMU_DEVICE T shfl_xor(T value, unsigned bits) const
    {
        return emu::shuffle(lanes, value, emu::opposite_lane(int(bits), threads));
    }
};

template <unsigned threads, class Parent>
class thread_block_tile : public thread_block_tile<threads>
{
  public:
    using thread_block_tile<threads>::thread_block_tile;
};

#undef EMU_PROPERTY

EMU_DEVICE thread_block this_thread_block()
{
    return {};
}

EMU_DEVICE grid_group this_grid()
{
    return {};
}

EMU_DEVICE thread_block_tile<1> this_thread()
{
    return {thread_block::thread_rank(), thread_block::size()};
}

EMU_DEVICE coalesced_group coalesced_threads()
{
    return {__activemask(), 0, 1};
}

template <unsigned threads>
EMU_DEVICE thread_block_tile<threads, thread_block> tiled_partition(const thread_block &parent)
{
    return {parent.thread_rank(), parent.size()};
}

template <unsigned threads, unsigned parent_threads, class Grandparent>
EMU_DEVICE thread_block_tile<threads, thread_block_tile<parent_threads, Grandparent>>
tiled_partition(const thread_block_tile<parent_threads, Grandparent> &parent)
{
    static_assert(threads <= parent_threads, "a tile cannot be larger than its parent");
    return {parent.thread_rank(), parent.size()};
}

EMU_DEVICE coalesced_group tiled_partition(const thread_group &parent, unsigned threads)
{
    if (threads > 32 || __popc(threads) != 1)
        emu_trap("a tile must have 1, 2, 4, 8, 16 or 32 threads", emu_site());
    const unsigned tile = unsigned(parent.thread_rank()) / threads;
    const unsigned first_rank = tile * threads % 32;
    unsigned lanes = 0, left = parent.lanes ? parent.lanes : ~0u;
    for (unsigned rank = 0; rank < first_rank + threads; rank++, left &= left - 1)
        lanes |= rank >= first_rank ? left & -left : 0;
    return {lanes, tile, (unsigned(parent.size()) + threads - 1) / threads};
}

// The groups are ranked by their first lanes.
template <class Label>
EMU_DEVICE coalesced_group labeled_partition(const lane_group &parent, Label label)
{
    const unsigned lanes = emu::lanes_with_same_bits(parent.lanes, label), first = lanes & -lanes;
    const unsigned firsts = __ballot_sync(parent.lanes, first == 1u << emu_lane);
    return {lanes, unsigned(__popc(firsts & (first - 1))), unsigned(__popc(firsts))};
}

EMU_DEVICE coalesced_group binary_partition(const lane_group &parent, bool condition)
{
    return {emu::lanes_with_same_bits(parent.lanes, condition), condition, 2};
}

template <class Group>
EMU_DEVICE void sync(const Group &group)
{
    group.sync();
}

__device__ void sync(const grid_group &) EMU_NO_GRID_BARRIER;
#undef EMU_NO_GRID_BARRIER

template <class Group>
EMU_DEVICE auto thread_rank(const Group &group) -> decltype(group.thread_rank())
{
    return group.thread_rank();
}

template <class Group>
EMU_DEVICE auto group_size(const Group &group) -> decltype(group.size())
{
    return group.size();
}

} // namespace cooperative_groups
#endif
