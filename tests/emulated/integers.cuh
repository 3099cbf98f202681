// Functions of integers, against loops over their bits and parts.
#pragma once

#include "expect.cuh"

OUT_OF_LINE uint64_t high_product(uint64_t a, uint64_t b)
{
    const uint64_t low = 0xffffffff, middle = (a >> 32) * (b & low) + ((a & low) * (b & low) >> 32);
    return (a >> 32) * (b >> 32) + (middle >> 32) +
           (((a & low) * (b >> 32) + (middle & low)) >> 32);
}

struct BitCounts {
    int ones = 0, first = 0, length = 0;
    uint64_t reversed = 0;

    __device__ BitCounts(uint64_t value, int bits)
    {
        for (int i = 0; i < bits; i++) {
            if (!(value >> i & 1)) continue;
            if (!ones++) first = i + 1;
            length = i + 1;
            reversed |= 1ull << (bits - 1 - i);
        }
    }
};

static __global__ void check_bits()
{
    const uint64_t wide = random_integer(1), other = random_integer(2);
    const unsigned a = unsigned(wide), b = unsigned(other), c = unsigned(random_bits(3));
    const BitCounts of_a(a, 32), of_wide(wide, 64);
    EXPECT_BITS(__popc(a), of_a.ones);
    EXPECT_BITS(__ffs(a), of_a.first);
    EXPECT_BITS(__clz(a), 32 - of_a.length);
    EXPECT_BITS(__brev(a), of_a.reversed);
    EXPECT_BITS(__popcll(wide), of_wide.ones);
    EXPECT_BITS(__ffsll(wide), of_wide.first);
    EXPECT_BITS(__clzll(wide), 64 - of_wide.length);
    EXPECT_BITS(__brevll(wide), of_wide.reversed);
    EXPECT_BITS(__fns(a, 0, 1), unsigned(of_a.first - 1));
    EXPECT_BITS(__fns(a, 0, of_a.ones + !a), unsigned(of_a.length - 1));
    EXPECT_BITS(__fns(a, 31, -1), unsigned(of_a.length - 1));
    EXPECT_BITS(__fns(a, c % 32, 0), a >> c % 32 & 1 ? c % 32 : ~0u);

    const int64_t x = int(a), y = int(b);
    const auto signed_24 = [](unsigned n) { return int64_t(n & 0x7fffff) - (n & 0x800000); };
    EXPECT_BITS(__mul24(a, b), int(signed_24(a) * signed_24(b)));
    EXPECT_BITS(__umul24(a, b), a % 0x1000000 * (b % 0x1000000));
    EXPECT_BITS(__mulhi(a, b), x * y >> 32);
    EXPECT_BITS(__umulhi(a, b), uint64_t(a) * b >> 32);
    EXPECT_BITS(__umul64hi(wide, other), high_product(wide, other));
    EXPECT_BITS(__mul64hi(wide, other),
                high_product(wide, other) - (wide >> 63) * other - (other >> 63) * wide);
    EXPECT_BITS(__hadd(int(a), int(b)), int(floor(double(x + y) / 2)));
    EXPECT_BITS(__rhadd(a, b), int(ceil(double(x + y) / 2)));
    EXPECT_BITS(__uhadd(a, b), a / 2 + b / 2 + (a & b & 1));
    EXPECT_BITS(__urhadd(a, b), a / 2 + b / 2 + ((a | b) & 1));
    EXPECT_BITS(__sad(a, b, c), unsigned(x < y ? y - x : x - y) + c);
    EXPECT_BITS(__usad(a, b, c), unsigned(llabs(int64_t(a) - b)) + c);

    const uint64_t both = uint64_t(b) << 32 | a;
    const unsigned shift = c % 70;
    EXPECT_BITS(__funnelshift_l(a, b, shift), both << shift % 32 >> 32);
    EXPECT_BITS(__funnelshift_lc(a, b, shift), both << min(shift, 32) >> 32);
    EXPECT_BITS(__funnelshift_r(a, b, shift), unsigned(both >> shift % 32));
    EXPECT_BITS(__funnelshift_rc(a, b, shift), unsigned(both >> min(shift, 32)));
    for (int i = 0; i < 4; i++)
        EXPECT_BITS(__byte_perm(a, b, c) >> 8 * i & 255, both >> 8 * (c >> 4 * i & 7) & 255);

    EXPECT_BITS(min(int(a), int(b)), x < y ? x : y);
    EXPECT_BITS(max(int(a), b), a > b ? a : b);
    EXPECT_BITS(umin(a, b), a < b ? a : b);
    EXPECT_BITS(min(wide, int64_t(other)), wide < other ? wide : other);
    EXPECT_BITS(llmax(wide, other), int64_t(wide) > int64_t(other) ? wide : other);
}

// One part of each of two words.
struct Parts {
    int index, bits;
    unsigned mask;
    int a, b;

    __device__ int of(unsigned word, bool is_signed) const
    {
        const int part = int(word >> bits * index & mask);
        return is_signed && part > int(mask / 2) ? part - int(mask) - 1 : part;
    }
};

OUT_OF_LINE Parts parts_of(unsigned x, unsigned y, int index, int bits, bool is_signed)
{
    Parts parts = {index, bits, (1u << bits) - 1, 0, 0};
    parts.a = parts.of(x, is_signed);
    parts.b = parts.of(y, is_signed);
    return parts;
}

