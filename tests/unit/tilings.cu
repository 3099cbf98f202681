// Every tiled gemm kernel, in every shape of block, on seeded random products. The choice among
// them depends on the card, so the suites reach only some on any one device.
#include "gpu/emu/emu.h"
#include "gpu/gemm/remembered.cuh"

#include <complex>
#include <random>
#include <vector>

// cmocka's macros must come after the standard headers.
#include <csetjmp>
#include <cstdarg>
extern "C" {
#include <cmocka.h>
}

namespace
{

std::mt19937 generator(1);
gpu_queue queue;

int between(int least, int most)
{
    return least + int(generator() % (most - least + 1));
}

// A batch of matrices of small whole numbers, so that every sum is exact.
template <class T>
struct Matrices {
    std::vector<T> values;
    gpu_operand operand{};
    int offset = between(0, 3);
    T *memory;

    Matrices(int64_t rows, int64_t cols, int64_t items, gpu_op op)
    {
        if (op != GPU_OP_N) std::swap(rows, cols);
        const int64_t step = rows + between(0, 1) * between(1, 5);
        values.resize(offset + step * cols * items);
        for (T &value : values)
            value = make_element<T>(RealOf<T>(between(1, 4)), RealOf<T>(between(-3, 3)));
        memory = static_cast<T *>(emu_alloc(values.size() * sizeof(T)));
        emu_copy(memory, values.data(), values.size() * sizeof(T), nullptr);
        emu_device_wait();
        operand = {memory + offset, false, step, step * cols, op};
    }
    Matrices(const Matrices &) = delete;
    Matrices &operator=(const Matrices &) = delete;

    ~Matrices()
    {
        emu_free(memory);
    }

    T &at(int64_t item, int64_t row, int64_t col)
    {
        if (operand.op != GPU_OP_N) std::swap(row, col);
        return values[offset + item * operand.stride + row + col * operand.step];
    }

