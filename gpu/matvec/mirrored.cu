// A symmetric or Hermitian matrix times a vector, reading the stored triangle once. A block takes a
// square tile, and leaves one part for the tile's rows and another for its columns.
#include "gpu/hardware_streaming.cuh"
#include "parts.cuh"

namespace
{

constexpr int threads = 256, warps = threads / warp_size;

// A warp loads this many columns at once, and so many rows of each for every lane.
template <class T>
constexpr int cols_at_once = sizeof(T) == 16 ? 2 : 4;
template <class T>
constexpr int rows_per_lane = sizeof(T) == 4 ? 4 : 2;
template <class T>
constexpr int rows_at_once = rows_per_lane<T> * warp_size;

struct Tiling {
    int side, count; // of a tile, and of the tiles along the matrix
    Divisor of_item; // the tiles of the triangle
};

} // namespace

template <class T>
DEVICE T of_other_lane(T value, int mask)
{
    if constexpr (is_complex<T>)
        return {shuffle_xor(value.re, mask), shuffle_xor(value.im, mask)};
    else
        return shuffle_xor(value, mask);
}

// Returns the warp's total of sums[lane * count / warp_size]. While a lane has several sums, it
// gives half of them away at each step, which saves most of the shuffles.
template <class T, int count>
DEVICE T share_out_totals(T (&sums)[count], int lane)
{
    int mask = warp_size / 2;
#pragma unroll
    for (int half = count / 2; half > 0; half /= 2, mask /= 2) {
#pragma unroll
        for (int i = 0; i < half; i++) {
            const T low = sums[i], high = sums[i + half];
            sums[i] = (lane & mask ? high : low) + of_other_lane(lane & mask ? low : high, mask);
        }
    }
#pragma unroll
    for (; mask > 0; mask /= 2)
        sums[0] = sums[0] + of_other_lane(sums[0], mask);
    return sums[0];
}

template <class T>
static __global__ void __launch_bounds__(threads, 4)
    mirrored_kernel(Product product, Tiling tiling, T *workspace, Scalar<T> alpha)
{
    constexpr int cols = cols_at_once<T>, rows = rows_per_lane<T>, height = rows_at_once<T>;
    let_next_kernel_start();
    if (equals(alpha.load(), 0)) return;

    // The tiles of the triangle are numbered along the columns of the upper one.
    unsigned item = blockIdx.x;
    const int tile = int(split(item, tiling.of_item));
    int far = int(sqrtf(2 * float(tile) + 0.25F) - 0.5F);
    far += ((far + 1) * (far + 2) / 2 <= tile) - (far * (far + 1) / 2 > tile);
    const int near = tile - far * (far + 1) / 2;
    const bool is_upper = product.structure.is_upper;
    const int down = is_upper ? near : tiling.count - 1 - near;
    const int across = is_upper ? far : tiling.count - 1 - far;

    const int n = int(product.lines), lane = int(threadIdx.x) % warp_size;
    const int warp = int(threadIdx.x) / warp_size;
    const int below = int(product.matrix.below), above = int(product.matrix.above);
    const int first_col = across * tiling.side, end_col = smaller(first_col + tiling.side, n);
    const int end_row = smaller((down + 1) * tiling.side, n);
    const T *const a = global_pointer<T>(uintptr_t(item_of<T>(product.a, item)));
    const VectorView<const T> x(product.x, item, n);
    // A tile on the diagonal would give one line the same part twice, so there is a spare part.
    const auto part = [&](int index) { return workspace + (index * product.batch_count + item) * n; };
    T *const of_warps = shared_memory<T>(), *const of_cols = of_warps + warps * height - first_col;

#pragma unroll 1
    for (int top = down * tiling.side; top < end_row; top += height) {
        T row_sums[rows] = {}, x_of_rows[rows] = {};
#pragma unroll
        for (int i = 0; i < rows; i++)
            if (top + i * warp_size + lane < n) x_of_rows[i] = x[top + i * warp_size + lane];

#pragma unroll 1
        for (int left = first_col + warp * cols; left < end_col; left += warps * cols) {
            T elements[cols][rows] = {}, x_of_cols[cols] = {}, col_sums[cols] = {};
            int first[cols], length[cols]; // of the stored rows, from this lane's first
#pragma unroll
            for (int j = 0; j < cols; j++) {
                const int col = left + j, first_row = larger(col - above, 0);
                first[j] = first_row - top - lane;
                length[j] = col < n ? smaller(col + below + 1, n) - first_row : 0;
                const T *const column = a + product.matrix.column(col) + (top + lane);
#pragma unroll
                for (int i = 0; i < rows; i++)
                    if (unsigned(i * warp_size - first[j]) < unsigned(length[j]))
                        elements[j][i] = column[i * warp_size];
                if (col < n) x_of_cols[j] = x[col];
            }
#pragma unroll
            for (int j = 0; j < cols; j++) {
#pragma unroll
                for (int i = 0; i < rows; i++) {
                    if (unsigned(i * warp_size - first[j]) >= unsigned(length[j])) continue;
                    add_product(row_sums[i], elements[j][i], x_of_cols[j]);
                    add_product(col_sums[j],
                                conjugate_if(product.conjugates_columns, elements[j][i]),
                                x_of_rows[i]);
                }
            }
            const T total = share_out_totals(col_sums, lane);
            if (lane % (warp_size / cols) == 0) {
                T &sum = of_cols[left + lane / (warp_size / cols)];
                sum = top == down * tiling.side ? total : sum + total;
            }
        }

#pragma unroll
        for (int i = 0; i < rows; i++)
            of_warps[warp * height + i * warp_size + lane] = row_sums[i];
        sync_block();
        const int row = top + int(threadIdx.x);
        if (int(threadIdx.x) < height && row < n) {
            T sum{};
            if (down == across)
                sum = diagonal_term(product.diagonal, a + product.matrix.column(row) + row, x[row]);
#pragma unroll
            for (int other = 0; other < warps; other++)
                sum = sum + of_warps[other * height + threadIdx.x];
            part(across)[row] = sum;
        }
        if (top + height < end_row) sync_block();
    }
    for (int col = first_col + int(threadIdx.x); col < end_col; col += threads)
        part(down == across ? tiling.count : down)[col] = of_cols[col];
}

