// A 16-bit floating-point type, its pair, and their conversions. cuda_fp16.h and cuda_bf16.h each
// include this, after they define:
//   EMU_T, EMU_PAIR          the types
//   EMU_RAW, EMU_RAW_PAIR    the structs of their bits
//   EMU_FRACTION_BITS
//   EMU_NAME(before, after)  a function's name, with `half` or `bfloat16` in the middle
//   EMU_HAS_CONVERSIONS      whether conversions are implicit

struct __align__(2) EMU_T
{
    using Format = emu::NarrowFormat<EMU_FRACTION_BITS>;
    unsigned short __x;

    EMU_T() = default;
    EMU_HOST_DEVICE constexpr EMU_T(const EMU_RAW &raw) : __x(raw.x) {}
    // From the other 16-bit type.
    template <class Other, class = decltype(Other::Format::widen(0))>
    EMU_HOST_DEVICE explicit EMU_T(const Other &other) : EMU_T(rounded(other.exact()))
    {
    }

    EMU_HOST_DEVICE EMU_T &operator=(const EMU_RAW &raw)
    {
        __x = raw.x;
        return *this;
    }
    EMU_HOST_DEVICE volatile EMU_T &operator=(const EMU_RAW &raw) volatile
    {
        __x = raw.x;
        return *this;
    }
    EMU_HOST_DEVICE operator EMU_RAW() const
    {
        return {__x};
    }
    EMU_HOST_DEVICE operator EMU_RAW() const volatile
    {
        return {__x};
    }

    static EMU_HOST_DEVICE EMU_T with_bits(unsigned bits)
    {
        return EMU_RAW{static_cast<unsigned short>(bits)};
    }
    static EMU_HOST_DEVICE EMU_T rounded(double value,
                                         emu::Rounding rounding = emu::Rounding::nearest)
    {
        return with_bits(Format::narrow(value, rounding));
    }
    // A sum, product or quotient of these, rounded again, is as if it was rounded once.
    EMU_HOST_DEVICE double exact() const
    {
        return Format::widen(__x);
    }

#if EMU_HAS_CONVERSIONS
#define EMU_FROM(From, as_double)                                                                  \
    EMU_HOST_DEVICE EMU_T(From value) : EMU_T(rounded(as_double(value))) {}                        \
    EMU_HOST_DEVICE EMU_T &operator=(From value)                                                   \
    {                                                                                              \
        return *this = EMU_T(value);                                                               \
    }
#define EMU_TO(Integer)                                                                            \
    EMU_HOST_DEVICE operator Integer() const                                                       \
    {                                                                                              \
        return emu::to_integer<Integer>(Format::widen(__x), emu::Rounding::toward_zero);           \
    }
#define EMU_BOTH_WAYS(Integer)                                                                     \
    EMU_FROM(Integer, emu::sticky_double)                                                          \
    EMU_FROM(unsigned Integer, emu::sticky_double) EMU_TO(Integer) EMU_TO(unsigned Integer)

    EMU_FROM(float, double)
    EMU_FROM(double, double)
    EMU_BOTH_WAYS(short)
    EMU_BOTH_WAYS(int)
    EMU_BOTH_WAYS(long)
    EMU_BOTH_WAYS(long long)
    EMU_TO(char)
    EMU_TO(signed char)
    EMU_TO(unsigned char)
#undef EMU_FROM
#undef EMU_TO
#undef EMU_BOTH_WAYS

    EMU_HOST_DEVICE operator float() const
    {
        return Format::widen(__x);
    }
    EMU_HOST_DEVICE constexpr operator bool() const
    {
        return (__x & ~Format::sign_bit) != 0;
    }
#endif
};

struct __align__(4) EMU_PAIR
{
    EMU_T x, y;

    EMU_PAIR() = default;
    EMU_HOST_DEVICE constexpr EMU_PAIR(const EMU_T &low, const EMU_T &high) : x(low), y(high) {}
    EMU_HOST_DEVICE EMU_PAIR(const EMU_RAW_PAIR &raw) : x(EMU_RAW{raw.x}), y(EMU_RAW{raw.y}) {}
    EMU_HOST_DEVICE operator EMU_RAW_PAIR() const
    {
        return {x.__x, y.__x};
    }
};

#define EMU_FUNCTION(Result, name, parameters, ...)                                                \
    EMU_HOST_DEVICE Result name parameters                                                         \
    {                                                                                              \
        return __VA_ARGS__;                                                                        \
    }
#define EMU_NARROW(name, rounding, From, as_double)                                                \
    EMU_FUNCTION(EMU_T, name, (From a), EMU_T::rounded(as_double(a), rounding))
// This lets EMU_NAME make the name before a suffix is added.
#define EMU_EACH_ROUNDING(...) EMU_ROUNDINGS(__VA_ARGS__)
#define EMU_WIDEN EMU_NAME(__, 2float)

