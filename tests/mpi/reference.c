/* MPI_Pack and MPI_Unpack as the library under test: the descriptors must size their buffers as MPI
 * does, and the reference must accept every byte that MPI writes or leaves alone. */
#include "layouts.h"

#include "runner/execute/execute.h"
#include "tests/unit/suite_text.h"

#include <string.h>

static const struct target *target;
static struct plan plan;

static void spell_layout(struct text *text, const struct message *layout)
{
    text_add(text, "type: %s, count: %d, blocks: %d", layout->type, layout->count, layout->blocks);
    if (layout->is_vector) {
        text_add(text, ", block_length: %d, stride: %d", layout->block_length, layout->stride);
        return;
    }
    struct text lengths = {0}, displacements = {0};
    for (int i = 0; i < layout->blocks; i++) {
        text_add(&lengths, "%s%d", i ? ", " : "", layout->lengths[i]);
        text_add(&displacements, "%s%ld", i ? ", " : "", (long)layout->displacements[i]);
    }
    text_add(text, ", lengths: {values: [%s]}, displacements: {values: [%s]}", lengths.chars,
             displacements.chars);
}

static void plan_case(const char *spelling)
{
    const struct suites suites =
        read_suite_text(keep_text("cases: [{name: layout, %s}]", spelling));
    struct test_case test;
    assert_true(resolve_case(suites.entries, 0, target, &test));
    plan_call(&plan, &test, target);
    plan_layout(&plan, &test, 1 << 20);
    assert_int_equal(plan.ruling.outcome, OUTCOME_RESULT);
}

static char *operand_in(char *image, const char *name, int bytes, const char *spelling)
{
    const int parameter = find_key(plan.call.routine, name);
    const struct operand *operand = &plan.operands[parameter];
    if (operand->rows * operand->row_bytes != bytes)
        fail_msg("%s: for MPI, %s has %d bytes", spelling, name, bytes);
    return view_of(&plan, parameter, image, 0).first;
}

/* `as_called` is the layout that MPI gets. */
static struct judgement judge_mpi(const struct message *layout, const struct message *as_called,
                                  bool unpacks)
{
    struct text spelling = {0};
    text_add(&spelling, "routine: %spack_%s, ", unpacks ? "un" : "",
             layout->is_vector ? "vector" : "hindexed");
    spell_layout(&spelling, layout);
    plan_case(spelling.chars);
    const struct images images = {draw_image(&plan, random_from(0, INT32_MAX)),
                                  test_malloc(plan.image_bytes)};
    assert_non_null(images.before);
    memcpy(images.after, images.before, plan.image_bytes);

    struct datatype datatype = datatype_of(as_called);
    char *packed = operand_in(images.after, "packed", datatype.packed_bytes, spelling.chars),
         *scattered =
             operand_in(images.after, "scattered", datatype.scattered_bytes, spelling.chars);
    int position = 0;
    if (unpacks)
        MPI_Unpack(packed, datatype.packed_bytes, &position, scattered, layout->count,
                   datatype.type, MPI_COMM_SELF);
    else
        MPI_Pack(scattered, layout->count, datatype.type, packed, datatype.packed_bytes, &position,
                 MPI_COMM_SELF);
    assert_int_equal(position, datatype.packed_bytes);
    MPI_Type_free(&datatype.type);

    struct judgement judgement = {0};
    check_memory(&plan, images, 0, &judgement);
    qualify_failure(&judgement, spelling.chars);
    test_free(images.after);
    return judgement;
}

static void assert_agreement(struct message layout)
{
    assert_string_equal(judge_mpi(&layout, &layout, false).detail, "");
    if (!layout.overlaps) assert_string_equal(judge_mpi(&layout, &layout, true).detail, "");
}

TEST(the_examples_agree)
{
    assert_agreement(example_hindexed());
    assert_agreement(example_vector());
}

TEST(random_layouts_agree)
{
    for (int i = 0; i < 2000; i++)
        assert_agreement(random_layout());
}

TEST(a_shifted_block_does_not_agree)
{
    const struct message layout = example_hindexed();
    struct message shifted = layout;
    shifted.displacements[1] -= layout.element_bytes;
    assert_int_equal(judge_mpi(&layout, &shifted, false).verdict, VERDICT_FAIL);
    assert_int_equal(judge_mpi(&layout, &shifted, true).verdict, VERDICT_FAIL);
}

int main(int count, char **arguments)
{
    MPI_Init(&count, &arguments);
    target = read_target("blassay", NULL);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_examples_agree),
        cmocka_unit_test(random_layouts_agree),
        cmocka_unit_test(a_shifted_block_does_not_agree),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    MPI_Finalize();
    return failed;
}
