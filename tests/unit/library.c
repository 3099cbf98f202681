/* The library through its C header: what suites cannot see. */
#include "unit.h"

#include "blassay.h"
#include "gpu/emu/emu.h"

#include <math.h>
#include <string.h>

static blassay_handle handle;

static int create_handle(__attribute__((unused)) void **state)
{
    return blassay_create(&handle);
}

static int destroy_handle(__attribute__((unused)) void **state)
{
    return blassay_destroy(handle);
}

TEST(a_refusal_names_its_argument)
{
    const double one = 1;
    double *x = emu_alloc(16 * sizeof *x);
    assert_int_equal(
        blassay_dgeam(handle, BLASSAY_OP_N, BLASSAY_OP_N, 4, 2, &one, x, 4, &one, x, 3, x + 8, 4),
        BLASSAY_STATUS_INVALID_VALUE);
    assert_non_null(strstr(blassay_last_message(handle), "ldb is 3, but must be at least 4"));
    assert_int_equal(blassay_dscal(handle, 4, &one, x, 0), BLASSAY_STATUS_INVALID_VALUE);
    assert_non_null(strstr(blassay_last_message(handle), "incx"));
    assert_int_equal(blassay_dscal(handle, 0, NULL, NULL, 1), BLASSAY_STATUS_SUCCESS);
    assert_string_equal(blassay_last_message(handle), "");
    emu_free(x);
}

TEST(work_goes_to_the_stream_and_keeps_its_host_scalar)
{
    struct CUstream_st *stream = emu_stream_create();
    double value = 3, alpha = 2, *x = emu_alloc(sizeof *x);
    emu_copy(x, &value, sizeof value, NULL);
    emu_stream_wait(NULL);
    blassay_set_stream(handle, stream);
    assert_int_equal(blassay_dscal(handle, 1, &alpha, x, 1), BLASSAY_STATUS_SUCCESS);
    *(volatile double *)&alpha = 100;

    emu_copy(&value, x, sizeof value, NULL);
    emu_stream_wait(NULL);
    assert_true(value == 3);
    emu_copy(&value, x, sizeof value, stream);
    emu_stream_wait(stream);
    assert_true(value == 6);
    blassay_set_stream(handle, NULL);
    emu_stream_destroy(stream);
    emu_free(x);
}

TEST(a_norm_has_the_same_bits_wherever_its_vector_lies)
{
    enum { LENGTH = 100000 };
    static double values[LENGTH];
    for (int i = 0; i < LENGTH; i++)
        values[i] = random_real();
    double *x = emu_alloc(sizeof values + sizeof *x), norms[2];
    for (int offset = 0; offset < 2; offset++) {
        emu_copy(x + offset, values, sizeof values, NULL);
        assert_int_equal(blassay_dnrm2(handle, LENGTH, x + offset, 1, &norms[offset]),
                         BLASSAY_STATUS_SUCCESS);
    }
    assert_true(norms[0] > 0 && norms[0] == norms[1]);
    emu_free(x);
}

/* Blocks pass their sums on with the bits inverted, and zero means that none has come yet. */
TEST(a_sum_whose_bits_are_all_ones_arrives)
{
    enum { LENGTH = 100000 };
    double *x = emu_alloc(LENGTH * sizeof *x), sum = 0;
    emu_fill(x, 0xff, LENGTH * sizeof *x, NULL);
    assert_int_equal(blassay_ddot(handle, LENGTH, x, 1, x, 1, &sum), BLASSAY_STATUS_SUCCESS);
    assert_string_equal(blassay_last_kernel(handle), "dot_shared_blocks");
    assert_true(isnan(sum));
    emu_free(x);
}

static const char *kernel_for_product(int m, int n, int k)
{
    const double one = 1;
    double *factor = emu_alloc(sizeof one * k * (m + n)), *c = emu_alloc(sizeof one * m * n);
    assert_int_equal(blassay_dgemm(handle, BLASSAY_OP_N, BLASSAY_OP_N, m, n, k, &one, factor, m,
                                   factor, k, &one, c, m),
                     BLASSAY_STATUS_SUCCESS);
    emu_free(factor);
    emu_free(c);
    return blassay_last_kernel(handle);
}

TEST(k_is_split_only_where_c_is_small)
{
    assert_string_equal(kernel_for_product(3, 2, 8200), "split_tiled");
    assert_string_equal(kernel_for_product(37, 9, 3000), "split_tiled");
    assert_string_equal(kernel_for_product(600, 40, 100), "tiled");
}

