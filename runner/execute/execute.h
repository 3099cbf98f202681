/* Runs cases in worker processes, so that a crash, a dead context or a hang costs one case. The
 * parent never loads the library under test. */
#pragma once

#include "runner/check/check.h"
#include "runner/isolate/isolate.h"

#include <limits.h>

struct subject_facts;

/* Decides whether a failure is expected. If `applies` is null, no failure is. */
struct excuse {
    bool (*applies)(const void *context, const struct test_case *test,
                    const struct judgement *judgement);
    /* Called once the library is loaded, in the parent and in the first worker. */
    void (*fit)(void *context, const struct subject_facts *facts, const struct target *target);
    void *context;
};

static inline bool is_excused(struct excuse excuse, const struct test_case *test,
                              const struct judgement *judgement)
{
    return excuse.applies && excuse.applies(excuse.context, test, judgement);
}

/* This is the summary of a case that --max-crashes leaves out, if the list of known failures would
 * have covered the same crash in that case too. */
#define AFTER_KNOWN_CRASHES "a known crash reached --max-crashes"

struct settings {
    const struct target *target;
    const struct device_kind *device; /* null for the target's own, or else its stand-in */
    const char *device_choice;        /* see struct device */
    uint64_t seed;
    const char *thread_order;  /* of --thread-order, or null */
    int jobs;                  /* 0 for the device's default */
    int sharers;               /* how many pools run side by side */
    int gpus;                  /* how many the jobs are spread over; set by the pool */
    double timeout;            /* 0 to go by the device and the size of the call */
    uint64_t memory_limit;     /* for one case; 0 for what the machine allows */
    bool exact_memory;         /* one allocation per operand and no guards, for memory checkers */
    bool may_lack_routines;    /* even those that its target provides */
    bool show_output;          /* of the library */
    struct excuse excuse;      /* such failures are not run again */
    bool reruns_every_failure; /* otherwise only the first few of a kind are run again */
    /* How often a routine may crash in one entry before its other cases are skipped; 0 for no
     * limit. */
    uint64_t max_crashes;
    int64_t item_limit; /* see check_memory */
    /* Each case stays with its worker, and so does what a binding creates, to be timed there. */
    bool is_for_timing;
    uint64_t largest_case; /* the memory that it needs, from which the jobs for timing follow */
    /* If it is set, a worker calls it in place of check_memory. */
    void (*check_and_dump)(const struct test_case *test, const struct plan *plan,
                           struct images images, struct judgement *judgement);
};

/* The circumstance of a failure in the second call on a device that takes offsets. */
#define AT_AN_OFFSET "at an offset in one buffer"
/* The emulated device reads its order from this variable. */
#define ORDER_VARIABLE "BLASSAY_EMULATED_ORDER"
/* Returns the order in its usual spelling. A bad one is fatal, and is blamed on `source`. */
const char *read_thread_order(const char *source, const char *text);
/* Returns the order that the option names, or else the target's variables, or else the environment.
 * Returns null if none does, or if the device has no orders. */
const char *thread_order_of(const struct settings *settings, const struct target *target,
                            const struct device_kind *device);
/* `order` may be null. */
bool is_shuffled(const char *order);

enum { MAX_JOBS = 128, MAX_LIBRARIES = 256, MAX_BORROWED = 4096, NAME_BYTES = 200 };

/* A file that the library loaded during a call. */
struct loaded_file {
    const char *name;      /* the same wherever the library is installed */
    const char *opened_as; /* may be relative, or a link */
    const char *path;
    uint64_t stamp; /* changes when the file is written or replaced */
};

/* What a worker found when it loaded the target. */
struct subject_facts {
    const struct device_kind *device;
    uint64_t like_gpus, free_bytes; /* as in struct device */
    bool is_gpu;
    char device_name[NAME_BYTES], why_emulated[NAME_BYTES], version[NAME_BYTES];
    char thread_order[NAME_BYTES];                    /* empty if none was asked for */
    uint8_t exported_forms[MAX_ROUTINES][MAX_TYPES];  /* sets */
    uint8_t row_major_forms[MAX_ROUTINES][MAX_TYPES]; /* those of them that take that layout */
    int threads; /* that a CPU library may use; 0 for a GPU library */
    int library_count;
    char opened_as[PATH_MAX]; /* the subject's absolute path, with links not followed */
    char libraries[MAX_LIBRARIES][PATH_MAX]; /* the subject, then what it pulled in */
    uint64_t stamps[MAX_LIBRARIES];
    const struct loaded_file *first_loaded; /* by the calls that come before any case */
    size_t first_loaded_count;

