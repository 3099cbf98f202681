// Runs DeepSpeed's kernels for inference, which use cooperative groups.
#include "driver.cuh"

#include "inference_cuda_layers.h"
#include "quantization.h"

constexpr int rows = 6;

template <class Term>
static double sum_of_row(size_t i, int length, Term term)
{
    double sum = 0;
    for (size_t j = i / length * length; j < (i / length + 1) * length; j++)
        sum += term(j);
    return sum;
}

template <class T>
static void run_norms(int length, double tolerance)
{
    const int count = rows * length;
    // With several warps to a row, a lane overwrites what others read, with only shuffles between.
    run(
        "fused_ln",
        [=] {
            T *x = array<T>(count), *y = array<T>(count), *gamma = array<T>(length),
              *beta = array<T>(length);
            launch_fused_ln(y, x, gamma, beta, 1e-5f, rows, length, nullptr);
            compare(y, count, tolerance, [=](size_t i) {
                const double mean =
                    sum_of_row(i, length, [=](size_t j) { return float(x[j]); }) / length;
                const double squares =
                    sum_of_row(i, length, [=](size_t j) { return pow(float(x[j]) - mean, 2); });
                return (float(x[i]) - mean) / sqrt(squares / length + 1e-5) *
                           float(gamma[i % length]) +
                       float(beta[i % length]);
            });
        },
        length > 256 ? "reduction_utils.h:715" : nullptr);
    run("rms_norm", [=] {
        T *x = array<T>(count), *y = array<T>(count), *gamma = array<T>(length);
        launch_rms_norm<T>(y, nullptr, x, nullptr, gamma, 1e-5f, rows, length, nullptr);
        compare(y, count, tolerance, [=](size_t i) {
            const double squares =
                sum_of_row(i, length, [=](size_t j) { return pow(float(x[j]), 2); });
            return float(x[i]) / sqrt(squares / length + 1e-5) * float(gamma[i % length]);
        });
    });
    run("attn_softmax_v2", [=] {
        T *x = array<T>(count), *y = copy_of(x, count);
        launch_attn_softmax_v2<T>(y, nullptr, nullptr, 2, false, false, false, 1, 1, rows, 1,
                                  length, 0, 1, 1, nullptr);
        const auto weight = [=](size_t j) { return exp(2.0 * float(x[j])); };
        compare(y, count, tolerance,
                [=](size_t i) { return weight(i) / sum_of_row(i, length, weight); });
    });
}

template <class T, class Launch, class Function>
static void run_with_bias(const char *name, Launch launch, double tolerance, Function function)
{
    run(name, [=] {
        const int length = 200, count = rows * length;
        T *x = array<T>(count), *y = copy_of(x, count), *bias = array<T>(length);
        launch(y, bias, length, rows, nullptr);
        compare(y, count, tolerance,
                [=](size_t i) { return function(float(x[i]) + float(bias[i % length])); });
    });
}

template <class T>
static void run_in(double tolerance)
{
    run_norms<T>(64, tolerance);
    run_norms<T>(1536, tolerance);
    run_with_bias<T>("bias_add", launch_bias_add<T>, tolerance, [](double x) { return x; });
    run_with_bias<T>("bias_relu", launch_bias_relu<T>, tolerance,
                     [](double x) { return fmax(x, 0); });
    run_with_bias<T>("bias_gelu", launch_bias_gelu<T>, tolerance, [](double x) {
        return x / 2 * (1 + tanh(sqrt(2 / M_PI) * (x + 0.044715 * x * x * x)));
    });
    run("vector_add", [=] {
        const int count = 4000;
        T *a = array<T>(count), *b = array<T>(count), *sum = array<T>(count);
        launch_vector_add(sum, a, b, 3, count, nullptr);
        compare(sum, count, tolerance, [=](size_t i) { return 3.0 * float(a[i]) + float(b[i]); });
    });
}

// There and back, the largest value moves by a whole step.
static void run_quantization(int bits, quantize::Type type)
{
    run("quantize and dequantize", [=] {
        const int length = 2048, count = rows * length;
        half *x = array<half>(count);
        float *y = array(count), *parameters = array(2 * rows);
        int8_t *packed = array<int8_t>(count * bits / 8);
        launch_quant(packed, parameters, x, rows, length, bits, type, nullptr);
        launch_dequantize_kernel(y, packed, parameters, type, bits, length, count, nullptr);
        compare(y, count, 2.1 / (1 << bits), [=](size_t i) { return float(x[i]); });
    });
}

int main()
{
    run_in<float>(1e-5);
    run_in<half>(4e-3);
    run_quantization(8, quantize::Type::Symmetric);
    run_quantization(4, quantize::Type::Asymmetric);
    return failed_cases != 0;
}
