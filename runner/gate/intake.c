/* Merges the files of shards into runs, and notices anything that is missing, repeated or
 * damaged. */
#include "internal.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

enum { MAX_SHARDS_NAMED = 8 };

static const char *const run_names[SIDE_COUNT][ACTIVITY_COUNT] = {
    [BASELINE] = {"the baseline", "the baseline's benchmark"},
    [CANDIDATE] = {"the run", "the benchmark"}};

static void add_flaw(struct review *review, enum side side, const char *flaw)
{
    review->is_flawed[side] = true;
    json_array_append_new(review->reasons, json_text(flaw));
}

static void blame_part(struct review *review, const char *flaw)
{
    const struct part *part = &review->part;
    add_flaw(review, part->side,
             part->configuration && *part->configuration
                 ? keep_text("%s, in configuration %s, %s", part->name, part->configuration, flaw)
                 : keep_text("%s %s", part->name, flaw));
}

static struct merged_run *run_of_part(struct review *review)
{
    return &review->runs[review->part.side][review->part.activity];
}

/* The part must have joined its run. */
static struct configured_run *configuration_of_part(struct review *review)
{
    return find_configuration(run_of_part(review), review->part.configuration);
}

static const char *mixture(const char *difference, const char *one, const char *other)
{
    return difference ? keep_text("mixed %s in %s and %s", difference, one, other) : NULL;
}

static void note_plans(struct merged_run *run, const json_t *header)
{
    json_t *name;
    FOR_EACH (name, json_object_get(header, "configurations")) {
        if (json_is_string(name))
            json_object_set_new(run->planned, json_string_value(name), json_true());
    }
    json_object_update(run->left_out, json_object_get(header, "configurations_left_out"));
}

/* Returns null, or why the part cannot join its run. */
static const char *join_run(struct merged_run *whole, const struct part *part)
{
    if (!whole->header)
        *whole = (struct merged_run){.header = part->header,
                                     .first_file = part->name,
                                     .planned = json_object(),
                                     .left_out = json_object(),
                                     .devices = json_object()};
    if (!find_configuration(whole, part->configuration)) {
        const char *misfit =
            mixture(difference_beside_configuration(whole->header, part->header, SAME_RUN),
                    whole->first_file, part->name);
        if (misfit) return misfit;
        APPEND(whole->configurations, whole->configuration_count,
               (struct configured_run){part->configuration, json_incref(part->header), part->name,
                                       json_object(), json_array()});
    }
    note_plans(whole, part->header);
    struct configured_run *run = find_configuration(whole, part->configuration);
    const json_t *selection = json_object_get(part->header, "selection");
    const char *shard = keep_text("%" PRIu64 " of %" PRIu64, count_at(selection, "shard"),
                                  count_at(selection, "shards"));
    const char *twin = json_string_value(json_object_get(run->files, shard));
    if (!twin) json_object_set_new(run->files, shard, json_text(part->name));
    const char *difference = header_difference(run->header, part->header, SAME_RUN);
    if (difference) return mixture(difference, run->first_file, part->name);
    return twin ? keep_text("duplicate shard: %s and %s are both shard %s", twin, part->name, shard)
                : NULL;
}

/* Ends the current shard. That happens at the end of a file, and where another shard follows in the
 * same file. */
static void end_part(struct review *review)
{
    struct part *part = &review->part;
    if (part->stage == AMONG_CASES)
        blame_part(review,
                   keep_text("is truncated: it has %" PRIu64 " of %" PRIu64 " cases and no summary",
                             tally_total(&part->tally), count_at(part->header, "cases")));
    json_decref(part->header);
    *part = (struct part){.side = part->side, .name = part->name};
}

static const char *take_header(struct review *review, json_t *header)
{
    end_part(review);
    const char *flaw = check_header(header);
    if (flaw) return flaw;
    struct part *part = &review->part;
    part->stage = AMONG_CASES;
    part->header = json_incref(header);
    part->configuration = text_at(header, "configuration");
    part->activity = strcmp(text_at(header, "command"), "bench") ? CHECKING : TIMING;
    struct merged_run *run = run_of_part(review);
    const char *misfit = join_run(run, part);
    part->is_left_out = misfit;
    if (misfit) {
        add_flaw(review, part->side, misfit);
        return NULL;
    }
    configuration_of_part(review)->announced += count_at(header, "cases");
    const json_t *device = json_object_get(json_object_get(header, "target"), "device");
    json_object_set_new(run->devices, text_at(device, "name"), json_true());
    /* An entry of the candidate replaces the baseline's entry of the same name. */
    const char *start;
    json_t *entry, *entries = json_object_get(review->entries, text_at(header, "command"));
    json_object_foreach (json_object_get(header, "entries"), start, entry)
        json_object_set(entries, start, entry);
    return NULL;
}

