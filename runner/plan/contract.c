/* Decides what a call must do: compute a result, do nothing, or be refused with some status. The
 * rules are tried in order, and the first that applies decides. */
#include "plan.h"

struct inquiry {
    const struct test_case *call;
    const struct routine *routine;
    uint64_t conventions;
    struct ruling ruling;
    bool no_work;
};

/* Each function below returns true once it has decided the case, so that rules can be chained with
 * ||. */

static bool unspecified(struct inquiry *inquiry, int key, const char *rule)
{
    inquiry->ruling = (struct ruling){OUTCOME_SKIP, .key = key, .rule = rule};
    return true;
}

static bool lacks(struct inquiry *inquiry, enum convention convention)
{
    if (inquiry->conventions & BIT(convention)) return false;
    inquiry->ruling = (struct ruling){OUTCOME_SKIP, .key = -1, .lacking = convention};
    return true;
}

static bool refused(struct inquiry *inquiry, enum convention by, enum status status, int key,
                    const char *rule)
{
    if (!lacks(inquiry, by))
        inquiry->ruling =
            (struct ruling){OUTCOME_REFUSAL, status, key, rule, inquiry->ruling.lacking};
    return true;
}

static bool invalid(struct inquiry *inquiry, enum convention by, int key, const char *rule)
{
    return refused(inquiry, by, STATUS_INVALID_VALUE, key, rule);
}

static bool rule_on_options(struct inquiry *inquiry)
{
    /* Even a refusal is written there. */
    for (int i = 0; i < inquiry->routine->parameter_count; i++) {
        if (inquiry->routine->parameters[i].blames_argument && is_null(inquiry->call, i) &&
            inquiry->conventions & BIT(INFO_BLAMES_ARGUMENT))
            return unspecified(inquiry, i, "is null");
    }
    if (inquiry->call->values[KEY_HANDLE].kind == VALUE_NULL)
        return refused(inquiry, REFUSES_NULL_HANDLE, STATUS_NOT_INITIALIZED, KEY_HANDLE, "is null");
    if (inquiry->call->values[KEY_LAYOUT].kind == VALUE_RAW)
        return refused(inquiry, CONVENTION_NONE, STATUS_INVALID_ENUM, KEY_LAYOUT,
                       "is not a legal option");
    for (int i = 0; i < inquiry->routine->parameter_count; i++) {
        if (inquiry->call->values[i].kind == VALUE_RAW)
            return refused(inquiry, CONVENTION_NONE, STATUS_INVALID_ENUM, i,
                           "is not a legal option");
        if (inquiry->routine->parameters[i].role == BLASSAY_OPTION &&
            formula_value(inquiry->routine->formulas[i].illegal, inquiry->call->numbers))
            return refused(inquiry, REFUSES_WRONG_TRANSPOSES, STATUS_INVALID_ENUM, i,
                           "is not legal for this routine and type");
    }
    return false;
}

static bool rule_on_integer(struct inquiry *inquiry, int key)
{
    const struct blassay_parameter *parameter = &inquiry->routine->parameters[key];
    const int64_t value = inquiry->call->numbers[key];
    if (parameter->role == BLASSAY_SIZE && value < 0) {
        if (!parameter->unchecked || inquiry->conventions & BIT(REFUSES_NEGATIVE_LENGTH))
            return invalid(inquiry, CONVENTION_NONE, key, "is negative");
        inquiry->ruling.lacking = REFUSES_NEGATIVE_LENGTH;
        inquiry->no_work = true;
    }
    if (parameter->role == BLASSAY_INTEGER && (value < parameter->least || value > parameter->most))
        return invalid(inquiry, CONVENTION_NONE, key,
                       value < parameter->least ? "is too small" : "is too large");
    /* The shapes of the operands depend on a list, so a library reads it even when there is nothing
     * to do. */
    if (parameter->role == BLASSAY_LIST && is_null(inquiry->call, key) &&
        structure_of(inquiry->call, key).rows)
        return invalid(inquiry, REFUSES_NULL_OPERANDS, key, "is null");
    if (parameter->forward_only && value <= 0 &&
        inquiry->conventions & BIT(inquiry->routine->forward_only[key])) {
        inquiry->no_work = true;
        return false;
    }
    if (parameter->role == BLASSAY_INCREMENT && parameter->unchecked &&
        inquiry->routine->parameters[key - 1].access == BLASSAY_READ &&
        inquiry->conventions & BIT(ZERO_INPUT_INCREMENTS))
        return false;
    if (parameter->role == BLASSAY_INCREMENT && value == 0)
        return invalid(inquiry, parameter->unchecked ? REFUSES_ZERO_INCREMENT : CONVENTION_NONE,
                       key, "is zero");
    if (parameter->role != BLASSAY_LEADING_DIMENSION) return false;
    if (value < 0 || value < rectangle_of(inquiry->call, key - 1).rows)
        return invalid(inquiry, CONVENTION_NONE, key,
                       inquiry->routine->parameters[key - 1].storage == BLASSAY_BAND
                           ? "is below the width of the band"
                       : inquiry->call->numbers[KEY_LAYOUT] == LAYOUT_ROW
                           ? "is below the number of columns"
                           : "is below the number of rows");
    if (value > 0 || inquiry->conventions & BIT(ZERO_LEADING_DIMENSION)) return false;
    inquiry->ruling.lacking = ZERO_LEADING_DIMENSION;
    return invalid(inquiry, CONVENTION_NONE, key, "is zero");
}

