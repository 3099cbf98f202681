// Scans over a tile or a coalesced group.
#pragma once

#include "../emulated/group_folds.h"

#ifdef __CUDACC__
namespace cooperative_groups
{

template <class T, class Operator = plus<T>>
EMU_DEVICE auto inclusive_scan(const lane_group &group, T value, Operator combine = {})
    -> decltype(combine(value, value))
{
    return emu::fold_group(group, value, emu_lane + 1, combine);
}

template <class T, class Operator = plus<T>>
EMU_DEVICE auto exclusive_scan(const lane_group &group, T value, Operator combine = {})
    -> decltype(combine(value, value))
{
    return emu::fold_group(group, value, emu_lane, combine);
}

} // namespace cooperative_groups
#endif
