/* `bench`: checks and times each case on the target and on what it is held against. */
#include "commands.h"
#include "launch.h"

#include "runner/bench/bench.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static struct {
    uint64_t checked_items;
    const char *jsonl, *csv, *svg;
} options = {.checked_items = 64};

static const struct flag own_flags[] = {
    {"jobs", "N", "cases to check at once (default: by cores and memory)", take_jobs},
    {"check-items", "N", "items of a batch to check (default: 64; 0: all)", take_number,
     &options.checked_items, 0, INT64_MAX},
    {"jsonl", "FILE", "write the results as JSON Lines", take_text, &options.jsonl,
     .withdraw = mark_as_outdated},
    {"csv", "FILE", "write the results as CSV", take_text, &options.csv},
    {"svg", "FOLDER", "draw a chart of each routine", take_text, &options.svg},
    {0}};

static int compare_memory(const void *left, const void *right)
{
    const struct measurement *a = left, *b = right;
    if (a->memory != b->memory) return a->memory > b->memory ? -1 : 1;
    return (a->test.entry > b->test.entry) - (a->test.entry < b->test.entry);
}

/* Drawn cases are put in order of size, so that those of a group take equally long to check. The
 * largest come first, because a worker then allocates only once. */
static struct measurements list_measurements(const struct suites *suites)
{
    const struct target *target = asked.settings.target;
    struct measurements list = {keep(count_selected(suites) * sizeof *list.all)};
    struct cursor cursor = {.suites = suites, .selection = &asked.selection, .target = target};
    for (struct test_case test; next_case(&cursor, &test); list.count++) {
        list.all[list.count].test = test;
        list.all[list.count].memory = memory_of_case(&test, target);
    }
    count_calls(list, target);
    if (asked.random_count) qsort(list.all, list.count, sizeof *list.all, compare_memory);
    return list;
}

static struct field start_field(struct measurements cases)
{
    for (size_t i = 0; i < cases.count; i++) {
        const uint64_t memory = cases.all[i].memory, limit = asked.settings.memory_limit;
        if (memory > asked.settings.largest_case)
            asked.settings.largest_case = limit && limit < memory ? limit : memory;
    }
    asked.settings.item_limit = (int64_t)options.checked_items;
    struct settings all[MAX_CONTENDERS];
    struct field field = {
        .count = open_contenders(all), .jobs = MAX_JOBS, .is_drawn = asked.random_count};
    for (int i = 0; i < field.count; i++) {
        struct contender *contender = &field.contenders[i];
        struct settings settings = all[i];
        contender->target = settings.target;
        settings.is_for_timing = true;
        settings.sharers *= field.count;
        contender->pool = start_pool(&settings);
        const struct subject_facts *facts = pool_facts(contender->pool);
        field.jobs = (int)min64(field.jobs, pool_jobs(contender->pool));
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
    const struct measurements cases = list_measurements(suites);
    choose_one_configuration("bench");
    const double start = seconds_now();
    const struct field field = start_field(cases);
    const char *charts = path_of_rank(options.svg);
    if (charts && mkdir(charts, 0777) &&
        (errno != EEXIST || access(keep_text("%s/.", charts), W_OK)))
        fatal("cannot use the folder %s: %s", charts, strerror(errno));
    struct output jsonl = open_kept_output(path_of_rank(options.jsonl), false);
    struct output csv = open_output(path_of_rank(options.csv));
    announce(&field);
    print_record_counts(stdout, "", suites, &asked.selection);
    if (jsonl.file) {
        json_t *header = bench_header(&field, suites);
        take_over_results(&jsonl, header, 0);
        write_record(&jsonl, header);
    }
    if (csv.file) write_csv_heading(csv.file, &field);

    struct tally tally = {0};
    for (size_t i = 0, entry_start = 0; i < cases.count; i++) {
        struct measurement *measurement = &cases.all[i];
        if (i % field.jobs == 0)
            measure_cases(&field, (struct measurements){
                                      measurement, min64(field.jobs, (int64_t)(cases.count - i))});
        tally_add(&tally, &measurement->timings[0].check);
        print_table_row(&field, measurement, i == entry_start);
        if (!field.is_drawn &&
            (i + 1 == cases.count || measurement[1].test.entry != measurement->test.entry)) {
            print_table_summary(&field, same_entry(cases, entry_start));
            entry_start = i + 1;
        }
        if (csv.file) write_csv_rows(csv.file, &field, measurement);
        for (json_t *line; jsonl.file && (line = next_loaded_record(field.contenders[0].pool));)
            write_record(&jsonl, line);
        if (jsonl.file) write_timing_records(&jsonl, &field, measurement);
        fflush(NULL);
    }
    print_overview(&field, cases);
    print_workloads(&field, cases);
    if (field.is_drawn) print_worst_cases(&field, cases, &asked);
    const char *bad_end = stop_field(&field);
    if (jsonl.file)
        write_record(&jsonl,
                     with_configuration(closing_record(&tally, seconds_now() - start, bad_end),
                                        asked.settings.target));
    close_output(&jsonl);
    close_output(&csv);
    if (charts) draw_charts(charts, &field, cases);
    putchar('\n');
    print_failures_of_peers(&field, cases);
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
