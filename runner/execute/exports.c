/* Which of the target's functions the library has, and which file each of them comes from. */
#include "survey.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

/* Returns the index of the file that holds the function. It may be another file than the library,
 * because the loader also searches the library's dependencies. */
static int note_origin(const char *symbol, const void *function, struct numbering *seen,
                       struct subject_facts *facts)
{
    const int library = origin_of(function, facts);
    if (!is_new_hash(seen, hash_text(symbol))) return library;
    if (!library) {
        facts->own_symbol_count++;
    } else if (facts->borrowed_count < MAX_BORROWED) {
        copy_printable(facts->borrowed[facts->borrowed_count].symbol, NAME_BYTES, symbol);
        facts->borrowed[facts->borrowed_count++].library = library;
    }
    return library;
}

static void find_symbols(const struct subject *subject, const struct routine *routine,
                         const struct binding *binding, enum form form, struct numbering *seen,
                         struct subject_facts *facts)
{
    const struct target *target = subject->target;
    const struct target_routine *own = target_routine(target, routine);
    for (int i = 0; i < MAX_TYPES * API_COUNT; i++) {
        const int type = i / API_COUNT, api = i % API_COUNT;
        if (!routine->blas_names[type] || !(binding->types & WIDE_BIT(type)) ||
            !target->api_suffixes[api])
            continue;
        struct text symbol;
        const struct binding *const calls[] = {binding, binding->create, binding->destroy,
                                               binding->query};
        bool is_exported = true;
        for (size_t j = 0; is_exported && j < COUNT_OF(calls); j++) {
            if (!calls[j]) continue;
            spell_symbol(&symbol, target, calls[j]->symbol, routine, type, form, api);
            const void *function = dlsym(subject->library, symbol.chars);
            is_exported = function;
            const int origin = function ? note_origin(symbol.chars, function, seen, facts) : 0;
            if (origin) facts->origins[routine->index][type][form] = (uint8_t)origin;
        }
        if (is_exported && target->has_layouts && !(binding->excluded_layouts & BIT(LAYOUT_ROW)))
            facts->row_major_forms[routine->index][type] |= BIT(form);
        /* A library may be built without the row-major functions, which are CBLAS's. */
        if (is_exported)
            facts->exported_forms[routine->index][type] |= BIT(form);
        else if (!subject->may_lack_routines && own->provided_forms & BIT(form) &&
                 own->provided_types & WIDE_BIT(type) &&
                 !(binding->excluded_layouts & BIT(LAYOUT_COLUMN)))
            fatal_at(own->provided_at,
                     "the target provides %s, but the library does not export %s; if it has only "
                     "some routines, extend the target with 'provides: null'",
                     routine->name, symbol.chars);
    }
}

/* A shim is a library that only forwards to another. It is accepted if it has the SONAME of the
 * target's default library, or if the target names the library behind it as a companion. */
static bool is_shim(const struct subject *subject, const struct subject_facts *facts)
{
    const char *lender = basename(facts->libraries[facts->borrowed[0].library]);
    for (const char **companion = subject->target->companions; *companion; companion++) {
        if (!strncmp(lender, *companion, strlen(*companion))) return true;
    }
    static const char *const standard_names[] = {"libblas.so.3", "libcblas.so.3", "libblas64.so.3",
                                                 "libcblas64.so.3"};
    for (size_t i = 0; i < COUNT_OF(standard_names); i++) {
        /* The loader finds a library that is already loaded by its SONAME. */
        if (dlopen(standard_names[i], RTLD_NOW | RTLD_NOLOAD) == subject->library) return true;
    }
    return false;
}

void find_exports(const struct subject *subject, struct subject_facts *facts)
{
    struct numbering seen = {0};
    for (int i = 0; routine_names()[i]; i++) {
        const struct target_routine *own = &subject->target->routines[i];
        for (enum form form = 0; form < FORM_COUNT; form++) {
            const bool has_form = subject->target->form_suffixes[form];
            if (!has_form && own->provided_forms & BIT(form))
                fatal_at(own->provided_at, "'forms' gives no suffix for %s", form_names[form]);
            for (size_t j = 0; has_form && j < own->binding_count; j++) {
                if (own->bindings[j].forms & BIT(form) &&
                    (form == FORM_PLAIN || !routine_at(i)->descriptor->has_one_form))
                    find_symbols(subject, routine_at(i), &own->bindings[j], form, &seen, facts);
            }
        }
    }
    clear_numbering(&seen);
    if (!facts->own_symbol_count && facts->borrowed_count && !is_shim(subject, facts))
        fatal("%s exports none of the routines itself: %s, for one, comes from its dependency %s; "
              "to judge that library, give it with --lib",
              facts->libraries[0], facts->borrowed[0].symbol,
              facts->libraries[facts->borrowed[0].library]);
}

struct survey {
    const struct settings *settings;
    struct subject_facts *facts;
};

static void load_and_find_exports(void *context)
{
    const struct survey *survey = context;
    const struct target *target = survey->settings->target;
    const struct device_kind *asked = survey->settings->device;
    const struct device_kind *const kinds[] = {asked ? asked : target->device,
                                               asked ? NULL : stand_in_for(target->device)};
    for (size_t i = 0; i < target->environment_count; i++)
        setenv(target->environment[i].name, target->environment[i].value, 1);
    const int loaded_before = count_loaded_libraries();
    struct subject subject = {target, .may_lack_routines = survey->settings->may_lack_routines};
    const char *error = "it has no library for this device";
    for (size_t i = 0; i < COUNT_OF(kinds) && kinds[i] && !subject.library; i++) {
        const char *const *names = libraries_for(target, kinds[i]);
        if (names) subject.library = open_subject(names, target->companions, &error);
    }
    if (!subject.library) fatal("cannot load target %s: %s", target->name, error);
    list_libraries(subject.library, loaded_before, survey->facts);
    find_exports(&subject, survey->facts);
}

const struct subject_facts *survey_exports(const struct settings *settings)
{
    struct survey survey = {settings, share_memory(sizeof *survey.facts)};
    require_loaded(
        run_errand(load_and_find_exports, &survey, patience_seconds(settings->timeout, false)),
        keep_text("target %s", settings->target->name));
    return survey.facts;
}

int count_threads(const struct subject *subject)
{
    static const char *const queries[] = {
        "openblas_get_num_threads",   "openblas_get_num_threads64_", "MKL_Get_Max_Threads",
        "bli_thread_get_num_threads", "flexiblas_get_num_threads",   "omp_get_max_threads"};
    if (!subject->device.kind->is_host) return 0;
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        int (*ask)(void) = (int (*)(void))dlsym(subject->library, queries[i]);
        /* BLIS answers -1 until threads are asked for. */
        if (ask) return (int)max64(1, ask());
    }
    const char *asked = getenv("OMP_NUM_THREADS");
    return asked ? (int)max64(1, min64(strtol(asked, NULL, 10), INT_MAX)) : core_count();
}
