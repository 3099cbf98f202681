/* What a target file says routine by routine: symbols, argument lists and promises. */
#include "internal.h"

#include "runner/plugin/plugin.h"

#include <string.h>

static uint64_t read_contract(uint64_t conventions, const struct node *contract)
{
    for (size_t i = 0; contract && i < node_map(contract, "contract")->count; i++) {
        const int convention =
            1 + node_word(contract->pairs[i].key, "convention", convention_names + 1);
        conventions &= ~BIT(convention);
        if (node_boolean(contract->pairs[i].value, "answer")) conventions |= BIT(convention);
    }
    return conventions;
}

static wide_set read_set(const struct node *node, const char *what, const char *const *words)
{
    const struct node *list = node_list(node, what);
    wide_set set = node ? 0 : EVERYTHING;
    for (size_t i = 0; i < list->count; i++)
        set |= WIDE_BIT(node_word(list->items[i], what, words));
    return set;
}

bool binding_option(const struct target *target, const struct binding *binding, const char *option,
                    int64_t choice, int *value)
{
    if (binding->is_fortran && choice < FIRST_WORD) {
        *value = (int)choice;
        return true;
    }
    for (size_t i = 0; i < target->option_value_count; i++) {
        const struct option_value *known = &target->option_values[i];
        if (known->choice != choice || !same_word(known->option, option)) continue;
        *value = known->value;
        return true;
    }
    return false;
}

bool passes_by_value(const struct binding *binding, enum element scalar)
{
    return binding->scalars == SCALARS_BY_VALUE ||
           (binding->scalars == REAL_SCALARS_BY_VALUE && element_types[scalar].parts == 1);
}

/* {int: 0}, {scalar: 1}, {type_of: a}, or an option such as {trans: N}. */
static struct argument read_constant(const struct target *target, const struct binding *binding,
                                     const struct routine *routine, const struct node *map)
{
    if (map->count != 1)
        fatal_at(map->place,
                 "a constant is {int: N}, {scalar: N}, {type_of: OPERAND} or {OPTION: LETTER}");
    const char *kind = map->pairs[0].key->text;
    const struct node *value = map->pairs[0].value;
    if (same_word(kind, "int"))
        return (struct argument){SOURCE_INT, .number = node_integer(value, kind)};
    if (same_word(kind, "scalar"))
        return (struct argument){SOURCE_SCALAR, .number = node_integer(value, kind)};
    if (same_word(kind, "type_of")) {
        const int key = find_key(routine, node_text(value, kind));
        if (key < 0 || key >= MAX_PARAMETERS || !is_operand(&routine->parameters[key]))
            fatal_at(value->place, "%s has no operand '%s'", routine->name, value->text);
        return (struct argument){SOURCE_TYPE_OF, .number = key};
    }
    int number;
    if (!binding_option(target, binding, kind, find_choice(node_text(value, kind)), &number))
        fatal_at(map->place, "'options' gives no value for %s %s", kind, value->text);
    return (struct argument){SOURCE_OPTION, .number = number};
}

static struct argument read_argument(const struct target *target, const struct binding *binding,
                                     const struct routine *routine, const struct node *node)
{
    if (node->kind == NODE_MAP) return read_constant(target, binding, routine, node);
    if (node_is_null(node)) return (struct argument){.source = SOURCE_NULL};
    const char *text = node_text(node, "an argument");
    if (same_word(text, "handle")) return (struct argument){.source = SOURCE_HANDLE};
    if (same_word(text, "stream")) return (struct argument){.source = SOURCE_STREAM};
    if (same_word(text, "&stream")) return (struct argument){.source = SOURCE_STREAM_ADDRESS};
    if (same_word(text, "&event")) {
        require_events(target, node->place);
        return (struct argument){.source = SOURCE_EVENT};
    }
    if (same_word(text, "object")) return (struct argument){.source = SOURCE_OBJECT};
    if (same_word(text, "&object")) return (struct argument){.source = SOURCE_NEW_OBJECT};
    const int key = find_key(routine, text + (*text == '&'));
    if (*text == '&' && (key < 0 || !has_role(routine, key, BLASSAY_INTEGER)))
        fatal_at(node->place, "%s has no integer '%s' for a query to set", routine->name, text + 1);
    if (*text == '&') return (struct argument){SOURCE_ANSWER, .number = key};
    if (is_argument_key(key)) return (struct argument){SOURCE_PARAMETER, .number = key};
    return (struct argument){SOURCE_SIZE,
                             .formula = formula_parse(node->place, text, &routine->names)};
}

