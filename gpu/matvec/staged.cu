// A matrix with short columns times a vector. A block copies a group of whole items, or the columns
// that a strip of one item's lines needs, into shared memory. Each thread then sums whole lines.
#include "gpu/staging.cuh"
#include "parts.cuh"

namespace
{

constexpr int most_threads = 256;

struct Plan {
    StagedLayout a, x, y;
    Stored<unsigned> in_shared; // Its offsets wrap around, but their differences are right.
    int stored_rows;            // of the rectangle that holds A; packed, it has one column
    Parts parts;
    WideDivisor strips{1};
    Divisor narrow_strips{1}, lines{1}; // of a strip
    int items_per_block, items_ahead;
    int pointers_start, shared_bytes;
    // Threads start their sums at different terms if they would otherwise share banks.
    unsigned row_rotation, column_rotation;
};

// The indexes from `first` on that a block needs of a vector, or of the columns of A.
struct Range {
    int64_t first;
    int count;
};

// A line's terms in one of the two sums. Indexes count from the block's first line and term.
struct Sweep {
    int first_term, end_term; // of the first line, before they are cut to those that exist
    int start;                // where the first line would have the first term
};

} // namespace

HOST_DEVICE Range range_of(int64_t first_line, int64_t lines, Reach reach, int64_t length)
{
    const int64_t first = smaller(larger<int64_t>(first_line - reach.back, 0), length);
    return {first, int(smaller(first_line + lines + reach.ahead, length) - first)};
}

// A strip needs its own columns for their sums, and those of its terms for the sums of its rows.
HOST_DEVICE Reach reach_of_columns(const Product &product)
{
    if (!product.sums_rows) return {0, 0};
    return {larger<int64_t>(product.matrix.below, 0), larger<int64_t>(product.matrix.above, 0)};
}

// A vector is staged in the order of memory, whatever the sign of its increment.
HOST_DEVICE gpu_operand forwards(gpu_operand vector)
{
    vector.step = vector.step < 0 ? -vector.step : vector.step;
    return vector;
}

template <class T>
DEVICE void narrow_to(gpu_operand &operand, int64_t item, int64_t offset)
{
    operand.data = item_of<T>(operand, item) + offset;
    operand.indirect = false;
    operand.stride = 0;
}

// Adds the terms from `first` to `end`. `curve` is that of the way from one term to the next.
template <class T>
DEVICE void add_terms(T &sum, const T *a, int step, int curve, const T *x, int direction,
                      bool conjugate, int first, int end)
{
    a += first * step + curve * (first * (first + 1) / 2);
    x += first * direction;
    step += curve * (first + 1);
#pragma unroll 4
    for (int term = first; term < end; term++, a += step, step += curve, x += direction)
        add_product(sum, conjugate_if(conjugate, *a), *x);
}

