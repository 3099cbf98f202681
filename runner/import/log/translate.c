/* Turns the arguments of a logged call into the keys of a case, by the roles in the descriptor. */
#include "internal.h"

#include <inttypes.h>
#include <stdlib.h>

/* A cache line, and the widest load of a CPU or a GPU. */
enum { FULL_ALIGNMENT = 64 };

/* For routines that lack the first name. rocBLAS calls the order of a triangular matrix m. */
static const synonym other_keys[] = {
    {"trans", "transa"}, {"transa", "trans"}, {"m", "n"}, {"stride_a", "stride_ap"}, {0}};

struct translation {
    struct logged_call *call;
    struct logged_case *test;
    uint64_t addresses[MAX_PARAMETERS];
};

static void set_number(struct logged_case *test, int key, int64_t number)
{
    test->keys |= WIDE_BIT(key);
    test->numbers[key] = number;
}

static void copy_option(struct translation *translation, int key, const char *value)
{
    const struct routine *routine = translation->test->routine;
    const int64_t choice = find_choice(value);
    if (!has_choice(routine, key, choice))
        obstruct(translation->call, "with an illegal %s", routine->key_names[key]);
    set_number(translation->test, key, choice);
}

static double real_in(struct logged_call *call, const char *value)
{
    char *end;
    const double real = strtod(value, &end);
    if (end == value || *end) obstruct(call, GARBLED);
    /* NaN and zero each have one spelling in an id. */
    return isnan(real) ? NAN : real + 0.0;
}

/* Most logs give only the address of a scalar. The case then has the default value. */
static void copy_scalar(struct translation *translation, int key, const char *value)
{
    if (!strncasecmp(value, "0x", 2) || !strcmp(value, "(nil)")) return;
    translation->test->keys |= WIDE_BIT(key);
    translation->test->scalars[key].re = real_in(translation->call, value);
}

static void copy_integer(struct translation *translation, int key, const char *value)
{
    const struct routine *routine = translation->test->routine;
    int64_t integer;
    if (!read_integer(value, &integer)) obstruct(translation->call, GARBLED);
    if (key < MAX_PARAMETERS && routine->parameters[key].may_be_asked && integer == -1)
        obstruct(translation->call, "when it is only asked for the size of its workspace");
    set_number(translation->test, key, integer);
}

static void copy_parameter(struct translation *translation, int key, const char *value)
{
    const struct blassay_parameter *parameter = &translation->test->routine->parameters[key];
    if (parameter->role == BLASSAY_OPTION)
        copy_option(translation, key, value);
    else if (parameter->role == BLASSAY_SCALAR)
        copy_scalar(translation, key, value);
    else if (is_array(parameter))
        translation->addresses[key] = address_in(value);
    else if (!is_operand(parameter))
        copy_integer(translation, key, value);
}

/* Such as alphai. */
static bool copy_imaginary_part(struct translation *translation, struct argument argument)
{
    const struct routine *routine = translation->test->routine;
    char name[WORD_BYTES];
    snprintf(name, sizeof name, "%s", argument.name);
    const int key = cut_suffix(name, "i") ? find_key(routine, name) : -1;
    if (key < 0 || !has_role(routine, key, BLASSAY_SCALAR)) return false;
    translation->test->scalars[key].im = real_in(translation->call, argument.value);
    return true;
}

/* Only the arguments of a call can be set, and none of the keys that say how to test it. */
static void copy_argument(struct translation *translation, struct argument argument)
{
    const struct routine *routine = translation->test->routine;
    const enum form form = translation->call->form;
    int key = find_key(routine, argument.name);
    if (key < 0) key = find_key(routine, replace_word(other_keys, argument.name));
    if (!is_argument_key(key) || key == KEY_LAYOUT) {
        if (!copy_imaginary_part(translation, argument))
            obstruct(translation->call, "with the argument %s", argument.name);
    } else if (key < MAX_PARAMETERS) {
        copy_parameter(translation, key, argument.value);
    } else if (key == KEY_BATCH_COUNT ? form != FORM_PLAIN : form == FORM_STRIDED) {
        copy_integer(translation, key, argument.value);
    }
}

static bool is_general_input(const struct blassay_parameter *parameter)
{
    return parameter->access == BLASSAY_READ && parameter->symmetry == BLASSAY_GENERAL;
}

static bool holds_the_same(const struct translation *translation, int array, int other)
{
    const struct logged_case *test = translation->test;
    return translation->addresses[array] == translation->addresses[other] &&
           element_of(test->routine, array, test->numbers) ==
               element_of(test->routine, other, test->numbers);
}

/* Returns the operand whose buffer this one shares, or -1. */
static int find_shared_buffer(const struct translation *translation, int array)
{
    const struct routine *routine = translation->test->routine;
    const struct blassay_parameter *parameters = routine->parameters;
    const int output = output_array(routine);
    if (parameters[array].in_place && output >= 0 && holds_the_same(translation, array, output))
        return output;
    for (int other = 0; is_general_input(&parameters[array]) && other < array; other++) {
        if (holds_the_same(translation, array, other) && is_general_input(&parameters[other]))
            return other;
    }
    return -1;
}

