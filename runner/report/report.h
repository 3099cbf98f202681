/* What a run tells people and programs. */
#pragma once

#include "runner/known/known.h"

#include <jansson.h>
#include <stdio.h>
#include <sys/types.h>

/* How the run was asked for. */
struct invocation {
    const char *program;
    char **suites, **include_folders;
    size_t suite_count, include_folder_count;
    const char *target, *library, *plugin, *device; /* null where the user gave none */
    const struct device_kind *opened_device;        /* null until `run` has opened one */
    char **peers;                                   /* of --against */
    size_t peer_count;
    uint64_t random_count; /* 0 unless the cases are drawn */
    struct build_conventions build;
    struct setting *variables; /* of --env */
    size_t variable_count;
    struct selection selection;
    struct settings settings; /* its target is in the configuration that is being run */

    /* The target in each configuration to run, or once in none. */
    const struct target **configurations;
    struct setting *left_out; /* the others that `all` stood for, each with its reason */
    size_t configuration_count, left_out_count;
    bool wants_all_configurations;
    bool adds_neighbours; /* --around */
};

/* The command line that repeats the entry's cases; `command` is null for the default. */
void spell_rerun(struct text *line, const char *command, const struct invocation *invocation,
                 const struct target *target, const struct entry *entry);
/* Narrows such a line to one case. */
void narrow_rerun(struct text *line, const char *id);

static inline bool is_failure(enum verdict verdict)
{
    return verdict >= VERDICT_FAIL && verdict <= VERDICT_FLAKY;
}

/* Why a case was not run, as results and policies say it. Unlike the judgement's own omission, this
 * tells the crashes that were known from the others. */
enum shortage {
    SHORT_OF_NOTHING,
    SHORT_OF_MEMORY,
    SHORT_BY_CRASHES,
    SHORT_BY_KNOWN_CRASHES,
    SHORT_OF_SPEED,
    SHORTAGE_COUNT
};
extern const char *const shortage_names[]; /* null-terminated; the first is "" */
enum shortage shortage_of(const struct judgement *judgement);
enum omission omission_of(enum shortage shortage);
/* Reads that reason from the record of a skipped case. */
enum shortage shortage_in_record(const json_t *record);

struct tally {
    uint64_t verdicts[VERDICT_COUNT];
    uint64_t omitted[SHORTAGE_COUNT]; /* of the skips */
    uint64_t computed, refusals;      /* of the passes; the others had nothing to do */
    uint64_t algorithms;              /* calls with a named one */
    uint64_t calls, skipped_calls;    /* that a program made, by the key `calls` */
    double worst_share;               /* among the passes */
};
void tally_add(struct tally *tally, const struct result *result);
void tally_calls(struct tally *tally, enum verdict verdict, uint64_t calls);
/* Says what share of a program's calls was not judged. The tally must have calls. */
const char *spell_skipped_calls(const struct tally *tally);
uint64_t tally_failed(const struct tally *tally);
uint64_t tally_total(const struct tally *tally);
/* For a run or a benchmark in which nothing went wrong: without a pass, all is not well. */
enum exit_status status_by_passes(const struct tally *tally);
void print_omissions(FILE *file, const struct tally *tally);
void print_totals(FILE *file, const struct tally *tally);
/* Prints a line on what the passing cases did. */
void print_passes(const struct tally *tally);
/* Prints that line and the totals. */
void print_tally(const struct tally *tally);

void print_subject(const struct target *target, const struct subject_facts *facts);

/* A bar on a terminal, and now and then a line elsewhere. */
struct progress {
    uint64_t total, last_tenth;
    double start, last_shown;
    bool on_terminal, is_drawn;
};
struct progress start_progress(uint64_t total);
void show_progress(struct progress *progress, const struct tally *tally);
/* Call this before printing anything else. */
void hide_progress(struct progress *progress);

bool have_same_causes(const struct judgement *a, const struct judgement *b);

/* A digest groups similar failures and similar skips. Its memory does not grow with their
 * number. */
struct digest;
/* If a known list is to be drafted, the digest also keeps a few bytes for each failure. */
struct digest *start_digest(const struct invocation *invocation, bool is_for_draft);
/* The cases that are added from now on belong to the next of the invocation's configurations. */
void digest_next_configuration(struct digest *digest);
void digest_add(struct digest *digest, const struct test_case *test,
                const struct judgement *judgement);
void print_digest(const struct digest *digest, bool in_full);

/* A file that a report goes to. Any failure to write is fatal. */
struct output {
    const char *path;
    FILE *file;
    off_t length;      /* of its whole records */
    bool held_results; /* when it was opened */
};
/* A null path gives an output that takes nothing. No output replaces a file that this command
 * uses, nor one that holds code, settings or results. */
struct output open_output(const char *path);
/* For a file that people edit: it must not exist yet. */
struct output open_new_output(const char *path);
/* Fatal if such a file could not be made now. Leaves nothing behind. */
void try_new_output(const char *path);
/* Opens a file for results, which may replace earlier results. The old contents stay until the file
 * is cut. */
struct output open_kept_output(const char *path, bool for_reading_too);
void cut_output(struct output *output, off_t length);
void close_output(struct output *output);
void draft_known_faults(const struct digest *digest, const struct suites *suites, const char *path);

