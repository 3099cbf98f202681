// Warp matrix functions: nvcuda::wmma.
//
// Each lane holds a part of a matrix, and loads and stores that part alone, so its accesses are
// checked as any others are.
#pragma once

#include "cuda_bf16.h"
#include "cuda_fp16.h"

#ifdef __CUDACC__
#include <type_traits>

namespace nvcuda
{
namespace wmma
{

struct matrix_a;
struct matrix_b;
struct accumulator;
struct row_major;
struct col_major;
enum layout_t { mem_row_major, mem_col_major };

namespace precision
{
struct tf32;
}

// Rounds to 10 bits of fraction, with ties away from zero.
EMU_DEVICE float __float_to_tf32(float value)
{
    const unsigned bits = __float_as_uint(value);
    return __uint_as_float((value == value ? bits + 0x1000 : bits | 0x400000) & ~0x1fffu);
}

} // namespace wmma
} // namespace nvcuda

namespace emu
{
namespace matrices
{

using namespace nvcuda::wmma;

template <class T, class... Choices>
struct IsOneOf : std::false_type {
};
template <class T, class First, class... Others>
struct IsOneOf<T, First, Others...>
    : std::integral_constant<bool, std::is_same<T, First>::value || IsOneOf<T, Others...>::value> {
};

template <class T>
constexpr bool is_factor_type(int m, int n, int k)
{
    return k == 16 ? IsOneOf<T, half, nv_bfloat16, signed char, unsigned char>::value &&
                         m * n == 256 && m >= 8 && n >= 8
           : k == 8 ? IsOneOf<T, precision::tf32>::value && m == 16 && n == 16
                    : IsOneOf<T, double>::value && m == 8 && n == 8 && k == 4;
}

template <class T>
constexpr bool is_accumulator_type(int m, int n, int k)
{
    return is_factor_type<half>(m, n, k)              ? IsOneOf<T, half, float, int>::value
           : is_factor_type<precision::tf32>(m, n, k) ? IsOneOf<T, float>::value
                                                      : k == 4 && is_factor_type<T>(m, n, k);
}

template <class Factor, class Sum>
constexpr bool can_be_summed_in()
{
    return IsOneOf<Factor, half>::value      ? IsOneOf<Sum, half, float>::value
           : IsOneOf<Factor, double>::value  ? IsOneOf<Sum, double>::value
           : std::is_integral<Factor>::value ? IsOneOf<Sum, int>::value
                                             : IsOneOf<Sum, float>::value;
}

// Which lane holds which element. The matrix is cut into tiles of 8 rows, numbered downwards first.
// Four lanes share each row of a tile, and each has `run` elements that lie side by side.
template <int row_count, int column_count, int run>
struct Spread {
    enum { rows = row_count, columns = column_count, per_lane = rows * columns / 32 };