    std::complex<double> after_op(int64_t item, int64_t row, int64_t col)
    {
        const T value = at(item, row, col);
        if constexpr (is_complex<T>)
            return {value.re, operand.op == GPU_OP_C ? -value.im : value.im};
        else
            return value;
    }
};

template <class T>
void check_product(gpu_type type, const TiledKernel &kernel, BlockShape shape)
{
    gpu_gemm_args args{};
    args.type = type;
    args.batch_count = between(1, 2);
    args.m = between(1, shape.warps_down * kernel.rows * 3 / 2);
    args.n = between(1, shape.warps_across * kernel.cols * 3 / 2);
    if (between(0, 1)) std::swap(args.m, args.n);
    args.k = between(1, 90);
    args.alpha = {nullptr, 2, 0};
    args.beta = {nullptr, double(between(-1, 1)), 0};
    Matrices<T> a(args.m, args.k, args.batch_count, gpu_op(between(0, 2)));
    Matrices<T> b(args.k, args.n, args.batch_count, gpu_op(between(0, 2)));
    Matrices<T> c(args.m, args.n, args.batch_count, GPU_OP_N);
    args.a = a.operand;
    args.b = b.operand;
    args.c = c.operand;

    if (!kernel.is_pipelined) {
        shape.depth = 8 * between(1, 3);
        shape.stages = 3;
    }
    const Split split = split_into(args, between(1, 3), kernel.is_pipelined ? shape.depth : 8);
    assert_null(gemm_tiled(queue, args, {&kernel, shape, split, 0}));
    std::vector<T> got(c.values.size());
    emu_copy(got.data(), c.memory, got.size() * sizeof(T), nullptr);
    emu_device_wait();

    for (int64_t item = 0; item < args.batch_count; item++) {
        for (int64_t index = 0; index < args.m * args.n; index++) {
            const int64_t row = index % args.m, col = index / args.m;
            std::complex<double> sum = args.beta.re * c.after_op(item, row, col);
            for (int64_t term = 0; term < args.k; term++)
                sum += args.alpha.re * a.after_op(item, row, term) * b.after_op(item, term, col);
            c.at(item, row, col) = make_element<T>(RealOf<T>(sum.real()), RealOf<T>(sum.imag()));
        }
    }
    for (size_t i = 0; i < got.size(); i++) {
        if constexpr (is_complex<T>)
            assert_true(got[i].re == c.values[i].re && got[i].im == c.values[i].im);
        else
            assert_true(got[i] == c.values[i]);
    }
}

void every_kernel_is_right_in_every_shape(void **)
{
    for (const gpu_type type : {GPU_S, GPU_D, GPU_C, GPU_Z})
        for (const TiledKernel &kernel : tiled_kernels(type))
            for (const BlockShape shape : kernel.shapes)
                for (int round = 0; round < (kernel.is_pipelined ? 6 : 3); round++)
                    with_element_type(type, [&](auto element) {
                        check_product<decltype(element)>(type, kernel, shape);
                    });
}

int64_t any_size(int bits)
{
    return between(1, 1 << between(0, bits));
}

void some_tiling_fits_every_product_on_every_card(void **)
{
    for (int round = 0; round < 20000; round++) {
        gpu_queue card{};
        card.multiprocessors = between(1, 200);
        card.fast_doubles = between(0, 1);
        card.max_shared_bytes = between(0, 1) ? shared_bytes_of_any_card : 227 << 10;
        gpu_gemm_args args{};
        args.type = gpu_type(between(0, 3));
        args.m = any_size(20);
        args.n = any_size(20);
        args.k = any_size(30);
        args.batch_count = any_size(10);
        args.a = {nullptr, false, larger(args.m, args.k), 0, gpu_op(between(0, 2))};
        args.b = {nullptr, false, larger(args.n, args.k), 0, gpu_op(between(0, 2))};

        const Tiling tiling = choose_tiling(card, args);
        assert_non_null(tiling.kernel);
        assert_int_equal(tiling.kernel->uses_tensor_cores, card.fast_doubles);
        assert_true(size_t(tiled_shared_bytes(args, *tiling.kernel, tiling.shape,
                                              tiling.split.length)) <= card.max_shared_bytes);
        const int64_t parts = tiling.split.parts.divisor;
        assert_true(parts * tiling.split.length >= args.k &&
                    (parts - 1) * tiling.split.length < args.k);
        if (parts > 1)
            assert_true(args.m * args.n * args.batch_count * parts * bytes_of(args.type) <=
                        GPU_WORKSPACE_BYTES);
    }
}

// Each call differs from the last in one argument.
void a_recalled_tiling_is_the_one_that_would_be_chosen(void **)
{
    gpu_gemm_args args{};
    args.m = args.n = args.k = args.batch_count = 1;
    for (int round = 0; round < 20000; round++) {
        int64_t *const sizes[] = {&args.m, &args.n, &args.k, &args.a.step, &args.b.step};
        const int which = between(0, 9);
        if (which < 5) *sizes[which] = 5 << 2 * between(0, 3);
        if (which == 5) args.batch_count = between(1, 3);
        if (which == 6) args.type = gpu_type(between(0, 3));
        if (which == 7) args.a.op = gpu_op(between(0, 2));
        if (which == 8) args.b.op = gpu_op(between(0, 2));
        if (which == 9) args.beta.re = between(0, 1);
        const Tiling recalled = recall_tiling(queue, args), chosen = choose_tiling(queue, args);
        assert_ptr_equal(recalled.kernel, chosen.kernel);
        assert_true(recalled.microseconds == chosen.microseconds);
    }
}

} // namespace

int main()
{
    if (gpu_open(&queue)) return 1;
    const CMUnitTest tests[] = {
        cmocka_unit_test(every_kernel_is_right_in_every_shape),
        cmocka_unit_test(some_tiling_fits_every_product_on_every_card),
        cmocka_unit_test(a_recalled_tiling_is_the_one_that_would_be_chosen),
    };
    const int failures = cmocka_run_group_tests(tests, nullptr, nullptr);
    gpu_close(&queue);
    return failures;
}