static const char *take_case(struct review *review, const struct stored_case *stored)
{
    struct part *part = &review->part;
    if (part->activity == TIMING && *stored->rival) {
        if (part->side == CANDIDATE && !part->is_left_out) add_rival_timing(review, stored);
        return NULL;
    }
    if (part->activity == TIMING && stored->verdict == VERDICT_PASS && !(stored->seconds > 0))
        return "a benchmark passed, and has no 'seconds'";
    part->tally.verdicts[stored->verdict]++;
    if (part->is_left_out) return NULL;
    if (compare_case(review, stored)) {
        run_of_part(review)->tally.verdicts[stored->verdict]++;
    } else if (!part->has_repeats) {
        part->has_repeats = true;
        blame_part(review, keep_text("repeats the case %s", stored->id));
    }
    return NULL;
}

static void add_known_failures(json_t *sums, const json_t *entries)
{
    static const char *const counts[] = {"passed", "skipped", "excused"};
    json_t *entry;
    FOR_EACH (entry, entries) {
        json_t *sum = json_array_get(sums, entry_index);
        if (!sum) json_array_append(sums, entry);
        for (size_t i = 0; sum && i < COUNT_OF(counts); i++)
            add_to_count(sum, counts[i], count_at(entry, counts[i]));
        /* The largest count is kept, because an entry covers nothing on a shard with other
         * hardware. */
        if (sum && count_at(entry, "covered") > count_at(sum, "covered"))
            json_object_set(sum, "covered", json_object_get(entry, "covered"));
    }
}

static void take_summary(struct review *review, const json_t *summary)
{
    struct part *part = &review->part;
    part->stage = AFTER_SUMMARY;
    const struct tally *tally = &part->tally;
    const char *progress = keep_text("%" PRIu64 " of %" PRIu64 " cases", tally_total(tally),
                                     count_at(part->header, "cases"));
    if (!flag_at(summary, "complete"))
        blame_part(review,
                   keep_text("is incomplete, with %s: %s", progress, text_at(summary, "reason")));
    else if (tally_total(tally) != count_at(part->header, "cases"))
        blame_part(review, keep_text("is damaged: it has %s", progress));
    else if (count_at(summary, "passed") != tally->verdicts[VERDICT_PASS] ||
             count_at(summary, "failed") != tally_failed(tally) ||
             count_at(summary, "skipped") != tally->verdicts[VERDICT_SKIP] ||
             count_at(summary, "known") != tally->verdicts[VERDICT_KNOWN])
        blame_part(review, "is damaged: its cases do not add up to its summary");
    if (!part->is_left_out)
        add_known_failures(configuration_of_part(review)->known,
                           json_object_get(summary, "known_failures"));
}

static void take_loaded_file(struct review *review, json_t *record)
{
    const struct part *part = &review->part;
    if (part->is_left_out) return;
    const struct configured_run *run = configuration_of_part(review);
    const char *misfit = mixture(add_loaded_file(run->header, record), run->first_file, part->name);
    if (misfit) add_flaw(review, part->side, misfit);
}

/* Returns null, or what is wrong with the record. */
static const char *take_record(struct review *review, const struct stored_record *record)
{
    if (record->flaw) return record->flaw;
    if (record->kind == RECORD_HEADER) return take_header(review, record->json);
    if (review->part.stage != AMONG_CASES) return "it goes on after its summary";
    if (record->kind == RECORD_CASE) return take_case(review, &record->stored);
    if (record->kind == RECORD_LOADED) take_loaded_file(review, record->json);
    if (record->kind == RECORD_SUMMARY) take_summary(review, record->json);
    return NULL;
}

static bool take_line(void *context, const struct stored_line *line)
{
    struct review *review = context;
    const char *flaw = take_record(review, &line->record);
    if (!flaw) return true;
    if (line->record.flaw && line->is_unended)
        blame_part(review,
                   keep_text("is truncated within line %" PRIu64 ": %s", line->number, flaw));
    else
        blame_part(review, keep_text("is damaged at line %" PRIu64 ": %s", line->number, flaw));
    /* The file is not also reported as truncated. */
    review->part.stage = AFTER_SUMMARY;
    return false;
}

