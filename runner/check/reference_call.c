/* A planned call, in the form in which references and fill hooks read it. */
#include "check.h"

#include <string.h>

void begin_reference_call(struct reference_call *own, const struct plan *plan)
{
    const struct test_case *test = &plan->call;
    const struct routine *routine = test->routine;
    struct blassay_call *call = &own->call;
    *call = ref_empty_call();
    call->arguments = own->arguments;
    call->argument_count = routine->parameter_count;
    call->positions = routine->ref_positions;
    call->arithmetic = type_in(routine, test->numbers)->arithmetic;
    call->data = kind_of_data(test);
    call->whole_numbers = has_whole_numbers(test);
    call->has_special_values = test->numbers[SLOT_SPECIAL];
    call->has_extreme_values = has_extreme_values(test);
    call->may_sum_in_output_type = !(plan->conventions & BIT(FULL_PRECISION_REDUCTIONS));
    call->divides_directly = plan->conventions & BIT(SUBNORMAL_DIVISORS);
    call->may_name_any_equal = !(plan->conventions & BIT(FIRST_OF_EQUALS));
    call->spreads_nan = plan->conventions & BIT(NAN_IN_BOTH_PARTS);
    for (int i = 0; i < routine->parameter_count; i++) {
        const struct blassay_parameter *parameter = &routine->parameters[i];
        /* With nothing to do, a result is that of empty operands. */
        const bool is_emptied =
            parameter->role == BLASSAY_SIZE && plan->ruling.outcome == OUTCOME_NOTHING;
        struct ref_argument *argument = &own->arguments[i];
        *argument = (struct ref_argument){.number = is_emptied ? 0 : test->numbers[i]};
        argument->before.structure = &plan->operands[i].structure;
        if (parameter->role == BLASSAY_OPTION) argument->choice = choice_name(test->numbers[i]);
        /* Narrow inputs go to matrix units. */
        call->truncates |= is_array(parameter) && parameter->access == BLASSAY_READ &&
                           is_narrow(element_of(routine, i, test->numbers));
        if (parameter->role != BLASSAY_SCALAR) continue;
        argument->is_scalar = true;
        argument->scalar = scalar_of(test, i);
        call->has_special_values |= !wide_is_finite(argument->scalar);
    }
}

void copy_reference_call(struct reference_call *copy, const struct reference_call *original)
{
    copy->call = original->call;
    copy->call.arguments = memcpy(copy->arguments, original->arguments,
                                  original->call.argument_count * sizeof *copy->arguments);
}

void point_at_item(struct reference_call *own, const struct plan *plan, struct images images,
                   int64_t item)
{
    for (int i = 0; i < own->call.argument_count; i++) {
        if (plan->operands[i].buffer < 0 || own->arguments[i].is_scalar) continue;
        /* Stand-ins, lists and workspaces have fewer items. */
        const int64_t its_item = min64(item, plan->operands[i].items - 1);
        own->arguments[i].gave_special_result = false;
        own->arguments[i].before = view_of(plan, i, images.before, its_item);
        own->arguments[i].after = view_of(plan, i, images.after, its_item);
    }
}
