/* `shrink`: finds the first selected case that fails, and prints the smallest that fails like it.
 */
#include "commands.h"

#include "runner/read/write.h"
#include "runner/shrink/shrink.h"

#include <inttypes.h>

static const char *program_path;

static const struct flag own_flags[] = {
    {"program", "FILE", "also write a C program that shows the failure", take_text, &program_path},
    {0}};

/* False if none fails again alone. */
static bool find_failure(struct pool *pool, const struct suites *suites, struct finding *finding)
{
    struct cursor cursor = {
        .suites = suites, .selection = &asked.selection, .target = asked.settings.target};
    uint64_t ran = 0;
    for (struct test_case test; next_case(&cursor, &test);) {
        pool_submit(pool, &test);
        const struct judgement *judgement = &pool_await(pool)->judgement;
        ran += judgement->verdict != VERDICT_SKIP;
        if (!has_failed(judgement)) continue;
        struct text id;
        spell_id(&id, &test);
        if (test.entry->steps)
            fatal("%s fails, but a chain cannot be shrunk: %s", id.chars, judgement->detail);
        fprintf(stderr, "%s %s\n  ",
                judgement->verdict == VERDICT_FLAKY ? "Cannot shrink" : "Shrinking", id.chars);
        print_detail(stderr, judgement, "    ");
        if (judgement->verdict == VERDICT_FLAKY) continue;
        *finding = (struct finding){
            editable_copy_of(&test, data_seed_of(&test, asked.settings.seed)), *judgement};
        return true;
    }
    if (!ran) fatal("no case ran");
    return false;
}

/* Stops at the first configuration in which a case fails, and makes it the target. */
static bool find_configuration(const struct suites *suites, struct reducer *reducer,
                               struct finding *finding)
{
    for (size_t i = 0; i < asked.configuration_count; i++) {
        const struct target *target = asked.settings.target = asked.configurations[i];
        if (target->configuration) fprintf(stderr, "Configuration: %s\n", target->configuration);
        struct settings settings = asked.settings;
        settings.jobs = 1;
        settings.reruns_every_failure = true;
        *reducer = (struct reducer){start_pool(&settings), target};
        if (find_failure(reducer->pool, suites, finding)) return true;
        stop_pool(reducer->pool);
    }
    return false;
}

static int shrink(struct words paths)
{
    open_target(stderr);
    const struct suites *suites = open_suites(paths);
    count_selected(suites);
    choose_configurations(stderr);
    open_shared_cases();
    struct finding finding;
    struct reducer reducer;
    if (!find_configuration(suites, &reducer, &finding) || !reduce(&reducer, &finding))
        fatal("nothing to shrink: no selected case fails every time");
    const struct target *target = asked.settings.target;
    stop_pool(reducer.pool);
    fprintf(stderr, "Tried %" PRIu64 " smaller cases.\n", reducer.attempts);
    if (target->configuration)
        printf("# It fails with --configuration %s.\n", target->configuration);
    write_suite_head(stdout, new_map());
    write_finding(stdout, "shrunk", &finding, target);
    if (!program_path) return EXIT_ALL_WELL;

    if (obstacle_to_program(&finding, target))
        fatal("no program can be written for a failure that needs '%s'",
              obstacle_to_program(&finding, target));
    struct output program = open_output(program_path);
    write_program(program.file, program_path, &finding, target, pool_facts(reducer.pool));
    close_output(&program);
    return EXIT_ALL_WELL;
}

const struct command shrink_command = {
    "shrink",
    "SUITE|FOLDER...",
    "reduce the first case that fails",
    {target_flags, configuration_flags, suite_flags, selection_flags, trial_flags, own_flags},
    shrink};
