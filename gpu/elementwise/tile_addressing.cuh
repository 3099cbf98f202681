// Moves a tile of a batch of matrices between global and shared memory, in either orientation.
//
// Threads are numbered through the whole tile, so even narrow matrices and tiny items keep every
// lane busy. With 4-byte elements the address arithmetic can become the limit. So every address is
// a linear function of a Place, and a thread moves a Pack of 16 bytes where the layout allows, and
// otherwise a LoneElement. The code calls either a Unit.
#pragma once

#include "gpu/async_copy.cuh"
#include "gpu/hardware_streaming.cuh"
#include "grid.cuh"
#include "plan.cuh"

enum class TileKind {
    plain,   // part or all of one item
    batched, // several whole items
};

// A tile's share of one dimension.
struct Span {
    int64_t start;
    Extent extent;

    DEVICE Span(const Cut &cut, int64_t index) : start(index * cut.whole.count), extent(cut.whole)
    {
        if (index + 1 == cut.tiles) extent = cut.last;
    }
};

// A tile's rows and columns are those of the output, even for a transposed input.
struct Tile {
    Span rows, cols, items;
    Reciprocal per_item_byte;

    // The length and number of the columns that an operand stores.
    DEVICE Extent stored_rows(gpu_op op) const
    {
        return op == GPU_OP_N ? rows.extent : cols.extent;
    }

    DEVICE unsigned stored_cols(gpu_op op) const
    {
        return op == GPU_OP_N ? cols.extent.count : rows.extent.count;
    }
};

template <int inputs>
DEVICE Tile find_tile(const TilePlan<inputs> &plan, TileIndex index)
{
    return {Span(plan.rows, index.row), Span(plan.cols, index.col), Span(plan.items, index.item),
            plan.per_item_byte};
}

// The start of a Unit, in the order in which some operand stores the tile.
struct Place {
    unsigned byte;   // its offset if the tile had no gaps
    unsigned column; // counted through all items
    unsigned item;
};

template <class T, class Unit, TileKind kind, class Visit>
DEVICE void for_each_place(const Tile &tile, gpu_op op, Visit visit)
{
    constexpr bool batched = kind == TileKind::batched;
    const Reciprocal per_column_byte = tile.stored_rows(op).per_byte;
    const unsigned items = batched ? tile.items.extent.count : 1;
    const int bytes = int(sizeof(T) * tile.rows.extent.count * tile.cols.extent.count * items);
    constexpr int unit = sizeof(Unit);
#pragma unroll(Unit::size > 1 ? 1 : 4)
    for (int byte = int(threadIdx.x) * unit; byte < bytes; byte += tile_threads * unit)
        visit(Place{unsigned(byte), per_column_byte.times(byte),
                    batched ? tile.per_item_byte.times(byte) : 0});
}

// Returns the address of an item's corner, moved back by the columns of the tile's earlier items. A
// Place counts columns through all items, so its offset can then simply be added.
template <class T>
DEVICE uintptr_t corner_address(const gpu_operand &operand, const Tile &tile, unsigned item)
{
    const bool as_is = operand.op == GPU_OP_N;
    const uintptr_t row = as_is ? tile.rows.start : tile.cols.start;
    const uintptr_t col = as_is ? tile.cols.start : tile.rows.start;
    const uintptr_t offset = row + (col - item * tile.stored_cols(operand.op)) * operand.step;
    return item_address<T>(operand, tile.items.start + item) + offset * sizeof(T);
}

// An operand's tile in global memory.
template <class T, TileKind kind>
struct GlobalTile {
    const uintptr_t *corners; // one per item
    uintptr_t first_corner;
    uintptr_t gap; // bytes between the end of a column and the next; may wrap

    DEVICE GlobalTile(const uintptr_t *item_corners, int64_t step, Extent rows)
        : corners(item_corners), first_corner(*item_corners),
          gap((uintptr_t(step) - rows.count) * sizeof(T))
    {
    }

    DEVICE T *at(Place place) const
    {
        const uintptr_t corner = kind == TileKind::batched ? corners[place.item] : first_corner;
        return global_pointer<T>(corner + place.byte + place.column * gap);
    }

    // The alignment is tested here, because the host cannot see the addresses in a pointer array.
    template <class Unit>
    DEVICE void store(Place place, Unit unit) const
    {
        T *const to = at(place);
        if constexpr (Unit::size > 1)
            if (Pack<T>::can_start_at(to))
                return store_undivided(reinterpret_cast<Unit *>(to), unit);
#pragma unroll
        for (int e = 0; e < Unit::size; e++)
            to[e] = unit.element[e];
    }
};

// An input's tile in shared memory, in the input's orientation.
template <class T>
struct StagedTile {
    unsigned start;
    gpu_op op;
    unsigned gap = 0;                                    // by the input's own places
    unsigned per_byte = 1, per_column = 0, per_item = 0; // by the output's; these wrap

    DEVICE StagedTile(unsigned start_byte, gpu_op input_op, const Tile &tile)
        : start(start_byte), op(input_op)
    {
        if (op == GPU_OP_N) return;
        // Element (row, col) of an item is staged at (item * rows + row) * pitch + col.
        const unsigned rows = tile.rows.extent.count, cols = tile.cols.extent.count;
        const unsigned pitch = transposed_pitch(cols), size = sizeof(T);
        gap = (pitch - cols) * size;
        per_byte = pitch;
        per_column = (1 - rows * pitch) * size;
        per_item = (rows * pitch - cols) * size;
    }

    DEVICE T *slot(Place of_input) const
    {
        return at_offset(start + of_input.byte + of_input.column * gap);
    }

    template <class Unit>
    DEVICE Unit at(Place of_output) const
    {
        const unsigned offset = start + of_output.byte * per_byte + of_output.column * per_column +
                                of_output.item * per_item;
        if (Unit::size > 1 && op == GPU_OP_N) return *reinterpret_cast<Unit *>(at_offset(offset));
        Unit unit;
#pragma unroll
        for (int e = 0; e < Unit::size; e++)
            unit.element[e] =
                conjugate_if(op == GPU_OP_C, *at_offset(offset + e * sizeof(T) * per_byte));
        return unit;
    }

    DEVICE static T *at_offset(unsigned offset)
    {
        return reinterpret_cast<T *>(shared_memory<char>() + offset);
    }
};

// Starts the copy; wait_for_staging() completes it. A transposed input's padded columns cannot take
// packs.
template <class Unit, class T, TileKind kind>
DEVICE void stage_tile(const GlobalTile<T, kind> &input, const Tile &tile,
                       const StagedTile<T> &staged)
{
    if (Unit::size > 1 && staged.op == GPU_OP_N) {
        for_each_place<T, Unit, kind>(tile, GPU_OP_N, [&](Place place) {
            T *const to = staged.slot(place), *const from = input.at(place);
            if (Pack<T>::can_start_at(from)) return async_copy<sizeof(Unit)>(to, from);
#pragma unroll 1
            for (int e = 0; e < Unit::size; e++)
                async_copy<sizeof(T)>(to + e, from + e);
        });
    } else {
        for_each_place<T, LoneElement<T>, kind>(tile, staged.op, [&](Place place) {
            async_copy<sizeof(T)>(staged.slot(place), input.at(place));
        });
    }
}
