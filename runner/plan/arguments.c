/* From a planned call to the values that are passed, in the target's calling convention. */
#include "plan.h"

#include <ctype.h>
#include <string.h>

static struct actual integer(int64_t value, int64_t bits, bool is_fortran)
{
    return (struct actual){ACTUAL_INTEGER, bits == 64 ? ELEMENT_INT64 : ELEMENT_INT32, is_fortran,
                           .number = value};
}

static int64_t bits_of_sizes(const struct target *target, const int64_t *numbers)
{
    return target->has_unsigned_sizes ? 64 : numbers[KEY_API];
}

static struct actual option(int64_t value, bool is_fortran)
{
    return is_fortran ? (struct actual){ACTUAL_LETTER, .by_reference = true, .number = value}
                      : integer(value, 32, false);
}

static struct actual scalar(const struct binding *binding, struct blassay_number value,
                            enum element element)
{
    return (struct actual){ACTUAL_SCALAR, element, !passes_by_value(binding, element),
                           .scalar = {(double)value.re, (double)value.im}};
}

/* The arguments that mean the same in set-up calls and in routines. */
static struct actual general(const struct argument *argument, bool is_fortran)
{
    switch (argument->source) {
    case SOURCE_HANDLE: return (struct actual){ACTUAL_HANDLE};
    case SOURCE_NEW_HANDLE: return (struct actual){ACTUAL_NEW_HANDLE};
    case SOURCE_OBJECT: return (struct actual){ACTUAL_OBJECT};
    case SOURCE_NEW_OBJECT: return (struct actual){ACTUAL_NEW_OBJECT};
    case SOURCE_STREAM: return (struct actual){ACTUAL_STREAM};
    case SOURCE_STREAM_ADDRESS: return (struct actual){ACTUAL_STREAM, .by_reference = true};
    case SOURCE_EVENT: return (struct actual){ACTUAL_EVENT, .by_reference = true};
    case SOURCE_INT:
        return integer(argument->number, argument->number == (int)argument->number ? 32 : 64,
                       is_fortran);
    case SOURCE_OPTION: return option(argument->number, is_fortran);
    case SOURCE_TEXT:
    case SOURCE_NEW_TEXT: return (struct actual){ACTUAL_TEXT, .text = argument->text};
    case SOURCE_VERSION: return integer(0, 32, true);
    default: return (struct actual){ACTUAL_NULL};
    }
}

void list_setup_actuals(struct actuals *actuals, const struct setup_call *call)
{
    actuals->returned = -1;
    for (actuals->count = 0; actuals->count < (int)call->argument_count; actuals->count++)
        actuals->all[actuals->count] = general(&call->arguments[actuals->count], false);
}

static struct actual parameter(const struct target *target, const struct binding *binding,
                               const struct plan *plan, int key)
{
    const struct test_case *test = &plan->call;
    const int64_t *numbers = test->numbers;
    const bool is_fortran = binding->is_fortran;
    if (test->values[key].kind == VALUE_RAW) return option(test->values[key].number, is_fortran);
    if (key == KEY_LAYOUT) return option(target->layout_values[numbers[key]], is_fortran);
    if (key >= KEY_FIRST_STRIDE)
        return integer(numbers[key], key == KEY_BATCH_COUNT ? bits_of_sizes(target, numbers) : 64,
                       is_fortran);

    const struct blassay_parameter *described = &test->routine->parameters[key];
    const struct operand *operand = &plan->operands[key];
    if (described->role == BLASSAY_OPTION) {
        int value = 0;
        binding_option(target, binding, described->option, numbers[key], &value);
        if (numbers[key] >= FIRST_WORD) return integer(value, 32, is_fortran);
        return option(is_fortran && numbers[KEY_LETTER_CASE] == LETTERS_LOWER ? tolower(value)
                                                                              : value,
                      is_fortran);
    }
    if (!is_operand(described) && !is_given_per_item(test, key))
        return integer(numbers[key],
                       is_index(test->routine, key, numbers) ? bits_of_sizes(target, numbers)
                       : element_of(test->routine, key, numbers) == ELEMENT_INT64 ? 64
                                                                                  : 32,
                       is_fortran);
    if (operand->buffer < 0) return (struct actual){ACTUAL_NULL};
    if (described->role == BLASSAY_SCALAR && passes_by_value(binding, operand->element))
        return scalar(binding, scalar_of(test, key), operand->element);
    if (described->role == BLASSAY_SCALAR && binding->scalars == SCALARS_PER_ITEM) {
        struct actual array = scalar(binding, scalar_of(test, key), operand->element);
        array.copies = numbers[KEY_BATCH_COUNT];
        return array;
    }
    if (operand->pointer_buffer >= 0 && !has_array_of_offsets(plan, operand))
        return (struct actual){ACTUAL_BUFFER, .buffer = operand->pointer_buffer};
    return (struct actual){ACTUAL_BUFFER, .buffer = operand->buffer, .number = operand->base};
}

/* A function that takes groups has an array, with one element for each, in place of every option,
 * size and scalar. The last one holds the groups' numbers of items. */
