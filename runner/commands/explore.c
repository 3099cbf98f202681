/* `explore`: runs random cases, and writes those that fail, shrunk, as a suite. */
#include "commands.h"

#include "runner/known/known.h"
#include "runner/read/write.h"
#include "runner/shrink/shrink.h"

#include <inttypes.h>
#include <signal.h>
#include <string.h>

enum { MAX_FINDINGS = 100 };

static struct {
    struct words routines, known;
    double seconds;
    uint64_t cases;
    const char *out;
} options;

static const struct flag own_flags[] = {
    {"routine", "NAME", "draw for this routine (default: all that the library exports)",
     take_another, &options.routines},
    {"time", "SECONDS", "for drawing; shrinking comes after (default: 60)", take_seconds,
     &options.seconds},
    {"cases", "N", "draw so many, for a run that can be repeated", take_number, &options.cases, 1,
     INT64_MAX},
    {"known", "NAME|FILE", "leave out the failures listed here", take_another, &options.known},
    {"out", "FILE", "write the suite here, not to standard output", take_text, &options.out},
    {0}};

static struct {
    struct pool *pool;
    struct known_faults known;
    const struct routine **routines;
    size_t routine_count;
    struct tally tally;
    struct finding findings[MAX_FINDINGS]; /* one for each routine, type and kind of failure */
    size_t finding_count;
} exploration;

static volatile sig_atomic_t is_interrupted;

static void note_interruption(int number)
{
    is_interrupted = true;
    signal(number, SIG_DFL);
}

static bool is_exported(const struct routine *routine)
{
    static const uint8_t none[MAX_TYPES];
    return memcmp(pool_facts(exploration.pool)->exported_forms[routine->index], none,
                  sizeof none) != 0;
}

static void choose_routines(void)
{
    for (size_t i = 0; i < options.routines.count; i++) {
        const struct routine *routine = require_routine(COMMAND_LINE, options.routines.all[i]);
        if (!is_exported(routine)) fatal("the library does not export %s", routine->name);
        APPEND(exploration.routines, exploration.routine_count, routine);
    }
    for (int i = 0; !options.routines.count && routine_names()[i]; i++) {
        if (is_exported(routine_at(i)))
            APPEND(exploration.routines, exploration.routine_count, routine_at(i));
    }
    if (!exploration.routine_count) fatal("the library exports no routine");
}

static struct editable_case draw(uint64_t number, struct test_case *test)
{
    const struct routine *routine = exploration.routines[number % exploration.routine_count];
    return draw_case(routine, pool_facts(exploration.pool)->exported_forms[routine->index],
                     asked.settings.target, scramble(asked.settings.seed) + number, test);
}

static void record(const struct test_case *test, struct result result)
{
    const uint64_t number = tally_total(&exploration.tally),
                   failed = tally_failed(&exploration.tally);
    excuse_if_known(&exploration.known, test, &result.judgement);
    tally_add(&exploration.tally, &result);
    if (tally_failed(&exploration.tally) == failed || exploration.finding_count == MAX_FINDINGS)
        return;
    for (const struct finding *old = exploration.findings;
         old < exploration.findings + exploration.finding_count; old++) {
        if (old->editable.entry->routine == test->routine &&
            old->editable.values[KEY_TYPE].number == test->numbers[KEY_TYPE] &&
            old->judgement.verdict == result.judgement.verdict &&
            have_same_causes(&old->judgement, &result.judgement))
            return;
    }
    exploration.findings[exploration.finding_count++] =
        (struct finding){draw(number, &(struct test_case){0}), result.judgement};
}

static void run_drawn_cases(void)
{
    const double end = options.cases && !options.seconds
                           ? INFINITY
                           : seconds_now() + (options.seconds ? options.seconds : 60);
    signal(SIGINT, note_interruption);
    for (uint64_t drawn = 0;;) {
        struct test_case next;
        while (pool_has_room(exploration.pool) && !is_interrupted &&
               (!options.cases || drawn < options.cases) && seconds_now() < end) {
            draw(drawn++, &next);
            pool_submit(exploration.pool, &next);
        }
        if (pool_is_idle(exploration.pool) || is_interrupted) return;
        const struct test_case *test;
        const struct result *result = pool_collect(exploration.pool, &test);
        if (result) record(test, *result);
    }
}

/* Failures in several types often shrink to one case, which is written once. */
static void write_findings(FILE *file)
{
    const struct target *target = asked.settings.target;
    struct settings settings = asked.settings;
    settings.jobs = 1;
    settings.reruns_every_failure = true;
    struct reducer reducer = {start_pool(&settings), target, settings.excuse};
    uint64_t written[MAX_FINDINGS];
    size_t count = 0;
    write_suite_head(file, new_root());
    for (struct finding *finding = exploration.findings;
         finding < exploration.findings + exploration.finding_count; finding++) {
        fprintf(stderr, "Shrinking %s: %s\n", finding->editable.entry->routine->name,
                finding->judgement.summary);
        reduce(&reducer, finding);
        struct test_case test;
        struct text keys = {0};
        finish_editable(&finding->editable, target, &test);
        spell_case(&keys, &test, target);
        written[count] = hash_text(keys.chars);
        size_t first = 0;
        while (written[first] != written[count])
            first++;
        if (first < count) continue;
        write_finding(file, keep_text("seed-%" PRIu64 "-%zu", settings.seed, ++count), finding,
                      target);
        fflush(file);
    }
    stop_pool(reducer.pool);
}

static int explore(struct words operands)
{
    if (operands.count) fatal("explore reads no suite; name a routine with --routine");
    open_target(stderr);
    choose_one_configuration("explore");
    for (size_t i = 0; i < options.known.count; i++)
        read_known_faults(&exploration.known, options.known.all[i]);
    asked.settings.excuse = excuse_by_list(&exploration.known);
    open_shared_cases();
    prepare_drawing();
    exploration.pool = start_pool(&asked.settings);
    const struct subject_facts *facts = pool_facts(exploration.pool);
    choose_routines();
    try_new_output(options.out);
    fprintf(stderr, "Exploring %s on %s, seed %" PRIu64 "\n", facts->libraries[0],
            facts->device_name, asked.settings.seed);
    run_drawn_cases();
    const char *bad_end = stop_pool(exploration.pool);
    if (bad_end) fprintf(stderr, "The library failed while shutting down: %s\n", bad_end);
    if (exploration.finding_count) {
        struct output out = open_new_output(options.out);
        write_findings(out.file ? out.file : stdout);
        close_output(&out);
    }

    print_totals(stderr, &exploration.tally);
    if (exploration.finding_count || bad_end) return EXIT_CASE_FAILED;
    return tally_total(&exploration.tally) ? (int)status_by_passes(&exploration.tally)
                                           : EXIT_TROUBLE;
}

const struct command explore_command = {
    "explore",
    "",
    "run random cases; write those that fail",
    {target_flags, configuration_flags, trial_flags, worker_flags, own_flags},
    explore};
