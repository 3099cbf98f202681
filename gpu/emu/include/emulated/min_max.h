// min and max. A signed and an unsigned integer are compared as unsigned, and NaN is passed over.
#pragma once

#include "c_library.h"

#define EMU_INTEGERS(least, most, Result, A, B)                                                    \
    static EMU_HOST_DEVICE Result least(A a, B b)                                                  \
    {                                                                                              \
        return static_cast<Result>(a) < static_cast<Result>(b) ? a : b;                            \
    }                                                                                              \
    static EMU_HOST_DEVICE Result most(A a, B b)                                                   \
    {                                                                                              \
        return static_cast<Result>(a) > static_cast<Result>(b) ? a : b;                            \
    }
#define EMU_EITHER_SIGN(T)                                                                         \
    EMU_INTEGERS(min, max, T, T, T)                                                                \
    EMU_INTEGERS(min, max, unsigned T, unsigned T, unsigned T)                                     \
    EMU_INTEGERS(min, max, unsigned T, unsigned T, T)                                              \
    EMU_INTEGERS(min, max, unsigned T, T, unsigned T)
// A card puts -0 below +0, which the C library need not do.
#define EMU_REALS(Result, A, B)                                                                    \
    static EMU_HOST_DEVICE Result min(A a, B b)                                                    \
    {                                                                                              \
        return a < b || b != b || (a == b && __builtin_signbit(a)) ? Result(a) : Result(b);        \
    }                                                                                              \
    static EMU_HOST_DEVICE Result max(A a, B b)                                                    \
    {                                                                                              \
        return a > b || b != b || (a == b && __builtin_signbit(b)) ? Result(a) : Result(b);        \
    }

EMU_EITHER_SIGN(int)
EMU_EITHER_SIGN(long)
EMU_EITHER_SIGN(long long)
EMU_INTEGERS(umin, umax, unsigned, unsigned, unsigned)
EMU_INTEGERS(llmin, llmax, long long, long long, long long)
EMU_INTEGERS(ullmin, ullmax, unsigned long long, unsigned long long, unsigned long long)
EMU_REALS(float, float, float)
EMU_REALS(double, double, double)
EMU_REALS(double, float, double)
EMU_REALS(double, double, float)
#undef EMU_INTEGERS
#undef EMU_EITHER_SIGN
#undef EMU_REALS
