// Functions of four bytes or two shorts in a word: the SIMD intrinsics, __dp4a and __dp2a.
#pragma once

#include "../vector_types.h"
#include "numbers.h"

namespace emu
{

template <class Part>
EMU_DEVICE int part_of(unsigned word, unsigned index)
{
    return Part(word >> 8 * sizeof(Part) * index);
}

template <class Part>
EMU_DEVICE int clamped_to(int value)
{
    const int count = 1 << 8 * sizeof(Part), least = Part(-1) < 0 ? -count / 2 : 0;
    return value < least ? least : value < least + count ? value : least + count - 1;
}

// The operation's results are packed as its operands were, or else added up.
template <class Part, bool is_packed, class Operation>
EMU_DEVICE unsigned for_parts(unsigned a, unsigned b, Operation operation)
{
    const unsigned bits = 8 * sizeof(Part);
    unsigned result = 0;
    for (unsigned i = 0; i < 32 / bits; i++) {
        const unsigned part = operation(part_of<Part>(a, i), part_of<Part>(b, i));
        result += is_packed ? part % (1u << bits) << bits * i : part;
    }
    return result;
}

// The product of the parts of `a` with as many bytes of `b`, from byte `first`.
template <class Part, class Byte>
EMU_DEVICE unsigned packed_product(unsigned a, unsigned b, unsigned first, unsigned sum)
{
    for (unsigned i = 0; i < 4 / sizeof(Part); i++)
        sum += part_of<Part>(a, i) * part_of<Byte>(b, first + i);
    return sum;
}

} // namespace emu

#define EMU_OF_TWO(name, T, is_packed, formula)                                                    \
    EMU_DEVICE unsigned name(unsigned x, unsigned y)                                               \
    {                                                                                              \
        using Part = T;                                                                            \
        return emu::for_parts<Part, is_packed>(x, y, [](int a, int b) { return formula; });        \
    }
#define EMU_OF_ONE(name, T, is_packed, formula)                                                    \
    EMU_DEVICE unsigned name(unsigned x)                                                           \
    {                                                                                              \
        using Part = T;                                                                            \
        return emu::for_parts<Part, is_packed>(x, 0, [](int a, int) { return formula; });          \
    }
// Defines name2 for shorts and name4 for bytes.
#define EMU_WIDTHS(define, name, sign, is_packed, formula)                                         \
    define(name##2, sign short, is_packed, formula) define(name##4, sign char, is_packed, formula)
// Defines names2, names4, nameu2 and nameu4.
#define EMU_SIGNS(name, is_packed, formula)                                                        \
    EMU_WIDTHS(EMU_OF_TWO, name##s, signed, is_packed, formula)                                    \
    EMU_WIDTHS(EMU_OF_TWO, name##u, unsigned, is_packed, formula)

EMU_WIDTHS(EMU_OF_ONE, __vabs, signed, true, __builtin_abs(a))
EMU_WIDTHS(EMU_OF_ONE, __vabsss, signed, true, emu::clamped_to<Part>(__builtin_abs(a)))
EMU_WIDTHS(EMU_OF_ONE, __vneg, signed, true, -a)
EMU_WIDTHS(EMU_OF_ONE, __vnegss, signed, true, emu::clamped_to<Part>(-a))
EMU_WIDTHS(EMU_OF_TWO, __vadd, unsigned, true, a + b)
EMU_WIDTHS(EMU_OF_TWO, __vaddss, signed, true, emu::clamped_to<Part>(a + b))
EMU_WIDTHS(EMU_OF_TWO, __vaddus, unsigned, true, emu::clamped_to<Part>(a + b))
EMU_WIDTHS(EMU_OF_TWO, __vsub, unsigned, true, a - b)
EMU_WIDTHS(EMU_OF_TWO, __vsubss, signed, true, emu::clamped_to<Part>(a - b))
EMU_WIDTHS(EMU_OF_TWO, __vsubus, unsigned, true, emu::clamped_to<Part>(a - b))
EMU_WIDTHS(EMU_OF_TWO, __vhaddu, unsigned, true, (a + b) / 2)
EMU_WIDTHS(EMU_OF_TWO, __vcmpeq, unsigned, true, -int(a == b))
EMU_WIDTHS(EMU_OF_TWO, __vcmpne, unsigned, true, -int(a != b))
EMU_WIDTHS(EMU_OF_TWO, __vseteq, unsigned, true, a == b)
EMU_WIDTHS(EMU_OF_TWO, __vsetne, unsigned, true, a != b)
EMU_SIGNS(__vabsdiff, true, __builtin_abs(a - b))
EMU_SIGNS(__vsad, false, __builtin_abs(a - b))
EMU_SIGNS(__vavg, true, (a + b + (a + b < 0 ? -1 : 1)) / 2)
EMU_SIGNS(__vmin, true, a < b ? a : b)
EMU_SIGNS(__vmax, true, a > b ? a : b)
EMU_SIGNS(__vcmplt, true, -int(a < b))
EMU_SIGNS(__vcmple, true, -int(a <= b))
EMU_SIGNS(__vcmpgt, true, -int(a > b))
EMU_SIGNS(__vcmpge, true, -int(a >= b))
EMU_SIGNS(__vsetlt, true, a < b)
EMU_SIGNS(__vsetle, true, a <= b)
EMU_SIGNS(__vsetgt, true, a > b)
EMU_SIGNS(__vsetge, true, a >= b)
#undef EMU_OF_TWO
#undef EMU_OF_ONE
#undef EMU_WIDTHS
#undef EMU_SIGNS

#define EMU_PRODUCT(name, sign, Part, first, A, B)                                                 \
    EMU_DEVICE sign name(A a, B b, sign sum)                                                       \
    {                                                                                              \
        return emu::packed_product<sign Part, sign char>(emu::bits_as<unsigned>(a),                \
                                                         emu::bits_as<unsigned>(b), first, sum);   \
    }
#define EMU_PRODUCTS(name, Part, first, SignedVector, UnsignedVector)                              \
    EMU_PRODUCT(name, signed, Part, first, int, int)                                               \
    EMU_PRODUCT(name, signed, Part, first, SignedVector, char4)                                    \
    EMU_PRODUCT(name, unsigned, Part, first, unsigned, unsigned)                                   \
    EMU_PRODUCT(name, unsigned, Part, first, UnsignedVector, uchar4)

EMU_PRODUCTS(__dp4a, char, 0, char4, uchar4)
EMU_PRODUCTS(__dp2a_lo, short, 0, short2, ushort2)
EMU_PRODUCTS(__dp2a_hi, short, 2, short2, ushort2)
#undef EMU_PRODUCT
#undef EMU_PRODUCTS