static bool rule_on_sizes(struct inquiry *inquiry)
{
    for (int i = 0; i < inquiry->routine->parameter_count; i++) {
        if (rule_on_integer(inquiry, i)) return true;
        const char *rule = inquiry->routine->parameters[i].rule;
        if (rule && formula_value(inquiry->routine->formulas[i].illegal, inquiry->call->numbers))
            return invalid(inquiry, CONVENTION_NONE, i, rule);
    }
    return inquiry->call->numbers[KEY_BATCH_COUNT] < 0 &&
           invalid(inquiry, CONVENTION_NONE, KEY_BATCH_COUNT, "is negative");
}

static bool rule_on_empty_call(struct inquiry *inquiry)
{
    const struct test_case *call = inquiry->call;
    const bool has_items = call->numbers[KEY_BATCH_COUNT] > 0;
    if (has_items && !inquiry->no_work && !formula_value(inquiry->routine->empty, call->numbers))
        return false;
    for (int i = 0; i < inquiry->routine->parameter_count; i++) {
        const struct blassay_parameter *parameter = &inquiry->routine->parameters[i];
        if (has_items && call->numbers[KEY_FORM] == FORM_VARIABLE && is_array(parameter) &&
            root_of(call, i) != i)
            return unspecified(inquiry, i, "is shared, and the call may not see that it is empty");
        if (!is_operand(parameter) || !is_null(call, i)) continue;
        if (parameter->role == BLASSAY_RESULT && parameter->access != BLASSAY_READ && has_items)
            return invalid(inquiry, REFUSES_NULL_RESULTS, i, "is null");
        if (lacks(inquiry, NULL_WHEN_EMPTY)) return true;
    }
    inquiry->ruling.outcome = OUTCOME_NOTHING;
    return true;
}

static __int128 magnitude(int64_t value)
{
    return value < 0 ? -(__int128)value : value;
}

/* An array as `count` runs of `length` adjacent elements, each of which starts `step` elements
 * after the last. A run is a column of a matrix, or one element of a vector. */
struct runs {
    __int128 length, count, step;
};

static struct runs runs_of(const struct test_case *call, int array)
{
    const struct routine *routine = call->routine;
    const struct rectangle rectangle = rectangle_of(call, array);
    const __int128 rows = rectangle.rows, cols = rectangle.cols;
    const int step = step_of(routine, array);
    if (!fits_int64(rows) || !fits_int64(cols)) return (struct runs){INT64_MAX, 1, 0};
    if (step < 0) return (struct runs){rows, cols, rows};
    const bool is_matrix = routine->parameters[array].role == BLASSAY_MATRIX;
    return (struct runs){is_matrix ? rows : 1, is_matrix ? cols : rows,
                         magnitude(call->numbers[step])};
}