void review_file(struct review *review, enum side side, const char *path)
{
    FILE *file = fopen(path, "re");
    if (!file) fatal("cannot read %s: %s", path, strerror(errno));
    if (side == CANDIDATE) check_mark(review, path);
    review->has_baseline |= side == BASELINE;
    review->part = (struct part){.side = side, .name = path};
    read_results(path, file, take_line, review);
    fclose(file);
    if (review->part.stage == BEFORE_HEADER) blame_part(review, "is empty");
    end_part(review);
}

void review_own_record(struct review *review, json_t *record)
{
    if (!review->part.name) review->part = (struct part){.side = CANDIDATE, .name = "the run"};
    const struct stored_record stored = read_record(record);
    const char *flaw = take_record(review, &stored);
    if (flaw) blame_part(review, keep_text("is damaged: %s", flaw));
}

/* Lists the shards that are missing, or returns null if all are there. */
static const char *missing_shards(const struct configured_run *run)
{
    const uint64_t count = count_at(json_object_get(run->header, "selection"), "shards");
    struct text list = {0};
    int named = 0;
    for (uint64_t shard = 1; shard <= count && named <= MAX_SHARDS_NAMED; shard++) {
        if (json_object_get(run->files, keep_text("%" PRIu64 " of %" PRIu64, shard, count)))
            continue;
        if (named++ == MAX_SHARDS_NAMED)
            text_put(&list, " and more");
        else
            text_add(&list, "%s%" PRIu64, list.length ? ", " : "", shard);
    }
    return named ? keep_text("shard%s %s of %" PRIu64, named > 1 ? "s" : "", list.chars, count)
                 : NULL;
}

static void check_shards(struct review *review, enum side side, const struct configured_run *run,
                         const char *name)
{
    const uint64_t selected = count_at(json_object_get(run->header, "selection"), "cases");
    const char *missing = missing_shards(run);
    if (*run->name) name = keep_text("configuration %s of %s", run->name, name);
    if (review->policy.judges_one_shard) {
        if (missing && run == review->runs[side][CHECKING].configurations)
            ADD_LINE(review->notes, "this is one shard; the run also has %s", missing);
    } else if (missing) {
        add_flaw(review, side, keep_text("missing %s in %s", missing, name));
    } else if (!review->is_flawed[side] && run->announced != selected) {
        add_flaw(review, side,
                 keep_text("%s has %" PRIu64 " of its %" PRIu64 " cases", name, run->announced,
                           selected));
    }
}

static void check_run(struct review *review, enum side side, enum activity activity)
{
    const struct merged_run *run = &review->runs[side][activity];
    const char *name = run_names[side][activity], *planned;
    for (size_t i = 0; i < run->configuration_count; i++)
        check_shards(review, side, &run->configurations[i], name);
    json_t *unused;
    json_object_foreach (run->planned, planned, unused) {
        if (!find_configuration(run, planned))
            add_flaw(review, side, keep_text("missing configuration %s in %s", planned, name));
    }
    if (review->policy.judges_one_shard && !run->configurations[0].announced) return;
    /* A baseline in which all failed is still something to improve on. */
    const struct tally *tally = &run->tally;
    if (side == CANDIDATE ? !tally->verdicts[VERDICT_PASS]
                          : tally->verdicts[VERDICT_SKIP] == tally_total(tally))
        ADD_LINE(review->reasons, "nothing passed in %s", name);
}

/* A benchmark may be of a configuration in which no cases were run. */
static void check_benchmark_fits(struct review *review, enum side side,
                                 const struct configured_run *timed)
{
    const struct merged_run *checked = &review->runs[side][CHECKING];
    const struct configured_run *same = find_configuration(checked, timed->name);
    const char *misfit = mixture(
        same ? header_difference(same->header, timed->header, SAME_SUBJECT)
             : difference_beside_configuration(checked->header, timed->header, SAME_SUBJECT),
        same ? same->first_file : checked->first_file, timed->first_file);
    if (misfit) add_flaw(review, side, misfit);
}

void finish_intake(struct review *review)
{
    for (int side = 0; side < SIDE_COUNT; side++) {
        const struct merged_run *runs = review->runs[side];
        for (int activity = 0; activity < ACTIVITY_COUNT; activity++) {
            if (runs[activity].header) check_run(review, side, activity);
        }
        for (size_t i = 0; runs[CHECKING].header && i < runs[TIMING].configuration_count; i++)
            check_benchmark_fits(review, side, &runs[TIMING].configurations[i]);
    }
}
