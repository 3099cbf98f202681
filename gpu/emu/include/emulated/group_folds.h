// What the reductions and scans of cooperative groups share: the operators, and the fold.
#pragma once

#include "../cooperative_groups.h"

#ifdef __CUDACC__
namespace cooperative_groups
{

#define EMU_OPERATOR(name, formula)                                                                \
    template <class T>                                                                             \
    struct name {                                                                                  \
        EMU_DEVICE T operator()(T a, T b) const                                                    \
        {                                                                                          \
            return formula;                                                                        \
        }                                                                                          \
    };

EMU_OPERATOR(plus, a + b)
// These two give a value, not a truth.
EMU_OPERATOR(less, b < a ? b : a)
EMU_OPERATOR(greater, a < b ? b : a)
EMU_OPERATOR(bit_and, (a & b))
EMU_OPERATOR(bit_or, a | b)
EMU_OPERATOR(bit_xor, a ^ b)
#undef EMU_OPERATOR

} // namespace cooperative_groups

namespace emu
{

// Combines the values of the group's lanes below `end`, from the lowest. With none it gives T{}.
template <class T, class Operator>
EMU_DEVICE auto fold_group(const cooperative_groups::lane_group &group, T value, unsigned end,
                           Operator combine) -> decltype(combine(value, value))
{
    using Result = decltype(combine(value, value));
    const int first = __builtin_ctz(group.lanes);
    return fold_lanes(
        group.lanes, Result(value), Result{}, [&](Result sum, Result next, int lane) EMU_INLINED {
            return unsigned(lane) >= end ? sum : lane == first ? next : combine(sum, next);
        });
}

} // namespace emu
#endif
