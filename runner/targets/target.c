/* What a target file says of the library as a whole. */
#include "internal.h"

#include "runner/plugin/plugin.h"

#include <string.h>
#include <unistd.h>

static const char *const target_keys[] = {
    "version",     "extends",       "device",          "library",
    "companions",  "env",           "symbol",          "forms",
    "apis",        "context",       "scalars",         "options",
    "errors",      "statuses",      "create",          "setup",
    "destroy",     "pointer_modes", "library_version", "last_message",
    "last_kernel", "contract",      "routines",        "provides",
    "calling",     "results",       "complex_results", "first_index",
    "layouts",     "elements",      "plugin",          "other_statuses",
    "variants",    "prefix",        "thread_count",    "configurations",
    "questions",   "recognised_by", "sizes",           NULL,
};

static const char *const api_names[] = {"32", "64", NULL};
const char *const result_place_names[] = {"returned", "first", "last", NULL};
const char *const scalars_names[] = {"pointer", "value", "real_value", "per_item", NULL};

static int word_or(const struct node *root, const char *key, const char *const *words,
                   int otherwise)
{
    const struct node *node = node_get(root, key);
    return node ? node_word(node, key, words) : otherwise;
}

static const struct node *map_or_empty(const struct node *root, const char *key)
{
    static const struct node empty = {.kind = NODE_MAP};
    return node_get(root, key) ? node_map(node_get(root, key), key) : &empty;
}

static const char *text_or_null(const struct node *root, const char *key)
{
    return node_get(root, key) ? node_text(node_get(root, key), key) : NULL;
}

/* A name with a slash is a path from the target file; any other is left to the loader. */
static const char **read_file_names(const struct node *node, const char *what)
{
    const struct node *list = node_list(node, what);
    const char **names = keep((list->count + 1) * sizeof *names);
    for (size_t i = 0; i < list->count; i++) {
        names[i] = node_text(list->items[i], what);
        if (strchr(names[i], '/')) names[i] = path_beside(list->items[i]->place.file, names[i]);
    }
    return names;
}

static void read_libraries(struct target *target, const struct node *root, const char *replacement)
{
    const char *names[MAX_DEVICE_KINDS + 1];
    list_device_names(names, false);
    target->device = find_device_kind(names[word_or(root, "device", names, 0)]);
    target->on_host = target->device->is_host;
    const int usual = device_index(target->device), kind_count = list_device_names(names, true);
    const struct node *library = node_get(root, "library");
    if (library && library->kind == NODE_MAP) {
        for (size_t i = 0; i < library->count; i++) {
            const struct pair pair = library->pairs[i];
            const int kind = node_word(pair.key, "device", names);
            if (kind != usual && device_kinds[kind]->stands_in_for != target->device)
                fatal_at(pair.key->place, "the target's 'device' is %s", names[usual]);
            target->libraries[kind] = read_file_names(pair.value, "library");
        }
    } else if (library) {
        target->libraries[usual] = read_file_names(library, "library");
    } else if (!replacement) {
        fatal("target %s names no library; give one with --lib PATH", target->name);
    }
    for (int kind = 0; replacement && kind < kind_count; kind++) {
        if (!target->libraries[kind] && (library || kind != usual)) continue;
        target->libraries[kind] = keep(2 * sizeof(char *));
        target->libraries[kind][0] = replacement;
    }
    target->companions = read_file_names(node_get(root, "companions"), "companions");
}

static const char *read_maybe_empty(const struct node *node, const char *what)
{
    return node->kind == NODE_SCALAR && node->quoted ? node->text : node_text(node, what);
}

/* The list is made anew, because the target may share it with the one that it is a copy of. */
static void set_variables(struct target *target, const struct setting *variables, size_t count)
{
    struct setting *all = keep((target->environment_count + count) * sizeof *all);
    size_t kept = 0;
    for (size_t i = 0; i < target->environment_count + count; i++) {
        const struct setting next = i < target->environment_count
                                        ? target->environment[i]
                                        : variables[i - target->environment_count];
        size_t at = 0;
        while (at < kept && strcmp(all[at].name, next.name) != 0)
            at++;
        all[at] = next;
        kept += at == kept;
    }
    target->environment = all;
    target->environment_count = kept;
}

