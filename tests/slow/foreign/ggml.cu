// Runs ggml's CUDA operations, and compares them with its own loops for the CPU.
#include "driver.cuh"

#include "ggml-cuda/acc.cuh"
#include "ggml-cuda/arange.cuh"
#include "ggml-cuda/argsort.cuh"
#include "ggml-cuda/binbcast.cuh"
#include "ggml-cuda/clamp.cuh"
#include "ggml-cuda/concat.cuh"
#include "ggml-cuda/conv-transpose-1d.cuh"
#include "ggml-cuda/convert.cuh"
#include "ggml-cuda/cpy.cuh"
#include "ggml-cuda/cross-entropy-loss.cuh"
#include "ggml-cuda/diagmask.cuh"
#include "ggml-cuda/dmmv.cuh"
#include "ggml-cuda/fattn-tile-f16.cuh"
#include "ggml-cuda/fattn-tile-f32.cuh"
#include "ggml-cuda/fattn-wmma-f16.cuh"
#include "ggml-cuda/getrows.cuh"
#include "ggml-cuda/im2col.cuh"
#include "ggml-cuda/mmvq.cuh"
#include "ggml-cuda/norm.cuh"
#include "ggml-cuda/pad.cuh"
#include "ggml-cuda/pool2d.cuh"
#include "ggml-cuda/rope.cuh"
#include "ggml-cuda/scale.cuh"
#include "ggml-cuda/softmax.cuh"
#include "ggml-cuda/sumrows.cuh"
#include "ggml-cuda/tsembd.cuh"
#include "ggml-cuda/unary.cuh"
#include "ggml-cuda/upscale.cuh"

#include <algorithm>

// Its header cannot be included with that of attention.
void quantize_row_q8_1_cuda(const float *from, void *to, int64_t length, int64_t rows,
                            int64_t channels, int64_t padded_length, ggml_type type,
                            cudaStream_t stream);

// The operations need these from ggml-cuda.cu, which calls cuBLAS.

void ggml_cuda_error(const char *statement, const char *, const char *, int, const char *message)
{
    exit(printf("  %s: %s\n", statement, message));
}

void ggml_cuda_set_device(int) {}

int ggml_cuda_get_device()
{
    return 0;
}

const ggml_cuda_device_info &ggml_cuda_info()
{
    static const ggml_cuda_device_info info = {1, {{800, 4, 48 << 10, 48 << 10}}};
    return info;
}

std::unique_ptr<ggml_cuda_pool> ggml_backend_cuda_context::new_pool_for_device(int)
{
    struct Pool : ggml_cuda_pool {
        void *alloc(size_t bytes, size_t *given) override
        {
            return array<char>(*given = bytes);
        }
        void free(void *, size_t) override {}
    };
    return std::make_unique<Pool>();
}

using Context = ggml_backend_cuda_context;
using Operation = void (*)(Context &, ggml_tensor *);
static ggml_context *const graphs = ggml_init({1 << 24, nullptr, true});

static ggml_tensor *tensor(std::array<int64_t, 4> shape, ggml_type type = GGML_TYPE_F32,
                           double least = -1, double most = 1)
{
    std::replace(shape.begin(), shape.end(), int64_t(0), int64_t(1));
    ggml_tensor *made = ggml_new_tensor(graphs, type, 4, shape.data());
    const int64_t count = ggml_nelements(made);
    if (type == GGML_TYPE_I32) {
        made->data = array<int>(count, least, most);
    } else {
        made->data = array<char>(ggml_nbytes(made));
        ggml_quantize_chunk(type, array(count, least, most), made->data, 0, ggml_nrows(made),
                            shape[0], nullptr);
    }
    return made;
}

static float *floats_of(const ggml_tensor *result)
{
    const int64_t count = ggml_nelements(result);
    float *values = array(count);
    if (result->type == GGML_TYPE_F32 || result->type == GGML_TYPE_I32) {
        for (int i = 0; i < count; i++)
            values[i] = ggml_get_f32_1d(result, i);
    } else {
        ggml_internal_get_type_traits(result->type).to_float(result->data, values, count);
    }
    return values;
}

