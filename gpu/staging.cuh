// Moves a group of whole matrices between global and shared memory.
//
// A matrix keeps its address modulo 16. So however it is aligned, a dense one moves in chunks of
// 16 bytes, and only its two ends need narrower accesses.
#pragma once

#include "async_copy.cuh"
#include "element.cuh"
#include "index.cuh"

#include <algorithm>

constexpr int chunks_per_line = line_bytes / chunk_bytes;

// Up to this size, finding a matrix's chunks and ends costs more than the wide accesses save.
constexpr int most_elements_moved_singly = 40;

// Where one operand's matrices lie in shared memory, and who moves them. Lengths are in elements.
struct StagedLayout {
    int start;
    int step, stride;     // from column to column, and from item to item
    int size;             // of a matrix, without padding
    bool dense;           // Neither copy has gaps between its columns.
    bool joined;          // Neither has gaps between its items.
    bool whole_chunks;    // Each column of an aligned matrix is whole chunks.
    bool singly;          // Each thread of the block moves single elements.
    Divisor run{1};       // a column, or the whole matrix if it moves singly
    Divisor team_size{1}; // Otherwise one team of threads moves each matrix.
    int teams;
};

// Returns the least number from `least` up that leaves the same remainder as `like` when divided by
// the chunk length.
template <class T>
static int congruent(int least, int64_t like)
{
    return least + int((uint64_t(like) - uint64_t(least)) % chunk_length<T>);
}

// If `items_share_banks`, a warp reads the same element of several items at once.
template <class T>
static StagedLayout lay_out(const gpu_operand &operand, int rows, int cols, int shared_step,
                            bool items_share_banks)
{
    constexpr int chunk = chunk_length<T>;
    const int length = shared_step * cols;
    const int gap = items_share_banks && length * sizeof(T) % (line_bytes / 2) == 0 ? chunk : 0;
    StagedLayout layout{};
    layout.step = shared_step;
    layout.size = rows * cols;
    layout.dense = shared_step == rows && (operand.step == rows || cols == 1);
    layout.joined = layout.dense && !operand.indirect && operand.stride == layout.size && !gap;
    layout.whole_chunks = (rows | shared_step | operand.step) % chunk == 0;
    layout.singly = layout.dense && operand.indirect && layout.size <= most_elements_moved_singly;
    layout.run = Divisor(layout.singly ? layout.size : rows);
    // An odd stride spreads the items over the banks, but gaps slow down copies of whole chunks.
    if (layout.singly)
        layout.stride = chunk > 1 ? length | 1 : length;
    else if (operand.indirect)
        layout.stride = congruent<T>(length + std::max(chunk - 1, gap), 0);
    else if (operand.stride != 0)
        layout.stride = congruent<T>(length + gap, operand.stride);
    return layout;
}

// Describes a matrix that stays in global memory and is only prefetched.
static inline StagedLayout lay_out_in_place(const gpu_operand &operand, int rows, int cols)
{
    StagedLayout layout{};
    layout.size = rows * cols;
    layout.dense = operand.step == rows;
    layout.run = Divisor(rows);
    return layout;
}

// Returns the bytes of shared memory that `items` matrices take, rounded up to whole cache lines.
template <class T>
static int staged_bytes(const StagedLayout &layout, int cols, int items)
{
    const int length = (items - 1) * layout.stride + layout.step * cols + chunk_length<T> - 1;
    return int(ceil_div(length * int64_t(sizeof(T)), line_bytes)) * line_bytes;
}

// Chooses how many threads copy each matrix together. Small teams spend less time on finding
// addresses, but a team should be wide enough to cover a cache line.
template <class T>
static void form_teams(StagedLayout &layout, int items, int threads)
{
    int team_size = 1;
    if (items == 1 || layout.joined || layout.stride == 0) team_size = threads;
    while (2 * team_size * items <= threads ||
           (team_size < chunks_per_line && 2 * team_size * chunk_length<T> <= layout.size))
        team_size *= 2;
    layout.team_size = Divisor(team_size);
    layout.teams = threads / team_size;
}

// One operand's share of a block's group of items.
template <class T>
struct StagedOperand {
    static constexpr int chunk = chunk_length<T>;
    using Chunk = Pack<T>;

    const gpu_operand &operand;
    const StagedLayout &layout;
    int64_t first_item;
    int items;
    T **pointers; // in shared memory, if the operand is indirect

    static DEVICE unsigned place_in_chunk(const T *address)
    {
        return unsigned(uintptr_t(address)) / unsigned(sizeof(T)) % chunk;
    }

    DEVICE T *in_global(unsigned item) const
    {
        if (operand.indirect) return pointers[item];
        return static_cast<T *>(operand.data) + (first_item + item) * operand.stride;
    }

