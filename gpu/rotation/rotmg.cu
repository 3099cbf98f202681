// rotmg, computed in double precision.
#include "construct.cuh"
#include "gpu/element.cuh"
#include "gpu/generated/rotmg.h"
#include "modified.cuh"

namespace
{

struct Weighted {
    double d1, d2, x1;
    ModifiedRotation<double> h; // with every entry, whatever the flag
};

// Of the two forms of H, this takes the one that shrinks the weights by at most a half. If a
// negative weight leaves no real rotation, everything is zero.
HOST_DEVICE Weighted eliminate(double d1, double d2, double x1, double y1)
{
    constexpr Weighted impossible = {0, 0, 0, {ALL_STORED, 0, 0, 0, 0}};
    if (d1 < 0) return impossible;
    const double weighted_x = d1 * x1, weighted_y = d2 * y1;
    if (weighted_y == 0) return {d1, d2, x1, {IDENTITY, 1, 0, 0, 1}};
    if (fabs(weighted_x * x1) > fabs(weighted_y * y1)) {
        const double h21 = -y1 / x1, h12 = weighted_y / weighted_x, determinant = 1 - h12 * h21;
        if (determinant <= 0) return impossible;
        return {
            d1 / determinant, d2 / determinant, x1 * determinant, {UNIT_DIAGONAL, 1, h21, h12, 1}};
    }
    if (d2 < 0) return impossible;
    const double h11 = weighted_x / weighted_y, h22 = x1 / y1, determinant = 1 + h11 * h22;
    return {d2 / determinant, d1 / determinant, y1 * determinant, {UNIT_CORNERS, h11, -1, 1, h22}};
}

// Brings a weight between 2^-24 and 2^24, and returns the factor that makes up for it in its row.
HOST_DEVICE double rescale(double &weight)
{
    constexpr double step = 0x1p12, limit = step * step;
    double factor = 1;
    if (weight == 0 || !(fabs(weight) < INFINITY)) return factor;
    while (fabs(weight) <= 1 / limit) {
        weight *= limit;
        factor /= step;
    }
    while (fabs(weight) >= limit) {
        weight /= limit;
        factor *= step;
    }
    return factor;
}

HOST_DEVICE Weighted rescaled(Weighted w)
{
    if (w.h.flag == IDENTITY) return w;
    const double first = rescale(w.d1), second = rescale(w.d2);
    if (first == 1 && second == 1) return w;
    w.x1 *= first;
    w.h = {ALL_STORED, w.h.h11 * first, w.h.h21 * second, w.h.h12 * first, w.h.h22 * second};
    return w;
}

template <class T>
struct Rotmg {
    T *d1, *d2, *x1;
    Scalar<T> y1;
    ModifiedRotation<T> *matrices;

    // As in the reference BLAS, the entries that the flag implies are not written.
    HOST_DEVICE void construct(int64_t item) const
    {
        const Weighted w =
            rescaled(eliminate(d1[item], d2[item], x1[item], y1.device ? *y1.device : y1.value));
        d1[item] = T(w.d1);
        d2[item] = T(w.d2);
        x1[item] = T(w.x1);
        ModifiedRotation<T> &h = matrices[item];
        h.flag = T(w.h.flag);
        if (w.h.stores_diagonal()) {
            h.h11 = T(w.h.h11);
            h.h22 = T(w.h.h22);
        }
        if (w.h.stores_corners()) {
            h.h21 = T(w.h.h21);
            h.h12 = T(w.h.h12);
        }
    }
};

template <class T>
gpu_error construct_all(gpu_queue &queue, const gpu_rotmg_args &args)
{
    const Rotmg<T> rotmg{static_cast<T *>(args.d1.data), static_cast<T *>(args.d2.data),
                         static_cast<T *>(args.x1.data), Scalar<T>(args.y1),
                         static_cast<ModifiedRotation<T> *>(args.param.data)};
    return run_construction(queue, args.param.on_host, args.batch_count, rotmg);
}

} // namespace

gpu_error gpu_rotmg(gpu_queue *queue, const gpu_rotmg_args *args)
{
    return args->type == GPU_S ? construct_all<float>(*queue, *args)
                               : construct_all<double>(*queue, *args);
}