static bool rule_on_empty_operands(struct inquiry *inquiry)
{
    bool is_empty = inquiry->call->numbers[KEY_BATCH_COUNT] == 0;
    if (inquiry->conventions & BIT(EMPTY_OPERANDS)) return false;
    for (int i = 0; i < inquiry->routine->parameter_count; i++) {
        if (!is_array(&inquiry->routine->parameters[i])) continue;
        const struct runs runs = runs_of(inquiry->call, i);
        is_empty |= runs.length == 0 || runs.count == 0;
    }
    return is_empty && lacks(inquiry, EMPTY_OPERANDS);
}

static bool rule_on_extent(struct inquiry *inquiry, int array)
{
    const struct test_case *call = inquiry->call;
    const struct runs runs = runs_of(call, array);
    if (runs.length == 0 || runs.count == 0) return false;
    const int64_t items = call->numbers[KEY_BATCH_COUNT], form = call->numbers[KEY_FORM];
    __int128 elements = runs.step * (runs.count - 1) + runs.length;
    if (form == FORM_STRIDED)
        elements += magnitude(call->numbers[KEY_FIRST_STRIDE + array]) * (items - 1);
    const enum element element = element_of(inquiry->routine, array, call->numbers);
    const bool overflows =
        elements > INT64_MAX / element_types[element].bytes ||
        (has_pointer_arrays(form) && items > INT64_MAX / (int64_t)sizeof(void *));
    return overflows && invalid(inquiry, REFUSES_OVERFLOW, array, "spans more than 2^63 bytes");
}

bool items_overlap(const struct test_case *call, int array)
{
    const int64_t items = call->numbers[KEY_BATCH_COUNT];
    if (call->numbers[KEY_FORM] != FORM_STRIDED || items < 2) return false;
    const struct runs runs = runs_of(call, array);
    const __int128 stride = magnitude(call->numbers[KEY_FIRST_STRIDE + array]);
    const bool apart = stride >= runs.step * (runs.count - 1) + runs.length;
    const bool interleaved =
        stride >= runs.length && runs.step >= stride * (items - 1) + runs.length;
    return !apart && !interleaved;
}

static bool rule_on_stride(struct inquiry *inquiry, int array)
{
    const int key = KEY_FIRST_STRIDE + array;
    const int64_t stride = inquiry->call->numbers[key];
    if (inquiry->call->numbers[KEY_FORM] != FORM_STRIDED) return false;
    if (stride < 0 && lacks(inquiry, NEGATIVE_STRIDES)) return true;
    if (inquiry->routine->parameters[array].access == BLASSAY_READ ||
        !items_overlap(inquiry->call, array)) {
        const struct runs runs = runs_of(inquiry->call, array);
        return stride == 0 && runs.length && runs.count && lacks(inquiry, ZERO_STRIDES);
    }
    return stride == 0 ? invalid(inquiry, REFUSES_ZERO_OUTPUT_STRIDE, key, "is zero")
                       : unspecified(inquiry, key, "makes outputs overlap");
}

static bool same_layout(const struct test_case *call, int a, int b)
{
    const int a_step = step_of(call->routine, a), b_step = step_of(call->routine, b);
    const bool strides_matter =
        call->numbers[KEY_FORM] == FORM_STRIDED && call->numbers[KEY_BATCH_COUNT] > 1;
    return element_of(call->routine, a, call->numbers) ==
               element_of(call->routine, b, call->numbers) &&
           (a_step < 0 || b_step < 0 || call->numbers[a_step] == call->numbers[b_step]) &&
           (!strides_matter ||
            call->numbers[KEY_FIRST_STRIDE + a] == call->numbers[KEY_FIRST_STRIDE + b]);
}

static bool rule_on_aliases(struct inquiry *inquiry, int output)
{
    const struct test_case *call = inquiry->call;
    for (int i = 0; i < inquiry->routine->parameter_count; i++) {
        if (i == output || !is_array(&inquiry->routine->parameters[i]) ||
            root_of(call, i) != root_of(call, output) || is_null(call, i))
            continue;
        const struct runs runs = runs_of(call, i);
        if (runs.length == 0 || runs.count == 0) continue;
        if (!formula_value(inquiry->routine->formulas[i].in_place, call->numbers) ||
            !same_layout(call, i, output))
            return invalid(inquiry, REFUSES_ALIASING, i, "must not be the output here");
    }
    return false;
}

/* Whether it takes a scalar in device memory to tell if the input is read. The library cannot look
 * at that scalar before it launches its kernel. */