TEST(a_product_with_one_row_or_column_is_a_gemv)
{
    assert_string_equal(kernel_for_product(3000, 1, 300), "rows");
    assert_string_equal(kernel_for_product(1, 45, 1100), "columns");
    assert_string_equal(kernel_for_product(1, 2, 90000), "split_columns");
}

static void *on_device(const void *values, size_t bytes)
{
    void *copy = emu_alloc(bytes);
    emu_copy(copy, values, bytes, NULL);
    emu_stream_wait(NULL);
    return copy;
}

/* Frees the device's copy. */
static void fetch(void *values, void *copy, size_t bytes)
{
    emu_copy(values, copy, bytes, NULL);
    emu_stream_wait(NULL);
    emu_free(copy);
}

TEST(an_item_of_illegal_size_is_named_and_left_alone)
{
    double values[] = {4, 9, 16, 25};
    const int sizes[] = {1, -1, 2, 1, /* and leading dimensions: */ 1, 1, 1, 1};
    int lu_info[4], cholesky_info[4];
    double *a = on_device(values, sizeof values);
    double **items = on_device((double *[]){a, a + 1, a + 2, a + 3}, 4 * sizeof a);
    int *n = on_device(sizes, sizeof sizes), *lda = n + 4;
    int *of_lu = emu_alloc(sizeof lu_info), *of_cholesky = emu_alloc(sizeof cholesky_info);
    assert_false(blassay_dgetrf_vbatched(handle, n, items, lda, NULL, of_lu, 4));
    assert_false(
        blassay_dpotrf_vbatched(handle, BLASSAY_FILL_MODE_LOWER, n, items, lda, of_cholesky, 4));
    /* With a zero alpha, these two would double each item, and the last would clear it. */
    const double zero = 0, two = 2;
    assert_false(blassay_dgemm_vbatched(handle, BLASSAY_OP_N, BLASSAY_OP_N, n, n, n, &zero, NULL,
                                        lda, NULL, lda, &two, items, lda, 4));
    assert_false(blassay_dgemv_vbatched(handle, BLASSAY_OP_N, n, n, &zero, NULL, lda, NULL, lda,
                                        &two, items, lda, 4));
    assert_false(blassay_dtrsm_vbatched(handle, BLASSAY_SIDE_LEFT, BLASSAY_FILL_MODE_LOWER,
                                        BLASSAY_OP_N, BLASSAY_DIAG_UNIT, n, n, &zero, NULL, lda,
                                        items, lda, 3));
    fetch(values, a, sizeof values);
    fetch(lu_info, of_lu, sizeof lu_info);
    fetch(cholesky_info, of_cholesky, sizeof cholesky_info);
    assert_memory_equal(values, ((double[]){0, 9, 16, 20}), sizeof values);
    assert_memory_equal(lu_info, ((int[]){0, -1, -3, 0}), sizeof lu_info);
    assert_memory_equal(cholesky_info, ((int[]){0, -2, -4, 0}), sizeof cholesky_info);
    emu_free(items);
    emu_free(n);
}

/* The sizes reach the teams, the slots and the blocks. */
TEST(a_pivot_out_of_range_moves_no_row)
{
    enum { MOST = 70 };
    static double identity[MOST * MOST];
    double values[MOST], solved[MOST];
    int pivots[MOST];
    for (int i = 0; i < MOST; i++) {
        identity[i + i * MOST] = 1;
        values[i] = i;
        pivots[i] = i % 3 == 0 ? 0 : i % 3 == 1 ? MOST + 1 : -i;
    }
    double *a = on_device(identity, sizeof identity);
    int *ipiv = on_device(pivots, sizeof pivots);
    for (int n = MOST; n > 0; n -= 30) {
        double *b = on_device(values, sizeof values);
        assert_false(blassay_dgetrs_strided_batched(handle, BLASSAY_OP_N, n, 1, a, MOST, 0, ipiv, b,
                                                    n, 0, NULL, 1));
        fetch(solved, b, sizeof solved);
        assert_memory_equal(solved, values, sizeof values);
    }
    emu_free(a);
    emu_free(ipiv);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_refusal_names_its_argument),
        cmocka_unit_test(work_goes_to_the_stream_and_keeps_its_host_scalar),
        cmocka_unit_test(a_norm_has_the_same_bits_wherever_its_vector_lies),
        cmocka_unit_test(a_sum_whose_bits_are_all_ones_arrives),
        cmocka_unit_test(k_is_split_only_where_c_is_small),
        cmocka_unit_test(a_product_with_one_row_or_column_is_a_gemv),
        cmocka_unit_test(an_item_of_illegal_size_is_named_and_left_alone),
        cmocka_unit_test(a_pivot_out_of_range_moves_no_row),
    };
    return cmocka_run_group_tests(tests, create_handle, destroy_handle);
}
