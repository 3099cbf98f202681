/* `bench`: checks and times each case on the target and on what it is held against. */
#include "commands.h"
#include "launch.h"

#include "runner/bench/bench.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

static struct {
    uint64_t checked_items;
    const char *jsonl, *csv, *svg;
} options = {.checked_items = 64};

static const struct flag own_flags[] = {
    {"check-items", "N", "items of a batch to check (default: 64; 0: all)", take_number,
     &options.checked_items, 0, INT64_MAX},
    {"jsonl", "FILE", "write the results as JSON Lines", take_text, &options.jsonl,
     .withdraw = mark_as_outdated},
    {"csv", "FILE", "write the results as CSV", take_text, &options.csv},
    {"svg", "FOLDER", "draw a chart of each routine", take_text, &options.svg},
    {0}};

static struct field start_field(void)
{
    asked.settings.item_limit = (int64_t)options.checked_items;
    struct settings all[MAX_CONTENDERS];
    struct field field = {.count = open_contenders(all)};
    for (int i = 0; i < field.count; i++) {
        struct contender *contender = &field.contenders[i];
        struct settings settings = all[i];
        contender->target = settings.target;
        settings.jobs = 1;
        settings.keeps_objects = true;
        settings.sharers *= field.count;
        contender->pool = start_pool(&settings);
        const struct subject_facts *facts = pool_facts(contender->pool);
        contender->device_name = facts->device_name;
        if (!facts->device->can_be_timed)
            fatal("target %s would run on the %s device, whose times mean nothing%s%s",
                  contender->target->name, facts->device->name, *facts->why_emulated ? ": " : "",
                  facts->why_emulated);
    }
    measure_copies(&field);
    return field;
}

static json_t *bench_header(const struct field *field, const struct suites *suites)
{
    json_t *header = header_record(&asked, suites, NULL, pool_facts(field->contenders[0].pool));
    json_t *others = json_array();
    for (int i = 0; i < field->count; i++) {
        const struct contender *contender = &field->contenders[i];
        json_t *subject = i ? subject_record(contender->target, pool_facts(contender->pool))
                            : json_object_get(header, "target");
        json_object_set_new(subject, "copy_gb_per_s", json_real(contender->copy_rate * 1e-9));
        if (i) json_array_append_new(others, subject);
    }
    json_object_set_new(header, "against", others);
    return header;
}

static void announce(const struct field *field)
{
    for (const struct contender *contender = field->contenders;
         contender < field->contenders + field->count; contender++) {
        print_subject(contender->target, pool_facts(contender->pool));
        if (contender->target->configuration)
            printf("Configuration: %s\n", contender->target->configuration);
        printf("Copy:   %.1f GB/s\n", contender->copy_rate * 1e-9);
    }
}

/* Returns null, or how the main target failed. */
static const char *stop_field(const struct field *field)
{
    const char *own_end = NULL;
    for (int i = 0; i < field->count; i++) {
        const char *bad_end = stop_pool(field->contenders[i].pool);
        if (!bad_end) continue;
        bad_end = keep_text("%s failed while shutting down: %s", field->contenders[i].target->name,
                            bad_end);
        puts(bad_end);
        if (i == 0) own_end = bad_end;
    }
    return own_end;
}

static int bench(struct words paths)
{
    open_target(stdout);
    const struct suites *suites = open_or_draw_suites(paths);
    const struct invocation *invocation = &asked;
    count_selected(suites);
    choose_one_configuration("bench");
    const double start = seconds_now();
    const struct field field = start_field();
    const char *charts = path_of_rank(options.svg);
    if (charts && mkdir(charts, 0777) && errno != EEXIST)
        fatal("cannot make the folder %s: %s", charts, strerror(errno));
    struct output jsonl = open_kept_output(path_of_rank(options.jsonl), false);
    struct output csv = open_output(path_of_rank(options.csv));
    announce(&field);
    if (jsonl.file) {
        json_t *header = bench_header(&field, suites);
        take_over_results(&jsonl, header, 0);
        write_record(&jsonl, header);
    }
    if (csv.file) write_csv_heading(csv.file, &field);

    struct tally tally = {0};
    struct measurements done = {0};
    size_t entry_start = 0;
    struct cursor cursor = {.suites = suites,
                            .selection = &invocation->selection,
                            .target = invocation->settings.target};
    for (struct test_case test; next_case(&cursor, &test);) {
        if (done.count && done.all[entry_start].test.entry != test.entry) {
            print_table_summary(&field, same_entry(done, entry_start));
            entry_start = done.count;
        }
        APPEND(done.all, done.count, (struct measurement){.test = test});
        struct measurement *measurement = &done.all[done.count - 1];
        measure_case(&field, measurement);
        tally_add(&tally, &measurement->timings[0].check);
        print_table_row(&field, measurement, entry_start == done.count - 1);
        if (csv.file) write_csv_rows(csv.file, &field, measurement);
        for (json_t *line; jsonl.file && (line = next_loaded_record(field.contenders[0].pool));)
            write_record(&jsonl, line);
        if (jsonl.file) write_timing_records(&jsonl, &field, measurement);
        fflush(NULL);
    }
    print_table_summary(&field, same_entry(done, entry_start));
    const char *bad_end = stop_field(&field);
    if (jsonl.file)
        write_record(&jsonl,
                     with_configuration(closing_record(&tally, seconds_now() - start, bad_end),
                                        asked.settings.target));
    close_output(&jsonl);
    close_output(&csv);
    if (charts) draw_charts(charts, &field, done);
    putchar('\n');
    print_tally(&tally);
    if (leaves_verdict_to_gate(jsonl.path)) return EXIT_ALL_WELL;
    return tally_failed(&tally) || bad_end ? EXIT_CASE_FAILED : (int)status_by_passes(&tally);
}

const struct command bench_command = {"bench",
                                      "SUITE|FOLDER...",
                                      "check them, then time them",
                                      {target_flags, configuration_flags, suite_flags,
                                       selection_flags, trial_flags, random_flags, peer_flags,
                                       own_flags},
                                      bench};
