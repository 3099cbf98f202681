/* What follows from a descriptor: keys, formulas and bad arguments. */
#include "derive.h"

int step_of(const struct routine *routine, int array)
{
    if (array + 1 == routine->parameter_count) return -1;
    const enum blassay_role next = routine->parameters[array + 1].role;
    return next == BLASSAY_LEADING_DIMENSION || next == BLASSAY_INCREMENT ? array + 1 : -1;
}

int output_array(const struct routine *routine)
{
    for (int i = 0; i < routine->parameter_count; i++) {
        if (is_array(&routine->parameters[i]) && routine->parameters[i].access != BLASSAY_READ)
            return i;
    }
    return -1;
}

int find_key(const struct routine *routine, const char *name)
{
    for (int key = 0; key < KEY_COUNT; key++) {
        if (routine->key_names[key] && same_word(routine->key_names[key], name)) return key;
    }
    return -1;
}

static void add_key(struct routine *routine, int key, const char *name)
{
    routine->key_names[key] = name;
    routine->key_order[routine->key_count++] = key;
}

static void derive_keys(struct routine *routine)
{
    add_key(routine, KEY_TYPE, "type");
    add_key(routine, KEY_FORM, "form");
    add_key(routine, KEY_POINTER_MODE, "pointer_mode");
    add_key(routine, KEY_API, "api");
    add_key(routine, KEY_LAYOUT, "layout");
    add_key(routine, KEY_LETTER_CASE, "letter_case");
    add_key(routine, KEY_HANDLE, "handle");
    for (int i = 0; i < routine->parameter_count; i++) {
        const struct blassay_parameter *parameter = &routine->parameters[i];
        routine->has_derived |= parameter->role == BLASSAY_DERIVED;
        routine->has_fill_hook |= parameter->fill != NULL;
        if (parameter->role == BLASSAY_DERIVED) continue;
        add_key(routine, i, parameter->name);
        routine->has_pointer_mode |=
            parameter->role == BLASSAY_SCALAR || parameter->role == BLASSAY_RESULT;
        routine->has_matrix |= parameter->role == BLASSAY_MATRIX;
        routine->has_option |= parameter->role == BLASSAY_OPTION;
        /* A stride follows its operand's leading dimension or increment, as in a call. */
        const int array = i > 0 && step_of(routine, i - 1) == i ? i - 1 : i;
        if (!routine->descriptor->has_one_form && is_array(&routine->parameters[array]) &&
            (array < i || step_of(routine, i) < 0))
            add_key(routine, KEY_FIRST_STRIDE + array,
                    keep_text("stride_%s", routine->parameters[array].name));
    }
    add_key(routine, KEY_BATCH_COUNT, "batch_count");
    add_key(routine, KEY_LEAST_SIZE, "least_size");
    add_key(routine, KEY_ITEMS, "items");
    add_key(routine, KEY_GUARD_PAGE, "guard_page");
    add_key(routine, KEY_SPARSE, "sparse");
    add_key(routine, KEY_READ_ONLY, "read_only");
    add_key(routine, KEY_LAUNCH, "launch");
    add_key(routine, KEY_THREADS, "threads");
    add_key(routine, KEY_REPEATS, "repeats");
    add_key(routine, KEY_DIRTY, "dirty");
    add_key(routine, KEY_REBATCHED, "rebatched");
    add_key(routine, KEY_LIBRARY_THREADS, "library_threads");
    add_key(routine, KEY_FORK, "fork");
    add_key(routine, KEY_STACK_KIB, "stack_kib");
    add_key(routine, KEY_OPENMP, "openmp");
    if (routine->descriptor->has_algorithms) add_key(routine, KEY_ALGORITHM, "algorithm");
    add_key(routine, KEY_BAD_ARGS, "bad_args");
    add_key(routine, KEY_DATA_SEED, "data_seed");
    add_key(routine, KEY_EXPECT, "expect");
    add_key(routine, KEY_REQUIRES, "requires");
    add_key(routine, KEY_ONLY_IF, "only_if");
    add_key(routine, KEY_CALLS, "calls");
}

