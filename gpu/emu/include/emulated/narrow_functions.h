// The functions and operators of a 16-bit floating-point type and its pair. It follows
// narrow_types.h, and also needs EMU_HAS_OPERATORS and EMU_HAS_PAIR_OPERATORS.

#define EMU_FUNCTION(Result, name, parameters, ...)                                                \
    EMU_HOST_DEVICE Result name parameters                                                         \
    {                                                                                              \
        return __VA_ARGS__;                                                                        \
    }
#define EMU_UNARY(name, of_pair, formula)                                                          \
    EMU_FUNCTION(EMU_T, name, (EMU_T a), formula)                                                  \
    EMU_FUNCTION(EMU_PAIR, of_pair, (EMU_PAIR a), {name(a.x), name(a.y)})
#define EMU_BINARY(name, of_pair, formula)                                                         \
    EMU_FUNCTION(EMU_T, name, (EMU_T a, EMU_T b), formula)                                         \
    EMU_FUNCTION(EMU_PAIR, of_pair, (EMU_PAIR a, EMU_PAIR b), {name(a.x, b.x), name(a.y, b.y)})
#define EMU_TERNARY(name, of_pair, formula)                                                        \
    EMU_FUNCTION(EMU_T, name, (EMU_T a, EMU_T b, EMU_T c), formula)                                \
    EMU_FUNCTION(EMU_PAIR, of_pair, (EMU_PAIR a, EMU_PAIR b, EMU_PAIR c),                          \
                 {name(a.x, b.x, c.x), name(a.y, b.y, c.y)})

namespace emu
{
// NaN gives zero.
EMU_FUNCTION(EMU_T, saturated, (EMU_T a),
             a.exact() > 0 && a.exact() < 1 ? a : EMU_T::rounded(a.exact() >= 1))
} // namespace emu

EMU_FUNCTION(bool, __hisnan, (EMU_T a), __builtin_isnan(a.exact()))
EMU_FUNCTION(int, __hisinf, (EMU_T a), __builtin_isinf(a.exact()) ? (a.exact() < 0 ? -1 : 1) : 0)
EMU_FUNCTION(EMU_PAIR, __hisnan2, (EMU_PAIR a),
             {EMU_T::rounded(__hisnan(a.x)), EMU_T::rounded(__hisnan(a.y))})

