/* `run`: feeds cases to the workers, and their results to the reports. */
#include "commands.h"
#include "launch.h"

#include "runner/diff/diff.h"

#include <inttypes.h>
#include <signal.h>
#include <string.h>

static struct {
    uint64_t max_failures; /* 0 for no limit */
    bool show_all, resume;
    const char *jsonl, *draft, *dump;
    uint64_t max_dump;
    struct words known;
} options = {.max_dump = 1 << 30};

/* The folder is stored without a final slash, so that --shard auto can add to its name. */
static void take_folder(const struct flag *flag, char *value)
{
    for (size_t length = strlen(value); length > 1 && value[length - 1] == '/'; length--)
        value[length - 1] = '\0';
    take_text(flag, value);
}

static const struct flag own_flags[] = {
    {"max-failures", "N", "stop after so many", take_number, &options.max_failures, 1, INT64_MAX},
    {"max-crashes", "N", "after so many, skip the rest of that routine in that entry", take_number,
     &asked.settings.max_crashes, 1, INT64_MAX},
    {"jsonl", "FILE", "write the results as JSON Lines", take_text, &options.jsonl,
     .withdraw = mark_as_outdated},
    {"resume", NULL, "run only the cases that the --jsonl file lacks", take_switch,
     &options.resume},
    {"dump", "FOLDER", "write the operands of failing cases as .npy files", take_folder,
     &options.dump},
    {"max-dump", "SIZE", "write no more than this (default: 1G)", take_size, &options.max_dump},
    {"known", "NAME|FILE", "failures listed here do not block", take_another, &options.known},
    {"write-known", "FILE", "write the failures as a first such list", take_text, &options.draft},
    {"all", NULL, "show every kind of failure and skip", take_switch, &options.show_all},
    {"verbose", NULL, "print every case, and what the library prints", take_switch,
     &asked.settings.show_output},
    {0}};

/* The cases of one configuration. In a file of results they have a header and a summary. */
struct part {
    struct cursor cursor;
    struct tally tally;
    struct resumption earlier;
};

struct run {
    const struct suites *suites;
    uint64_t part_size, total;
    struct part part;
    size_t parts_begun;
    struct tally tally;
    double seconds;
    size_t stale;
    struct progress progress;
    struct digest *digest;
    struct known_faults known;
    struct output jsonl, reports[REPORT_COUNT];
    struct review *review; /* null unless a report needs it */
    bool is_writing;       /* to the --jsonl file, and not reading it */
};

/* Takes the record's reference. */
static void publish(struct run *run, json_t *record)
{
    if (run->review) review_own_record(run->review, record);
    if (run->is_writing)
        write_record(&run->jsonl, record);
    else
        json_decref(record);
}

static void print_case(struct run *run, const struct test_case *test,
                       const struct judgement *judgement)
{
    struct text id;
    spell_id(&id, test);
    hide_progress(&run->progress);
    printf("%-7s %s%s%s\n", verdict_names[judgement->verdict], id.chars,
           *judgement->detail ? "   " : "", judgement->detail);
}

static void record(void *context, const struct test_case *test, struct result result)
{
    struct run *run = context;
    const struct judgement *judgement = &result.judgement;
    const enum verdict found = judgement->verdict;
    excuse_if_known(&run->known, test, &result.judgement);
    tally_add(&run->tally, &result);
    tally_add(&run->part.tally, &result);
    const int64_t calls = test->numbers[KEY_CALLS];
    tally_calls(&run->tally, judgement->verdict, calls);
    digest_add(run->digest, test, judgement);
    const bool is_replayed = run->jsonl.file && !run->is_writing;
    if (asked.settings.show_output && !is_replayed) print_case(run, test, judgement);
    if (!run->is_writing && !run->review) return;
    json_t *line = with_configuration(case_record(test, &result), asked.settings.target);
    if (calls) json_object_set_new(line, "calls", json_integer(calls));
    if (judgement->verdict == VERDICT_KNOWN)
        json_object_set_new(line, "found", json_string(verdict_names[found]));
    publish(run, line);
}

/* Returns null, or why it stopped early. */
static const char *run_cases(struct run *run, struct pool *pool)
{
    while (tally_total(&run->part.tally) < run->part_size) {
        if (stop_signal) return "interrupted";
        if (options.max_failures && tally_failed(&run->tally) >= options.max_failures)
            return "reached --max-failures";
        for (struct test_case next; pool_has_room(pool) && next_case(&run->part.cursor, &next);)
            pool_submit(pool, &next);
        const struct test_case *test;
        const struct result *result = pool_collect(pool, &test);
        for (json_t *line; (run->is_writing || run->review) && (line = next_loaded_record(pool));)
            publish(run, line);
        if (result) record(run, test, *result);
        show_progress(&run->progress, &run->part.tally);
    }
    return NULL;
}