static bool has_answer(const struct binding *query)
{
    for (size_t i = 0; i < query->argument_count; i++) {
        if (query->arguments[i].source == SOURCE_ANSWER) return true;
    }
    return false;
}

static void read_places(struct binding *binding, const struct routine *routine,
                        const struct node *map)
{
    for (size_t i = 0; map && i < node_map(map, "places")->count; i++) {
        const struct pair pair = map->pairs[i];
        const int key = find_key(routine, pair.key->text);
        if (key < 0 || key >= routine->parameter_count)
            fatal_at(pair.key->place, "%s has no parameter '%s'", routine->name, pair.key->text);
        binding->places[key] =
            BLASSAY_ON_HOST +
            node_word(pair.value, "place", (const char *const[]){"host", "device", NULL});
    }
}

static wide_set read_operands(const struct routine *routine, const struct node *map,
                              const char *what, bool allows_results)
{
    const struct node *list = node_list(node_get(map, what), what);
    wide_set operands = 0;
    for (size_t i = 0; i < list->count; i++) {
        const int key = find_key(routine, node_text(list->items[i], what));
        if (key < 0 || !(has_role(routine, key, BLASSAY_VECTOR) ||
                         (allows_results && has_role(routine, key, BLASSAY_RESULT))))
            fatal_at(list->items[i]->place, "%s has no %s '%s'", routine->name,
                     allows_results ? "result or vector" : "vector", list->items[i]->text);
        operands |= WIDE_BIT(key);
    }
    return operands;
}

static const char *read_symbol(const struct target *target, const struct node *symbol)
{
    const struct node *prefix = node_get(target->source, "prefix");
    return keep_text("%s%s", prefix ? node_text(prefix, "prefix") : "",
                     read_symbol_pattern(symbol));
}

/* Reads the keys that name none of a routine's parameters. */
static void read_interface(const struct target *target, const struct node *map,
                           struct binding *binding)
{
    const struct node *symbol = node_get(map, "symbol"), *form = node_get(map, "form"),
                      *type = node_get(map, "type"), *layout = node_get(map, "layout"),
                      *calling = node_get(map, "calling"), *scalars = node_get(map, "scalars");
    binding->conventions = read_contract(binding->conventions, node_get(map, "contract"));
    if (symbol) binding->symbol = read_symbol(target, symbol);
    if (form) binding->forms = read_set(form, "form", form_names);
    if (type) binding->types = read_set(type, "type", type_names());
    if (layout) binding->excluded_layouts = ~read_set(layout, "layout", layout_names);
    if (calling)
        binding->is_fortran =
            node_word(calling, "calling", (const char *const[]){"c", "fortran", NULL});
    if (scalars) binding->scalars = node_word(scalars, "scalars", scalars_names);
}

static struct binding read_binding(const struct target *target, const struct routine *routine,
                                   const struct node *map, struct binding binding);

/* A call that goes with the routine's, under the key `what`. Without that key, `inherited` stays.
 */
static const struct binding *read_side_call(const struct target *target,
                                            const struct routine *routine, const struct node *map,
                                            const char *what, const struct binding *main,
                                            const struct binding *inherited)
{
    const struct node *call = node_get(map, what);
    if (!call) return inherited;
    node_allow_keys(node_map(call, what), (const char *const[]){"symbol", "args", NULL});
    if (call->count < 2) fatal_at(call->place, "'%s' needs a 'symbol' and 'args'", what);
    struct binding *own = keep(sizeof *own);
    *own = read_binding(target, routine, call,
                        (struct binding){.is_fortran = main->is_fortran, .scalars = main->scalars});
    return own;
}

static struct binding read_binding(const struct target *target, const struct routine *routine,
                                   const struct node *map, struct binding binding)
{
    const struct node *when = node_get(map, "when");
    if (when) {
        binding.when = formula_parse(when->place, node_text(when, "when"), &routine->names);
        binding.when_in_words = keep_text("it needs %s", when->text);
    }
    read_interface(target, map, &binding);

    const struct node *arguments = node_list(node_get(map, "args"), "args");
    if (arguments->count > MAX_CALL_ARGUMENTS)
        fatal_at(arguments->place, "more than %d arguments", MAX_CALL_ARGUMENTS);
    if (arguments->count) binding.argument_count = 0;
    for (size_t i = 0; i < arguments->count; i++)
        APPEND(binding.arguments, binding.argument_count,
               read_argument(target, &binding, routine, arguments->items[i]));
    binding.create = read_side_call(target, routine, map, "create", &binding, binding.create);
    binding.destroy = read_side_call(target, routine, map, "destroy", &binding, binding.destroy);
    binding.query = read_side_call(target, routine, map, "query", &binding, binding.query);
    if (node_get(map, "query") && !has_answer(binding.query))
        fatal_at(node_get(map, "query")->place,
                 "a query must receive an integer: write its name as \"&lwork\", in quotes");
    read_places(&binding, routine, node_get(map, "places"));
    binding.contiguous |= read_operands(routine, map, "contiguous", false);
    binding.once |= read_operands(routine, map, "once", true);
    const struct node *adapter = node_get(map, "adapter");
    if (adapter) binding.adapter = require_adapter(adapter->place, node_text(adapter, "adapter"));
    if (binding.adapter && (binding.arguments || binding.create || binding.destroy))
        fatal_at(map->place,
                 "an adapter makes the whole call, so it takes no 'args', 'create' or 'destroy'");
    return binding;
}