template <class T>
static bool launch_mirrored(gpu_queue &queue, const Product &product, Scalars scalars,
                            gpu_error &error)
{
    constexpr int height = rows_at_once<T>, longest_side = 2048;
    const int64_t n = product.lines, room = room_for_parts(queue, product.type);
    // Most tiles of a narrow band would be empty.
    if (product.whole_reach().back < n / KNOB("MIRROR_BAND", 8)) return false;
    const auto tiles_with = [&](int side) { return ceil_div(n, side) * (ceil_div(n, side) + 1) / 2; };
    int side = height * int(KNOB("SIDE", 1));
    if (n > room) return false;
    while ((ceil_div(n, side) + 1) * n > room ||
           (side < n && tiles_with(side) * product.batch_count >
                            int64_t(queue.multiprocessors) * KNOB("MIRROR_BLOCKS", 64))) {
        side += height;
        if (side > longest_side) return false;
    }

    const Tiling tiling{side, int(ceil_div(n, side)), Divisor(unsigned(tiles_with(side)))};
    const Parts parts{tiling.count + 1, int(n), int(n), 0};
    queue.kernel = "mirrored";
    error = in_windows(queue, product, parts, [&](const Product &window) {
        const gpu_error failure =
            launch(queue, mirrored_kernel<T>, unsigned(window.batch_count * tiles_with(side)),
                   threads, (warps * height + side) * sizeof(T), window, tiling,
                   static_cast<T *>(queue.workspace), Scalar<T>(scalars.alpha));
        return failure ? failure : add_parts(queue, window, scalars, parts);
    });
    return true;
}

bool multiply_mirrored(gpu_queue &queue, const Product &product, Scalars scalars, gpu_error &error)
{
    return KNOB("MIRROR", 1) && with_element_type(product.type, [&](auto element) {
        return launch_mirrored<decltype(element)>(queue, product, scalars, error);
    });
}
