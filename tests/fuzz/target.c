/* Fuzzes the readers of target files, and of the two small formats: known failures and policies. */
#include "fuzz.h"

#include "runner/gate/gate.h"

#include <string.h>

void prepare_harness(void)
{
    for (int i = 0; routine_names()[i]; i++)
        routine_at(i);
}

static void spell_symbols(const struct target *target, const struct routine *routine)
{
    const struct target_routine *own = target_routine(target, routine);
    int type = 0;
    while (!routine->blas_names[type])
        type++;
    for (size_t i = 0; i < own->binding_count; i++) {
        struct text symbol;
        if (target->form_suffixes[FORM_PLAIN] && target->api_suffixes[API_32])
            spell_symbol(&symbol, target, own->bindings[i].symbol, routine, type, FORM_PLAIN,
                         API_32);
    }
}

void read_input_as_user(const char *bytes, size_t size)
{
    const char *path = as_file(bytes, size);
    if (memmem(bytes, size, "known:", strlen("known:"))) {
        read_known_faults(&(struct known_faults){0}, path);
    } else if (memmem(bytes, size, "require:", strlen("require:"))) {
        read_policy(path);
    } else {
        const struct target *target = read_target(path, "library");
        for (int i = 0; routine_names()[i]; i++)
            spell_symbols(target, routine_at(i));
        const char **names = target->configuration_names;
        if (names[0] && names[1]) configure_target(target, keep_text("%s+%s", names[1], names[0]));
    }
}