static void derive_positions(struct routine *routine)
{
    static const char *const spellings[REF_NAME_COUNT][2] = {
        [REF_N] = {"n"},
        [REF_SIDE] = {"side"},
        [REF_TRANS] = {"trans", "transa"},
        [REF_TRANSB] = {"transb"},
        [REF_ALPHA] = {"alpha", "sb"},
        [REF_BETA] = {"beta"},
        [REF_A] = {"a", "ap"},
        [REF_B] = {"b"},
        [REF_X] = {"x"},
        [REF_Y] = {"y"},
    };
    for (int name = 0; name < REF_NAME_COUNT; name++) {
        const int position = find_key(routine, spellings[name][0]);
        routine->ref_positions[name] =
            position < 0 && spellings[name][1] ? find_key(routine, spellings[name][1]) : position;
    }
    routine->uplo = find_key(routine, "uplo");
    routine->diag = find_key(routine, "diag");
    routine->return_value = -1;
    for (int i = 0; i < routine->parameter_count; i++) {
        if (routine->parameters[i].is_return_value) routine->return_value = i;
    }
}

static const struct formula *parse(const struct routine *routine, const char *source)
{
    const struct place place = {.file = routine->name};
    return source ? formula_parse(place, source, &routine->names) : NULL;
}

static enum convention convention_named(const struct routine *routine, const char *name)
{
    const struct place place = {.file = routine->name};
    return name ? require_word(place, "convention", convention_names, name) : CONVENTION_NONE;
}

static void derive_formulas(struct routine *routine)
{
    const struct blassay_routine *descriptor = routine->descriptor;
    for (int i = 0; i < routine->parameter_count; i++) {
        if (routine->parameters[i].role == BLASSAY_OPTION) derive_choices(routine, i);
    }
    routine->names.has_options = true;
    routine->names.choice_words = choice_words();
    for (int key = 0; key < KEY_TYPE; key++)
        routine->names.of_slot[key] = routine->key_names[key];
    routine->names.of_slot[KEY_BATCH_COUNT] = "batch_count";
    routine->names.of_slot[SLOT_SPECIAL] = "special";
    routine->names.of_slot[SLOT_COMPLEX] = "complex";
    routine->names.of_slot[SLOT_INTEGER] = "integer";
    routine->names.of_slot[SLOT_FP8_OUTPUT] = "fp8_output";
    routine->names.of_slot[SLOT_BYTES] = "bytes";
    routine->names.of_slot[SLOT_INDEX] = "index";
    for (int i = 0; i < routine->parameter_count; i++)
        routine->names.of_slot[i] = routine->parameters[i].name;

    for (int i = 0; i < routine->parameter_count; i++) {
        const struct blassay_parameter *parameter = &routine->parameters[i];
        routine->formulas[i].illegal = parse(routine, parameter->illegal);
        if (parameter->role == BLASSAY_INTEGER || parameter->role >= BLASSAY_LIST)
            routine->formulas[i].usual = parse(routine, parameter->usual);
        routine->forward_only[i] = convention_named(routine, parameter->forward_only);
        routine->optional[i] = convention_named(routine, parameter->optional);
        if (!is_operand(parameter)) continue;
        routine->formulas[i].below = parse(routine, parameter->below);
        routine->formulas[i].above = parse(routine, parameter->above);
        routine->formulas[i].rows = parse(routine, parameter->rows ? parameter->rows : "1");
        routine->formulas[i].cols = parse(routine, parameter->cols ? parameter->cols : "1");
        if (parameter->role == BLASSAY_WORKSPACE)
            routine->workspace_sizes |= formula_slots(routine->formulas[i].rows);
        routine->formulas[i].unread = parse(routine, parameter->unread);
        routine->formulas[i].in_place = parse(routine, parameter->in_place);
    }
    routine->empty = parse(routine, descriptor->empty);
    routine->multiplications = parse(routine, descriptor->multiplications);
    routine->moved = parse(routine, descriptor->moved);
    routine->additions = parse(routine, descriptor->additions);
    for (int i = 0; i < MAX_CAVEATS; i++) {
        routine->caveats[i] = parse(routine, descriptor->caveats[i].when);
        routine->caveat_conventions[i] =
            convention_named(routine, descriptor->caveats[i].convention);
    }
}

