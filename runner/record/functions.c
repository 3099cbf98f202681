/* Describes to the recorder every function that a shipped target for the CPU could call: its
 * symbol, and how each argument is passed. */
#include "internal.h"

#include "runner/read/tree.h"

#include <stdlib.h>
#include <string.h>

/* Any BLAS may have these interfaces, in the spelling of any target. */
static const char *const standard_targets[] = {"fortran-blas", "cblas"};
/* Its own log is switched on, so the recorder takes only the calls that the log leaves out. */
#define TARGET_WITH_OWN_LOG "mkl"

struct catalogue {
    struct call_table *table;
    struct function_meanings meanings;
    struct numbering symbols, frames;
};

/* The bindings of one target, spelled as a second one would. */
struct dialect {
    const struct target *target, *speller;
    int api;
    uint64_t needed_signs;
};

static void copy_symbol(char *to, const char *symbol, size_t length)
{
    if (length >= SYMBOL_BYTES) fatal("the symbol %s is too long for the recorder", symbol);
    memcpy(to, symbol, length);
}

static struct passed_argument describe_argument(const struct function_meaning *meaning,
                                                const struct argument *argument,
                                                const int64_t *numbers)
{
    const struct binding *binding = meaning->binding;
    const int key = argument->source == SOURCE_PARAMETER ? (int)argument->number : -1;
    const bool is_per_group = binding->groups && key >= 0 && key != KEY_LAYOUT;
    struct passed_argument passed = {ARGUMENT_INTEGER, numbers[KEY_API] / 8, 1,
                                     binding->is_fortran || is_per_group};
    if (argument->source == SOURCE_OPTION || key == KEY_LAYOUT ||
        (key >= 0 && has_role(meaning->routine, key, BLASSAY_OPTION))) {
        passed.bytes = binding->is_fortran ? sizeof(char) : sizeof(int);
        return passed;
    }
    if (key < 0 || key >= MAX_PARAMETERS) return passed;
    const struct blassay_parameter *parameter = &meaning->routine->parameters[key];
    if (!is_operand(parameter)) return passed;
    if (parameter->role != BLASSAY_SCALAR || parameter->access != BLASSAY_READ)
        return (struct passed_argument){is_array(parameter) ? ARGUMENT_ARRAY : ARGUMENT_UNREAD,
                                        .parts = 1};
    const enum element element = element_of(meaning->routine, key, numbers);
    const struct element_type *type = &element_types[element];
    return (struct passed_argument){ARGUMENT_SCALAR, type->bytes / type->parts, type->parts,
                                    is_per_group || !passes_by_value(binding, element)};
}

/* Returns false for what the recorder cannot read, which it then only counts. */
static bool describe_arguments(struct function_meaning *meaning, int api)
{
    const struct routine *routine = meaning->routine;
    struct described_function *described = &meaning->described;
    const int64_t numbers[SLOT_COUNT] = {[KEY_TYPE] = meaning->type,
                                         [KEY_FORM] = meaning->form,
                                         [KEY_API] = api == API_64 ? 64 : 32};
    struct argument arguments[MAX_CALL_ARGUMENTS];
    const size_t count =
        arguments_of(meaning->target, meaning->binding, routine, numbers, arguments);
    if (count > MAX_READ_ARGUMENTS) return false;
    int words = 0;
    for (size_t i = 0; i < count; i++) {
        const struct passed_argument passed = describe_argument(meaning, &arguments[i], numbers);
        const bool is_group_count = arguments[i].source == SOURCE_SIZE && meaning->binding->groups;
        if (is_group_count)
            described->group_count_position = i + 1;
        else if (arguments[i].source != SOURCE_PARAMETER && arguments[i].source != SOURCE_OPTION)
            return false;
        if (passed.kind == ARGUMENT_SCALAR &&
            (element_types[element_of(routine, arguments[i].number, numbers)].passing !=
                 PASS_FLOAT ||
             (passed.parts > 1 && !passed.by_reference)))
            return false;
        described->arguments[described->argument_count++] = passed;
        words += passed.parts;
    }
    described->may_return_through_first_argument =
        meaning->binding->is_fortran && routine->return_value >= 0 &&
        element_types[element_of(routine, routine->return_value, numbers)].parts == 2;
    meaning->arguments =
        memcpy(keep(count * sizeof *arguments), arguments, count * sizeof *arguments);
    return words <= MAX_CALL_WORDS;
}

static void spell_in_dialect(struct text *symbol, const struct dialect *dialect,
                             const struct function_meaning *meaning)
{
    struct text pattern;
    text_clear(&pattern);
    const struct node *prefix = node_get(dialect->speller->source, "prefix");
    if (prefix && dialect->speller != dialect->target) text_put(&pattern, prefix->text);
    text_put(&pattern, meaning->binding->symbol);
    spell_symbol(symbol, dialect->speller, pattern.chars, meaning->routine, meaning->type,
                 meaning->form, dialect->api);
}

static void add_frame(struct catalogue *catalogue, const char *symbol, const char *name)
{
    const char *start = strstr(symbol, name);
    if (!start) return;
    struct name_frame frame = {0};
    copy_symbol(frame.prefix, symbol, start - symbol);
    copy_symbol(frame.suffix, start + strlen(name), strlen(start + strlen(name)));
    if (!is_new_hash(&catalogue->frames,
                     hash_pair(hash_text(frame.prefix), hash_text(frame.suffix))))
        return;
    if (catalogue->table->frame_count == MAX_NAME_FRAMES)
        fatal("the shipped targets spell their symbols in too many ways for the recorder");
    catalogue->table->frames[catalogue->table->frame_count++] = frame;
}

