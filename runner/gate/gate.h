/* Judges results as a whole, and reports the verdict. docs/verdicts.md gives the rules. */
#pragma once

#include "runner/report/report.h"

/* What a policy file demands and allows. Each list ends with null, and may be null itself. */
struct policy {
    bool needs_gpu, needs_baseline, needs_benchmarks;
    const char **labels, **routines, **configurations;
    struct globs may_go, may_be_skipped, may_regress, may_slow_down; /* of ids */
    struct globs may_move;                                           /* of symbols */
    uint64_t allowed_shortages;                                      /* a set */
    double threshold;         /* by what share a benchmark may be slower */
    double gpu_noise_seconds; /* by which a call on a GPU may differ from process to process */
    bool regressions_only;
    bool takes_archived;   /* accepts results although a later build or run exists */
    bool judges_one_shard; /* for the reports of a run, which cannot see the others */
};
/* Returns the default policy if the path is null. Any mistake in the file ends the program. */
struct policy read_policy(const char *path);

enum side { BASELINE, CANDIDATE, SIDE_COUNT };

struct review;
struct review *start_review(const struct policy *policy);
/* Reads a file of results. All files of the baseline must be given before those of the
 * candidate. */
void review_file(struct review *review, enum side side, const char *path);
/* Takes the next record of a run in this process, which has no file to read. */
void review_own_record(struct review *review, json_t *record);
/* Returns the verdict, which docs/results.md describes. Every report is written from it alone. The
 * review owns it. */
json_t *conclude_review(struct review *review);

static inline bool is_yes(const json_t *verdict)
{
    return !json_array_size(json_object_get(verdict, "reasons"));
}

enum report { REPORT_JUNIT, REPORT_HTML, REPORT_MARKDOWN, REPORT_JSON, REPORT_COUNT };
extern const char *const results_endings[];
struct output open_report(const char *path);
/* Empties the file if it holds a report. No input looks like a report, so it is safe to call this
 * before the inputs are known. */
void withdraw_report(const char *path);
/* Writes and closes the reports that are open. If the program then ends with an error, reports that
 * say yes are withdrawn. */
void write_reports(const json_t *verdict, struct output reports[REPORT_COUNT]);
void print_verdict(const json_t *verdict, bool in_full);