template <class T>
static __global__ void __launch_bounds__(most_threads, 4)
    staged_lines_kernel(int64_t first_block, Product product, Plan plan, T *workspace,
                        Scalar<T> alpha, Scalar<T> beta)
{
    let_next_kernel_start();
    const Update<T> update{alpha.load(), beta.load()};
    if (!update.changes_c()) return;

    uint64_t group = first_block + blockIdx.x, strip;
    if (group >> 31) {
        strip = split(group, plan.strips);
    } else {
        auto rest = unsigned(group);
        strip = split(rest, plan.narrow_strips);
        group = rest;
    }
    const int64_t first_item = int64_t(group) * plan.items_per_block;
    const int items = int(smaller<int64_t>(product.batch_count - first_item, plan.items_per_block));
    const int64_t first_line = product.first_line + int64_t(strip) * plan.parts.strip;
    const int lines = int(smaller<int64_t>(product.end_line - first_line, plan.parts.strip));

    gpu_operand of_a = product.a, of_x = forwards(product.x), of_y = forwards(product.y);
    StagedLayout a_layout = plan.a, x_layout = plan.x, y_layout = plan.y;
    Range cols{0, 0}, terms{0, plan.x.size};
    if (lines < product.lines) {
        cols = range_of(first_line, lines, reach_of_columns(product), product.matrix.cols);
        terms = range_of(first_line, lines, product.whole_reach(), product.terms);
        const auto start = [](Range range, int64_t length, int64_t step) {
            return step < 0 ? (range.first + range.count - length) * step : range.first * step;
        };
        narrow_to<T>(of_a, first_item, cols.first * of_a.step);
        narrow_to<T>(of_x, first_item, start(terms, product.terms, product.x.step));
        narrow_to<T>(of_y, first_item, start({first_line, lines}, product.lines, product.y.step));
        a_layout.size = cols.count * plan.stored_rows;
        x_layout.size = terms.count;
        y_layout.size = lines;
    }
    T **pointers = reinterpret_cast<T **>(shared_memory<char>() + plan.pointers_start);
    const StagedOperand<T> a{of_a, a_layout, first_item, items, pointers};
    const StagedOperand<T> x{of_x, x_layout, first_item, items, pointers + items};
    const StagedOperand<T> y{of_y, y_layout, first_item, items, pointers + 2 * items};
    if (of_y.indirect) {
        const int64_t later_items = product.batch_count - first_item - items;
        const int ahead = plan.items_ahead <= later_items ? plan.items_ahead : 0;
        a.start_loading_pointers(ahead);
        x.start_loading_pointers(ahead);
        y.start_loading_pointers(ahead);
        wait_for_staging();
    }
    if (update.reads_factors()) {
        a.start_loading();
        x.start_loading();
    }
    if (update.reads_c()) y.start_loading();

    const auto offset_of = [&](int64_t row, int64_t col) {
        return int(plan.in_shared.column(unsigned(col)) + unsigned(row) -
                   unsigned(cols.first) * plan.a.step);
    };
    const auto sweep_of = [&](bool of_columns) {
        const Reach reach = product.reach(of_columns);
        const auto near = [&](int64_t term) {
            return int(larger<int64_t>(smaller<int64_t>(term - terms.first, terms.count), -lines));
        };
        return Sweep{near(first_line - reach.back), near(first_line + reach.ahead + 1),
                     of_columns ? offset_of(terms.first, first_line)
                                : offset_of(first_line, terms.first)};
    };
    const Sweep rows = sweep_of(false), columns = sweep_of(true);
    const int step = int(plan.in_shared.step), curve = plan.in_shared.curve;
    const int x_direction = product.x.step < 0 ? -1 : 1;
    const int own_term = int(first_line - terms.first);
    wait_for_staging();

#pragma unroll 1
    for (unsigned job = threadIdx.x; job < items * plan.lines.divisor; job += blockDim.x) {
        unsigned item = job;
        const int line = int(split(item, plan.lines));
        if (line >= lines) break;
        T sum{};
        if (update.reads_factors()) {
            const T *const matrix = a.in_shared(item);
            const T *const vector = x.in_shared(item) + (x_direction < 0 ? terms.count - 1 : 0);
            const T *const column =
                matrix + (columns.start + line * step + curve * (line * (line + 1) / 2));
            const auto add_sweep = [&](const Sweep &sweep, unsigned rotation, auto add) {
                const int first = larger(sweep.first_term + line, 0);
                const int end = smaller(sweep.end_term + line, terms.count);
                const int middle = smaller(first + int(line & rotation), end);
                add(middle, end);
                if (rotation) add(first, middle);
            };
            if (product.sums_rows)
                add_sweep(rows, plan.row_rotation, [&](int first, int end) {
                    add_terms(sum, matrix + (rows.start + line), step, curve, vector, x_direction,
                              false, first, end);
                });
            if (product.sums_columns)
                add_sweep(columns, plan.column_rotation, [&](int first, int end) {
                    add_terms(sum, column, 1, 0, vector, x_direction, product.conjugates_columns,
                              first, end);
                });
            if (product.diagonal != Diagonal::with_others)
                sum = sum + diagonal_term(product.diagonal, column + (own_term + line),
                                          vector[(own_term + line) * x_direction]);
        }
        const int place = product.y.step < 0 ? lines - 1 - line : line;
        const unsigned waiting = line - plan.parts.first_waiting;
        if (waiting < unsigned(plan.parts.waiting))
            workspace[(group * plan.strips.divisor + strip) * plan.parts.waiting + waiting] = sum;
        else
            y.in_global(item)[place * of_y.step] =
                update(sum, update.reads_c() ? y.in_shared(item)[place] : T{});
    }
}

