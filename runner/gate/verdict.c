/* Starts a review and concludes it. The conclusion is one document that holds every reason to say
 * no. */
#include "internal.h"

#include <inttypes.h>
#include <string.h>

struct review *start_review(const struct policy *policy)
{
    struct review *review = keep(sizeof *review);
    *review = (struct review){.policy = *policy,
                              .reasons = json_array(),
                              .notes = json_array(),
                              .entries = pack_json("{s{} s{}}", "run", "bench"),
                              .computed = json_object(),
                              .ledger = start_ledger(),
                              .old_state_positions = json_object(),
                              .finding_positions = json_object(),
                              .timings = json_array()};
    return review;
}

static const json_t *device_in(const json_t *header)
{
    return json_object_get(json_object_get(header, "target"), "device");
}

/* Results may name a device that this build lacks. Nothing is assumed of such a device. */
const struct device_kind *kind_in(const json_t *header)
{
    static const struct device_kind unknown;
    const struct device_kind *kind = find_device_kind(text_at(device_in(header), "kind"));
    return kind ? kind : &unknown;
}

/* An OpenCL device may be either. Release 0.1 records only the kind. */
static bool ran_on_gpu(const json_t *header)
{
    return kind_in(header)->is_gpu || flag_at(device_in(header), "gpu");
}

/* Counts the cases by their change and by whether they block, in the order of the findings. */
static json_t *count_changes(struct review *review, const json_t *findings)
{
    json_t *changes = json_array(), *finding, *last = NULL;
    FOR_EACH (finding, findings) {
        if (strcmp(text_at(last, "change"), text_at(finding, "change")) != 0 ||
            flag_at(last, "blocks") != flag_at(finding, "blocks")) {
            last = pack_json("{ss sb}", "change", text_at(finding, "change"), "blocks",
                             flag_at(finding, "blocks"));
            json_array_append_new(changes, last);
        }
        add_to_count(last, "count", count_at(finding, "count"));
    }
    json_t *change;
    FOR_EACH (change, changes) {
        const uint64_t count = count_at(change, "count");
        if (flag_at(change, "blocks"))
            ADD_LINE(review->reasons, "%" PRIu64 " %s %s", count,
                     count == 1 ? "case is" : "cases are", text_at(change, "change"));
    }
    return changes;
}

/* Adds up an entry's cases over the configurations, which all have the same lists. */
static struct coverage coverage_of(const struct merged_run *run, size_t position)
{
    struct coverage sum = {0};
    for (size_t i = 0; i < run->configuration_count; i++) {
        const json_t *entry = json_array_get(run->configurations[i].known, position);
        add_coverage(&sum, (struct coverage){count_at(entry, "covered"), count_at(entry, "passed"),
                                             count_at(entry, "skipped"), count_at(entry, "excused"),
                                             !entry || flag_at(entry, "inconclusive")});
    }
    sum.is_inconclusive |= json_object_size(run->planned) > run->configuration_count;
    return sum;
}

static void check_known_failures(struct review *review)
{
    const struct merged_run *run = &review->runs[CANDIDATE][CHECKING];
    json_t *entry;
    FOR_EACH (entry, run->header ? run->configurations[0].known : NULL) {
        const struct coverage cases = coverage_of(run, entry_index);
        /* A stale entry means that a fault was fixed, so it is only a note when only regressions
         * count. */
        if (is_stale(cases))
            ADD_LINE(review->policy.regressions_only ? review->notes : review->reasons,
                     "the known failure at %s is stale, since all %" PRIu64
                     " of its cases pass: %s",
                     text_at(entry, "place"), cases.passed, text_at(entry, "reason"));
        else if (cases.excused)
            ADD_LINE(review->notes, "%" PRIu64 " known: %s", cases.excused,
                     text_at(entry, "reason"));
    }
}

static bool has_label(const json_t *labels, const char *wanted)
{
    json_t *label;
    FOR_EACH (label, labels) {
        if (json_is_string(label) && same_word(json_string_value(label), wanted)) return true;
    }
    return false;
}

static bool has_pass_with_label(const struct review *review, const json_t *findings,
                                const char *label)
{
    const json_t *entries = json_object_get(review->entries, "run");
    json_t *finding, *count;
    const char *start;
    FOR_EACH (finding, findings) {
        if (strcmp(text_at(json_object_get(finding, "after"), "verdict"), "pass") != 0 ||
            strcmp(text_at(finding, "command"), "run") != 0)
            continue;
        json_object_foreach (json_object_get(finding, "counts"), start, count) {
            const json_t *entry = json_object_getn(entries, start, basename(start) - start);
            if (has_label(json_object_get(entry, "labels"), label)) return true;
        }
    }
    return false;
}