static bool only_device_knows_if_read(const struct test_case *call, int input)
{
    const struct routine *routine = call->routine;
    const wide_set slots = formula_slots(routine->formulas[input].unread);
    for (int i = 0; i < routine->parameter_count; i++) {
        if (slots & WIDE_BIT(i) && routine->parameters[i].role == BLASSAY_SCALAR)
            return !lives_on_host(call, i);
    }
    return false;
}

static bool rule_on_null(struct inquiry *inquiry, int operand)
{
    const struct blassay_parameter *parameter = &inquiry->routine->parameters[operand];
    if (!is_null(inquiry->call, operand) ||
        (parameter->optional && inquiry->conventions & BIT(inquiry->routine->optional[operand])))
        return false;
    if (parameter->role == BLASSAY_SCALAR)
        return invalid(inquiry, REFUSES_NULL_SCALARS, operand, "is null");
    if (parameter->role == BLASSAY_WORKSPACE) return unspecified(inquiry, operand, "is null");
    if (parameter->role == BLASSAY_RESULT)
        return invalid(inquiry, REFUSES_NULL_RESULTS, operand, "is null");
    if (parameter->access == BLASSAY_READ && !is_read(inquiry->call, operand))
        return lacks(inquiry, NULL_WHEN_UNREAD);
    if (parameter->access == BLASSAY_UPDATE && is_read(inquiry->call, operand) &&
        !only_device_knows_if_read(inquiry->call, operand) &&
        inquiry->conventions & BIT(REFUSES_NULL_UPDATED_OUTPUT))
        return invalid(inquiry, CONVENTION_NONE, operand, "is null");
    if (parameter->access != BLASSAY_READ || !only_device_knows_if_read(inquiry->call, operand))
        return invalid(inquiry, REFUSES_NULL_OPERANDS, operand, "is null");
    inquiry->ruling.outcome = OUTCOME_NAN; /* unless a later argument is refused */
    return lacks(inquiry, NAN_FOR_NULL_INPUT);
}

static bool rule_on_unread_input(struct inquiry *inquiry, int array)
{
    const struct test_case *call = inquiry->call;
    const struct contents *contents = contents_of(call, array);
    const struct runs runs = runs_of(call, array);
    if (inquiry->routine->parameters[array].access != BLASSAY_READ || is_read(call, array) ||
        is_null(call, array) || !runs.length || !runs.count)
        return false;
    const bool holds_nan =
        contents->special || (contents->fill == FILL_DEFAULT && !contents->explicit_values.count);
    /* A product of extreme values may overflow, and zero times that is NaN too. */
    return (holds_nan || has_extreme_values(call)) && lacks(inquiry, ZERO_SCALAR_SKIPS_INPUTS);
}

static bool rule_on_operands(struct inquiry *inquiry)
{
    const struct routine *routine = inquiry->routine;
    /* Scalars are checked first, because they decide which other operands are read. */
    for (int i = 0; i < routine->parameter_count; i++) {
        if (routine->parameters[i].role == BLASSAY_SCALAR && rule_on_null(inquiry, i)) return true;
        if (is_array(&routine->parameters[i]) && rule_on_extent(inquiry, i)) return true;
    }
    for (int i = 0; i < routine->parameter_count; i++) {
        const struct blassay_parameter *parameter = &routine->parameters[i];
        if (is_operand(parameter) && rule_on_null(inquiry, i)) return true;
        if (is_array(parameter) &&
            (rule_on_stride(inquiry, i) || rule_on_unread_input(inquiry, i) ||
             (parameter->access != BLASSAY_READ && rule_on_aliases(inquiry, i))))
            return true;
    }
    return false;
}

static bool rule_on_caveats(struct inquiry *inquiry)
{
    for (int i = 0; i < MAX_CAVEATS && !inquiry->no_work; i++) {
        if (formula_value(inquiry->routine->caveats[i], inquiry->call->numbers) &&
            lacks(inquiry, inquiry->routine->caveat_conventions[i]))
            return true;
    }
    return false;
}

/* Whether an increment takes a vector of the 32-bit API past what an int can index. */
static bool outruns_int(const struct test_case *call, int vector)
{
    if (call->numbers[KEY_API] != 32 || call->routine->parameters[vector].role != BLASSAY_VECTOR)
        return false;
    const struct runs runs = runs_of(call, vector);
    return runs.step * runs.count * (1 + call->numbers[SLOT_COMPLEX]) > INT32_MAX;
}