void read_environment(struct target *target, const struct node *map)
{
    const struct node *environment = map_or_empty(map, "env");
    struct setting *variables = keep(environment->count * sizeof *variables);
    for (size_t i = 0; i < environment->count; i++) {
        const struct pair pair = environment->pairs[i];
        variables[i] = (struct setting){node_text(pair.key, "a variable"),
                                        read_maybe_empty(pair.value, pair.key->text)};
    }
    set_variables(target, variables, environment->count);
}

static void read_suffixes(const struct node *root, const char *key, const char *const *names,
                          const char **suffixes)
{
    const struct node *map = map_or_empty(root, key);
    if (!map->count) suffixes[0] = "";
    for (size_t i = 0; i < map->count; i++)
        suffixes[node_word(map->pairs[i].key, "key", names)] =
            read_maybe_empty(map->pairs[i].value, "a suffix (\"\" is none)");
}

static int read_int(const struct node *node, const char *what)
{
    const int64_t value = node_integer(node, what);
    if (value != (int)value) fatal_at(node->place, "%s must fit in an int", what);
    return (int)value;
}

static void read_options(struct target *target, const struct node *options)
{
    static const char *known[MAX_ROUTINES * MAX_PARAMETERS + 1];
    int count = 0;
    while (known[count])
        count++;
    for (int i = 0; routine_names()[i]; i++) {
        for (int j = 0; j < routine_at(i)->parameter_count; j++) {
            const char *option = routine_at(i)->parameters[j].option;
            if (option && find_word(known, option) < 0) known[count++] = option;
        }
    }
    for (size_t i = 0; i < options->count; i++) {
        const char *option = known[node_word(options->pairs[i].key, "option", known)];
        const struct node *choices = node_map(options->pairs[i].value, option);
        for (size_t j = 0; j < choices->count; j++) {
            const struct pair choice = choices->pairs[j];
            const char *name = node_text(choice.key, "a choice");
            if (!find_choice(name))
                fatal_at(choice.key->place,
                         "a choice of %s is one letter, or a word that a routine has", option);
            APPEND(
                target->option_values, target->option_value_count,
                (struct option_value){option, find_choice(name), read_int(choice.value, option)});
        }
    }
}

static void read_errors(struct target *target, const struct node *root)
{
    const struct node *statuses = map_or_empty(root, "statuses");
    for (size_t i = 0; i < statuses->count; i++) {
        const int status = node_word(statuses->pairs[i].key, "status", status_names);
        target->has_status[status] = true;
        const struct node *numbers = node_list(statuses->pairs[i].value, "a status");
        for (size_t j = 0; j < numbers->count; j++)
            APPEND(target->statuses[status].all, target->statuses[status].count,
                   read_int(numbers->items[j], "a status"));
    }
    const struct node *others = map_or_empty(root, "other_statuses");
    for (size_t i = 0; i < others->count; i++)
        APPEND(target->other_statuses, target->other_status_count,
               (struct other_status){node_text(others->pairs[i].key, "the name of a status"),
                                     read_int(others->pairs[i].value, "a status")});
    target->errors =
        word_or(root, "errors", (const char *const[]){"none", "status", "xerbla", NULL},
                statuses->count ? ERRORS_STATUS : ERRORS_NONE);
    if (target->errors == ERRORS_XERBLA)
        target->has_status[STATUS_INVALID_ENUM] = target->has_status[STATUS_INVALID_VALUE] = true;
    if (target->errors == ERRORS_STATUS && target->returns_results)
        fatal_at(node_get(root, "results")->place,
                 "a function cannot return both a status and its result; write 'results: pointer'");
    if (target->errors == ERRORS_STATUS && !target->has_status[STATUS_SUCCESS])
        fatal_at(statuses->count ? statuses->place : root->place,
                 "'statuses' must give the value of success");
}

