/* CUDA's vector types, with the alignments of the Programming Guide, and their make_ functions. */
#pragma once

#include "emulated/qualifiers.h"

#define EMU_VECTORS(name, T)                                                                       \
    typedef struct name##1                                                                         \
    {                                                                                              \
        T x;                                                                                       \
    }                                                                                              \
    name##1;                                                                                       \
    typedef struct __align__(2 * sizeof(T)) name##2                                                \
    {                                                                                              \
        T x, y;                                                                                    \
    }                                                                                              \
    name##2;                                                                                       \
    typedef struct name##3                                                                         \
    {                                                                                              \
        T x, y, z;                                                                                 \
    }                                                                                              \
    name##3;                                                                                       \
    typedef struct __align__(sizeof(T) < 4 ? 4 * sizeof(T) : 16) name##4                           \
    {                                                                                              \
        T x, y, z, w;                                                                              \
    }                                                                                              \
    name##4;                                                                                       \
    static EMU_HOST_DEVICE name##1 make_##name##1(T x)                                             \
    {                                                                                              \
        const name##1 made = {x};                                                                  \
        return made;                                                                               \
    }                                                                                              \
    static EMU_HOST_DEVICE name##2 make_##name##2(T x, T y)                                        \
    {                                                                                              \
        const name##2 made = {x, y};                                                               \
        return made;                                                                               \
    }                                                                                              \
    static EMU_HOST_DEVICE name##3 make_##name##3(T x, T y, T z)                                   \
    {                                                                                              \
        const name##3 made = {x, y, z};                                                            \
        return made;                                                                               \
    }                                                                                              \
    static EMU_HOST_DEVICE name##4 make_##name##4(T x, T y, T z, T w)                              \
    {                                                                                              \
        const name##4 made = {x, y, z, w};                                                         \
        return made;                                                                               \
    }

EMU_VECTORS(char, signed char)
EMU_VECTORS(uchar, unsigned char)
EMU_VECTORS(short, short)
EMU_VECTORS(ushort, unsigned short)
EMU_VECTORS(int, int)
EMU_VECTORS(uint, unsigned)
EMU_VECTORS(long, long)
EMU_VECTORS(ulong, unsigned long)
EMU_VECTORS(longlong, long long)
EMU_VECTORS(ulonglong, unsigned long long)
EMU_VECTORS(float, float)
EMU_VECTORS(double, double)
#undef EMU_VECTORS

typedef struct dim3 {
    unsigned x, y, z;
#ifdef __cplusplus
    EMU_HOST_DEVICE constexpr dim3(unsigned along_x = 1, unsigned along_y = 1, unsigned along_z = 1)
        : x(along_x), y(along_y), z(along_z)
    {
    }
    EMU_HOST_DEVICE constexpr dim3(uint3 index) : x(index.x), y(index.y), z(index.z) {}
    EMU_HOST_DEVICE constexpr operator uint3() const
    {
        return {x, y, z};
    }
#endif
} dim3;
