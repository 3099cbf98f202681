// rotm as an elementwise operation, whose matrix differs from item to item.
#include "gpu/generated/rotm.h"
#include "gpu/rotation/modified.cuh"
#include "vectors.cuh"

template <class T>
struct TimesMatrix : ReadsAllInputs {
    ModifiedRotation<T> h;

    DEVICE void apply(const T (&in)[2], T (&out)[2]) const
    {
        const bool diagonal = h.stores_diagonal(), corners = h.stores_corners();
        const T x = (diagonal ? h.h11 : 1) * in[0] + (corners ? h.h12 : 1) * in[1];
        const T y = (corners ? h.h21 : -1) * in[0] + (diagonal ? h.h22 : 1) * in[1];
        out[0] = h.flag == IDENTITY ? in[0] : x;
        out[1] = h.flag == IDENTITY ? in[1] : y;
    }
};

// Matrices from the host travel among the kernel's parameters. The launch copies those, so the
// caller may overwrite its own at once.
template <class T, int capacity>
struct Rotm : ElementwiseOperation<T, 2, 2, 2> {
    static constexpr bool varies_by_item = true;
    const ModifiedRotation<T> *device;
    ModifiedRotation<T> from_host[capacity];

    DEVICE TimesMatrix<T> prepare(int64_t item) const
    {
        if (capacity == 1 && device) return {{}, device[item]};
        return {{}, from_host[capacity == 1 ? 0 : item]};
    }
};

template <class T, int capacity>
static gpu_error rotate_by_host_matrices(gpu_queue &queue, const gpu_rotm_args &args)
{
    const auto *matrices = static_cast<const ModifiedRotation<T> *>(args.param.data);
    const auto all = batch_of<Rotm<T, capacity>>(args.n, args.batch_count, {args.x, args.y});
    gpu_error error = nullptr;
    for (int64_t item = 0; item < all.count && !error; item += capacity) {
        auto some = all.part(item, smaller<int64_t>(capacity, all.count - item), 0, all.n);
        some.first_item = 0;
        Rotm<T, capacity> rotm{};
        std::copy_n(matrices + item, some.count, rotm.from_host);
        error = run_vectors(queue, some, rotm);
    }
    return error;
}

template <class T>
static gpu_error rotate(gpu_queue &queue, const gpu_rotm_args &args)
{
    constexpr int room = 3840; // what the others leave of a kernel's 4 KiB of parameters
    if (!args.param.on_host)
        return run_on_vectors(
            queue, args.n, args.batch_count, {args.x, args.y},
            Rotm<T, 1>{{}, static_cast<const ModifiedRotation<T> *>(args.param.data), {}});
    return args.batch_count == 1
               ? rotate_by_host_matrices<T, 1>(queue, args)
               : rotate_by_host_matrices<T, room / sizeof(ModifiedRotation<T>)>(queue, args);
}

gpu_error gpu_rotm(gpu_queue *queue, const gpu_rotm_args *args)
{
    return args->type == GPU_S ? rotate<float>(*queue, *args) : rotate<double>(*queue, *args);
}