/* Returns why the run does not satisfy a required label, or null if it does. */
static const char *label_shortfall(const struct review *review, const json_t *findings,
                                   const char *label)
{
    const json_t *selection =
        json_object_get(review->runs[CANDIDATE][CHECKING].header, "selection");
    if (json_array_size(json_object_get(selection, "filters"))) return "the run was filtered";
    if (has_label(json_object_get(selection, "labels_left_out"), label))
        return "the run left out cases that have it";
    return has_pass_with_label(review, findings, label) ? NULL : "no case that has it passed";
}

static void check_requirements(struct review *review, const json_t *findings)
{
    const struct policy *policy = &review->policy;
    const json_t *device = device_in(main_header(review, CANDIDATE));
    if (policy->needs_gpu && !ran_on_gpu(main_header(review, CANDIDATE)))
        ADD_LINE(review->reasons, "the policy requires a real GPU, but the device was %s",
                 device ? text_at(device, "name") : "not recorded");
    if (policy->needs_baseline && !review->has_baseline)
        ADD_LINE(review->reasons, "the policy requires a baseline");
    if (policy->needs_benchmarks && !review->runs[CANDIDATE][TIMING].header)
        ADD_LINE(review->reasons, "the policy requires benchmarks");
    for (const char **label = policy->labels; label && *label; label++) {
        const char *shortfall = label_shortfall(review, findings, *label);
        if (shortfall)
            ADD_LINE(review->reasons, "the policy requires the label %s, but %s", *label,
                     shortfall);
    }
    for (const char **routine = policy->routines; routine && *routine; routine++) {
        if (!json_object_get(review->computed, *routine))
            ADD_LINE(
                review->reasons,
                "the policy requires the routine %s, but no case of it computed a right result",
                *routine);
    }
}

/* A few small cases that pass say little of a program whose frequent calls were skipped. */
static void check_skipped_calls(struct review *review)
{
    const struct merged_run *run = main_run(review, CANDIDATE);
    if (!run->tally.skipped_calls) return;
    const char *share = spell_skipped_calls(&run->tally);
    if (run->tally.skipped_calls - run->excused_calls > run->tally.calls / 2 &&
        !review->policy.judges_one_shard)
        ADD_LINE(review->reasons, "%s; a policy accepts that with allow: {skipped: GLOBS}", share);
    else
        ADD_LINE(review->notes, "%s", share);
}

/* Compares like with like. Both sides must have a header. */
static const char *difference_of_sides(const struct review *review)
{
    const struct merged_run *old = main_run(review, BASELINE), *new = main_run(review, CANDIDATE);
    const char *difference = NULL;
    for (size_t i = 0; !difference && i < new->configuration_count; i++) {
        const struct configured_run *same = find_configuration(old, new->configurations[i].name);
        difference = same ? subject_difference(same->header, new->configurations[i].header)
                          : "configurations";
    }
    return !difference && old->configuration_count != new->configuration_count ? "configurations"
                                                                               : difference;
}

static void check_comparability(struct review *review)
{
    const json_t *old = main_header(review, BASELINE), *new = main_header(review, CANDIDATE);
    if (flag_at(new, "exact_memory"))
        ADD_LINE(review->notes, "with --exact-memory, only a memory checker could see an overrun");
    if (!old || !new) return;
    /* When a driver breaks, --device auto goes on with a stand-in and the run still passes. */
    if (kind_in(old)->is_gpu && kind_in(new)->stands_in_for)
        ADD_LINE(review->reasons,
                 "the baseline ran on a GPU, and the candidate only on the %s device",
                 kind_in(new)->name);
    if (ran_on_gpu(old) && !ran_on_gpu(new) && kind_in(old) == kind_in(new))
        ADD_LINE(review->reasons, "the baseline ran on a GPU, and the candidate only on %s",
                 text_at(device_in(new), "name"));
    if (count_at(old, "seed") != count_at(new, "seed"))
        ADD_LINE(review->notes, "the baseline has another seed, so its cases had other data");
    const char *difference = difference_of_sides(review);
    if (difference)
        ADD_LINE(review->notes, "the baseline and the candidate have different %s", difference);
    else
        ADD_LINE(review->notes, "the baseline is the same build, with the same settings");
    const json_t *old_devices = review->runs[BASELINE][TIMING].devices,
                 *new_devices = review->runs[CANDIDATE][TIMING].devices;
    if (old_devices && new_devices &&
        (!json_equal(old_devices, new_devices) || json_object_size(new_devices) > 1))
        ADD_LINE(review->reasons,
                 "the benchmarks ran on different devices, so their times cannot be compared");
    if (!old_devices && new_devices)
        ADD_LINE(review->notes, "the baseline has no benchmarks, so no times were compared");
}

