// Where the elements of a matrix of level 2 lie. In every storage, the stored part of a column is
// one run of consecutive rows, so one formula serves them all.
#pragma once

#include "element.cuh"
#include "index.cuh"

template <class Index = int64_t>
struct Stored {
    Index rows, cols;
    // Element (i, j) counts if -above <= i - j <= below. One of them is -1 if the diagonal does
    // not.
    Index below, above;
    Index origin, step;
    int curve; // 1 or -1 if packed, where each column is longer or shorter than the last

    // Element (i, j) lies at column(j) + i, although row 0 of that column may not be stored.
    HOST_DEVICE Index column(Index j) const
    {
        return origin + j * step + (curve ? curve * (j * (j + 1) / 2) : 0);
    }

    HOST_DEVICE Index first_row(Index j) const
    {
        return larger<Index>(j - above, 0);
    }

    HOST_DEVICE Index end_row(Index j) const
    {
        return smaller<Index>(j + below + 1, rows);
    }

    HOST_DEVICE Index first_col(Index i) const
    {
        return larger<Index>(i - below, 0);
    }

    HOST_DEVICE Index end_col(Index i) const
    {
        return smaller<Index>(i + above + 1, cols);
    }

    // For a triangle.
    HOST_DEVICE Stored without_diagonal(bool is_upper) const
    {
        Stored rest = *this;
        (is_upper ? rest.below : rest.above) = -1;
        return rest;
    }
};

// The matrix must not be empty.
static inline Stored<> stored_as(const gpu_structure &structure, int64_t leading_dimension)
{
    Stored<> stored{structure.rows,
                    structure.cols,
                    smaller(structure.below, structure.rows - 1),
                    smaller(structure.above, structure.cols - 1),
                    0,
                    leading_dimension,
                    0};
    if (structure.storage == GPU_BAND) {
        stored.origin = structure.above;
        stored.step = leading_dimension - 1;
    } else if (structure.storage == GPU_PACKED) {
        stored.step = structure.is_upper ? 0 : structure.rows;
        stored.curve = structure.is_upper ? 1 : -1;
    }
    return stored;
}

// One item's vector of n elements, whose increment may be negative.
template <class T>
struct VectorView {
    T *first;
    int64_t step;

    DEVICE VectorView(const gpu_operand &operand, int64_t item, int64_t n)
        : first(item_of<T>(operand, item) + first_element(n, operand.step)), step(operand.step)
    {
    }

    DEVICE T &operator[](int64_t i) const
    {
        return first[i * step];
    }
};