static void read_calling_convention(struct target *target, const struct node *root)
{
    target->is_fortran = word_or(root, "calling", (const char *const[]){"c", "fortran", NULL}, 0);
    target->scalars = word_or(root, "scalars", scalars_names, 0);
    target->returns_results =
        word_or(root, "results", (const char *const[]){"pointer", "returned", NULL}, 0);
    target->complex_results = word_or(root, "complex_results", result_place_names, 0);
    target->counts_from_zero =
        !word_or(root, "first_index", (const char *const[]){"0", "1", NULL}, 1);
    target->has_unsigned_sizes =
        word_or(root, "sizes", (const char *const[]){"signed", "size_t", NULL}, 0);

    const struct node *layouts = map_or_empty(root, "layouts"),
                      *elements = map_or_empty(root, "elements");
    if (layouts->count == 1)
        fatal_at(layouts->place, "'layouts' needs a value for column and one for row");
    target->has_layouts = layouts->count;
    for (size_t i = 0; i < layouts->count; i++)
        target->layout_values[node_word(layouts->pairs[i].key, "layout", layout_names)] =
            read_int(layouts->pairs[i].value, "a layout");
    for (size_t i = 0; i < elements->count; i++) {
        const int element = node_word(elements->pairs[i].key, "element type", element_names());
        target->has_element[element] = true;
        target->element_values[element] = read_int(elements->pairs[i].value, "an element type");
    }
}

void require_events(const struct target *target, struct place place)
{
    if (!target->device->has_events)
        fatal_at(place, "the %s device has no events", target->device->name);
}

static void read_context(struct target *target, const struct node *root)
{
    static const char *const words[] = {"none",        "handle",          "stream", "handle_last",
                                        "stream_last", "queue_and_event", NULL};
    const int context = word_or(root, "context", words, CONTEXT_NONE);
    target->ends_with_queue_and_event = same_word(words[context], "queue_and_event");
    if (target->ends_with_queue_and_event) {
        require_events(target, node_get(root, "context")->place);
    } else {
        target->context_last = context > CONTEXT_STREAM;
        target->context = target->context_last ? context - CONTEXT_STREAM : context;
    }

    target->create = read_setup_calls(node_get(root, "create"), "create");
    target->setup = read_setup_calls(node_get(root, "setup"), "setup");
    target->destroy = read_setup_calls(node_get(root, "destroy"), "destroy");
    target->version = read_setup_calls(node_get(root, "library_version"), "library_version");
    if (target->context == CONTEXT_HANDLE && !target->create.count)
        fatal_at(node_get(root, "context")->place,
                 "a handle needs a 'create' call, such as my_create(&handle)");

    target->message_symbol = text_or_null(root, "last_message");
    target->kernel_symbol = text_or_null(root, "last_kernel");
}

static void read_pointer_modes(struct target *target, const struct node *root)
{
    const struct node *only = node_get(root, "pointer_modes");
    if (only && only->kind == NODE_SCALAR) {
        enum { HOST, DEVICE, BOTH };
        const int mode =
            node_word(only, "pointer mode", (const char *const[]){"host", "device", "both", NULL});
        target->has_device_scalars_only = mode == DEVICE;
        target->takes_scalars_anywhere = mode == BOTH;
        if (mode != HOST && (target->on_host || target->scalars != SCALARS_BY_POINTER))
            fatal_at(only->place,
                     "scalars on the device need a GPU library that takes them by pointer");
        return;
    }
    const struct node *modes = map_or_empty(root, "pointer_modes");
    node_allow_keys(modes, (const char *const[]){"host", "device", NULL});
    if (modes->count == 1)
        fatal_at(modes->place, "'pointer_modes' needs a call for host and one for device");
    target->pointer_modes[0] = read_setup_calls(node_get(modes, "host"), "host");
    target->pointer_modes[1] = read_setup_calls(node_get(modes, "device"), "device");
}

