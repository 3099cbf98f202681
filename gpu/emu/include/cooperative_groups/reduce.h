// Reductions over a tile or a coalesced group.
#pragma once

#include "../emulated/group_folds.h"

#ifdef __CUDACC__
namespace cooperative_groups
{

template <class T, class Operator>
EMU_DEVICE auto reduce(const lane_group &group, T value, Operator combine)
    -> decltype(combine(value, value))
{
    return emu::fold_group(group, value, warpSize, combine);
}

} // namespace cooperative_groups
#endif
