/* Finds out how a Fortran library hands back a complex result, by one call of zdotu.
 *
 * The function takes either (n, x, incx, y, incy), or a pointer to its result before them. Every
 * argument here points to the same kind of block, which reads as the integer 1 and as a complex
 * number close to 3i. So the call is a legal product of length 1 in both conventions, and the real
 * part -9 shows up either in the returned value or in the first block. */
#include "survey.h"

#include <dlfcn.h>

union block {
    int32_t narrow;
    int64_t wide;
    double parts[2];
};

struct complex_number {
    double re, im;
};

struct complex_probe {
    struct settings settings;
    const char *symbol;
    const char **found; /* shared; it points to a constant, which the parent has too */
};

static void call_dot(void *context)
{
    const struct complex_probe *probe = context;
    const struct target *target = probe->settings.target;
    struct subject subject;
    load_subject(&subject, &probe->settings, NULL);
    void *function = dlsym(subject.library, probe->symbol);
    *probe->found = function ? NULL : result_place_names[target->complex_results];
    if (!function) return;
    union block blocks[6];
    for (size_t i = 0; i < COUNT_OF(blocks); i++) {
        blocks[i] = (union block){.parts = {0, 3}};
        if (target->api_suffixes[API_32])
            blocks[i].narrow = 1;
        else
            blocks[i].wide = 1;
    }
    const struct complex_number returned =
        ((struct complex_number(*)(void *, void *, void *, void *, void *, void *))function)(
            blocks, blocks + 1, blocks + 2, blocks + 3, blocks + 4, blocks + 5);
    /* A function that fills its first argument may leave the result in the registers too. */
    if (blocks[0].parts[0] == -9)
        *probe->found = result_place_names[RESULT_FIRST];
    else if (returned.re == -9)
        *probe->found = result_place_names[RESULT_RETURNED];
}

const char *observe_complex_results(const struct settings *settings)
{
    const struct target *target = settings->target;
    const struct routine *dot = require_routine(COMMAND_LINE, "dotu");
    const struct target_routine *own = target_routine(target, dot);
    if (!target->is_fortran || !target->returns_results || !own->binding_count)
        return result_place_names[target->complex_results];
    struct text symbol;
    spell_symbol(&symbol, target, own->bindings[0].symbol, dot, find_word(type_names(), "z"),
                 FORM_PLAIN, target->api_suffixes[API_32] ? API_32 : API_64);
    struct complex_probe probe = {*settings, symbol.chars, share_memory(sizeof(char *))};
    return run_errand(call_dot, &probe, patience_of(settings)).is_done ? *probe.found : NULL;
}