/* A function that takes groups gets items of one size in two groups, if they can be halved, and
 * items of different sizes in one group each. */
static void add_grouped(struct target_routine *own, const struct routine *routine,
                        struct binding binding, struct place place)
{
    static const char *const group_counts[FORM_COUNT] = {
        [FORM_BATCHED] = "batch_count % 2 ? 1 : 2", [FORM_VARIABLE] = "batch_count"};
    if (binding.arguments || binding.adapter)
        fatal_at(
            place,
            "a function that takes groups has the usual arguments, and no 'args' or 'adapter'");
    const wide_set forms = binding.forms;
    for (enum form form = 0; form < FORM_COUNT; form++) {
        if (!(forms & BIT(form))) continue;
        if (!group_counts[form])
            fatal_at(place,
                     "groups are for the forms batched and variable; name them under 'form'");
        binding.forms = BIT(form);
        binding.groups = formula_parse(place, group_counts[form], &routine->names);
        APPEND(own->bindings, own->binding_count, binding);
    }
}

/* Returns the routine's own variants, or else the target's, unless it names a function itself. */
static const struct node *variants_of(const struct target *target, const struct node *map)
{
    const bool has_own = node_get(map, "variants") || node_get(map, "symbol") ||
                         node_get(map, "args") || node_get(map, "adapter");
    return node_list(node_get(has_own ? map : target->source, "variants"), "variants");
}

static void read_routine(struct target *target, int index, const struct node *map,
                         struct binding usual)
{
    static const char *const keys[] = {"variants", "contract",   "when",    "form",    "type",
                                       "layout",   "symbol",     "calling", "scalars", "grouped",
                                       "args",     "create",     "destroy", "query",   "adapter",
                                       "places",   "contiguous", "once",    NULL};
    node_allow_keys(map, keys);
    const struct routine *routine = routine_at(index);
    const struct binding shared = read_binding(target, routine, map, usual);
    struct target_routine *own = &target->routines[index];
    *own = (struct target_routine){.conventions = shared.conventions};
    const struct node *variants = variants_of(target, map);
    for (size_t i = 0; i < variants->count || i == 0; i++) {
        const struct node *variant =
            variants->count ? node_map(variants->items[i], "a variant") : map;
        if (variant != map) node_allow_keys(variant, keys + 1);
        const struct binding binding =
            variant == map ? shared : read_binding(target, routine, variant, shared);
        const struct node *grouped =
            node_get(node_get(variant, "grouped") ? variant : map, "grouped");
        if (grouped && node_boolean(grouped, "answer"))
            add_grouped(own, routine, binding, grouped->place);
        else
            APPEND(own->bindings, own->binding_count, binding);
    }
}

/* The bindings of every routine that the target does not mention. */
static struct target_routine read_usual_routine(const struct target *target, struct binding usual)
{
    static const char *const keys[] = {"contract", "form",    "type",    "layout",
                                       "symbol",   "calling", "scalars", NULL};
    struct target_routine routine = {.conventions = usual.conventions};
    const struct node *variants = node_list(node_get(target->source, "variants"), "variants");
    if (!variants->count) APPEND(routine.bindings, routine.binding_count, usual);
    for (size_t i = 0; i < variants->count; i++) {
        struct binding binding = usual;
        node_allow_keys(node_map(variants->items[i], "a variant"), keys);
        read_interface(target, variants->items[i], &binding);
        APPEND(routine.bindings, routine.binding_count, binding);
    }
    return routine;
}

/* What a shipped target says of a built-in routine does not hold for a plugin's of that name. */
static bool is_about_replaced_routine(const struct node *name, int index)
{
    return routine_at(index)->is_from_plugin &&
           strstr(name->place.file, installed_path("share/blassay/targets/"));
}