/* The first description of a symbol stands, unless it holds only for another target's library. */
static void add_function(struct catalogue *catalogue, const struct dialect *dialect,
                         struct function_meaning meaning)
{
    struct text symbol;
    spell_in_dialect(&symbol, dialect, &meaning);
    const uint64_t hash = hash_text(symbol.chars), own = hash_pair(hash, dialect->needed_signs);
    if (find_number(&catalogue->symbols, hash_pair(hash, 0)) != SIZE_MAX ||
        find_number(&catalogue->symbols, own) != SIZE_MAX)
        return;
    number_of(&catalogue->symbols, own);
    if (!strcmp(meaning.routine->name, "gemm"))
        add_frame(catalogue, symbol.chars, meaning.routine->blas_names[meaning.type]);
    copy_symbol(meaning.described.symbol, symbol.chars, symbol.length);
    meaning.described.needed_signs = dialect->needed_signs;
    if (describe_arguments(&meaning, dialect->api))
        APPEND(catalogue->meanings.all, catalogue->meanings.count, meaning);
}

static void add_binding(struct catalogue *catalogue, const struct dialect *dialect,
                        const struct routine *routine, const struct binding *binding)
{
    for (int i = 0; i < routine->type_count * FORM_COUNT; i++) {
        const int type = routine->type_order[i / FORM_COUNT];
        const enum form form = i % FORM_COUNT;
        if (binding->types & WIDE_BIT(type) && binding->forms & BIT(form) &&
            dialect->target->form_suffixes[form] && dialect->speller->form_suffixes[form] &&
            (form == FORM_PLAIN || !routine->descriptor->has_one_form))
            add_function(
                catalogue, dialect,
                (struct function_meaning){{{0}}, dialect->target, binding, routine, type, form});
    }
}

static void add_dialect(struct catalogue *catalogue, struct dialect dialect)
{
    for (int i = 0; dialect.speller->api_suffixes[dialect.api] && routine_names()[i]; i++) {
        const struct routine *routine = routine_at(i);
        const struct target_routine *own = target_routine(dialect.target, routine);
        for (size_t j = 0; !routine->descriptor->is_wide && j < own->binding_count; j++)
            add_binding(catalogue, &dialect, routine, &own->bindings[j]);
    }
}

static void add_sign(struct catalogue *catalogue, const char *symbol, uint64_t signs)
{
    struct function_meaning sign = {.described.signs = signs};
    copy_symbol(sign.described.symbol, symbol, strlen(symbol));
    APPEND(catalogue->meanings.all, catalogue->meanings.count, sign);
}

/* A signature starts with a routine, and ends with what tells that library from others. Returns
 * the targets, each as its own dialect. */
static struct dialect *add_signatures(struct catalogue *catalogue, size_t *count)
{
    struct dialect *dialects = NULL;
    struct numbering last_symbols = {0};
    for (const struct signature *signature = shipped_signatures(); signature->target; signature++) {
        const struct target *target = read_target(signature->target, NULL);
        if (!target->on_host) continue;
        const char *const *last = signature->symbols;
        while (last[1])
            last++;
        if (!strncmp(signature->target, TARGET_WITH_OWN_LOG, strlen(TARGET_WITH_OWN_LOG))) {
            add_sign(catalogue, *last, SIGN_OF_OWN_LOG);
            continue;
        }
        const uint64_t sign = (uint64_t)FIRST_SIGN_OF_TARGET
                              << number_of(&last_symbols, hash_text(*last));
        add_sign(catalogue, signature->symbols[0], SIGN_OF_BLAS);
        add_sign(catalogue, *last, sign);
        APPEND(dialects, *count, (struct dialect){target, target, .needed_signs = sign});
    }
    clear_numbering(&last_symbols);
    return dialects;
}

static int compare_symbols(const void *left, const void *right)
{
    const struct function_meaning *a = left, *b = right;
    return strcmp(a->described.symbol, b->described.symbol);
}

struct function_meanings describe_functions(struct call_table *table)
{
    struct catalogue catalogue = {table};
    size_t count = 0;
    struct dialect *dialects = add_signatures(&catalogue, &count);
    /* Where both widths have one symbol, 32 bits are read, which are right for either. */
    for (size_t i = 0; i < COUNT_OF(standard_targets); i++) {
        const struct target *standard = read_target(standard_targets[i], NULL);
        for (size_t j = 0; j < API_COUNT * count; j++)
            add_dialect(&catalogue,
                        (struct dialect){standard, dialects[j % count].target, (int)(j / count)});
    }
    for (size_t j = 0; j < API_COUNT * count; j++) {
        dialects[j % count].api = (int)(j / count);
        add_dialect(&catalogue, dialects[j % count]);
    }
    stop_charging();
    clear_numbering(&catalogue.symbols);
    clear_numbering(&catalogue.frames);

    const struct function_meanings meanings = catalogue.meanings;
    if (!meanings.count || meanings.count > MAX_FUNCTIONS)
        fatal("the shipped targets have %zu functions, and the recorder takes 1 to %d",
              meanings.count, MAX_FUNCTIONS);
    qsort(meanings.all, meanings.count, sizeof *meanings.all, compare_symbols);
    for (size_t i = 0; i < meanings.count; i++)
        table->functions[table->function_count++] = meanings.all[i].described;
    return meanings;
}
