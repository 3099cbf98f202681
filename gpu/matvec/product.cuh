// What the matrix-vector kernels share: the product, and their launchers.
//
// A line is an element of y, and the row or column of A whose terms it sums.
#pragma once

#include "gpu/hardware_streaming.cuh"
#include "gpu/stored.cuh"
#include "gpu/update.cuh"

template <class T>
DEVICE T *bytes_after(T *pointer, int64_t bytes)
{
    using Byte = std::conditional_t<std::is_const_v<T>, const char, char>;
    return reinterpret_cast<T *>(reinterpret_cast<Byte *>(pointer) + bytes);
}

// Where the term of the diagonal comes from.
enum class Diagonal : char {
    with_others, // It is among the terms of the row or column.
    unit,
    stored, // A symmetric matrix has it only once, although both its row and its column count.
    real,
};

// The terms of line i are those from i - back to i + ahead that exist.
struct Reach {
    int64_t back, ahead;
};

struct Product {
    gpu_type type;
    int64_t batch_count;
    gpu_structure structure;
    Stored<> matrix; // with its diagonal only if that is `with_others`
    gpu_operand a, x, y;
    int64_t lines, terms;         // the lengths of y and x
    int64_t first_line, end_line; // that this launch computes
    bool sums_rows, sums_columns; // A symmetric matrix needs both.
    bool conjugates_columns;
    bool is_in_place; // y is x
    Diagonal diagonal;

    HOST_DEVICE Reach reach(bool of_columns) const
    {
        return of_columns ? Reach{matrix.above, matrix.below} : Reach{matrix.below, matrix.above};
    }

    // Over both kinds of sum, and the diagonal.
    HOST_DEVICE Reach whole_reach() const
    {
        const int64_t either = larger<int64_t>(larger(matrix.below, matrix.above), 0);
        if (sums_rows && sums_columns) return {either, either};
        const Reach one = reach(sums_columns);
        return {larger<int64_t>(one.back, 0), larger<int64_t>(one.ahead, 0)};
    }

    bool is_rectangle() const
    {
        return structure.storage == GPU_FULL && structure.symmetry == GPU_GENERAL;
    }

    bool is_small() const
    {
        return larger(lines, terms) <= longest_small_side;
    }

    int64_t longest_sum() const
    {
        return smaller(whole_reach().back + whole_reach().ahead + 1, terms);
    }

    // Whether most of a triangle is stored, rather than a band or a rectangle.
    bool fills_triangle() const
    {
        return structure.symmetry != GPU_GENERAL && longest_sum() > lines / 2;
    }
};

// About how much of A each multiprocessor has to read.
static inline double bytes_per_multiprocessor(const gpu_queue &queue, const Product &product)
{
    const bool is_halved = product.fills_triangle() || (product.sums_rows && product.sums_columns);
    return double(product.lines) * double(product.longest_sum()) * double(product.batch_count) *
           bytes_of(product.type) / (1 + is_halved) / queue.multiprocessors;
}

// Finds the columns of a matrix with two multiplications of Index, in any storage.
template <class T, class Index>
struct Columns {
    int64_t origin;
    Index step, change; // Column j starts j (step + j change) bytes after the origin.

    explicit Columns(const Stored<> &matrix)
        : origin(matrix.origin),
          step(Index(matrix.step * sizeof(T) + matrix.curve * (sizeof(T) / 2))),
          change(Index(matrix.curve * int(sizeof(T) / 2)))
    {
    }

    // `row` is where a row would cross column 0.
    DEVICE const T *cross(const T *row, Index col) const
    {
        return bytes_after(row, int64_t(col) * (step + col * change));
    }
};

// Whether int is wide enough for the indexes of a product, and for its steps in bytes.
static inline bool is_narrow(const Product &product)
{
    constexpr int64_t most = 1 << 26;
    const auto fits = [](int64_t step) { return step < most && step > -most; };
    return larger(product.lines, product.terms) < (product.matrix.curve ? most : 16 * most) &&
           fits(product.matrix.step) && fits(product.x.step) && fits(product.y.step);
}

// A batch of vectors, prepared so that an element's address takes one multiplication.
template <class T, class Index>
struct Strided {
    gpu_operand operand;
    int64_t first;
    Index bytes_apart;

    Strided(const gpu_operand &vector, int64_t length)
        : operand(vector), first(first_element(length, vector.step)),
          bytes_apart(Index(vector.step * sizeof(T)))
    {
    }

    DEVICE T *start(int64_t item) const
    {
        return global_pointer<T>(uintptr_t(item_of<T>(operand, item))) + first;
    }

    DEVICE T &at(T *start, Index i) const
    {
        return *bytes_after(start, int64_t(i) * bytes_apart);
    }
};

struct Scalars {
    gpu_scalar alpha, beta;
};

// The term that the other terms of a line leave out. `element` is not read for a unit diagonal.
template <class T>
DEVICE T diagonal_term(Diagonal diagonal, const T *element, T x)
{
    if (diagonal == Diagonal::unit) return x;
    if constexpr (is_complex<T>)
        if (diagonal == Diagonal::real) return {element->re * x.re, element->re * x.im};
    return *element * x;
}

// Each returns false, and launches nothing, if the product does not suit it.
bool multiply_narrow_band(gpu_queue &queue, const Product &product, Scalars scalars,
                          gpu_error &error);
bool multiply_staged(gpu_queue &queue, const Product &product, Scalars scalars, gpu_error &error);
bool multiply_mirrored(gpu_queue &queue, const Product &product, Scalars scalars, gpu_error &error);
// These take a small rectangle, which is summed in the order of multiply_staged.
bool suits_scattering(const gpu_queue &queue, const Product &product);
gpu_error multiply_scattered(gpu_queue &queue, const Product &product, Scalars scalars);
// This one takes any product.
gpu_error multiply_lines(gpu_queue &queue, const Product &product, Scalars scalars);
