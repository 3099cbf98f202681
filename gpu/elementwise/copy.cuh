// The operation of copy and transpose.
#pragma once

#include "operation.cuh"

template <class T>
struct Copy : ElementwiseOperation<T, 2, 1, 1>, ReadsAllInputs {
    DEVICE Copy prepare(int64_t) const
    {
        return *this;
    }

    DEVICE void apply(const T (&in)[1], T (&out)[1]) const
    {
        out[0] = in[0];
    }
};