static int64_t stored_rows(const gpu_structure &structure)
{
    return structure.storage == GPU_FULL   ? structure.rows
           : structure.storage == GPU_BAND ? structure.below + structure.above + 1
                                           : structure.rows * (structure.rows + 1) / 2;
}

// Places `items` whole items in shared memory, or a strip of one.
template <class T>
static Plan lay_out_block(const Product &product, int items, int strip)
{
    const bool is_whole = strip == product.lines;
    const auto most = [&](Reach reach, int64_t length) {
        return int(is_whole ? length : smaller(strip + reach.back + reach.ahead, length));
    };
    Plan plan{};
    int bytes = 0;
    const auto place = [&](gpu_operand operand, int rows, int cols) {
        if (!is_whole) operand = {nullptr, false, operand.step, 0, GPU_OP_N};
        StagedLayout layout = lay_out<T>(operand, rows, cols, rows, false);
        layout.start = bytes / int(sizeof(T));
        bytes += staged_bytes<T>(layout, cols, items);
        return layout;
    };
    plan.stored_rows = int(stored_rows(product.structure));
    const bool is_packed = product.structure.storage == GPU_PACKED;
    plan.a = place(product.a, plan.stored_rows,
                   is_packed ? 1 : most(reach_of_columns(product), product.matrix.cols));
    plan.x = place(forwards(product.x), 1, most(product.whole_reach(), product.terms));
    plan.y = place(forwards(product.y), 1, product.is_in_place ? 1 : strip);
    plan.pointers_start = bytes;
    plan.shared_bytes = bytes + (product.y.indirect ? 3 * items * int(sizeof(T *)) : 0);
    plan.items_per_block = items;
    plan.lines = Divisor(strip);

    const Stored<> stored = stored_as(product.structure, plan.stored_rows);
    plan.in_shared = {0, 0, 0, 0, unsigned(stored.origin), unsigned(stored.step), stored.curve};
    if (!is_packed && plan.stored_rows % KNOB("ROTATE", sizeof(T) == 16 ? 2 : 4) == 0) {
        // The lowest set bit tells how many threads would share a bank.
        plan.column_rotation =
            smaller<int>(plan.stored_rows & -plan.stored_rows, line_bytes / sizeof(T)) - 1;
        if (product.structure.storage == GPU_BAND) plan.row_rotation = plan.column_rotation;
    }

    // In place, the strip beside this one needs the old values of the lines next to it.
    const Reach reach = product.whole_reach();
    const int waiting = product.is_in_place && !is_whole
                            ? int(smaller<int64_t>(reach.back + reach.ahead, strip))
                            : 0;
    plan.parts = {1, strip, waiting, reach.back ? strip - waiting : 0};
    return plan;
}