static void open_outputs(struct run *run)
{
    run->jsonl = open_kept_output(path_of_rank(options.jsonl), options.resume);
    if (open_reports(run->reports))
        run->review = start_review(&(struct policy){.judges_one_shard = true});
    try_new_output(path_of_rank(options.draft));
}

/* The file of results is cut last, so that a run that cannot start leaves it alone. A resumed run
 * goes on reading it for as long as another configuration follows there. */
static void begin_results(struct run *run, const struct subject_facts *facts)
{
    if (!run->jsonl.file && !run->review) return;
    struct resumption *earlier = &run->part.earlier;
    json_t *header = header_record(&asked, run->suites, &run->known, facts);
    publish(run, json_incref(header));
    if (run->jsonl.file && !run->is_writing) {
        if (options.resume) resume_results(&run->jsonl, header, earlier);
        run->is_writing = !earlier->next.offset;
        if (run->is_writing) take_over_results(&run->jsonl, header, earlier->length);
        if (!earlier->length) write_record(&run->jsonl, json_incref(header));
    }
    json_decref(header);
}

static void announce(const struct run *run, const struct pool *pool)
{
    const struct selection *selection = &asked.selection;
    const uint64_t ended = tally_total(&run->part.tally);
    if (run->parts_begun == 1) {
        print_subject(asked.settings.target, pool_facts(pool));
        printf("Cases:  %" PRIu64 ", seed %" PRIu64 ", %d job%s", run->part_size,
               asked.settings.seed, pool_jobs(pool), pool_jobs(pool) == 1 ? "" : "s");
        if (selection->shard_count)
            printf(", shard %" PRIu64 " of %" PRIu64, selection->shard + 1, selection->shard_count);
        if (asked.configuration_count > 1)
            printf(", in each of %zu configurations", asked.configuration_count);
        putchar('\n');
    }
    if (asked.settings.target->configuration)
        printf("Configuration: %s\n", asked.settings.target->configuration);
    if (run->part.earlier.length)
        printf("Resumed: %" PRIu64 " had ended, %" PRIu64 " are left\n", ended,
               run->part_size - ended);
    fflush(stdout);
}

/* Returns null, or why the configuration is not complete. */
static const char *execute(struct run *run, struct pool *pool)
{
    catch_stop_signals();
    run->progress = start_progress(run->part_size);
    /* mpirun gives each rank a terminal, and mixes their lines. */
    if (placement.is_one_of_several) run->progress.on_terminal = false;
    const char *stopped = run_cases(run, pool);
    const bool is_same_library = !pool_files_changed(pool);
    const char *bad_end = stop_pool(pool);
    hide_progress(&run->progress);
    if (stopped) return stopped;
    if (stop_signal) return "interrupted";
    /* A worker that replaced another may have loaded the new file. */
    if (!is_same_library) return "the library's files changed during the run";
    if (bad_end) return keep_text("the library failed while shutting down: %s", bad_end);
    return run->part.earlier.bad_end;
}

/* Whether a known failure is stale shows only after the last configuration. */
static void end_part(struct run *run, const char *stopped)
{
    const struct tally *tally = &run->part.tally;
    const double seconds = run->part.earlier.seconds + seconds_now() - run->progress.start;
    run->seconds += seconds;
    count_known_faults(&run->known, run->suites, asked.settings.target);
    if (run->parts_begun == asked.configuration_count) run->stale = count_stale(&run->known);
    json_t *closing = closing_record(tally, seconds, stopped);
    json_object_set_new(closing, "stale", json_integer((json_int_t)run->stale));
    json_object_set_new(closing, "known_failures", known_record(&run->known));
    publish(run, with_configuration(closing, asked.settings.target));
    if (asked.configuration_count > 1)
        printf("        %" PRIu64 " of %" PRIu64 " failed, %" PRIu64 " known, %.0f s\n",
               tally_failed(tally), tally_total(tally) - tally->verdicts[VERDICT_SKIP],
               tally->verdicts[VERDICT_KNOWN], seconds);
}

/* Runs the next configuration. Returns null, or why it is not complete. */
static const char *run_part(struct run *run, struct settings settings)
{
    settings.target = asked.settings.target = asked.configurations[run->parts_begun++];
    run->part = (struct part){
        .cursor = {.suites = run->suites, .selection = &asked.selection, .target = settings.target},
        .earlier = {&run->part.cursor, record, run, .start = run->part.earlier.next}};
    digest_next_configuration(run->digest);
    if (options.dump) dump_configuration(settings.target->configuration);
    struct pool *pool = start_pool(&settings);
    asked.opened_device = pool_facts(pool)->device;
    if (run->parts_begun == 1) open_outputs(run);
    begin_results(run, pool_facts(pool));
    announce(run, pool);
    const char *stopped = execute(run, pool);
    end_part(run, stopped);
    return stopped;
}