/* Only the alignment of an address is kept, or few calls would be equal. */
static void copy_address(struct translation *translation, int array)
{
    struct logged_case *test = translation->test;
    const uint64_t address = translation->addresses[array], alignment = address & -address;
    const int shared = find_shared_buffer(translation, array);
    if (shared >= 0) {
        test->aliases |= WIDE_BIT(array);
        set_number(test, array, shared);
    } else if (alignment < FULL_ALIGNMENT && !has_pointer_arrays(translation->call->form)) {
        const size_t bytes = element_types[element_of(test->routine, array, test->numbers)].bytes;
        set_number(test, array, max64(1, (int64_t)(alignment / bytes)));
    }
}

static void finish_parameters(struct translation *translation)
{
    struct logged_case *test = translation->test;
    const struct routine *routine = test->routine;
    for (int key = 0; key < routine->parameter_count; key++) {
        if (translation->addresses[key]) copy_address(translation, key);
        if (test->keys & WIDE_BIT(key)) continue;
        test->lacks_scalars |= has_role(routine, key, BLASSAY_SCALAR);
        if (has_role(routine, key, BLASSAY_SIZE))
            obstruct(translation->call, "without the size %s", routine->key_names[key]);
    }
}

bool translate_call(struct logged_call *call, struct logged_case *test)
{
    if (*call->obstacle) return false;
    const struct counterpart counterpart = find_logged_counterpart(call);
    const struct routine *routine = counterpart.routine;
    if (!routine) return false;
    if (call->form != FORM_PLAIN && routine->descriptor->has_one_form)
        obstruct(call, "whose routine has no batched form");
    *test = (struct logged_case){routine, .algorithm = call->algorithm};
    set_number(test, KEY_TYPE, counterpart.type);
    if (call->form != FORM_PLAIN) set_number(test, KEY_FORM, call->form);
    if (call->is_wide) set_number(test, KEY_API, 64);
    if (call->is_row_major && !routine->key_names[KEY_LAYOUT])
        obstruct(call, "whose routine has no row-major form");
    if (call->is_row_major) set_number(test, KEY_LAYOUT, LAYOUT_ROW);
    if (call->has_device_scalars && routine->has_pointer_mode)
        set_number(test, KEY_POINTER_MODE, POINTERS_DEVICE);
    if (*call->algorithm) set_number(test, KEY_ALGORITHM, (int64_t)hash_text(call->algorithm));
    struct translation translation = {call, test};
    for (int i = 0; i < call->argument_count; i++)
        copy_argument(&translation, call->arguments[i]);
    finish_parameters(&translation);
    return !*call->obstacle;
}

uint64_t hash_logged_case(const struct logged_case *test)
{
    uint64_t hash = hash_pair(test->routine->index, (uint64_t)test->aliases);
    for (wide_set rest = test->keys; rest; rest &= rest - 1) {
        const int key = first_member(rest);
        uint64_t bits[2] = {test->numbers[key]};
        if (has_role(test->routine, key, BLASSAY_SCALAR))
            memcpy(bits, &test->scalars[key], sizeof bits);
        hash = hash_pair(hash_pair(hash + key, bits[0]), bits[1]);
    }
    return hash;
}

static const char *spelling_of_key(const struct logged_case *test, int key)
{
    const struct routine *routine = test->routine;
    const int64_t number = test->numbers[key];
    if (test->aliases & WIDE_BIT(key)) return routine->key_names[number];
    if (has_role(routine, key, BLASSAY_OPTION)) return choice_name(number);
    if (has_role(routine, key, BLASSAY_SCALAR)) {
        struct text text = {0};
        text_add_number(&text, test->scalars[key]);
        return keep_copy(text.chars);
    }
    switch (key) {
    case KEY_TYPE: return type_names()[number];
    case KEY_FORM: return form_names[number];
    case KEY_LAYOUT: return layout_names[number];
    case KEY_POINTER_MODE: return pointer_mode_names[number];
    case KEY_ALGORITHM: return keep_copy(test->algorithm);
    default: return keep_text("%" PRId64, number);
    }
}

struct node *logged_case_as_map(const struct logged_case *test, struct place place)
{
    const struct routine *routine = test->routine;
    struct node *map = make_node(NODE_MAP, place);
    for (int i = 0; i < routine->key_count; i++) {
        const int key = routine->key_order[i];
        if (!(test->keys & WIDE_BIT(key))) continue;
        const struct node *value = make_scalar(spelling_of_key(test, key), place);
        if (key < MAX_PARAMETERS && is_array(&routine->parameters[key]) &&
            !(test->aliases & WIDE_BIT(key))) {
            struct node *operand = make_node(NODE_MAP, place);
            node_put(operand, "offset", value);
            value = operand;
        }
        node_put(map, routine->key_names[key], value);
    }
    return map;
}