/* Whether a pointer array may name an item that does not start on a 16-byte boundary. */
static bool has_unaligned_items(const struct test_case *call, int array)
{
    if (!has_pointer_arrays(call->numbers[KEY_FORM]) ||
        !is_array(&call->routine->parameters[array]))
        return false;
    const struct runs runs = runs_of(call, array);
    const __int128 bytes = element_types[element_of(call->routine, array, call->numbers)].bytes;
    const bool length_matters =
        call->numbers[KEY_ITEMS] != ITEMS_SCATTERED || guard_page_of(call, array) == GUARD_AFTER;
    return contents_of(call, array)->offset * bytes % 16 ||
           (length_matters && (runs.step * (runs.count - 1) + runs.length) * bytes % 16);
}

static bool rule_on_addresses(struct inquiry *inquiry)
{
    for (int i = 0; i < inquiry->routine->parameter_count; i++) {
        if ((outruns_int(inquiry->call, i) && lacks(inquiry, WIDE_VECTOR_OFFSETS)) ||
            (has_unaligned_items(inquiry->call, i) && lacks(inquiry, UNALIGNED_ITEMS)))
            return true;
    }
    return false;
}

static bool rule_on_rebatching(struct inquiry *inquiry)
{
    for (int i = 0; i < inquiry->routine->parameter_count; i++) {
        if (has_role(inquiry->routine, i, BLASSAY_SIZE) &&
            inquiry->call->numbers[i] > MAX_INVARIANT_SIZE)
            return unspecified(inquiry, i, "is above 64, where the batch may change the bits");
    }
    return lacks(inquiry, BATCH_INVARIANT);
}

/* The rules about how the call is made, such as from several threads or in a graph. */
static bool rule_on_manner(struct inquiry *inquiry)
{
    const int64_t *numbers = inquiry->call->numbers;
    if (numbers[KEY_THREADS] > 1 && lacks(inquiry, THREAD_SAFE)) return true;
    if (numbers[KEY_REBATCHED] && rule_on_rebatching(inquiry)) return true;
    if (numbers[KEY_HANDLE] == HANDLE_SHARED && lacks(inquiry, SHARED_HANDLES)) return true;
    if (numbers[KEY_FORK] == FORK_CHILD && lacks(inquiry, FORK_SAFE)) return true;
    if (numbers[KEY_STACK_KIB] && numbers[KEY_STACK_KIB] < DEMANDED_STACK_KIB &&
        lacks(inquiry, SMALL_STACKS))
        return true;
    if (numbers[KEY_LAUNCH] < LAUNCH_GRAPH) return false;
    for (int i = 0; i < inquiry->routine->parameter_count; i++) {
        const struct blassay_parameter *parameter = &inquiry->routine->parameters[i];
        if ((is_array(parameter) || parameter->role == BLASSAY_RESULT) &&
            lives_on_host(inquiry->call, i))
            return unspecified(inquiry, i, "is on the host, out of a graph's reach");
    }
    return lacks(inquiry, GRAPH_CAPTURE);
}

struct ruling rule_on(const struct test_case *call, uint64_t conventions)
{
    struct inquiry inquiry = {call, call->routine, conventions, {OUTCOME_RESULT, .key = -1}, false};
    for (enum convention convention = 0; convention < CONVENTION_COUNT; convention++) {
        if (call->numbers[KEY_REQUIRES] & BIT(convention) && lacks(&inquiry, convention))
            return inquiry.ruling;
    }
    (void)(rule_on_manner(&inquiry) || rule_on_options(&inquiry) || rule_on_sizes(&inquiry) ||
           rule_on_empty_operands(&inquiry) || rule_on_caveats(&inquiry) ||
           rule_on_empty_call(&inquiry) || rule_on_operands(&inquiry) ||
           rule_on_addresses(&inquiry));
    const int key = inquiry.ruling.key;
    if (inquiry.ruling.outcome == OUTCOME_REFUSAL && key >= 0 &&
        key < call->routine->parameter_count && is_given_per_item(call, key))
        unspecified(&inquiry, key, "is illegal in an array that the call may not look at");
    return inquiry.ruling;
}