/* A library that fails while it shuts down does not keep the other configurations from running. */
static const char *run_parts(struct run *run, const struct settings *settings)
{
    const char *first_trouble = NULL;
    while (run->parts_begun < asked.configuration_count) {
        const char *stopped = run_part(run, *settings);
        if (stop_signal) return "interrupted";
        if (tally_total(&run->part.tally) < run->part_size) return stopped;
        if (stopped && !first_trouble)
            first_trouble = asked.configuration_count == 1
                                ? stopped
                                : keep_text("%s (configuration %s)", stopped,
                                            asked.settings.target->configuration);
    }
    return first_trouble;
}

static void read_known_lists(struct run *run)
{
    for (size_t i = 0; i < options.known.count; i++)
        read_known_faults(&run->known, options.known.all[i]);
    if (!asked.configurations[0]->configuration) return;
    for (const char **name = asked.settings.target->configuration_names; *name; name++) {
        if (!is_configuration_chosen(*name))
            note_missed_configuration(&run->known, *name, !asked.wants_all_configurations);
    }
}

/* Says what the counts that follow do not: why a run may fail although no case did. */
static void explain_status(const struct run *run, const char *stopped, enum exit_status status)
{
    if (stopped)
        printf("Stopped after %" PRIu64 " of %" PRIu64 " cases: %s\n", tally_total(&run->tally),
               run->total, stopped);
    if (run->stale)
        printf("The run fails because %zu known %s STALE.\n", run->stale,
               run->stale == 1 ? "failure is" : "failures are");
    /* CTest counts a test as skipped by these lines, so they must not stand beside a failure. */
    if (stopped || run->stale || tally_failed(&run->tally)) return;
    if (status == EXIT_TROUBLE) puts("No case ran.");
    if (status == EXIT_CASE_FAILED) puts("No case passed: all that ran are known failures.");
}

static int run_suites(struct words paths)
{
    if (options.resume && !options.jsonl)
        fatal("--resume needs --jsonl FILE, the file to go on with");
    open_target(stdout);
    struct run run = {.suites = open_suites(paths), .digest = start_digest(&asked, options.draft)};
    run.part_size = count_selected(run.suites);
    choose_configurations(stdout);
    run.total = run.part_size * asked.configuration_count;
    struct settings settings = asked.settings;
    /* A lone case gets all the cores and all the memory. */
    if (run.part_size <= 1) settings.jobs = 1;
    read_known_lists(&run);
    const char *dump_folder = path_of_rank(options.dump);
    if (dump_folder) {
        open_dump(dump_folder, options.max_dump, options.resume);
        settings.check_and_dump = check_and_dump;
    }
    settings.excuse = excuse_by_list(&run.known);

    const char *stopped = run_parts(&run, &settings);
    print_record_counts(stdout, "", run.suites, &asked.selection);
    print_digest(run.digest, options.show_all || settings.show_output);
    print_known_faults(&run.known, run.parts_begun == asked.configuration_count);
    close_output(&run.jsonl);
    if (options.draft) draft_known_faults(run.digest, run.suites, path_of_rank(options.draft));
    if (run.review) write_reports(conclude_review(run.review), run.reports);

    const bool has_failed_somehow = tally_failed(&run.tally) || stopped || run.stale;
    const enum exit_status status =
        has_failed_somehow ? EXIT_CASE_FAILED : status_by_passes(&run.tally);
    const bool leaves_verdict = leaves_verdict_to_gate(run.jsonl.path);
    if (leaves_verdict) printf("Wrote %s; 'gate' gives the verdict.\n", run.jsonl.path);
    if (dump_folder) close_dump();
    printf("Time:   %.2f s\n", run.seconds);
    print_passes(&run.tally);
    if (run.tally.calls) printf("Calls:  %s\n", spell_skipped_calls(&run.tally));
    explain_status(&run, stopped, status);
    print_totals(stdout, &run.tally);
    if (stop_signal) {
        fflush(stdout);
        signal(stop_signal, SIG_DFL);
        raise(stop_signal);
    }
    return leaves_verdict ? EXIT_ALL_WELL : (int)status;
}

const struct command run_command = {"run",
                                    "SUITE|FOLDER...",
                                    "run the cases",
                                    {target_flags, configuration_flags, suite_flags,
                                     selection_flags, trial_flags, worker_flags, own_flags,
                                     report_flags},
                                    run_suites};
