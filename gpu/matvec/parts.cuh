// Sums that wait in the handle's workspace until a second kernel adds them, in a fixed order, and
// updates y. A line waits if several blocks share its terms, or if it would overwrite an element of
// x that another block needs.
#pragma once

#include "product.cuh"
#include "tuning.cuh"

// The lines are cut into strips. In each, `waiting` lines wait, from its line `first_waiting` on.
// The workspace holds one part of all the lines of all the items, and then the next part.
struct Parts {
    int count; // of each line; none if A or x is missing or not to be read
    int strip, waiting, first_waiting;

    int64_t strips(const Product &product) const
    {
        return ceil_div(product.end_line - product.first_line, strip);
    }
};

// For a kernel whose blocks sum whole lines. In place, the strip beside one needs the old values of
// the lines next to it, so those wait.
static inline Parts edges_of_strips(const Product &product, int strip)
{
    const Reach reach = product.whole_reach();
    const int waiting = product.is_in_place && strip < product.lines
                            ? int(smaller<int64_t>(reach.back + reach.ahead, strip))
                            : 0;
    return {1, strip, waiting, reach.back ? strip - waiting : 0};
}

// Unless there are no parts, this must follow the kernel that wrote them.
gpu_error add_parts(const gpu_queue &queue, const Product &product, Scalars scalars, Parts parts);

// How many sums may wait at once.
int64_t room_for_parts(const gpu_queue &queue, gpu_type type);
Product some_items(const Product &product, int64_t first, int64_t count);

// Of a grid's second and third side.
constexpr int most_blocks_on_short_side = 65535;

// Calls run(window) for as many items, or lines of one item, at a time as a grid can hold and as
// have room for their parts.
template <class Run>
static gpu_error in_windows(const gpu_queue &queue, const Product &product, Parts parts,
                            int64_t most_items, Run run)
{
    const int64_t strips = parts.strips(product);
    const int64_t room =
        parts.waiting ? room_for_parts(queue, product.type) / larger(parts.count, 1) / parts.waiting
                      : INT32_MAX;
    if (strips <= room && product.batch_count == 1) return run(product);
    const int64_t items_at_once = smaller(larger<int64_t>(room / strips, 1), most_items);
    const int64_t windows = ceil_div(strips, room);
    // In place, a line must be computed before the elements of x that it needs are overwritten.
    const bool goes_backwards = product.whole_reach().back > 0;
    gpu_error error = nullptr;
    for (int64_t item = 0; item < product.batch_count && !error; item += items_at_once) {
        Product window =
            some_items(product, item, smaller(items_at_once, product.batch_count - item));
        for (int64_t i = 0; i < windows && !error; i++) {
            window.first_line = (goes_backwards ? windows - 1 - i : i) * room * parts.strip;
            window.end_line = smaller(window.first_line + room * parts.strip, product.lines);
            error = run(window);
        }
    }
    return error;
}

// Adds up the sums of the `members` threads that have the same lines, into those of member 0.
// Member i + 1 is `spacing` threads after member i. Every thread of the block must call this.
template <class T, int count>
DEVICE void sum_over_members(T (&sums)[count], int member, int members, int spacing)
{
    const int threads = int(blockDim.x * blockDim.y);
    T *const own = shared_memory<T>() + (threadIdx.y * blockDim.x + threadIdx.x);
#pragma unroll 1
    while (members > 1) {
        const int half = (members + 1) / 2;
        if (member >= half && member < members) {
#pragma unroll
            for (int i = 0; i < count; i++)
                own[i * threads] = sums[i];
        }
        sync_block();
        if (member < members - half) {
#pragma unroll
            for (int i = 0; i < count; i++)
                sums[i] = sums[i] + own[i * threads + half * spacing];
        }
        members = half;
    }
}
