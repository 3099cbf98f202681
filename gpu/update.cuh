// The last step of a product, which gemm and the matrix-vector routines share.
#pragma once

#include "element.cuh"

// Turns a sum of products and the old element of C into the new one.
template <class T>
struct Update {
    T alpha, beta;

    DEVICE bool reads_factors() const
    {
        return !equals(alpha, 0);
    }

    DEVICE bool reads_c() const
    {
        return !equals(beta, 0);
    }

    DEVICE bool changes_c() const
    {
        return reads_factors() || !equals(beta, 1);
    }

    // The caller passes zero for a sum or an old element that it did not read.
    DEVICE T operator()(T sum, T old) const
    {
        // Multiplying by 1 + 0i would turn an infinite element into NaN.
        T result = is_complex<T> && equals(beta, 1) ? old : beta * old;
        add_product(result, alpha, sum);
        return result;
    }
};