static void add_advice(struct review *review, const json_t *findings)
{
    json_t *finding, *named = json_object();
    FOR_EACH (finding, findings) {
        const char *shortage = text_at(json_object_get(finding, "after"), "omitted");
        if (!*shortage || !flag_at(finding, "blocks") ||
            strcmp(text_at(finding, "change"), "not run") != 0 || json_object_get(named, shortage))
            continue;
        json_object_set_new(named, shortage, json_true());
        ADD_LINE(review->notes,
                 "cases that were not run may hide faults; a policy accepts them with allow: "
                 "{omitted: %s}",
                 shortage);
    }
    json_decref(named);
    if (review->has_unsure_comparison)
        ADD_LINE(review->notes,
                 "the baseline records only the first failure of a case, so only those were "
                 "compared; run it again to compare all");
}

/* Adds the weighted times to the notes, and returns them as numbers. */
static json_t *list_workloads(struct review *review)
{
    json_t *list = json_array();
    const struct merged_run *timed = &review->runs[CANDIDATE][TIMING];
    for (size_t i = 0; i < timed->configuration_count; i++) {
        const char *name = timed->configurations[i].name;
        const struct workload *workload = &timed->configurations[i].workload;
        describe_workload(workload, keep_text("the baseline%s%s", *name ? " in " : "", name),
                          review->notes);
        if (!workload->calls || !isfinite(workload->seconds + workload->other_seconds)) continue;
        json_array_append_new(list, pack_json("{ss sI sI sf sf}", "configuration", name, "calls",
                                              (json_int_t)workload->calls, "untimed_calls",
                                              (json_int_t)workload->untimed_calls, "seconds",
                                              workload->seconds, "baseline_seconds",
                                              workload->other_seconds));
    }
    return list;
}

static json_t *describe_side(const struct review *review, enum side side)
{
    const json_t *header = main_header(review, side), *target = json_object_get(header, "target");
    if (!header) return json_null();
    const json_t *library = json_array_get(json_object_get(target, "libraries"), 0);
    json_t *names = json_object(), *devices = json_array(), *unused;
    struct tally tally = {0};
    json_t *files = json_object(), *file;
    const char *name;
    for (const struct merged_run *run = review->runs[side];
         run < review->runs[side] + ACTIVITY_COUNT; run++) {
        json_object_update(names, run->devices);
        for (size_t i = 0; i < run->configuration_count; i++) {
            json_object_foreach (run->configurations[i].files, name, file)
                json_object_set_new(files, json_string_value(file), json_true());
        }
        for (int verdict = 0; verdict < VERDICT_COUNT; verdict++)
            tally.verdicts[verdict] += run->tally.verdicts[verdict];
    }
    const size_t file_count = json_object_size(files);
    json_decref(files);
    json_object_foreach (names, name, unused)
        json_array_append_new(devices, json_text(name));
    json_decref(names);
    return pack_json(
        "{ss ss ss ss so so ss sI sI sI sI sI sI}", "target", text_at(target, "name"), "version",
        text_at(target, "library_version"), "library", text_at(library, "path"), "sha256",
        text_at(library, "sha256"), "devices", devices, "configurations",
        list_configurations_of(review, side), "started", text_at(header, "started"), "seed",
        (json_int_t)count_at(header, "seed"), "files", (json_int_t)file_count, "passed",
        (json_int_t)tally.verdicts[VERDICT_PASS], "failed", (json_int_t)tally_failed(&tally),
        "skipped", (json_int_t)tally.verdicts[VERDICT_SKIP], "known",
        (json_int_t)tally.verdicts[VERDICT_KNOWN]);
}

/* Makes every string one line of plain text, so that no report has to. */
static void scrub(json_t *value)
{
    const char *key;
    json_t *item;
    json_object_foreach (value, key, item)
        scrub(item);
    FOR_EACH (item, value)
        scrub(item);
    if (json_is_string(value)) scrub_text((char *)json_string_value(value));
}

json_t *conclude_review(struct review *review)
{
    finish_intake(review);
    check_build_is_current(review);
    /* A case that is missing from a damaged or incomplete run has not been removed, so it is not
     * reported as gone. */
    if (!review->is_flawed[CANDIDATE]) find_gone_cases(review);
    json_t *findings = list_findings(review), *changes = count_changes(review, findings);
    check_known_failures(review);
    check_requirements(review, findings);
    check_skipped_calls(review);
    check_configurations(review);
    check_comparability(review);
    check_origins(review);
    add_advice(review, findings);
    json_t *workloads = list_workloads(review);
    review->verdict =
        pack_json("{si ss sb sO sO so so so so sO so sO}", "version", RESULTS_VERSION, "verdict",
                  json_array_size(review->reasons) ? "no" : "yes", "regressions_only",
                  review->policy.regressions_only, "reasons", review->reasons, "notes",
                  review->notes, "candidate", describe_side(review, CANDIDATE), "baseline",
                  describe_side(review, BASELINE), "changes", changes, "findings", findings,
                  "timings", review->timings, "workloads", workloads, "entries", review->entries);
    scrub(review->verdict);
    return review->verdict;
}