    /* Which of `libraries` each function comes from. That is 0 unless it is borrowed. */
    uint8_t origins[MAX_ROUTINES][MAX_TYPES][FORM_COUNT];
    int own_symbol_count, borrowed_count;
    struct {
        char symbol[NAME_BYTES];
        int library;
    } borrowed[MAX_BORROWED];
};

enum task {
    TASK_CHECK,
    TASK_TIME,      /* repeats the call of the case that was checked last, after one to warm up */
    TASK_TIME_COLD, /* the same, with no call to warm up */
    TASK_TIME_COPY, /* times a copy within the device's memory */
    TASK_PROBE,     /* finds out how wide the library's integers are */
    TASK_END,
};

/* This variable replaces the key `algorithm` of every case whose routine has it, but only
 * "default" replaces the name of one. */
#define ALGORITHM_VARIABLE "BLASSAY_ALGORITHM"

struct result {
    struct judgement judgement;
    enum outcome outcome;
    bool ends_worker, had_slow_first_call;
    int integer_bits; /* that a probe found; 0 if it could not tell */
    int algorithms;   /* how many named ones made the call */
    double bytes, operations;
    char kernel[48]; /* which one the library says it chose */
    double seconds[MAX_TIMINGS];
};

/* Returns the seed of a case's data. That is its `data_seed` key, or else a number made from its id
 * and the seed of the run. */
int64_t data_seed_of(const struct test_case *test, uint64_t run_seed);
/* Fills the operands of a case as they go into the call, without loading a library. Returns the
 * image, which is valid until the next call, or null if there is no room. */
char *draw_image(const struct plan *plan, int64_t data_seed);
/* Sets what an adapter is told of a call, apart from addresses. */
void describe_invocation(struct blassay_invocation *invocation, const struct plan *plan,
                         const struct target *target);
/* Plans the larger call, full of NaN, that comes before a `dirty` case. */
void plan_dirty_call(struct plan *dirty, const struct test_case *call, const struct target *target,
                     uint64_t byte_limit);

/* These five load the library in a process of its own. */

/* Returns null, or why this machine or this build cannot run the target's configuration. */
const char *obstacle_to_configuration(const struct settings *settings);
/* Whether a library has all symbols of a signature, and if so, whether it holds any itself. */
enum fit { FITS_NOT, FITS_BY_DEPENDENCY, FITS_ITSELF };
/* Returns the fit of each. Fatal if the file is no library. */
const enum fit *match_signatures(const char *path, const struct signature *signatures,
                                 double timeout);
/* Returns facts that hold only what the library exports. It needs no device. */
const struct subject_facts *survey_exports(const struct settings *settings);
/* Returns 32 or 64, or 0 if no routine gives a clear answer. */
int observe_integer_bits(const struct settings *settings);
/* Returns one of result_place_names, or null. The target's width of integers must be right. */
const char *observe_complex_results(const struct settings *settings);

struct pool;
/* Ends the program with an error if the target cannot be loaded. */
struct pool *start_pool(const struct settings *settings);
const struct subject_facts *pool_facts(const struct pool *pool);
/* Returns the next file that the library has loaded during a case, or null if all have been
 * reported. */
const struct loaded_file *pool_next_late_file(struct pool *pool);
/* Whether one of the library's files has been written or replaced since it was first loaded. */
bool pool_files_changed(const struct pool *pool);
int pool_jobs(const struct pool *pool);
bool pool_has_room(const struct pool *pool);
/* Gives the case to the worker that has the least to do. */
void pool_submit(struct pool *pool, const struct test_case *test);
/* Gives a task to one worker, from 0. `calls` is the number of timings. A task that times takes no
 * case. */
void pool_submit_to(struct pool *pool, int worker, enum task task, const struct test_case *test,
                    int calls);
/* Returns the result of the oldest task, which is valid until the next submission. Returns null if
 * no task is left, or if none ends within a fraction of a second. */
const struct result *pool_collect(struct pool *pool, const struct test_case **test);
bool pool_is_idle(const struct pool *pool);
/* This is like pool_collect, but it waits for the result. The pool must not be idle. */
const struct result *pool_await(struct pool *pool);
/* Abandons the remaining tasks and shuts the workers down. Returns null, or how a worker failed
 * while it shut down. After SIGINT or SIGTERM, the workers are killed instead. */
const char *stop_pool(struct pool *pool);
