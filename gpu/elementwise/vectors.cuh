// The elementwise kernel for vectors, and for batches of them. It has no set-up and no barrier: a
// thread starts all its loads at once, and then stores.
#pragma once

#include "gpu/hardware_streaming.cuh"
#include "gpu/index.cuh"
#include "operation.cuh"
#include "tuning.cuh"

#include <algorithm>

// Where the elements of a batch of vectors lie, in bytes. The arithmetic wraps around.
struct VectorOperand {
    const uintptr_t *pointers; // if not null, each item's is added to its addresses
    uintptr_t start, step, stride;

    DEVICE uintptr_t item_start(unsigned item) const
    {
        return start + item * stride + (pointers ? pointers[item] : 0);
    }
};

template <class Operation>
struct VectorBatch {
    using T = typename Operation::Element;
    VectorOperand operands[Operation::operands]; // all zeros: never read
    bool conjugates[Operation::inputs];
    int64_t n, count, first_item;

    // `length` elements from `element` on, of `items` items from `item` on.
    VectorBatch part(int64_t item, int64_t items, int64_t element, int64_t length) const
    {
        VectorBatch part = *this;
        for (VectorOperand &x : part.operands) {
            if (x.pointers) x.pointers += item;
            x.start += item * x.stride + element * x.step;
        }
        part.n = length;
        part.count = items;
        part.first_item += item;
        return part;
    }

    // Whether every operand that may be read or written passes a test.
    template <class Test>
    bool all_operands(Test test) const
    {
        return std::all_of(operands, operands + Operation::operands, [&](const VectorOperand &x) {
            return (!x.pointers && !x.start) || test(x);
        });
    }

    // Makes one vector of the batch, if its elements are evenly spaced.
    void merge_items()
    {
        if (Operation::varies_by_item) return;
        if (!all_operands([&](const VectorOperand &x) {
                return !x.pointers && (n == 1 || count == 1 || x.stride == n * x.step);
            }))
            return;
        for (VectorOperand &x : operands)
            if (n == 1 && count > 1) x.step = x.stride;
        n *= count;
        count = 1;
    }
};

// How a launch numbers its Units, which are Packs or lone elements.
struct Numbering {
    unsigned skipped; // the elements that would come before the first, from the start of its line
    Divisor units_per_item;
};

// A Unit of each operand.
template <int operands>
struct UnitPlace {
    uintptr_t address[operands];
    unsigned item, element;
    bool exists;
};

// With global_pointer in its place, nvcc 13.0 never finishes these kernels.
template <class Unit>
DEVICE Unit *unit_at(uintptr_t address)
{
    return reinterpret_cast<Unit *>(address); // NOLINT(performance-no-int-to-ptr)
}

template <class Unit, class Operation, int count>
DEVICE void update_units(const VectorBatch<Operation> &batch, const Operation &operation,
                         const UnitPlace<Operation::operands> (&places)[count])
{
    constexpr int inputs = Operation::inputs, outputs = Operation::outputs;
    const auto function = operation.prepare(batch.first_item + places[0].item);
    Unit in[count][inputs] = {}, out[count][outputs];
#pragma unroll
    for (int k = 0; k < count; k++)
#pragma unroll
        for (int i = 0; i < inputs; i++)
            if (function.reads(i) && places[k].exists)
                in[k][i] = *unit_at<const Unit>(places[k].address[i]);
#pragma unroll
    for (int k = 0; k < count; k++) {
#pragma unroll
        for (int i = 0; i < inputs; i++)
#pragma unroll
            for (auto &element : in[k][i].element)
                element = conjugate_if(batch.conjugates[i], element);
        if (Operation::varies_by_item && places[k].item != places[0].item)
            apply_to_units(operation.prepare(batch.first_item + places[k].item), in[k], out[k]);
        else
            apply_to_units(function, in[k], out[k]);
    }
#pragma unroll
    for (int k = 0; k < count; k++) {
#pragma unroll
        for (int i = 0; i < outputs; i++) {
            Unit *const to = unit_at<Unit>(places[k].address[Operation::operands - outputs + i]);
            if (!places[k].exists) continue;
            if constexpr (sizeof(Unit) == chunk_bytes)
                store_undivided(to, out[k][i]);
            else
                *to = out[k][i];
        }
    }
}