// Defines __hNAME, __hNAME2, __hNAME2_mask and __hbNAME2.
#define EMU_COMPARISON(name, formula)                                                              \
    EMU_FUNCTION(bool, __h##name, (EMU_T a, EMU_T b), formula)                                     \
    EMU_FUNCTION(EMU_PAIR, __h##name##2, (EMU_PAIR a, EMU_PAIR b),                                 \
                 {EMU_T::rounded(__h##name(a.x, b.x)), EMU_T::rounded(__h##name(a.y, b.y))})       \
    EMU_FUNCTION(unsigned, __h##name##2_mask, (EMU_PAIR a, EMU_PAIR b),                            \
                 0xffffu * __h##name(a.x, b.x) | 0xffff0000u * __h##name(a.y, b.y))                \
    EMU_FUNCTION(bool, __hb##name##2, (EMU_PAIR a, EMU_PAIR b),                                    \
                 __h##name(a.x, b.x) && __h##name(a.y, b.y))

EMU_COMPARISON(eq, a.exact() == b.exact())
EMU_COMPARISON(lt, a.exact() < b.exact())
EMU_COMPARISON(le, a.exact() <= b.exact())
EMU_COMPARISON(gt, __hlt(b, a))
EMU_COMPARISON(ge, __hle(b, a))
EMU_COMPARISON(ne, __hlt(a, b) || __hgt(a, b))
// These hold for NaN.
EMU_COMPARISON(equ, !__hne(a, b))
EMU_COMPARISON(neu, !__heq(a, b))
EMU_COMPARISON(ltu, !__hge(a, b))
EMU_COMPARISON(leu, !__hgt(a, b))
EMU_COMPARISON(gtu, !__hle(a, b))
EMU_COMPARISON(geu, !__hlt(a, b))
#undef EMU_COMPARISON

EMU_UNARY(__hneg, __hneg2, EMU_T::rounded(-a.exact()))
EMU_UNARY(__habs, __habs2, EMU_T::rounded(fabs(a.exact())))
EMU_BINARY(__hadd, __hadd2, EMU_T::rounded(a.exact() + b.exact()))
EMU_BINARY(__hsub, __hsub2, EMU_T::rounded(a.exact() - b.exact()))
EMU_BINARY(__hmul, __hmul2, EMU_T::rounded(a.exact() * b.exact()))
EMU_BINARY(__hdiv, __h2div, EMU_T::rounded(a.exact() / b.exact()))
EMU_BINARY(__hadd_rn, __hadd2_rn, __hadd(a, b))
EMU_BINARY(__hsub_rn, __hsub2_rn, __hsub(a, b))
EMU_BINARY(__hmul_rn, __hmul2_rn, __hmul(a, b))
EMU_BINARY(__hadd_sat, __hadd2_sat, emu::saturated(__hadd(a, b)))
EMU_BINARY(__hsub_sat, __hsub2_sat, emu::saturated(__hsub(a, b)))
EMU_BINARY(__hmul_sat, __hmul2_sat, emu::saturated(__hmul(a, b)))
// Of two equal values, the bits tell -0 from +0.
EMU_BINARY(__hmin, __hmin2, __hisnan(b) || __hlt(a, b) || (__heq(a, b) && a.__x > b.__x) ? a : b)
EMU_BINARY(__hmax, __hmax2, __hisnan(b) || __hgt(a, b) || (__heq(a, b) && a.__x < b.__x) ? a : b)
EMU_BINARY(__hmin_nan, __hmin2_nan, __hisnan(a) || __hisnan(b) ? EMU_T::rounded(NAN) : __hmin(a, b))
EMU_BINARY(__hmax_nan, __hmax2_nan, __hisnan(a) || __hisnan(b) ? EMU_T::rounded(NAN) : __hmax(a, b))
EMU_TERNARY(__hfma, __hfma2, EMU_T::rounded(emu::sticky_sum(a.exact() * b.exact(), c.exact())))
EMU_TERNARY(__hfma_sat, __hfma2_sat, emu::saturated(__hfma(a, b, c)))
EMU_TERNARY(__hfma_relu, __hfma2_relu, __hmax_nan(__hfma(a, b, c), EMU_T::with_bits(0)))
// a * b + c, of complex numbers.
EMU_FUNCTION(EMU_PAIR, __hcmadd, (EMU_PAIR a, EMU_PAIR b, EMU_PAIR c),
             {__hfma(__hneg(a.y), b.y, __hfma(a.x, b.x, c.x)),
              __hfma(a.y, b.x, __hfma(a.x, b.y, c.y))})

#define EMU_OPERATOR(T, symbol, function)                                                          \
    EMU_FUNCTION(T, operator symbol, (const T &a, const T &b), function(a, b))                     \
    EMU_FUNCTION(T &, operator symbol##=, (T & a, const T &b), a = function(a, b))
#define EMU_STEP(T, symbol, function, one)                                                         \
    EMU_FUNCTION(T &, operator symbol, (T & a), a = function(a, one))                              \
    EMU_HOST_DEVICE T operator symbol(T &a, int)                                                   \
    {                                                                                              \
        const T old = a;                                                                           \
        symbol a;                                                                                  \
        return old;                                                                                \
    }
#define EMU_RELATION(T, symbol, function)                                                          \
    EMU_FUNCTION(bool, operator symbol, (const T &a, const T &b), function(a, b))

#if EMU_HAS_OPERATORS
EMU_OPERATOR(EMU_T, +, __hadd)
EMU_OPERATOR(EMU_T, -, __hsub)
EMU_OPERATOR(EMU_T, *, __hmul)
EMU_OPERATOR(EMU_T, /, __hdiv)
EMU_STEP(EMU_T, ++, __hadd, EMU_T::rounded(1))
EMU_STEP(EMU_T, --, __hsub, EMU_T::rounded(1))
EMU_FUNCTION(EMU_T, operator+, (const EMU_T &a), a)
EMU_FUNCTION(EMU_T, operator-, (const EMU_T &a), __hneg(a))
EMU_RELATION(EMU_T, ==, __heq)
EMU_RELATION(EMU_T, !=, __hneu)
EMU_RELATION(EMU_T, <, __hlt)
EMU_RELATION(EMU_T, <=, __hle)
EMU_RELATION(EMU_T, >, __hgt)
EMU_RELATION(EMU_T, >=, __hge)
#endif

#if EMU_HAS_PAIR_OPERATORS
EMU_OPERATOR(EMU_PAIR, +, __hadd2)
EMU_OPERATOR(EMU_PAIR, -, __hsub2)
EMU_OPERATOR(EMU_PAIR, *, __hmul2)
EMU_OPERATOR(EMU_PAIR, /, __h2div)
EMU_STEP(EMU_PAIR, ++, __hadd2, EMU_PAIR(EMU_T::rounded(1), EMU_T::rounded(1)))
EMU_STEP(EMU_PAIR, --, __hsub2, EMU_PAIR(EMU_T::rounded(1), EMU_T::rounded(1)))
EMU_FUNCTION(EMU_PAIR, operator+, (const EMU_PAIR &a), a)
EMU_FUNCTION(EMU_PAIR, operator-, (const EMU_PAIR &a), __hneg2(a))
// Each holds if it holds for both parts, even the second.
EMU_RELATION(EMU_PAIR, ==, __hbeq2)
EMU_RELATION(EMU_PAIR, !=, __hbneu2)
EMU_RELATION(EMU_PAIR, <, __hblt2)
EMU_RELATION(EMU_PAIR, <=, __hble2)
EMU_RELATION(EMU_PAIR, >, __hbgt2)
EMU_RELATION(EMU_PAIR, >=, __hbge2)
#endif

#ifdef __CUDACC__
#define EMU_MATH(name, of_pair, function)                                                          \
    EMU_UNARY(name, of_pair, EMU_T::rounded(function(a.exact())))

EMU_MATH(hceil, h2ceil, ceil)
EMU_MATH(hfloor, h2floor, floor)
EMU_MATH(hrint, h2rint, rint)
EMU_MATH(htrunc, h2trunc, trunc)
EMU_MATH(hsqrt, h2sqrt, sqrt)
EMU_MATH(hrsqrt, h2rsqrt, rsqrt)
EMU_MATH(hexp, h2exp, exp)
EMU_MATH(hexp2, h2exp2, exp2)
EMU_MATH(hexp10, h2exp10, exp10)
EMU_MATH(hlog, h2log, log)
EMU_MATH(hlog2, h2log2, log2)
EMU_MATH(hlog10, h2log10, log10)
EMU_MATH(hsin, h2sin, sin)
EMU_MATH(hcos, h2cos, cos)
EMU_MATH(htanh, h2tanh, tanh)
EMU_MATH(htanh_approx, h2tanh_approx, tanh)
EMU_UNARY(hrcp, h2rcp, EMU_T::rounded(1 / a.exact()))
#undef EMU_MATH

EMU_SHUFFLES(EMU_T)
EMU_SHUFFLES(EMU_PAIR)

EMU_DEVICE EMU_T atomicAdd(EMU_T *address, EMU_T value)
{
    return emu::atomically(address, [value](EMU_T old) { return __hadd(old, value); });
}

EMU_DEVICE EMU_PAIR atomicAdd(EMU_PAIR *address, EMU_PAIR value)
{
    return emu::atomically(address, [value](EMU_PAIR old) { return __hadd2(old, value); });
}
#endif

#undef EMU_FUNCTION
#undef EMU_UNARY
#undef EMU_BINARY
#undef EMU_TERNARY
#undef EMU_OPERATOR
#undef EMU_STEP
#undef EMU_RELATION
#undef EMU_T
#undef EMU_PAIR
#undef EMU_HAS_OPERATORS
#undef EMU_HAS_PAIR_OPERATORS