    static EMU_DEVICE int row(int index)
    {
        return index / run % (rows / 8) * 8 + int(emu_lane) / 4;
    }
    static EMU_DEVICE int column(int index)
    {
        return (index / run / (rows / 8) * 4 + int(emu_lane) % 4) * run + index % run;
    }
    static EMU_DEVICE int lane_of(int row, int column)
    {
        return row % 8 * 4 + column / run % 4;
    }
    static EMU_DEVICE int index_of(int row, int column)
    {
        return (column / run / 4 * (rows / 8) + row / 8) * run + column % run;
    }
};

// What the multiplier makes of an element. It ignores the bits that tf32 lacks.
EMU_DEVICE float as_factor(float value)
{
    return __uint_as_float(__float_as_uint(value) & ~0x1fffu);
}

EMU_DEVICE double as_factor(double value)
{
    return value;
}

EMU_DEVICE float as_factor(int value)
{
    return float(value);
}

template <class T, class = typename T::Format>
EMU_DEVICE float as_factor(T value)
{
    return T::Format::widen(value.__x);
}

template <class T>
EMU_DEVICE double as_term(T value)
{
    return value;
}

EMU_DEVICE double as_term(half value)
{
    return value.exact();
}

// Only sums of integers can be asked to saturate.
struct NoSaturation {
};

template <class T>
EMU_DEVICE void set_sum(T &result, double sum, NoSaturation)
{
    result = T(sum);
}

EMU_DEVICE void set_sum(half &result, double sum, NoSaturation)
{
    result = half::rounded(sum);
}

EMU_DEVICE void set_sum(int &result, double sum, bool saturates)
{
    result = saturates ? __double2int_rz(sum) : int(static_cast<long long>(sum));
}

template <class T>
EMU_DEVICE const emu_offers *exchange_in_whole_warp(const T &offer)
{
    const emu_offers *offers = exchange(~0u, offer);
    if (offers->lanes != ~0u) emu_trap("wmma needs all 32 lanes of a warp", emu_site());
    return offers;
}

// Waits for the warp, and checks the arguments of a load or store. Where the tile's rows in memory
// are shorter than the documented alignment, tiles side by side could not all have it, and the
// length of a row is enough.
EMU_DEVICE void begin_access(const void *start, size_t stride_bytes, size_t row_bytes)
{
    const ulong2 own = {reinterpret_cast<unsigned long>(start), stride_bytes};
    const ulong2 first = offer_of<ulong2>(exchange_in_whole_warp(own), 0);
    if (own.x != first.x || own.y != first.y)
        emu_trap("the lanes of a warp give wmma different pointers or ldm", emu_site());
    if (own.x % min(row_bytes, size_t(32)))
        emu_trap("wmma needs a pointer that is aligned to 32 bytes", emu_site());
    if (stride_bytes % min(row_bytes, size_t(16)))
        emu_trap("wmma needs an ldm that is a multiple of 16 bytes", emu_site());
    __syncwarp();
}

// Calls access(index, address) for each element of this lane.
template <class Spread, class T, class Access>
EMU_DEVICE void for_own_elements(T *start, size_t ldm, bool is_by_rows, Access access)
{
    begin_access(start, ldm * sizeof(T), (is_by_rows ? Spread::columns : Spread::rows) * sizeof(T));
    for (int i = 0; i < Spread::per_lane; i++)
        access(i, start + (is_by_rows ? Spread::row(i) * ldm + Spread::column(i)
                                      : Spread::column(i) * ldm + Spread::row(i)));
}

} // namespace matrices
} // namespace emu

namespace nvcuda
{
namespace wmma
{

template <class Use, int m, int n, int k, class T, class Layout = void>
class fragment
{
    static constexpr bool is_sum = std::is_same<Use, accumulator>::value;
    static_assert(is_sum ? emu::matrices::is_accumulator_type<T>(m, n, k)
                         : emu::matrices::is_factor_type<T>(m, n, k),
                  "wmma has no fragment of this shape and type");
    static_assert(is_sum ? std::is_void<Layout>::value
                         : emu::matrices::IsOneOf<Layout, row_major, col_major>::value,
                  "matrix_a and matrix_b need a layout, and an accumulator has none");

  public:
    using element_type = T;
    using storage_element_type =
        typename std::conditional<std::is_same<T, precision::tf32>::value, float, T>::type;
    // B is held as its transpose. A run of a factor's elements fills a 32-bit register.
    using Spread = emu::matrices::Spread<
        std::is_same<Use, matrix_b>::value ? n : m, is_sum ? n : k,
        is_sum ? 2 : (3 + sizeof(storage_element_type)) / sizeof(storage_element_type)>;
    // As on a card, factors of halves repeat their elements to make 16.
    enum {
        num_elements = !is_sum && std::is_same<T, half>::value ? 16 : int(Spread::per_lane),
        num_storage_elements = num_elements,
    };