// For a Pack that hangs over an end of its vector, or whose item is not aligned.
template <class Operation>
DEVICE void update_by_elements(const VectorBatch<Operation> &batch, const Operation &operation,
                               const UnitPlace<Operation::operands> &pack)
{
    using T = typename Operation::Element;
    UnitPlace<Operation::operands> places[Pack<T>::size];
#pragma unroll
    for (int e = 0; e < Pack<T>::size; e++) {
        places[e] = pack;
        places[e].exists = pack.exists && pack.element + e < unsigned(batch.n);
#pragma unroll
        for (uintptr_t &address : places[e].address)
            address += e * sizeof(T);
    }
    update_units<LoneElement<T>>(batch, operation, places);
}

// A thread takes `count` Units, a block's width apart. They are numbered through the whole batch,
// so short items keep every lane busy.
template <class Operation, class Unit, bool batched, int count>
static __global__ void __launch_bounds__(vector_threads)
    elementwise_vectors(VectorBatch<Operation> batch, Numbering numbering, Operation operation)
{
    using T = typename Operation::Element;
    constexpr bool packed = Unit::size > 1;
    const auto n = unsigned(batch.n), items = unsigned(batch.count);
    UnitPlace<Operation::operands> places[count];
    bool are_whole = true;
#pragma unroll
    for (int k = 0; k < count; k++) {
        UnitPlace<Operation::operands> &place = places[k];
        unsigned unit = (blockIdx.x * count + k) * vector_threads + threadIdx.x, item = 0;
        if (batched) {
            item = unit;
            unit = split(item, numbering.units_per_item);
        }
        place.item = batched ? smaller(item, items - 1) : 0;
        place.element = unit * Unit::size - (batched ? 0 : numbering.skipped);
        place.exists = batched ? item < items : packed || place.element < n;
        are_whole &= place.element < n && n - place.element >= Unit::size;
#pragma unroll
        for (int i = 0; i < Operation::operands; i++) {
            const VectorOperand &x = batch.operands[i];
            place.address[i] = (batched ? x.item_start(place.item) : x.start) +
                               (packed ? int(place.element) * sizeof(T) : place.element * x.step);
            if (batched) are_whole &= place.address[i] % sizeof(Unit) == 0;
        }
    }
    if constexpr (packed) {
        if (!are_whole) {
#pragma unroll
            for (int k = 0; k < count; k++)
                update_by_elements(batch, operation, places[k]);
            return;
        }
    }
    update_units<Unit>(batch, operation, places);
}

template <class Unit, bool batched, class Operation>
static gpu_error launch_units(gpu_queue &queue, const VectorBatch<Operation> &batch,
                              const Operation &operation)
{
    using T = typename Operation::Element;
    // Warps then write whole lines, and Packs are aligned even if the vector is not.
    const VectorOperand &output = batch.operands[Operation::operands - 1];
    const bool skips = !batched && output.step == sizeof(T);
    const unsigned skipped = skips ? output.start % line_bytes / sizeof(T) : 0;
    const int64_t per_item = ceil_div(batch.n + skipped, Unit::size);
    const int64_t units = per_item * batch.count;
    const auto launch_with = [&](auto count) {
        return launch(queue, elementwise_vectors<Operation, Unit, batched, count.value>,
                      unsigned(ceil_div(units, vector_threads * count.value)), vector_threads, 0,
                      batch, Numbering{skipped, Divisor(batched ? per_item : 1)}, operation);
    };
    // Where elements lie far apart, each brings a sector with it, so one is enough for a thread.
    if constexpr (!batched && Unit::size == 1)
        if (!batch.all_operands([](const VectorOperand &x) {
                return std::abs(intptr_t(x.step)) < intptr_t(3 * sizeof(T));
            }))
            return launch_with(std::integral_constant<int, 1>{});
    return launch_with(
        std::integral_constant<int, units_per_thread(sizeof(Unit), Operation::inputs, batched)>{});
}