static struct actual for_each_group(struct actual actual, const struct plan *plan, int key)
{
    const struct test_case *test = &plan->call;
    const int64_t groups = (int64_t)formula_value(plan->binding->groups, test->numbers);
    if (key == KEY_LAYOUT || actual.kind == ACTUAL_NULL) return actual;
    if (key == KEY_BATCH_COUNT && groups) actual.number /= groups;
    if (has_role(test->routine, key, BLASSAY_SCALAR))
        actual = scalar(plan->binding, scalar_of(test, key), plan->operands[key].element);
    if (actual.kind == ACTUAL_BUFFER) return actual;
    actual.by_reference = true;
    actual.copies = groups;
    return actual;
}

static struct actual actual_for(const struct target *target, const struct binding *binding,
                                const struct plan *plan, const struct argument *argument)
{
    const struct test_case *test = &plan->call;
    const int64_t *numbers = test->numbers;
    switch (argument->source) {
    case SOURCE_PARAMETER: {
        const int key = (int)argument->number;
        const struct actual actual = parameter(target, binding, plan, key);
        return binding->groups ? for_each_group(actual, plan, key) : actual;
    }
    case SOURCE_ANSWER:
        return (struct actual){ACTUAL_INTEGER, element_of(test->routine, argument->number, numbers),
                               true, .answer = (int)argument->number + 1};
    case SOURCE_SIZE:
        return integer((int64_t)formula_value(argument->formula, numbers),
                       bits_of_sizes(target, numbers), binding->is_fortran);
    case SOURCE_SCALAR:
        return scalar(binding, (struct blassay_number){argument->number, 0},
                      type_in(test->routine, numbers)->scalar);
    case SOURCE_TYPE_OF:
        return integer(target->element_values[element_of(test->routine, argument->number, numbers)],
                       32, binding->is_fortran);
    case SOURCE_HANDLE:
        return (struct actual){test->values[KEY_HANDLE].kind == VALUE_NULL ? ACTUAL_NULL
                                                                           : ACTUAL_HANDLE};
    default: return general(argument, binding->is_fortran);
    }
}

/* A null operand has the offset 0. */
static struct actual offset_behind(const struct actual *buffer, const struct plan *plan,
                                   const struct operand *operand)
{
    if (buffer->kind == ACTUAL_NULL) return integer(0, 64, false);
    if (has_array_of_offsets(plan, operand))
        return (struct actual){ACTUAL_BUFFER, .buffer = operand->pointer_buffer};
    return (struct actual){ACTUAL_OFFSET, ELEMENT_INT64, .buffer = buffer->buffer,
                           .unit_bytes = (int)element_types[operand->element].bytes,
                           .number = buffer->number};
}

/* Puts an offset behind each operand in the device's memory. */
static void insert_offsets(struct actuals *actuals, const struct plan *plan,
                           const struct argument *arguments, int count)
{
    for (int i = count - 1; i >= 0; i--) {
        struct actual *actual = &actuals->all[i];
        const int key = (int)arguments[i].number;
        if (arguments[i].source != SOURCE_PARAMETER ||
            (actual->kind != ACTUAL_BUFFER && actual->kind != ACTUAL_NULL) ||
            lives_on_host(&plan->call, key))
            continue;
        memmove(actual + 2, actual + 1, (actuals->count++ - i - 1) * sizeof *actual);
        if (actuals->position_at_fault > i + 1) actuals->position_at_fault++;
        actual->has_offset = true;
        actual[1] = offset_behind(actual, plan, &plan->operands[key]);
    }
}

void list_actuals(struct actuals *actuals, const struct plan *plan, const struct binding *binding,
                  const struct target *target)
{
    const struct test_case *test = &plan->call;
    struct argument arguments[MAX_CALL_ARGUMENTS];
    const int count = (int)arguments_of(target, binding, test->routine, test->numbers, arguments);
    actuals->count = count;
    actuals->returned =
        target->returns_results && binding == plan->binding ? test->routine->return_value : -1;
    actuals->position_at_fault = 0;
    for (int i = 0; i < count; i++) {
        actuals->all[i] = actual_for(target, binding, plan, &arguments[i]);
        if (actuals->all[i].kind == ACTUAL_LETTER)
            actuals->all[actuals->count++] = integer(1, 64, false);
        if (arguments[i].source != SOURCE_PARAMETER) continue;
        /* A query has no arrays of sizes, and is asked about the largest item. */
        const int key = (int)arguments[i].number;
        if (binding == plan->binding->query && key < test->routine->parameter_count &&
            is_given_per_item(test, key))
            actuals->all[i] = integer(test->numbers[key], bits_of_sizes(target, test->numbers),
                                      binding->is_fortran);
        if (key == actuals->returned) actuals->returned = -1;
        if (key == plan->ruling.key && !actuals->position_at_fault)
            actuals->position_at_fault = i + 1;
    }
    if (plan->passes_offsets) insert_offsets(actuals, plan, arguments, count);
}

void spell_function(struct text *symbol, const struct plan *plan, const struct binding *binding,
                    const struct target *target)
{
    const int64_t *numbers = plan->call.numbers;
    spell_symbol(symbol, target, binding->symbol, plan->call.routine, (int)numbers[KEY_TYPE],
                 numbers[KEY_FORM], numbers[KEY_API] == 64 ? API_64 : API_32);
}