template <class T>
static bool plan_staged(const gpu_queue &queue, const Product &product, Plan &plan)
{
    const gpu_structure &structure = product.structure;
    const int64_t most_bytes =
        smaller<int64_t>(KNOB("MOST_KB", 56) * 1024, int64_t(queue.max_shared_bytes) - 1024);
    const int64_t group_bytes = KNOB("GROUP_KB", 12) * 1024;
    const bool is_packed = structure.storage == GPU_PACKED;
    if (product.longest_sum() > KNOB("LONGEST", 160) || stored_rows(structure) > most_bytes) return false;
    const int64_t column_bytes = stored_rows(structure) * int64_t(sizeof(T));

    if (larger(product.lines, product.terms) < most_bytes) {
        const int64_t item_bytes = column_bytes * (is_packed ? 1 : structure.cols) +
                                   (product.lines + product.terms) * int64_t(sizeof(T)) +
                                   (product.y.indirect ? 3 * sizeof(T *) + 2 * chunk_bytes : 0);
        if (item_bytes <= smaller(most_bytes, KNOB("ITEM_KB", 34) * 1024)) {
            int items = int(smaller((group_bytes + item_bytes / 4) / item_bytes,
                                    ceil_div(product.batch_count, queue.multiprocessors)));
            // Groups of a multiple of 8 items start on a sector.
            items = items >= 16 ? items / 8 * 8 : larger(items, 1);
            plan = lay_out_block<T>(product, items, int(product.lines));
            plan.items_ahead = int((4 << 20) / item_bytes);
            return true;
        }
    }

    // Strips overlap by the columns that their rows reach into.
    const Reach overlap = reach_of_columns(product);
    const int64_t spare = overlap.back + overlap.ahead, bytes_per_line = column_bytes + 2 * sizeof(T);
    if (is_packed || (structure.storage == GPU_FULL && structure.symmetry != GPU_GENERAL) ||
        column_bytes > KNOB("COLUMN_BYTES", structure.storage == GPU_BAND ? 1100 : 256))
        return false;
    const int64_t room = (most_bytes - product.longest_sum() * int64_t(sizeof(T))) / bytes_per_line - spare;
    int64_t strip = smaller(group_bytes / bytes_per_line,
                            ceil_div(product.lines, queue.multiprocessors) * product.batch_count);
    strip = smaller(ceil_div(larger<int64_t>(larger(strip, KNOB("OVERLAP", 4) * spare), 1), warp_size) * warp_size, room / 8 * 8);
    if (strip < larger<int64_t>(spare * KNOB("LEAST_OVERLAP", 3) / 2, 8) || strip >= product.lines) return false;
    plan = lay_out_block<T>(product, 1, int(strip));
    return true;
}

template <class T>
static bool launch_staged(gpu_queue &queue, const Product &product, Scalars scalars,
                          gpu_error &error)
{
    Plan plan;
    if (!plan_staged<T>(queue, product, plan)) return false;
    const int64_t jobs = int64_t(plan.items_per_block) * plan.parts.strip;
    const int64_t wanted = std::clamp<int64_t>(plan.shared_bytes / KNOB("THREAD_BYTES", 128), warp_size, most_threads);
    const int threads =
        int(ceil_div(larger(ceil_div(jobs, ceil_div(jobs, wanted)), wanted / 2), warp_size)) *
        warp_size;
    for (StagedLayout *layout : {&plan.a, &plan.x, &plan.y})
        form_teams<T>(*layout, plan.items_per_block, threads);

    queue.kernel = plan.parts.strip == product.lines ? "staged_items" : "staged_strips";
    if (KNOB("TELL", 0)) { static char text[80]; snprintf(text, 80, "%s,i%d,s%d,t%d,k%d", queue.kernel, plan.items_per_block, plan.parts.strip, threads, plan.shared_bytes / 1024); queue.kernel = text; }
    error = in_windows(queue, product, plan.parts, [&](const Product &window) {
        const int64_t strips = plan.parts.strips(window);
        plan.strips = WideDivisor(strips);
        plan.narrow_strips = Divisor(unsigned(smaller<int64_t>(strips, int64_t(1) << 31)));
        const gpu_error failure = launch_blocks(
            queue, staged_lines_kernel<T>, ceil_div(window.batch_count, plan.items_per_block) * strips,
            threads, plan.shared_bytes, window, plan, static_cast<T *>(queue.workspace),
            Scalar<T>(scalars.alpha), Scalar<T>(scalars.beta));
        return failure || !plan.parts.waiting ? failure
                                              : add_parts(queue, window, scalars, plan.parts);
    });
    return true;
}

bool multiply_staged(gpu_queue &queue, const Product &product, Scalars scalars, gpu_error &error)
{
    return KNOB("STAGE", 1) && with_element_type(product.type, [&](auto element) {
        return launch_staged<decltype(element)>(queue, product, scalars, error);
    });
}