// The batch has few enough elements for 32-bit numbers.
template <class Operation>
static gpu_error launch_vectors(gpu_queue &queue, const VectorBatch<Operation> &batch,
                                const Operation &operation)
{
    using T = typename Operation::Element;
    using Packed = std::conditional_t<(Pack<T>::size > 1), Pack<T>, LoneElement<T>>;
    const uintptr_t output_start = batch.operands[Operation::operands - 1].start;
    if (batch.count == 1 &&
        batch.all_operands([](const VectorOperand &x) { return !x.pointers; })) {
        const bool is_flat = batch.all_operands([&](const VectorOperand &x) {
            return x.step == sizeof(T) && (x.start - output_start) % chunk_bytes == 0;
        });
        queue.kernel = is_flat ? "flat" : "vector";
        return is_flat ? launch_units<Packed, false>(queue, batch, operation)
                       : launch_units<LoneElement<T>, false>(queue, batch, operation);
    }
    queue.kernel = "vectors";
    // The host cannot see the addresses in a pointer array, so the kernel tests them again.
    if (batch.n % Pack<T>::size == 0 && batch.all_operands([](const VectorOperand &x) {
            return x.step == sizeof(T) && (x.start | x.stride) % chunk_bytes == 0;
        }))
        return launch_units<Packed, true>(queue, batch, operation);
    return launch_units<LoneElement<T>, true>(queue, batch, operation);
}

template <class Operation>
static gpu_error run_vectors(gpu_queue &queue, VectorBatch<Operation> batch,
                             const Operation &operation)
{
    constexpr int64_t most_elements = 1 << 30; // of a launch
    batch.merge_items();
    const int64_t length = smaller(batch.n, most_elements), items = most_elements / length;
    gpu_error error = nullptr;
    for (int64_t item = 0; item < batch.count && !error; item += items)
        for (int64_t element = 0; element < batch.n && !error; element += length)
            error = launch_vectors(queue,
                                   batch.part(item, smaller(items, batch.count - item), element,
                                              smaller(length, batch.n - element)),
                                   operation);
    return error;
}

// An operand's elements from `first` on, `step` apart, in items that are `stride` apart.
template <class T>
static VectorOperand vector_operand(const gpu_operand &x, int64_t first, int64_t step,
                                    int64_t stride)
{
    if (!x.data) return {};
    const uintptr_t start = first * sizeof(T);
    if (x.indirect) return {static_cast<const uintptr_t *>(x.data), start, step * sizeof(T), 0};
    return {nullptr, reinterpret_cast<uintptr_t>(x.data) + start, step * sizeof(T),
            stride * sizeof(T)};
}

// The vectors of a routine of level 1, whose increments may have any signs.
template <class Operation>
static VectorBatch<Operation> batch_of(int64_t n, int64_t batch_count,
                                       const gpu_operand (&operands)[Operation::operands])
{
    // The same elements meet if all vectors are turned round, and so the last runs forwards.
    const bool turns = operands[Operation::operands - 1].step < 0;
    VectorBatch<Operation> batch{{}, {}, n, batch_count, 0};
    for (int i = 0; i < Operation::operands; i++) {
        const gpu_operand &x = operands[i];
        const int64_t step = n == 1 ? 1 : turns ? -x.step : x.step;
        batch.operands[i] =
            vector_operand<typename Operation::Element>(x, first_element(n, step), step, x.stride);
    }
    return batch;
}

template <class Operation>
static gpu_error run_on_vectors(gpu_queue &queue, int64_t n, int64_t batch_count,
                                const gpu_operand (&operands)[Operation::operands],
                                const Operation &operation)
{
    return run_vectors(queue, batch_of<Operation>(n, batch_count, operands), operation);
}