static void add_bad_argument(struct routine *routine, int key, enum breach breach)
{
    static const char *const words[] = {
        [BREACH_NULL] = "null",           [BREACH_ILLEGAL] = "illegal",
        [BREACH_NEGATIVE] = "negative",   [BREACH_ZERO] = "zero",
        [BREACH_TOO_SMALL] = "too_small", [BREACH_OVERFLOW] = "overflow",
        [BREACH_TOO_LARGE] = "too_large", [BREACH_ALIASED] = "aliased",
    };
    const char *name = keep_text("%s:%s", routine->key_names[key], words[breach]);
    APPEND(routine->bad_arguments, routine->bad_argument_count,
           (struct bad_argument){name, key, breach});
}

static void derive_bad_arguments(struct routine *routine)
{
    static const unsigned breaches_of_role[] = {
        [BLASSAY_OPTION] = BIT(BREACH_ILLEGAL),
        [BLASSAY_SIZE] = BIT(BREACH_NEGATIVE),
        [BLASSAY_SCALAR] = BIT(BREACH_NULL),
        [BLASSAY_MATRIX] = BIT(BREACH_NULL),
        [BLASSAY_VECTOR] = BIT(BREACH_NULL),
        [BLASSAY_LEADING_DIMENSION] =
            BIT(BREACH_NEGATIVE) | BIT(BREACH_TOO_SMALL) | BIT(BREACH_OVERFLOW),
        [BLASSAY_INCREMENT] = BIT(BREACH_ZERO) | BIT(BREACH_OVERFLOW),
        [BLASSAY_RESULT] = BIT(BREACH_NULL),
        [BLASSAY_LIST] = BIT(BREACH_NULL),
        [BLASSAY_DERIVED] = 0,
        [BLASSAY_WORKSPACE] = 0,
    };
    add_bad_argument(routine, KEY_HANDLE, BREACH_NULL);
    add_bad_argument(routine, KEY_LAYOUT, BREACH_ILLEGAL);
    for (int i = 0; i < routine->parameter_count; i++) {
        const struct blassay_parameter *parameter = &routine->parameters[i];
        for (enum breach breach = 0; breach <= BREACH_OVERFLOW; breach++) {
            if (breaches_of_role[parameter->role] & BIT(breach))
                add_bad_argument(routine, i, breach);
        }
        if (parameter->role == BLASSAY_INTEGER && parameter->least > INT64_MIN)
            add_bad_argument(routine, i, BREACH_TOO_SMALL);
        if (parameter->role == BLASSAY_INTEGER && parameter->most < INT64_MAX)
            add_bad_argument(routine, i, BREACH_TOO_LARGE);
        if (!is_array(parameter)) continue;
        if (parameter->access == BLASSAY_READ && !parameter->in_place && output_array(routine) >= 0)
            add_bad_argument(routine, i, BREACH_ALIASED);
        if (routine->descriptor->has_one_form) continue;
        add_bad_argument(routine, KEY_FIRST_STRIDE + i, BREACH_OVERFLOW);
        if (parameter->access != BLASSAY_READ)
            add_bad_argument(routine, KEY_FIRST_STRIDE + i, BREACH_ZERO);
    }
    add_bad_argument(routine, KEY_BATCH_COUNT, BREACH_NEGATIVE);
}

static void call_derive(const struct routine *routine, int64_t *numbers,
                        const int64_t *const *lists)
{
    routine->descriptor->derive(numbers, lists, numbers[SLOT_BYTES]);
}

struct routine *derive_routine(const struct blassay_routine *descriptor, int index)
{
    struct routine *routine = keep(sizeof *routine);
    routine->descriptor = descriptor;
    routine->index = index;
    if (descriptor->derive) routine->derive = call_derive;
    routine->name = descriptor->name;
    routine->parameters = descriptor->parameters;
    while (routine->parameter_count < MAX_PARAMETERS &&
           routine->parameters[routine->parameter_count].name)
        routine->parameter_count++;
    derive_keys(routine);
    derive_types(routine);
    derive_positions(routine);
    derive_formulas(routine);
    derive_bad_arguments(routine);
    return routine;
}