static void compare_with_cpu(Operation operation, ggml_tensor *result, double tolerance)
{
    result->data = array<char>(ggml_nbytes(result), 0, 100);
    operation(*new Context(0), result);
    wait_for_device();
    const float *got = floats_of(result);

    result->data = array<char>(ggml_nbytes(result), 0, 100);
    ggml_cgraph *graph = ggml_new_graph(graphs);
    ggml_build_forward_expand(graph, result);
    ggml_cplan plan = ggml_graph_plan(graph, 1);
    plan.work_data = array<uint8_t>(plan.work_size + 1);
    ggml_graph_compute(graph, &plan);
    const float *want = floats_of(result);
    // The device masks with the least float, and the CPU with an infinity.
    compare(got, ggml_nelements(result), tolerance,
            [want](size_t i) { return want[i] == -INFINITY ? -FLT_MAX : want[i]; });
}

static void copy(Context &context, ggml_tensor *result)
{
    ggml_cuda_cpy(context, result->src[0], result);
}

static void dequantize(Context &context, ggml_tensor *result)
{
    ggml_get_to_fp32_cuda(result->src[0]->type)(result->src[0]->data,
                                                static_cast<float *>(result->data),
                                                ggml_nelements(result), context.stream());
}

template <auto multiply>
static void times_vector(Context &context, ggml_tensor *result)
{
    const ggml_tensor *matrix = result->src[0], *vectors = result->src[1];
    const int64_t length = vectors->ne[0], count = vectors->ne[1];
    const auto *floats = static_cast<const float *>(vectors->data);
    char *quantized = array<char>(ggml_row_size(GGML_TYPE_Q8_1, length) * count);
    quantize_row_q8_1_cuda(floats, quantized, length, count, 1, length, matrix->type,
                           context.stream());
    multiply(context, matrix, vectors, result, static_cast<const char *>(matrix->data), floats,
             quantized, static_cast<float *>(result->data), 0, matrix->ne[1], count, length,
             context.stream());
}

static ggml_tensor *attention()
{
    return ggml_flash_attn_ext(graphs, tensor({64, 16, 2}), tensor({64, 256, 2}, GGML_TYPE_F16),
                               tensor({64, 256, 2}, GGML_TYPE_F16),
                               tensor({256, 32}, GGML_TYPE_F16), 0.5f, 0, 0);
}

#define CASE(operation, tolerance, function, ...)                                                  \
    run(#operation, [] {                                                                           \
        compare_with_cpu(ggml_cuda_##operation, ggml_##function(graphs, __VA_ARGS__), tolerance);  \
    })
#define EXACT(name, ...) CASE(op_##name, 0, name, __VA_ARGS__)
#define CLOSE(name, ...) CASE(op_##name, 1e-5, name, __VA_ARGS__)

static ggml_tensor *any()
{
    return tensor({70, 5, 4, 2});
}

static void run_elementwise()
{
    EXACT(add, any(), tensor({70, 1, 2}));
    EXACT(mul, any(), any());
    EXACT(repeat, tensor({35, 5}), any());
    EXACT(scale, any(), 3);
    EXACT(relu, any());
    EXACT(sqr, any());
    EXACT(leaky_relu, any(), 0.25f, false);
    EXACT(arange, 1, 300, 0.5f);
    CLOSE(div, any(), tensor({70}, GGML_TYPE_F32, 1, 2));
    CLOSE(silu, any());
    CLOSE(tanh, any());
    CLOSE(sigmoid, any());
    CLOSE(hardswish, any());
    CLOSE(sin, any());
    // The CPU looks these up in tables of halves.
    CASE(op_gelu, 2e-3, gelu, any());
    CASE(op_gelu_quick, 2e-3, gelu_quick, any());
    EXACT(clamp, any(), -0.5f, 0.25f);
    CASE(op_timestep_embedding, 1e-4, timestep_embedding, tensor({3}), 320, 10000);
    CLOSE(rope, tensor({64, 3, 5}), tensor({5}, GGML_TYPE_I32, 0, 20), 64, 0);
    CASE(op_rope, 2e-3, rope, tensor({64, 3, 5}, GGML_TYPE_F16), tensor({5}, GGML_TYPE_I32, 0, 20),
         32, 2);
}

static void run_moves()
{
    EXACT(acc, tensor({70, 9}), tensor({20, 5}), 70 * 4, 70 * 9 * 4, 70 * 9 * 4, 8);
    EXACT(concat, any(), any(), 1);
    EXACT(pad, tensor({70, 5, 4}), 3, 2, 1, 0);
    EXACT(upscale, any(), 2);
    EXACT(diag_mask_inf, tensor({40, 30}, GGML_TYPE_F32, 1, 2), 3);
    EXACT(get_rows, tensor({256, 9}, GGML_TYPE_Q4_0), tensor({20}, GGML_TYPE_I32, 0, 9));
    EXACT(im2col, tensor({3, 3, 2, 1}, GGML_TYPE_F16), tensor({12, 10, 2, 2}), 1, 1, 1, 1, 1, 1,
          true, GGML_TYPE_F16);
    EXACT(argsort, tensor({100, 3}), GGML_SORT_ORDER_ASC);
    for (const ggml_type type : {GGML_TYPE_F16, GGML_TYPE_Q8_0})
        run((std::string("cpy to ") + ggml_type_name(type)).c_str(), [type] {
            compare_with_cpu(copy, ggml_cpy(graphs, tensor({64, 5}), tensor({64, 5}, type)), 0);
        });
}

