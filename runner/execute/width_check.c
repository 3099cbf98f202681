/* Refuses a CPU library whose integers are not as wide as its target says. The probes are made by
 * a worker that runs no case, so whatever they do to the library changes no verdict. */
#include "pool.h"

/* Several routines must agree. One routine with a faulty cast should fail its own cases, and not
 * have the whole library refused. */
enum { WITNESSES = 3, MOST_PROBES = 8 };

/* What is known so far about the routines that one file supplies in one of the target's widths. */
struct inquiry {
    int library, api;
    int probes, mismatches;
    struct probe witness;
    bool has_matched, is_settled;
};

static int bits_of(int api)
{
    return api == API_64 ? 64 : 32;
}

static struct result run_probe(struct pool *pool, struct worker *scout, struct probe probe)
{
    const struct slot slot = {{TASK_PROBE, .probe = probe}, {.routine = probe.routine}};
    if (!is_running(scout)) {
        struct settings quiet = pool->settings;
        quiet.show_output = false;
        start_worker(scout, &quiet, NULL);
    }
    send_request(scout, &slot.request);
    struct result result;
    while (!take_result(pool, scout, &slot, &result)) {
        if (stop_signal) fatal("interrupted");
        wait_for_bell(pool->bell);
    }
    return result;
}

/* Probes the routine in the first type and form that can show the width. */
static void ask_routine(struct pool *pool, struct worker *scout, struct inquiry *inquiry,
                        const struct routine *routine)
{
    for (int i = 0; i < MAX_TYPES * FORM_COUNT; i++) {
        const struct probe probe = {routine, i % MAX_TYPES, inquiry->api, i / MAX_TYPES};
        if (!(pool->facts.exported_forms[routine->index][probe.type] & BIT(probe.form)) ||
            pool->facts.origins[routine->index][probe.type][probe.form] != inquiry->library)
            continue;
        const struct result result = run_probe(pool, scout, probe);
        if (result.judgement.verdict == VERDICT_SKIP) continue;
        const bool matches = result.integer_bits == bits_of(inquiry->api);
        inquiry->has_matched = matches;
        if (matches) inquiry->mismatches = 0;
        if (result.integer_bits && !matches && !inquiry->mismatches++) inquiry->witness = probe;
        /* A hang takes long, so it counts for half of all tries. */
        inquiry->probes += result.judgement.verdict == VERDICT_TIMEOUT ? MOST_PROBES / 2 : 1;
        inquiry->is_settled =
            matches || inquiry->mismatches == WITNESSES || inquiry->probes >= MOST_PROBES;
        return;
    }
}

static void inquire(struct pool *pool, struct worker *scout, struct inquiry *inquiry)
{
    for (int routine = 0; routine_names()[routine] && !inquiry->is_settled; routine++)
        ask_routine(pool, scout, inquiry, routine_at(routine));
}

static _Noreturn void refuse(const struct pool *pool, const struct inquiry *inquiry)
{
    const struct target *target = pool->settings.target;
    const int passed = bits_of(inquiry->api), found = passed == 64 ? 32 : 64;
    const char *file = pool->facts.libraries[0];
    if (inquiry->library)
        file = keep_text("%s takes routines from %s, which", file,
                         pool->facts.libraries[inquiry->library]);
    fatal("%s has %d-bit integers (%s), as its %s shows, but target %s passes %d-bit ones; use a "
          "target whose 'apis' has %d%s",
          file, found, found == 64 ? "ILP64" : "LP64",
          inquiry->witness.routine->blas_names[inquiry->witness.type], target->name, passed, found,
          !target->is_fortran ? ""
          : found == 64       ? ", such as fortran-blas64"
                              : ", such as fortran-blas");
}

void check_integer_widths(struct pool *pool, struct worker *scout)
{
    for (int i = 0; i < pool->facts.library_count * API_COUNT; i++) {
        struct inquiry inquiry = {i / API_COUNT, i % API_COUNT};
        if (!pool->settings.target->api_suffixes[inquiry.api]) continue;
        inquire(pool, scout, &inquiry);
        if (!inquiry.mismatches) continue;
        if (is_running(scout)) end_process(&scout->process);
        refuse(pool, &inquiry);
    }
    take_late_files(&pool->late_files, scout, &pool->facts);
    if (is_running(scout)) end_process(&scout->process);
}

int find_integer_bits(struct pool *pool, struct worker *scout)
{
    const int api = pool->settings.target->api_suffixes[API_32] ? API_32 : API_64;
    int bits = 0;
    for (int library = 0; !bits && library < pool->facts.library_count; library++) {
        struct inquiry inquiry = {library, api};
        inquire(pool, scout, &inquiry);
        bits = inquiry.has_matched ? bits_of(api) : inquiry.mismatches ? bits_of(!api) : 0;
    }
    if (is_running(scout)) end_process(&scout->process);
    return bits;
}
