// Any solve as one with a lower triangle, whose rows are numbered in the order of their solution.
#pragma once

#include "gpu/generated/triangular.h"
#include "gpu/hardware_streaming.cuh"
#include "gpu/stored.cuh"

// What a row's or a column's number adds to an address, in bytes. The sums wrap around, so the
// number may lie outside the matrix.
struct Axis {
    uint64_t step, curve;

    HOST_DEVICE uint64_t offset(int64_t index) const
    {
        return index * step + curve * (uint64_t(index) * (index + 1) / 2);
    }
};

template <class T>
struct System {
    gpu_operand a, x;
    int64_t items, n;
    int64_t band; // diagonals below the main one
    uint64_t origin;
    Axis down, across;
    bool is_backwards, has_contiguous_rows, has_unit_diagonal;
    // The conjugate of x solves the system with the transpose and the conjugate right side, so the
    // matrix itself is never conjugated.
    bool is_conjugate;

    explicit System(const gpu_triangular_args &args)
        : a(args.a), x(args.x), items(args.batch_count), n(args.n),
          is_backwards(args.structure.is_upper == (args.a.op == GPU_OP_N)),
          has_contiguous_rows(args.a.op != GPU_OP_N),
          has_unit_diagonal(args.structure.has_unit_diagonal), is_conjugate(args.a.op == GPU_OP_C)
    {
        const Stored<> stored = stored_as(args.structure, args.a.step);
        const int64_t first = is_backwards ? n - 1 : 0, direction = is_backwards ? -1 : 1;
        const int64_t second = n > 1 ? first + direction : first;
        const Axis within{direction * sizeof(T), 0};
        const Axis between{(stored.column(second) - stored.column(first) - stored.curve) *
                               sizeof(T),
                           stored.curve * sizeof(T)};
        band = larger(stored.below, stored.above);
        origin = (stored.column(first) + first) * sizeof(T);
        down = has_contiguous_rows ? between : within;
        across = has_contiguous_rows ? within : between;
    }
};

// The logarithm of the least power of two that reaches `wanted` or `most`.
static inline int log_of_lanes(int64_t wanted, int most)
{
    int log = 0;
    while ((1 << log) < smaller<int64_t>(wanted, most))
        log++;
    return log;
}

// One system of a batch.
template <class T>
struct Item {
    const System<T> &system;
    uintptr_t matrix;
    VectorView<T> vector;

    DEVICE Item(const System<T> &of_system, int64_t item)
        : system(of_system),
          matrix(reinterpret_cast<uintptr_t>(item_of<T>(system.a, item)) + system.origin),
          vector(system.x, item, system.n)
    {
    }

    DEVICE uintptr_t row_address(int64_t row) const
    {
        return matrix + system.down.offset(row);
    }

    DEVICE T diagonal(int64_t row) const
    {
        if (system.has_unit_diagonal || row >= system.n) return make_element<T>(1, 0);
        return *global_pointer<const T>(row_address(row) + system.across.offset(row));
    }

    DEVICE T load_x(int64_t row) const
    {
        return conjugate_if(system.is_conjugate, place_of(row));
    }

    DEVICE void store_x(int64_t row, T value) const
    {
        place_of(row) = conjugate_if(system.is_conjugate, value);
    }

    DEVICE T &place_of(int64_t row) const
    {
        return vector[system.is_backwards ? system.n - 1 - row : row];
    }
};