// It checks one part, of either width. `want` may use a, b, and the limits least and most.
#define EXPECT_PART(name, arguments, want)                                                         \
    expect_bits(NEXT_CHECK, #name "?",                                                             \
                parts.of(bits == 8 ? name##4 arguments : name##2 arguments, false),                \
                unsigned(want) & parts.mask)
#define EXPECT_PART_OF_SIGN(sign)                                                                  \
    EXPECT_PART(__vabsdiff##sign, (x, y), abs(a - b));                                             \
    EXPECT_PART(__vavg##sign, (x, y), int(round((a + b) / 2.0)));                                  \
    EXPECT_PART(__vmin##sign, (x, y), min(a, b));                                                  \
    EXPECT_PART(__vmax##sign, (x, y), max(a, b));                                                  \
    EXPECT_PART(__vadd##sign##s, (x, y), max(least, min(a + b, most)));                            \
    EXPECT_PART(__vsub##sign##s, (x, y), max(least, min(a - b, most)));                            \
    EXPECT_PART(__vcmplt##sign, (x, y), a < b ? -1 : 0);                                           \
    EXPECT_PART(__vcmple##sign, (x, y), a <= b ? -1 : 0);                                          \
    EXPECT_PART(__vcmpgt##sign, (x, y), a > b ? -1 : 0);                                           \
    EXPECT_PART(__vcmpge##sign, (x, y), a >= b ? -1 : 0);                                          \
    EXPECT_PART(__vsetlt##sign, (x, y), a < b);                                                    \
    EXPECT_PART(__vsetle##sign, (x, y), a <= b);                                                   \
    EXPECT_PART(__vsetgt##sign, (x, y), a > b);                                                    \
    EXPECT_PART(__vsetge##sign, (x, y), a >= b)

static __global__ void check_parts()
{
    const unsigned x = unsigned(random_integer(1) ^ (blockIdx.x % 4 ? 0 : 0x80008080));
    const unsigned y = unsigned(random_integer(2));
    const int bits = threadIdx.x % 2 ? 8 : 16, index = int(threadIdx.x) / 2 % (32 / bits);
    {
        const Parts parts = parts_of(x, y, index, bits, true);
        const int a = parts.a, b = parts.b, most = int(parts.mask / 2), least = -most - 1;
        EXPECT_PART_OF_SIGN(s);
        EXPECT_PART(__vabs, (x), abs(a));
        EXPECT_PART(__vabsss, (x), min(abs(a), most));
        EXPECT_PART(__vneg, (x), -a);
        EXPECT_PART(__vnegss, (x), min(-a, most));
    }
    const Parts parts = parts_of(x, y, index, bits, false);
    const int a = parts.a, b = parts.b, most = int(parts.mask), least = 0;
    EXPECT_PART_OF_SIGN(u);
    EXPECT_PART(__vadd, (x, y), a + b);
    EXPECT_PART(__vsub, (x, y), a - b);
    EXPECT_PART(__vhaddu, (x, y), (a + b) >> 1);
    EXPECT_PART(__vcmpeq, (x, y), a == b ? -1 : 0);
    EXPECT_PART(__vcmpne, (x, y), a != b ? -1 : 0);
    EXPECT_PART(__vseteq, (x, y), a == b);
    EXPECT_PART(__vsetne, (x, y), a != b);
}

static __global__ void check_sums_of_parts()
{
    const unsigned x = unsigned(random_bits(1)), y = unsigned(random_bits(2));
    const unsigned start = unsigned(random_integer(3));
    const bool is_signed = threadIdx.x % 2;
    unsigned product = start, of_shorts[2] = {start, start}, distance[2] = {};
    for (int i = 0; i < 4; i++) {
        const Parts bytes = parts_of(x, y, i, 8, is_signed);
        const Parts shorts = parts_of(x, y, i % 2, 16, is_signed);
        product += bytes.a * bytes.b;
        of_shorts[i / 2] += shorts.a * bytes.b;
        distance[0] += abs(bytes.a - bytes.b);
        distance[1] += i < 2 ? abs(shorts.a - shorts.b) : 0;
    }
    const int a = int(x), b = int(y), c = int(start);
    EXPECT_BITS(is_signed ? unsigned(__dp4a(a, b, c)) : __dp4a(x, y, start), product);
    EXPECT_BITS(is_signed ? unsigned(__dp2a_lo(a, b, c)) : __dp2a_lo(x, y, start), of_shorts[0]);
    EXPECT_BITS(is_signed ? unsigned(__dp2a_hi(a, b, c)) : __dp2a_hi(x, y, start), of_shorts[1]);
    EXPECT_BITS(is_signed ? __vsads4(x, y) : __vsadu4(x, y), distance[0]);
    EXPECT_BITS(is_signed ? __vsads2(x, y) : __vsadu2(x, y), distance[1]);
    EXPECT_BITS(__dp4a(make_char4(1, -2, 3, 4), make_char4(5, 6, 7, -8), c / 2), c / 2 - 18);

    const long long before = clock64();
    EXPECT_BITS(clock64() >= before, true);
}

static void test_integers()
{
    check_bits<<<32, 128>>>();
    check_parts<<<64, 128>>>();
    check_sums_of_parts<<<8, 128>>>();
}