static void read_thread_count(struct target *target, const struct node *root)
{
    const struct node *functions = map_or_empty(root, "thread_count");
    node_allow_keys(functions, (const char *const[]){"get", "set", NULL});
    target->thread_count.get = text_or_null(functions, "get");
    target->thread_count.set = text_or_null(functions, "set");
    if (!target->thread_count.get != !target->thread_count.set)
        fatal_at(functions->place, "'thread_count' needs a function for get and one for set");
}

/* Shipped plugins lie beside the program, where the loader does not look. */
static const char *path_of_plugin(const char *name)
{
    const char *beside = installed_path(path_in("lib/blassay", name));
    return !strchr(name, '/') && !access(beside, F_OK) ? beside : name;
}

static void read_plugin(struct target *target, const char *replacement)
{
    const struct node *own = node_get(target->source, "plugin");
    if (replacement) {
        /* The source is changed too, because results record its hash. Folders may differ from node
         * to node. */
        struct node *change = new_map();
        node_put_text(change, "plugin", basename(replacement));
        target->source = lay_over(target->source, change);
        load_plugin(COMMAND_LINE, target->plugin = path_of_plugin(replacement));
    } else if (own) {
        const struct node *name = make_scalar(node_text(own, "plugin"), own->place);
        load_plugin(own->place, target->plugin = path_of_plugin(*read_file_names(name, "plugin")));
    }
}

const struct target *read_target(const char *name, const char *library)
{
    return read_target_with_plugin(name, library, NULL);
}

const struct target *read_target_with_plugin(const char *name, const char *library,
                                             const char *plugin)
{
    struct target *target = keep(sizeof *target);
    const struct node *root = read_target_tree(name, target);
    node_allow_keys(root, target_keys);
    target->source = root;
    read_plugin(target, plugin);
    read_libraries(target, root, library);
    read_environment(target, root);
    read_suffixes(root, "forms", form_names, target->form_suffixes);
    read_suffixes(root, "apis", api_names, target->api_suffixes);
    read_calling_convention(target, root);
    read_options(target, map_or_empty(root, "options"));
    read_errors(target, root);
    read_context(target, root);
    read_pointer_modes(target, root);
    read_thread_count(target, root);
    read_target_routines(target, root);
    read_configurations(target);
    if (node_get(root, "recognised_by")) read_signature(node_get(root, "recognised_by"));
    stop_charging();
    return target;
}

const struct target *with_variables(const struct target *target, const struct setting *variables,
                                    size_t count)
{
    struct target *copy = keep(sizeof *copy);
    *copy = *target;
    set_variables(copy, variables, count);
    return copy;
}

const struct target *with_conventions(const struct target *target, struct build_conventions build)
{
    struct target *copy = keep(sizeof *copy);
    *copy = *target;
    /* The source is changed too, because results record its hash. */
    struct node *changes = new_map();
    if (build.integers) {
        const char *const *suffixes = target->api_suffixes;
        if (suffixes[API_32] && suffixes[API_64])
            fatal("--integers does not apply to target %s, which has both widths", target->name);
        const int api = require_word(COMMAND_LINE, "width of integers", api_names, build.integers);
        copy->api_suffixes[!api] = NULL;
        copy->api_suffixes[api] = suffixes[suffixes[API_32] ? API_32 : API_64];
        if (!suffixes[api]) node_put_text(changes, "integers", api_names[api]);
    }
    if (build.complex_results) {
        if (!target->returns_results)
            fatal("--complex-results does not apply to target %s, which returns no results",
                  target->name);
        copy->complex_results = require_word(COMMAND_LINE, "place of complex results",
                                             result_place_names, build.complex_results);
        if (copy->complex_results != target->complex_results)
            node_put_text(changes, "complex_results", result_place_names[copy->complex_results]);
    }
    copy->source = lay_over(target->source, changes);
    return copy;
}