    DEVICE T *in_shared(unsigned item) const
    {
        // The strides in shared and in global memory are equal modulo 16 bytes, so the alignment of
        // the first item decides for all.
        const unsigned shift =
            layout.singly ? 0 : place_in_chunk(operand.indirect ? pointers[item] : in_global(0));
        return shared_memory<T>() + (layout.start + item * layout.stride + shift);
    }

    template <class Move>
    DEVICE void move_run(T *shared, T *global, unsigned length, unsigned member, Move move) const
    {
        const unsigned team_size = layout.team_size.divisor;
        const unsigned head = smaller((chunk - place_in_chunk(global)) % chunk, length);
        const unsigned chunks = (length - head) / chunk;
        Chunk *shared_chunks = reinterpret_cast<Chunk *>(shared + head);
        Chunk *global_chunks = reinterpret_cast<Chunk *>(global + head);
        // The team's threads are renumbered so that each warp starts at the start of a cache line.
        const unsigned rotation = unsigned(uintptr_t(global_chunks)) / chunk_bytes &
                                  (smaller<unsigned>(team_size, chunks_per_line) - 1);
#pragma unroll 1
        for (int i = int(member - rotation); i < int(chunks); i += int(team_size))
            if (i >= 0) move(shared_chunks + i, global_chunks + i);
        if constexpr (chunk > 1) {
#pragma unroll 1
            for (unsigned i = member; i < length - chunks * chunk; i += team_size) {
                const unsigned element = i < head ? i : i + chunks * chunk;
                move(shared + element, global + element);
            }
        }
    }

    template <class Piece, class Move>
    DEVICE void move_columns(T *shared, T *global, unsigned member, Move move) const
    {
        constexpr unsigned width = std::is_same_v<Piece, T> ? 1 : chunk;
#pragma unroll 1
        for (unsigned i = member * width; i < unsigned(layout.size);
             i += layout.team_size.divisor * width) {
            const unsigned col = layout.run.quotient(i), row = i - col * layout.run.divisor;
            move(reinterpret_cast<Piece *>(shared + (row + col * layout.step)),
                 reinterpret_cast<Piece *>(global + (row + col * operand.step)));
        }
    }

    template <class Move>
    DEVICE void move_singly(Move move) const
    {
#pragma unroll 2
        for (unsigned i = threadIdx.x; i < unsigned(items * layout.size); i += blockDim.x) {
            const unsigned item = layout.run.quotient(i), element = i - item * layout.size;
            move(shared_memory<T>() + (layout.start + item * layout.stride + element),
                 pointers[item] + element);
        }
    }

    // Calls `move(shared, global)` with pointers to chunks and to elements.
    template <class Move>
    DEVICE void for_each_piece(Move move) const
    {
        if (layout.singly) return move_singly(move);
        const int team = int(layout.team_size.quotient(threadIdx.x));
        const unsigned member = threadIdx.x - team * layout.team_size.divisor;
        const int matrices = layout.joined || layout.stride == 0 ? 1 : items;
        if (team >= layout.teams) return;
#pragma unroll 1
        for (int item = team; item < matrices; item += layout.teams) {
            T *global = in_global(item), *shared = in_shared(item);
            if (layout.dense)
                move_run(shared, global, layout.size * (layout.joined ? items : 1), member, move);
            else if (chunk > 1 && layout.whole_chunks && place_in_chunk(global) == 0)
                move_columns<Chunk>(shared, global, member, move);
            else
                move_columns<T>(shared, global, member, move);
        }
    }

    DEVICE void start_loading() const
    {
        for_each_piece(
            [](auto *shared, auto *global) { async_copy<sizeof *shared>(shared, global); });
    }

    DEVICE void prefetch() const
    {
        constexpr unsigned half_line = line_bytes / 2 / sizeof(T);
        const unsigned rows = layout.run.divisor;
        const unsigned spacing = layout.dense ? half_line : smaller(half_line, rows);
#pragma unroll 1
        for (int item = 0; item < items; item++) {
            const T *global = in_global(item);
#pragma unroll 1
            for (unsigned i = threadIdx.x * spacing; i < unsigned(layout.size);
                 i += blockDim.x * spacing) {
                const unsigned col = layout.run.quotient(i), row = i - col * rows;
                prefetch_to_l2(global + (row + col * operand.step));
            }
        }
    }

    DEVICE void store() const
    {
        for_each_piece([](auto *shared, auto *global) { *global = *shared; });
    }

    // This also prefetches the pointers of a later block into L2, so that that block waits for
    // memory once and not twice.
    DEVICE void start_loading_pointers(int items_ahead) const
    {
        T **array = static_cast<T **>(operand.data) + first_item;
#pragma unroll 1
        for (int item = int(threadIdx.x); item < items; item += int(blockDim.x)) {
            async_copy<sizeof(T *)>(pointers + item, array + item);
            if (items_ahead) prefetch_to_l2(array + item + items_ahead);
        }
    }
};
