/* The commands, and how each describes its part of the command line. */
#pragma once

#include "runner/gate/gate.h"

/* An option. Commands may share a name, if it takes a value in all of them or in none. */
struct flag {
    const char *name, *value; /* `value` names it in the help; null for a switch */
    const char *help;
    void (*take)(const struct flag *flag, char *value);
    void *place;
    uint64_t least, most; /* for take_number */
    char letter;          /* its short form, if any */
    /* For an option that names an output file. It makes sure that the file's old contents cannot be
     * taken for the results of this command. */
    void (*withdraw)(const char *path);
};

struct words {
    char **all;
    size_t count;
};

/* Each stores the value in the flag's place: a bool, a const char *, words, a uint64_t, seconds
 * as a double, or bytes as a uint64_t. */
void take_switch(const struct flag *flag, char *value);
void take_text(const struct flag *flag, char *value);
void take_another(const struct flag *flag, char *value);
void take_number(const struct flag *flag, char *value);
void take_seconds(const struct flag *flag, char *value);
void take_size(const struct flag *flag, char *value);
uint64_t whole_number(const struct flag *flag, const char *text, uint64_t least, uint64_t most);

enum { MAX_FLAG_TABLES = 8 };

struct command {
    const char *name, *operands, *summary;
    const struct flag *flags[MAX_FLAG_TABLES]; /* each table ends with an empty row */
    int (*perform)(struct words operands);     /* returns the exit status */
};
extern const struct command run_command, list_command, bench_command, shrink_command,
    explore_command, grade_command, gate_command, convert_command, diff_command, schema_command,
    describe_command, record_command, init_command;

/* options.c: applies the flags. The first of the null-terminated commands is the default. Bad
 * usage is fatal; --help and --version end the program. */
const struct command *read_command_line(const struct command *const *commands, int count,
                                        char **arguments, struct words *operands);

struct given_flag {
    const struct flag *flag;
    char *value;
};

struct given_flags {
    struct given_flag *all;
    size_t count;
};
/* withdraw.c */
void withdraw_earlier_outputs(struct given_flags given);

/* The settings from the options that several commands share. */
extern struct invocation asked;
/* subject.c: which library, and how its cases are run. */
extern const struct flag target_flags[], trial_flags[], worker_flags[];
void take_jobs(const struct flag *flag, char *value);
/* Call this before reading suites, because the target's plugin may add routines. If it has to
 * choose the target, it says so in `notes`. */
void open_target(FILE *notes);
#define DEFAULT_TARGET "blassay"
/* choose_target.c: sets asked.target and asked.build to what fits asked.library. */
void choose_target(FILE *notes);
/* configurations.c: all of these need the target to be open. */
extern const struct flag configuration_flags[];
/* Fills asked.configurations, and says which ones it leaves out. */
void choose_configurations(FILE *notes);
/* For a command that takes at most one, which becomes the target of asked.settings. */
void choose_one_configuration(const char *command);
bool is_configuration_chosen(const char *name);
void list_configurations(void);
/* selection.c */
extern const struct flag selection_flags[];
/* The number of cases in this shard. Fatal if any filter selects nothing in all of them. */
uint64_t count_selected(const struct suites *suites);
/* suites.c: reads and validates them. */
extern const struct flag suite_flags[];
const struct suites *open_suites(struct words paths);
/* The include folders are those of the command line. */
const struct suites *open_suites_with(struct words paths, struct reading reading);

/* convert.c: the cases are those that the reading of the suites has translated. */
void write_translated_suite(FILE *file, const struct suites *suites, const struct node *cases);

/* peers.c: the targets that the main one is timed against. */
extern const struct flag peer_flags[];
/* The settings of the target and then of each peer. Returns their number. */
int open_contenders(struct settings *contenders);
/* random.c: cases that are drawn for a benchmark, if --random is given. */
extern const struct flag random_flags[];
/* The operands are routines with --random, and suites without it. */
const struct suites *open_or_draw_suites(struct words operands);

/* reports.c: the second table is for `gate` alone. */
extern const struct flag report_flags[], verdict_flags[];
/* Returns whether any was asked for. */
bool open_reports(struct output reports[REPORT_COUNT]);

void print_coverage(const struct invocation *invocation, const struct suites *suites, bool in_full);
/* uncovered.c: returns how many functions there are. */
size_t print_uncovered(const struct target *target, const struct subject_facts *facts,
                       bool in_full);