EMU_FUNCTION(float, EMU_WIDEN, (EMU_T a), EMU_T::Format::widen(a.__x))
EMU_NARROW(EMU_NAME(__float2, ), emu::Rounding::nearest, float, double)
EMU_NARROW(EMU_NAME(__double2, ), emu::Rounding::nearest, double, double)
EMU_EACH_ROUNDING(EMU_NARROW, EMU_NAME(__float2, ), float, double)
EMU_EACH_ROUNDING(EMU_NARROW, EMU_NAME(__short2, ), short, double)
EMU_EACH_ROUNDING(EMU_NARROW, EMU_NAME(__ushort2, ), unsigned short, double)
EMU_EACH_ROUNDING(EMU_NARROW, EMU_NAME(__int2, ), int, double)
EMU_EACH_ROUNDING(EMU_NARROW, EMU_NAME(__uint2, ), unsigned, double)
EMU_EACH_ROUNDING(EMU_NARROW, EMU_NAME(__ll2, ), long long, emu::sticky_double)
EMU_EACH_ROUNDING(EMU_NARROW, EMU_NAME(__ull2, ), unsigned long long, emu::sticky_double)
EMU_TO_INTEGER(EMU_NAME(__, 2char_rz), emu::Rounding::toward_zero, EMU_T, signed char, EMU_WIDEN)
EMU_TO_INTEGER(EMU_NAME(__, 2uchar_rz), emu::Rounding::toward_zero, EMU_T, unsigned char, EMU_WIDEN)
EMU_EACH_ROUNDING(EMU_TO_INTEGER, EMU_NAME(__, 2short), EMU_T, short, EMU_WIDEN)
EMU_EACH_ROUNDING(EMU_TO_INTEGER, EMU_NAME(__, 2ushort), EMU_T, unsigned short, EMU_WIDEN)
EMU_EACH_ROUNDING(EMU_TO_INTEGER, EMU_NAME(__, 2int), EMU_T, int, EMU_WIDEN)
EMU_EACH_ROUNDING(EMU_TO_INTEGER, EMU_NAME(__, 2uint), EMU_T, unsigned, EMU_WIDEN)
EMU_EACH_ROUNDING(EMU_TO_INTEGER, EMU_NAME(__, 2ll), EMU_T, long long, EMU_WIDEN)
EMU_EACH_ROUNDING(EMU_TO_INTEGER, EMU_NAME(__, 2ull), EMU_T, unsigned long long, EMU_WIDEN)

EMU_FUNCTION(short, EMU_NAME(__, _as_short), (EMU_T a), short(a.__x))
EMU_FUNCTION(unsigned short, EMU_NAME(__, _as_ushort), (EMU_T a), a.__x)
EMU_FUNCTION(EMU_T, EMU_NAME(__short_as_, ), (short a), EMU_T::with_bits(a))
EMU_FUNCTION(EMU_T, EMU_NAME(__ushort_as_, ), (unsigned short a), EMU_T::with_bits(a))

EMU_FUNCTION(EMU_PAIR, EMU_NAME(make_, 2), (EMU_T low, EMU_T high), {low, high})
EMU_FUNCTION(EMU_PAIR, EMU_NAME(__halves2, 2), (EMU_T low, EMU_T high), {low, high})
EMU_FUNCTION(EMU_PAIR, EMU_NAME(__floats2, 2_rn), (float low, float high),
             {EMU_T::rounded(low), EMU_T::rounded(high)})
EMU_FUNCTION(EMU_PAIR, EMU_NAME(__float2, 2_rn), (float a), EMU_NAME(__floats2, 2_rn)(a, a))
EMU_FUNCTION(EMU_PAIR, EMU_NAME(__float22, 2_rn), (float2 a), EMU_NAME(__floats2, 2_rn)(a.x, a.y))
EMU_FUNCTION(float2, EMU_NAME(__, 22float2), (EMU_PAIR a), {EMU_WIDEN(a.x), EMU_WIDEN(a.y)})
EMU_FUNCTION(float, __low2float, (EMU_PAIR a), EMU_WIDEN(a.x))
EMU_FUNCTION(float, __high2float, (EMU_PAIR a), EMU_WIDEN(a.y))
EMU_FUNCTION(EMU_T, EMU_NAME(__low2, ), (EMU_PAIR a), a.x)
EMU_FUNCTION(EMU_T, EMU_NAME(__high2, ), (EMU_PAIR a), a.y)
EMU_FUNCTION(EMU_PAIR, EMU_NAME(__low2, 2), (EMU_PAIR a), {a.x, a.x})
EMU_FUNCTION(EMU_PAIR, EMU_NAME(__high2, 2), (EMU_PAIR a), {a.y, a.y})
EMU_FUNCTION(EMU_PAIR, EMU_NAME(__lows2, 2), (EMU_PAIR a, EMU_PAIR b), {a.x, b.x})
EMU_FUNCTION(EMU_PAIR, EMU_NAME(__highs2, 2), (EMU_PAIR a, EMU_PAIR b), {a.y, b.y})
EMU_FUNCTION(EMU_PAIR, __lowhigh2highlow, (EMU_PAIR a), {a.y, a.x})

#undef EMU_FUNCTION
#undef EMU_NARROW
#undef EMU_EACH_ROUNDING
#undef EMU_WIDEN
#undef EMU_RAW
#undef EMU_RAW_PAIR
#undef EMU_FRACTION_BITS
#undef EMU_NAME
#undef EMU_HAS_CONVERSIONS
