// Runs the kernels of StarPU's examples, without its scheduler.
#include "driver.cuh"

#include <starpu.h>

extern "C" {
void scal_cuda_func(void *buffers[], void *factor);
void spmv_kernel_cuda(void *buffers[], void *);
void redux_cuda_func(void *buffers[], void *);
void pi_redux_cuda_kernel(float *x, float *y, unsigned count, unsigned long *hits);

cudaStream_t starpu_cuda_get_local_stream()
{
    return nullptr;
}

void starpu_cuda_report_error(const char *function, const char *, int, cudaError_t error)
{
    exit(printf("  %s: %s\n", function, cudaGetErrorString(error)));
}
}

static starpu_vector_interface vector_of(float *values, unsigned count)
{
    starpu_vector_interface vector = {STARPU_VECTOR_INTERFACE_ID, uintptr_t(values)};
    vector.nx = count;
    return vector;
}

static void scaling()
{
    const unsigned count = 1000;
    float *x = array(count), *y = copy_of(x, count), factor = 3;
    starpu_vector_interface vector = vector_of(y, count);
    void *buffers[] = {&vector};
    scal_cuda_func(buffers, &factor);
    compare(y, count, 0, [=](size_t i) { return x[i] * factor; });
}

static void sparse_product()
{
    const unsigned rows = 5000, per_row = 3;
    float *entries = array(rows * per_row), *x = array(rows), *y = array(rows);
    uint32_t *columns = array<uint32_t>(rows * per_row, 0, rows),
             *starts = array<uint32_t>(rows + 1, 0, 0);
    for (unsigned row = 0; row <= rows; row++)
        starts[row] = row * per_row;
    starpu_csr_interface matrix = {STARPU_CSR_INTERFACE_ID, rows * per_row, rows,
                                   uintptr_t(entries),      columns,        starts};
    starpu_vector_interface in = vector_of(x, rows), out = vector_of(y, rows);
    void *buffers[] = {&matrix, &in, &out};
    spmv_kernel_cuda(buffers, nullptr);
    compare(y, rows, 1e-6, [=](size_t row) {
        double sum = 0;
        for (unsigned i = starts[row]; i < starts[row + 1]; i++)
            sum += double(entries[i]) * x[columns[i]];
        return sum;
    });
}

static void reduction()
{
    double *a = array<double>(1), *b = array<double>(1);
    const double sum = *a + *b;
    starpu_variable_interface first = {STARPU_VARIABLE_INTERFACE_ID, uintptr_t(a)};
    starpu_variable_interface second = {STARPU_VARIABLE_INTERFACE_ID, uintptr_t(b)};
    void *buffers[] = {&first, &second};
    redux_cuda_func(buffers, nullptr);
    compare(a, 1, 1e-7, [=](size_t) { return sum; });
}

static void points_in_circle()
{
    const unsigned count = 128 * 512;
    float *x = array(count, 0, 1), *y = array(count, 0, 1);
    unsigned long *hits = array<unsigned long>(1, 0, 0), want = 0;
    for (unsigned i = 0; i < count; i++)
        want += pow(2.0 * x[i] - 1, 2) + pow(2.0 * y[i] - 1, 2) <= 1;
    pi_redux_cuda_kernel(x, y, count, hits);
    compare(hits, 1, 0, [=](size_t) { return double(want); });
}

int main()
{
    run("vector_mult_cuda", scaling);
    run("spmv_kernel_3", sparse_product);
    run("cuda_redux", reduction);
    run("monte_carlo and sum_per_block_cnt", points_in_circle);
    return failed_cases != 0;
}