/* file_kinds.c. Settings are suites, targets, lists of known failures and policies. */
enum file_kind { FILE_OF_OTHER, FILE_OF_REPORT, FILE_OF_RESULTS, FILE_OF_SETTINGS, FILE_OF_CODE };
enum file_kind kind_of_file(const char *path);
/* Returns how many bytes came before the NUL that it adds: none unless it is a regular file. */
size_t read_start_of_file(const char *path, char *bytes, size_t most);

/* earlier_results.c: a run marks the results that it is about to replace, by a file beside them. */
void mark_as_outdated(const char *path);
bool is_marked_as_outdated(const char *path);
/* Cuts the file to what is resumed and removes the mark. Another build's results are copied first.
 */
void take_over_results(struct output *results, const json_t *header, off_t resumed_length);

/* JSON Lines, as docs/results.md describes them. */
enum { RESULTS_VERSION = 1 };
/* Takes the record's reference. The file gets the whole line at once, or none of it. */
void write_record(struct output *output, json_t *record);
json_t *pack_json(const char *format, ...);
/* A string of any bytes: if they are not UTF-8, only their ASCII is kept. */
json_t *json_text(const char *text);
/* Empty if the key is missing or holds no string. */
const char *text_at(const json_t *object, const char *key);
/* 0 if the key is missing or holds no such number. */
uint64_t count_at(const json_t *object, const char *key);
double real_at(const json_t *object, const char *key);

/* `known` is null for a benchmark. */
json_t *header_record(const struct invocation *invocation, const struct suites *suites,
                      const struct known_faults *known, const struct subject_facts *facts);
json_t *subject_record(const struct target *target, const struct subject_facts *facts);
/* environment.c: those of this process's variables that may change what the library does. */
json_t *steering_variables(const struct target *target);
/* Adds the key `configuration`, if the target is in one. Returns the record. */
json_t *with_configuration(json_t *record, const struct target *target);
json_t *case_record(const struct test_case *test, const struct result *result);
json_t *closing_record(const struct tally *tally, double seconds, const char *unfinished_because);
json_t *known_record(const struct known_faults *known);

struct stored_case {
    const char *id, *routine, *reason;
    const char *kinds[MAX_CAUSES + 1]; /* of its failures, or of its skip; they end with null */
    bool lacks_later_kinds;            /* release 0.1 recorded only the first failure */
    enum shortage omitted;
    enum verdict verdict;
    enum verdict found; /* before a known failure was excused */
    enum outcome outcome;
    double error_share;
    uint64_t map_rows, map_cols;
    const char *map_cells;
    const char *rival; /* the --against target that it ran on, or empty */
    double seconds, spread, gb_per_s, gflop_per_s;
    uint64_t calls; /* that a program made of it, or 0 */
};
struct result result_of(const struct stored_case *stored);

/* A record that was read. Unless it has a flaw, it is a case or holds JSON. */
struct stored_record {
    const char *flaw;
    enum { RECORD_HEADER, RECORD_CASE, RECORD_LOADED, RECORD_SUMMARY } kind;
    struct stored_case stored;
    json_t *json;
};
/* Its texts are still those of `json`. Safe in any thread. */
struct stored_record read_record(json_t *json);
/* Null, or what is wrong with it. */
const char *check_header(const json_t *header);

/* loaded_files.c */
json_t *loaded_file_record(const struct loaded_file *file);
/* The record of the next file that a call has loaded, or null. Write them before each case. */
json_t *next_loaded_record(struct pool *pool);
/* Adds such a record to its run's header. Returns null, or how it contradicts an earlier one. */
const char *add_loaded_file(json_t *header, json_t *record);
/* Null, or what differs between such a record and the file that would be loaded now. */
const char *loaded_file_change(const json_t *record);
/* Null if two records of files have the same hash. Either may be null. */
const char *build_difference(const json_t *one, const json_t *other);
/* Null only if two runs are known to have had the same build and the same settings. */
const char *subject_difference(const json_t *a, const json_t *b);

/* How alike two runs must be. Each level is stricter than the one before. */
enum sameness { SAME_SUBJECT, SAME_RUN, SAME_SHARD };
/* Compares two valid headers. Returns null, or the first difference, such as "seeds (1 and 2)". */
const char *header_difference(const json_t *a, const json_t *b, enum sameness wanted);
/* The same for the headers of two configurations, which must differ in nothing else. */
const char *difference_beside_configuration(const json_t *a, const json_t *b, enum sameness wanted);

struct stored_line {
    struct stored_record record;
    uint64_t number;
    off_t end;
    bool is_unended; /* the last, and without a line end */
};
/* Hands over each line that is not blank, until `take` returns false. Fatal if the file cannot be
 * read, or does not begin like results. */
typedef bool line_taker(void *context, const struct stored_line *line);
void read_results(const char *path, FILE *file, line_taker *take, void *context);

/* What an earlier start of the same run left of one configuration. */
struct resumption {
    struct cursor *cursor; /* is moved past the cases that ended */
    void (*replay)(void *context, const struct test_case *test, struct result result);
    void *context;
    struct file_position {
        off_t offset;
        uint64_t lines;
    } start, next; /* of its header, and of the next configuration's if the file has that */

    off_t length; /* of the file up to its last case; 0 if it has no header */
    double seconds;
    const char *bad_end; /* of a run in which every case had ended */
};
/* Changes nothing in the file. Fatal if it holds anything but a start of this run. */
void resume_results(const struct output *results, const json_t *header,
                    struct resumption *resumption);
