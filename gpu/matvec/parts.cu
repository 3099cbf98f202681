// The second kernel of a matrix-vector product.
#include "parts.cuh"

namespace
{

constexpr int threads = 256, parts_in_flight = 8;

// A slot is a waiting line of an item. A block's rows of threads share out the parts of its slots.
struct Adding {
    Parts parts;
    Divisor slots_of_item, waiting;
    int slots;
};

} // namespace

template <class T>
static __global__ void __launch_bounds__(threads)
    add_parts_kernel(Product product, Adding adding, const T *workspace, Scalar<T> alpha,
                     Scalar<T> beta)
{
    const Update<T> update{alpha.load(), beta.load()};
    const int member = int(threadIdx.y), members = int(blockDim.y);
    const unsigned slot = blockIdx.x * blockDim.x + threadIdx.x;
    unsigned item = slot, strip = split(item, adding.slots_of_item);
    const int64_t in_strip = adding.parts.first_waiting + split(strip, adding.waiting);
    const int64_t line = product.first_line + int64_t(strip) * adding.parts.strip + in_strip;
    const bool is_inside = int(slot) < adding.slots && line < product.end_line;
    T *y = nullptr, old{};
    if (is_inside && member == 0 && update.changes_c()) {
        y = &VectorView<T>(product.y, item, product.lines)[line];
        if (update.reads_c()) old = *y;
    }

    wait_for_last_kernel();
    T sum[1] = {};
    const int count = is_inside && update.reads_factors() ? adding.parts.count : 0;
#pragma unroll 1
    for (int first = member; first < count; first += parts_in_flight * members) {
        T loaded[parts_in_flight] = {};
#pragma unroll
        for (int i = 0; i < parts_in_flight; i++) {
            const int part = first + i * members;
            if (part < count) loaded[i] = workspace[part * adding.slots + slot];
        }
#pragma unroll
        for (const T part : loaded)
            sum[0] = sum[0] + part;
    }
    sum_over_members(sum, member, members, int(blockDim.x));
    if (!adding.parts.count && update.reads_factors()) sum[0] = not_a_number<T>();
    if (y) *y = update(sum[0], old);
}

gpu_error add_parts(const gpu_queue &queue, const Product &product, Scalars scalars, Parts parts)
{
    constexpr int least_across = 8;
    const int slots_of_item = int(parts.strips(product)) * parts.waiting;
    const int slots = slots_of_item * int(product.batch_count);
    const int enough_threads = queue.multiprocessors * 1024;
    int members = 1;
    while (members * parts_in_flight < parts.count && members * slots < enough_threads &&
           2 * members * smaller(slots, least_across) <= threads)
        members *= 2;
    const Adding adding{parts, Divisor(slots_of_item), Divisor(parts.waiting), slots};
    return with_element_type(product.type, [&](auto element) {
        using T = decltype(element);
        const auto launcher =
            parts.count ? launch_dependent<Product, Adding, const T *, Scalar<T>, Scalar<T>>
                        : launch<Product, Adding, const T *, Scalar<T>, Scalar<T>>;
        return launcher(queue, add_parts_kernel<T>, unsigned(ceil_div(slots, threads / members)),
                        dim3(threads / members, members), threads * sizeof(T), product, adding,
                        static_cast<const T *>(queue.workspace), Scalar<T>(scalars.alpha),
                        Scalar<T>(scalars.beta));
    });
}

int64_t room_for_parts(const gpu_queue &queue, gpu_type type)
{
    return smaller<int64_t>(GPU_WORKSPACE_BYTES,
                            int64_t(queue.multiprocessors) * part_bytes_per_multiprocessor) /
           bytes_of(type);
}

Product some_items(const Product &product, int64_t first, int64_t count)
{
    Product some = product;
    some.batch_count = count;
    for (gpu_operand *operand : {&some.a, &some.x, &some.y}) {
        if (!operand->data) continue;
        const int64_t step =
            operand->indirect ? int64_t(sizeof(void *)) : operand->stride * bytes_of(product.type);
        operand->data = static_cast<char *>(operand->data) + first * step;
    }
    return some;
}
