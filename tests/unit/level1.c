/* What our library promises of level 1 beyond the BLAS, which the suites therefore leave open. */
#include "unit.h"

#include "blassay.h"
#include "gpu/emu/emu.h"

#include <float.h>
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

static void *on_device(const void *values, size_t bytes)
{
    void *copy = emu_alloc(bytes);
    emu_copy(copy, values, bytes, NULL);
    emu_stream_wait(NULL);
    return copy;
}

TEST(a_search_finds_the_first_nan)
{
    enum { LENGTH = 20000 };
    static double values[LENGTH] = {[3] = INFINITY, [4999] = NAN, [5000] = -NAN, [17000] = NAN};
    double *x = on_device(values, sizeof values);
    int largest = 0, smallest = 0, backwards = 0;
    assert_int_equal(blassay_idamax(handle, LENGTH, x, 1, &largest), BLASSAY_STATUS_SUCCESS);
    assert_int_equal(blassay_idamin(handle, LENGTH, x, 1, &smallest), BLASSAY_STATUS_SUCCESS);
    assert_int_equal(blassay_idamax(handle, LENGTH, x, -1, &backwards), BLASSAY_STATUS_SUCCESS);
    assert_int_equal(largest, 5000);
    assert_int_equal(smallest, 5000);
    assert_int_equal(backwards, LENGTH - 17000);
    emu_free(x);
}

TEST(a_search_ranks_sizes_that_overflow)
{
    const float most = FLT_MAX;
    const float parts[][2] = {{most, most / 2}, {most, most}, {most, most / 4}, {0, INFINITY}};
    void *x = on_device(parts, sizeof parts);
    int of_finite = 0, of_all = 0, smallest = 0;
    assert_int_equal(blassay_icamax(handle, 3, x, 1, &of_finite), BLASSAY_STATUS_SUCCESS);
    assert_int_equal(blassay_icamax(handle, 4, x, 1, &of_all), BLASSAY_STATUS_SUCCESS);
    assert_int_equal(blassay_icamin(handle, 4, x, 1, &smallest), BLASSAY_STATUS_SUCCESS);
    assert_int_equal(of_finite, 2);
    assert_int_equal(of_all, 4);
    assert_int_equal(smallest, 3);
    emu_free(x);
}

/* The emulated stream runs only when it is waited for. The batch needs several launches. */
TEST(rotm_keeps_the_host_matrices_of_a_batch)
{
    enum { ITEMS = 250 };
    static double vectors[2][ITEMS], param[ITEMS][5];
    for (int i = 0; i < ITEMS; i++) {
        vectors[0][i] = 1;
        memcpy(param[i], (double[]){-1, i, -i, 0, 0}, sizeof param[i]);
    }
    double *x = on_device(vectors, sizeof vectors);
    assert_int_equal(
        blassay_drotm_strided_batched(handle, 1, x, 1, 1, x + ITEMS, 1, 1, *param, ITEMS),
        BLASSAY_STATUS_SUCCESS);
    memset(param, 0, sizeof param);
    emu_copy(vectors, x, sizeof vectors, NULL);
    emu_stream_wait(NULL);
    for (int i = 0; i < ITEMS; i++)
        assert_true(vectors[0][i] == i && vectors[1][i] == -i);
    emu_free(x);
}

TEST(rotmg_leaves_the_entries_that_its_flag_implies)
{
    double d1 = 1, d2 = 1, x1 = 2, y1 = 1, param[] = {9, 9, 9, 9, 9};
    assert_int_equal(blassay_drotmg(handle, &d1, &d2, &x1, &y1, param), BLASSAY_STATUS_SUCCESS);
    assert_memory_equal(param, ((double[]){0, 9, -0.5, 0.5, 9}), sizeof param);
}

/* No amount of scaling brings it into range. */
TEST(rotmg_returns_from_an_infinite_weight)
{
    double d1 = INFINITY, d2 = 1, x1 = 2, y1 = 1, param[5];
    assert_int_equal(blassay_drotmg(handle, &d1, &d2, &x1, &y1, param), BLASSAY_STATUS_SUCCESS);
    assert_true(isinf(d1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_search_finds_the_first_nan),
        cmocka_unit_test(a_search_ranks_sizes_that_overflow),
        cmocka_unit_test(rotm_keeps_the_host_matrices_of_a_batch),
        cmocka_unit_test(rotmg_leaves_the_entries_that_its_flag_implies),
        cmocka_unit_test(rotmg_returns_from_an_infinite_weight),
    };
    return cmocka_run_group_tests(tests, create_handle, destroy_handle);
}