void read_target_routines(struct target *target, const struct node *root)
{
    if (!node_get(root, "symbol"))
        fatal_at(root->place, "the target sets no 'symbol', such as mylib_{name}");
    struct binding usual = {
        .forms = EVERYTHING, .types = EVERYTHING, .conventions = USUAL_CONVENTIONS};
    read_interface(target, root, &usual);
    const char *const *names = routine_names();
    /* Another target's plugin may add routines later. */
    target->routines = keep(MAX_ROUTINES * sizeof *target->routines);
    target->routines[0] = read_usual_routine(target, usual);
    for (int i = 1; i < MAX_ROUTINES; i++)
        target->routines[i] = target->routines[0];

    const struct node *routines = node_get(root, "routines");
    for (size_t i = 0; routines && i < node_map(routines, "routines")->count; i++) {
        const struct pair pair = routines->pairs[i];
        const int index = node_word(pair.key, "routine", names);
        if (is_about_replaced_routine(pair.key, index)) continue;
        if (pair.value->kind == NODE_SCALAR && same_word(pair.value->text, "absent"))
            target->routines[index].binding_count = 0;
        else
            read_routine(target, index, node_map(pair.value, pair.key->text), usual);
    }
    const struct node *provides = node_get(root, "provides");
    for (size_t i = 0; provides && i < node_map(provides, "provides")->count; i++) {
        const struct pair pair = provides->pairs[i];
        struct target_routine *routine = &target->routines[node_word(pair.key, "routine", names)];
        const bool is_map = pair.value->kind == NODE_MAP;
        if (is_map) node_allow_keys(pair.value, (const char *const[]){"form", "type", NULL});
        const struct node *forms = is_map ? node_get(pair.value, "form") : pair.value;
        routine->provided_forms = forms ? read_set(forms, "form", form_names) : BIT(FORM_PLAIN);
        routine->provided_types =
            read_set(is_map ? node_get(pair.value, "type") : NULL, "type", type_names());
        routine->provided_at = pair.key->place;
    }
}

const struct target_routine *target_routine(const struct target *target,
                                            const struct routine *routine)
{
    return &target->routines[routine->index];
}

static bool is_passed(const struct target *target, const struct binding *binding,
                      const struct routine *routine, int64_t form, int key)
{
    if (key == KEY_LAYOUT)
        return target->has_layouts && routine->has_matrix &&
               !(binding->excluded_layouts & BIT(LAYOUT_ROW));
    if (key == KEY_BATCH_COUNT) return form != FORM_PLAIN;
    return key < MAX_PARAMETERS || (key < KEY_TYPE && form == FORM_STRIDED);
}

size_t arguments_of(const struct target *target, const struct binding *binding,
                    const struct routine *routine, const int64_t *numbers,
                    struct argument *arguments)
{
    if (binding->arguments) {
        memcpy(arguments, binding->arguments, binding->argument_count * sizeof *arguments);
        return binding->argument_count;
    }
    const struct argument context = {.source = target->context == CONTEXT_HANDLE ? SOURCE_HANDLE
                                                                                 : SOURCE_STREAM};
    const struct argument result = {SOURCE_PARAMETER, .number = routine->return_value};
    const bool has_context = target->context != CONTEXT_NONE,
               has_result = routine->return_value >= 0;
    const bool is_complex =
        has_result && element_types[element_of(routine, result.number, numbers)].parts == 2;
    const enum result_place place = !target->returns_results ? RESULT_LAST
                                    : is_complex             ? target->complex_results
                                                             : RESULT_RETURNED;
    size_t count = 0;
    if (has_context && !target->context_last) arguments[count++] = context;
    if (has_result && place == RESULT_FIRST) arguments[count++] = result;
    for (int i = 0; i < routine->key_count; i++) {
        const int key = routine->key_order[i];
        if (key == KEY_BATCH_COUNT && binding->groups)
            arguments[count++] = (struct argument){SOURCE_SIZE, .formula = binding->groups};
        if (key != routine->return_value &&
            is_passed(target, binding, routine, numbers[KEY_FORM], key))
            arguments[count++] = (struct argument){SOURCE_PARAMETER, .number = key};
    }
    if (has_result && place == RESULT_LAST) arguments[count++] = result;
    if (has_context && target->context_last) arguments[count++] = context;
    if (target->ends_with_queue_and_event) {
        arguments[count++] = (struct argument){.source = SOURCE_STREAM_ADDRESS};
        arguments[count++] = (struct argument){.source = SOURCE_EVENT};
    }
    return count;
}