static void run_sums()
{
    CLOSE(sum_rows, any());
    CLOSE(norm, tensor({1120, 3}), 1e-5f);
    CLOSE(rms_norm, tensor({1120, 3}), 1e-5f);
    CLOSE(group_norm, tensor({30, 20, 8}), 4, 1e-5f);
    CASE(op_soft_max, 1e-5, soft_max_ext, tensor({300, 4, 2}), tensor({300, 4}, GGML_TYPE_F16), 2,
         8);
    CASE(op_pool2d, 1e-5, pool_2d, any(), GGML_OP_POOL_AVG, 3, 2, 2, 1, 1, 0);
    CLOSE(conv_transpose_1d, tensor({3, 4, 2}), tensor({20, 2}), 2, 0, 1);
    // Its lanes read what others wrote, with no barrier between.
    run(
        "cross_entropy_loss",
        [] {
            compare_with_cpu(ggml_cuda_cross_entropy_loss,
                             ggml_cross_entropy_loss(graphs, tensor({10, 32}), tensor({10, 32})),
                             1e-4);
        },
        "cross-entropy-loss.cu:23");
    // These sum in halves, or the CPU does.
    run("flash_attn_ext_tile_f16",
        [] { compare_with_cpu(ggml_cuda_flash_attn_ext_tile_f16, attention(), 2e-2); });
    run("flash_attn_ext_tile_f32",
        [] { compare_with_cpu(ggml_cuda_flash_attn_ext_tile_f32, attention(), 2e-2); });
    // Its lanes overwrite what others read, with only shuffles between.
    run(
        "flash_attn_ext_wmma_f16",
        [] {
            compare_with_cpu(ggml_cuda_flash_attn_ext_wmma_f16_case<64, 16, float>, attention(),
                             2e-2);
        },
        "fattn-wmma-f16.cuh:240");
    run("flash_attn_ext_wmma_f16 in float, ignoring races", [] {
        compare_with_cpu(ggml_cuda_flash_attn_ext_wmma_f16_case<64, 32, float>, attention(), 2e-2);
    });
    run("flash_attn_ext_wmma_f16 in half, ignoring races", [] {
        compare_with_cpu(ggml_cuda_flash_attn_ext_wmma_f16_case<64, 8, half>, attention(), 2e-2);
    });
}

// The CPU and the device each round the vector to eight bits in their own way.
static void run_quantized(ggml_type type)
{
    const std::string of_type = std::string(" of ") + ggml_type_name(type);
    const auto product = [type](int vectors) {
        return ggml_mul_mat(graphs, tensor({1024, 6}, type), tensor({1024, vectors}));
    };
    run(("dequantize" + of_type).c_str(), [type] {
        ggml_tensor *rows = tensor({1}, GGML_TYPE_I32, 0, 0);
        compare_with_cpu(dequantize, ggml_get_rows(graphs, tensor({1024}, type), rows), 1e-6);
    });
    run(("mul_mat_vec_q" + of_type).c_str(),
        [&] { compare_with_cpu(times_vector<ggml_cuda_op_mul_mat_vec_q>, product(3), 2e-2); });
    if (!ggml_cuda_dmmv_type_supported(type)) return;
    run(("dequantize_mul_mat_vec" + of_type).c_str(), [&] {
        compare_with_cpu(times_vector<ggml_cuda_op_dequantize_mul_mat_vec>, product(1), 2e-2);
    });
}

int main()
{
    run_elementwise();
    run_moves();
    run_sums();
    for (const ggml_type type : {GGML_TYPE_Q4_0, GGML_TYPE_Q5_1, GGML_TYPE_Q8_0, GGML_TYPE_Q3_K,
                                 GGML_TYPE_Q4_K, GGML_TYPE_Q6_K, GGML_TYPE_IQ4_NL, GGML_TYPE_IQ3_S})
        run_quantized(type);
    return failed_cases != 0;
}
