/* Covering arrays, on seeded random entries. */
#include "suite_text.h"

enum { LISTS = 6, MOST_VALUES = 7 };
static const char *const keys[LISTS] = {"m", "n", "k", "lda", "ldb", "ldc"};
/* The least value of each list, with which every call is legal. */
static const int least[LISTS] = {1, 1, 1, 10, 10, 10};

struct sample {
    int lengths[LISTS];
    int (*rows)[1 + LISTS]; /* the type, and a position in each list */
    size_t row_count;
};

static struct sample sample_of(uint64_t seed, const char *cover, const char *only_if)
{
    struct sample sample = {0};
    struct text text = {0};
    text_add(&text, "cases: [{name: x%d, routine: gemm, type: [s, d], cover: %s, only_if: '%s'",
             (int)seed, cover, only_if);
    for (int i = 0; i < LISTS; i++) {
        sample.lengths[i] = 2 + (int)(hash_pair(seed, i) % (MOST_VALUES - 1));
        text_add(&text, ", %s: %d..%d", keys[i], least[i], least[i] + sample.lengths[i] - 1);
    }
    text_put(&text, "}]");
    const struct suites suites = read_suite_text(text.chars);
    sample.rows = keep(suites.entries->size * sizeof *sample.rows);
    struct test_case test;
    for (struct cursor cursor = {&suites, &all_tiers}; next_case(&cursor, &test);) {
        int *row = sample.rows[sample.row_count++];
        row[0] = test.numbers[SLOT_BYTES] == 8;
        for (int i = 0; i < LISTS; i++)
            row[1 + i] = (int)test.numbers[find_key(test.routine, keys[i])] - least[i];
    }
    return sample;
}

/* How many different values the rows have in the type and in a set of lists. */
static size_t count_tuples(const struct sample *sample, unsigned lists)
{
    struct numbering seen = {0};
    for (size_t row = 0; row < sample->row_count; row++) {
        uint64_t tuple = sample->rows[row][0];
        for (int i = 0; i < LISTS; i++)
            tuple = tuple * MOST_VALUES + (lists >> i & 1 ? sample->rows[row][1 + i] : 0);
        is_new_hash(&seen, scramble(tuple + 1));
    }
    const size_t count = seen.count;
    clear_numbering(&seen);
    return count;
}

static void compare_with_product(const char *cover, int strength, const char *only_if)
{
    for (uint64_t seed = 0; seed < 4; seed++) {
        const struct sample few = sample_of(seed, cover, only_if),
                            all = sample_of(seed, "all", only_if);
        size_t needed = 0;
        for (unsigned lists = 0; lists < 1 << LISTS; lists++) {
            if (__builtin_popcount(lists) != strength) continue;
            const size_t tuples = count_tuples(&all, lists);
            assert_int_equal(count_tuples(&few, lists), tuples);
            if (tuples > needed) needed = tuples;
        }
        assert_in_range(few.row_count, needed, 3 * needed);
        assert_int_equal(count_tuples(&few, (1 << LISTS) - 1), few.row_count);
    }
}

static void every_pair_appears_in_each_type(void **state)
{
    (void)state;
    compare_with_product("pairs", 2, "1");
}

static void every_triple_appears_in_each_type(void **state)
{
    (void)state;
    compare_with_product("triples", 3, "1");
}

static void only_if_costs_no_pair_that_it_allows(void **state)
{
    (void)state;
    compare_with_product("pairs", 2, "m * n * k < 20 && lda != ldb");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pair_appears_in_each_type),
        cmocka_unit_test(every_triple_appears_in_each_type),
        cmocka_unit_test(only_if_costs_no_pair_that_it_allows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