    storage_element_type x[num_elements];
};

template <class Use, int m, int n, int k, class T, class Layout>
EMU_DEVICE void
fill_fragment(fragment<Use, m, n, k, T, Layout> &part,
              const typename fragment<Use, m, n, k, T, Layout>::storage_element_type &value)
{
    for (auto &element : part.x)
        element = value;
}

template <class Use, int m, int n, int k, class T, class Layout,
          class = typename std::enable_if<!std::is_void<Layout>::value>::type>
EMU_DEVICE void
load_matrix_sync(fragment<Use, m, n, k, T, Layout> &part,
                 const typename fragment<Use, m, n, k, T, Layout>::storage_element_type *start,
                 unsigned ldm)
{
    using Spread = typename fragment<Use, m, n, k, T, Layout>::Spread;
    const bool is_by_rows =
        std::is_same<Layout, row_major>::value == std::is_same<Use, matrix_a>::value;
    emu::matrices::for_own_elements<Spread>(start, ldm, is_by_rows,
                                            [&](int i, decltype(start) address)
                                                EMU_INLINED { part.x[i] = *address; });
    for (int i = Spread::per_lane; i < part.num_elements; i++)
        part.x[i] = part.x[i - Spread::per_lane];
}

template <int m, int n, int k, class T>
EMU_DEVICE void load_matrix_sync(fragment<accumulator, m, n, k, T> &part, const T *start,
                                 unsigned ldm, layout_t layout)
{
    emu::matrices::for_own_elements<typename fragment<accumulator, m, n, k, T>::Spread>(
        start, ldm, layout == mem_row_major,
        [&](int i, const T *address) EMU_INLINED { part.x[i] = *address; });
}

template <int m, int n, int k, class T>
EMU_DEVICE void store_matrix_sync(T *start, const fragment<accumulator, m, n, k, T> &part,
                                  unsigned ldm, layout_t layout)
{
    emu::matrices::for_own_elements<typename fragment<accumulator, m, n, k, T>::Spread>(
        start, ldm, layout == mem_row_major,
        [&](int i, T *address) EMU_INLINED { *address = part.x[i]; });
}

// D = A B + C. Each element is summed in double, and then rounded to its type.
template <int m, int n, int k, class D, class T, class LayoutOfA, class LayoutOfB, class C>
EMU_DEVICE void mma_sync(
    fragment<accumulator, m, n, k, D> &d, const fragment<matrix_a, m, n, k, T, LayoutOfA> &a,
    const fragment<matrix_b, m, n, k, T, LayoutOfB> &b, const fragment<accumulator, m, n, k, C> &c,
    typename std::conditional<std::is_same<D, int>::value, bool, emu::matrices::NoSaturation>::type
        saturates = {})
{
    using namespace emu::matrices;
    static_assert(can_be_summed_in<T, C>() && can_be_summed_in<T, D>(),
                  "wmma does not add products of this type to such an accumulator");
    using OfA = typename fragment<matrix_a, m, n, k, T, LayoutOfA>::Spread;
    using OfB = typename fragment<matrix_b, m, n, k, T, LayoutOfB>::Spread;
    using OfD = typename fragment<accumulator, m, n, k, D>::Spread;
    using Factor = decltype(as_factor(a.x[0]));

    Factor own[OfA::per_lane + OfB::per_lane];
    for (int i = 0; i < OfA::per_lane; i++)
        own[i] = as_factor(a.x[i]);
    for (int i = 0; i < OfB::per_lane; i++)
        own[OfA::per_lane + i] = as_factor(b.x[i]);
    const emu_offers *offers = exchange_in_whole_warp(own);

    for (int i = 0; i < OfD::per_lane; i++) {
        const int row = OfD::row(i), column = OfD::column(i);
        double sum = as_term(c.x[i]);
        for (int j = 0; j < k; j++) {
            const auto *of_a =
                reinterpret_cast<const Factor *>(offers->of_lane[OfA::lane_of(row, j)]);
            const auto *of_b =
                reinterpret_cast<const Factor *>(offers->of_lane[OfB::lane_of(column, j)]);
            const double left = of_a[OfA::index_of(row, j)];
            const double right = of_b[OfA::per_lane + OfB::index_of(column, j)];
            // A product of floats is exact in double.
            sum = sizeof(Factor) == sizeof(double) ? fma(left, right, sum) : left * right + sum;
        }
        set_sum(d.x[i], sum, saturates);
    }
}

} // namespace wmma
} // namespace nvcuda
#endif
