/* The lesser of two integers. It stays out of the public headers, where it could meet a plugin's.
 */
#pragma once

#include <stdint.h>

static inline int64_t lesser(int64_t a, int64_t b)
{
    return a < b ? a : b;
}
