/* What the files of the execute stage share. A pool in the parent sends requests to worker
 * processes. In a worker, a trial carries out each request on the subject, which is the loaded
 * library. */
#pragma once

#include "execute.h"

#include <time.h>

#define NO_ANSWER "no answer in time"

/* subject.c: the library under test, loaded into this process. */
struct subject {
    const struct target *target;
    double seconds_per_call; /* the limit for calls that are not routines */
    bool may_lack_routines;  /* as in the settings */
    struct device device;
    void *library, *handle;
    int pointer_mode;               /* -1 until it is set */
    const char *changed_by_loading; /* see changed_arithmetic */
};
/* Only the first worker of a pool gathers facts about the library. The others pass null. */
void load_subject(struct subject *subject, const struct settings *settings,
                  struct subject_facts *facts);
/* Replaces the handle with a new one on the subject's stream. Does nothing if the library has no
 * handles. */
void create_handle(struct subject *subject);
void destroy_handle(struct subject *subject);
void unload_subject(struct subject *subject);
/* Starts the clock for a call that is not a routine. Returns the deadline to restore afterwards. */
struct deadline begin_side_call(const struct subject *subject, enum stage stage);
/* Returns null if the library lacks the binding's function. */
void *find_function(const struct subject *subject, const struct plan *plan,
                    const struct binding *binding, struct text *symbol);
/* Calls a function that takes the handle and returns a text, and makes that text printable. The
 * answer is empty if the symbol is null. */
void ask_subject(const struct subject *subject, const char *symbol, char *answer, size_t size);

/* libraries.c */
void *open_library(const char *const *names, const char **error);
/* The same, but a library that cannot be loaded alone is tried again after those of its
 * `companions` that lie beside it. The library is then given the runner's error handler. */
void *open_subject(const char *const *names, const char *const *companions, const char **error);
int count_loaded_libraries(void);
void list_libraries(void *subject, int loaded_before, struct subject_facts *facts);
/* Returns the index in facts->libraries of the file that holds a function. A new file is added to
 * the list. */
int origin_of(const void *function, struct subject_facts *facts);
uint64_t stamp_of(const char *path);
void refuse_stray_companions(const struct target *target, const struct subject_facts *facts);

/* exports.c: which functions the library has, and which file each comes from. */
void find_exports(const struct subject *subject, struct subject_facts *facts);
/* Returns how many threads a CPU library may use. If the library has no way to say, the environment
 * and the number of cores decide. */
int count_threads(const struct subject *subject);

/* late_files.c: the files that the library loads after it has been set up. Each worker writes them
 * into a log that its parent reads. */
enum { MAX_LATE_FILES = 1024 };
struct late_file_log {
    _Atomic int count;
    struct {
        char opened_as[PATH_MAX], path[PATH_MAX];
        uint64_t stamp;
    } files[MAX_LATE_FILES];
};
void watch_for_late_files(struct late_file_log *log);
void note_late_files(void);

/* reservations.c: a reservation is a range of addresses in which only some pages have memory. An
 * access to any other page faults. */
struct reservation {
    void *buffer; /* null if there was no room */
    size_t bytes, backed_bytes;
    uint64_t shape; /* a hash of its size and backed pages */
};
/* The reservations that are kept for later cases. The one that was returned last comes first. */
enum { MAX_SPARES = 128 };
struct spares {
    struct reservation all[MAX_SPARES];
    int count;
};
struct reservation obtain_reservation(struct spares *spares, size_t bytes,
                                      const struct piece *backed, int count,
                                      const struct device *device);
void return_reservation(struct spares *spares, struct reservation reservation,
                        const struct device *device);
/* Frees spare reservations until they hold little memory. */
void trim_reservations(struct spares *spares, const struct device *device);
void free_reservations(struct spares *spares, const struct device *device);

/* Most buffers lie side by side, as they do in the case's image. A placement describes one that has
 * memory of its own. That memory holds the part `span` of the image. */
struct placement {
    struct piece span;
    struct location window; /* where the span starts; no place if the buffer is in the image */
    void *allocation;
    struct reservation reservation;
    bool is_read_only;
};

static inline bool wants_own_pages(const struct plan *plan)
{
    const int64_t *numbers = plan->call.numbers;
    return has_guard_pages(&plan->call) || numbers[KEY_SPARSE] || numbers[KEY_READ_ONLY];
}

/* memory.c: where the library sees each buffer of the plan. Zero it before its first use. */
struct memory {
    struct images images;
    struct location locations[2 * MAX_PARAMETERS];
    struct placement apart[2 * MAX_PARAMETERS];
    struct spares spares;
    /* This is kept from case to case, because allocating on a GPU takes longer than a small case
     * does. */
    struct {
        size_t capacity;
        char *host;   /* holds both images */
        void *device; /* a buffer */
        bool is_pinned;
    } store;
    /* The object, such as a plan, that the binding creates before the first call, and the call that
     * will destroy it. */
    struct {
        void *pointer, *destroy;
        bool is_made;
        struct actuals actuals;
        /* An adapter uses these two instead. */
        struct blassay_invocation invocation;
        void (*release)(struct blassay_invocation *invocation);
    } object;
    /* Without this, each operand starts its own buffer on a device that takes offsets. */
    bool wants_one_buffer;
    size_t pooled_bytes; /* how much of the image goes to store.device in one copy */
    size_t sparse_bytes; /* the size of each image of a sparse case, or else 0 */
};
/* Returns how much of the device's own memory one worker may take, or 0 if the device has none. */
uint64_t device_memory_limit(const struct settings *settings, const struct device *device);
uint64_t case_memory_limit(const struct settings *settings, const struct device *device);
/* How many workers the cores keep busy, if the memory holds the largest case in each of them. */
int jobs_for_timing(const struct settings *settings, const struct subject_facts *facts);
/* Gives up the memory of the previous case, and finds a place for every buffer. Returns false if
 * there is no room. */
bool reserve_memory(struct memory *memory, const struct plan *plan, const struct device *device,
                    bool exact);
void release_memory(struct memory *memory, const struct device *device);
/* Places a buffer in device memory that the caller owns. */
void place_buffer(struct memory *memory, const struct plan *plan, int index, struct location start);
/* Queues a copy of what such a buffer holds now into images.before. */
void snapshot(const struct memory *memory, int buffer, const struct device *device);
void upload(const struct memory *memory, const struct plan *plan, const struct device *device);
void download(const struct memory *memory, const struct plan *plan, const struct device *device);

/* pages.c: gives a buffer pages of its own, between pages that fault. Returns false if there is no
 * room. */
bool map_buffer(struct memory *memory, const struct plan *plan, int buffer,
                const struct device *device);
void set_writable(const struct placement *placement, const struct device *device, bool is_writable);

/* fill.c: both write images.before. */
void poison_memory(const struct memory *memory, const struct plan *plan);
void fill_memory(const struct memory *memory, const struct plan *plan, uint64_t seed);

/* arithmetic.c: describes what has changed in this thread's floating-point control state, and
 * resets it. Returns null if nothing has changed. */
const char *changed_arithmetic(void);

/* Returns which of the invalid and divide-by-zero flags this thread has raised since it last asked.
 */
int take_raised_flags(void);
/* Fails the case if such flags were raised on ordinary data, against the target's promise. */
void judge_flags(const struct plan *plan, int flags, struct judgement *judgement);

/* allocator.c has the program's malloc and its relatives. Between these two calls, what any thread
 * allocates outside the C library lies in the guarded heap. With `is_dirty`, new blocks hold NaN.
 */
void begin_guarding(bool is_dirty);
void end_guarding(void);

/* guarded_heap.c: each block ends at pages that fault, and has canaries around it. Any thread may
 * use it at any time, and it has no lock that a fork could leave held. */
void open_guarded_heap(void);
/* Returns null if the heap is not open or has no room. */
void *allocate_guarded(size_t bytes, size_t alignment);
bool is_in_guarded_heap(const void *address);
size_t guarded_size(const void *block);
void free_guarded(void *block);
/* Fails the case, and returns false, if a block has been misused, whether freed by now or not. */
bool judge_guarded_heap(struct judgement *judgement);
/* Says what a fault at an address in that heap means. A signal handler may call this. */
const char *explain_heap_fault(const void *address);

/* segfaults.c: from now on, a fault is explained, on standard error and as the cause of the crash,
 * if it is in the guarded heap, below a small stack, or on the pages of the plan's operands in the
 * first lane. A null plan ends the last of these. */
struct trial;
void explain_faults(struct trial *trial, const struct plan *plan);

/* small_stack.c */
void run_on_small_stack(size_t bytes, void (*body)(void *context), void *context);
bool is_below_small_stack(const void *address);

/* openmp.c: uses the OpenMP runtime that the library has loaded, since the runner has none. */
enum openmp_runtime { OPENMP_NONE, OPENMP_GNU, OPENMP_LLVM };
enum openmp_runtime loaded_openmp_runtime(void);
/* Runs the body in each thread of a parallel region. Returns false, and runs nothing, if the
 * runtime gives a smaller team. */
bool run_in_openmp_region(int threads, void (*body)(void *context, int thread), void *context);

/* call.c */
void make_setup_calls(struct subject *subject, const struct setup_calls *calls);
void read_version(struct subject *subject, char *version, size_t size);
struct reply {
    int status;                      /* if the target returns any */
    bool has_complained;             /* through xerbla */
    bool was_abandoned;              /* in a handler that may not return */
    int position, expected_position; /* of the argument at fault, from 1 */
    const char *changed;             /* see changed_arithmetic */
};
static inline bool was_refused(const struct target *target, const struct reply *reply)
{
    return target->errors == ERRORS_STATUS
               ? !is_status(target, STATUS_SUCCESS, reply->status)
               : target->errors == ERRORS_XERBLA && reply->has_complained;
}
/* Makes the binding's query, with null for all operands, and puts its answers into the plan's call.
 */
struct reply call_query(struct subject *subject, struct plan *plan);
void set_pointer_mode(struct subject *subject, const struct plan *plan);
/* Creates the binding's object first, if there is none yet; a failure to is the reply. */
struct reply call_routine(struct subject *subject, void *function, const struct plan *plan,
                          struct memory *memory);
void destroy_object(struct subject *subject, struct memory *memory);

/* adapter.c: does nothing if the call has been prepared. Returns false if it is refused. */
bool prepare_adapter(const struct subject *subject, void *function, const struct plan *plan,
                     struct memory *memory, struct reply *refusal);
/* Prepares the call first. */
struct reply call_adapter(const struct subject *subject, void *function, const struct plan *plan,
                          struct memory *memory);

/* xerbla.c: makes a call, and notes in the reply whether the library called its error handler. */
void watch_for_complaints(void (*make_call)(void *context), void *context, int integer_bits,
                          struct reply *reply);
/* For a library that hides its own handler, but lets a caller register another. */
void register_error_handler(void *library);

/* trial.c: carries out one request in a worker. A `struct trial` holds all that the worker keeps
 * during a case and from one case to the next. */
struct request {
    enum task task;
    const struct entry *entry; /* the same address in parent and worker */
    uint64_t index;
    int calls;
    struct probe {
        const struct routine *routine;
        int type, api;
        enum form form;
    } probe;
};
/* A lane is what one thread needs to make calls: a handle, a stream and memory of its own. */
struct lane {
    struct subject subject;
    struct memory memory;
};
struct trial {
    const struct settings *settings;
    uint64_t memory_limit;
    double work;                    /* of the current case, in bytes and operations */
    struct lane lanes[MAX_THREADS]; /* the first is always open */
    int lane_count;
    struct test_case test; /* as its id names it; the plan's call may have a bad argument */
    struct plan plan;
    struct plan side_plan;     /* of a call that goes with the case's own */
    struct memory side_memory; /* for such a call, while the case's own memory is still needed */
    struct scalar replayed_scalars[MAX_PARAMETERS]; /* which the plan's call may point to */
    void *function;
    struct chain *chain; /* null until there has been one */
    int step_count;      /* of the chain that was checked last, or 0 */
    uint64_t seed;
    uint64_t passed_image; /* a hash of the last one that check_call passed in this case, or 0 */
    struct numbering sizeless_functions; /* that this worker has called */
    const struct plan *watched_plan;     /* see explain_faults */
    /* A copy, on the device, of the inputs that the timed call overwrites. */
    struct {
        void *buffer;
        size_t capacity;
        bool is_current;
    } originals;
    char *algorithm;                                    /* the channel's */
    char first_algorithm[BLASSAY_ALGORITHM_NAME_BYTES]; /* to which the plan's call may point */
    struct result *result;
};
void perform(struct trial *trial, const struct request *request, struct result *result);
/* Plans the call and returns its function. If the call cannot be made, it marks the plan as skipped
 * and returns null. */
void *plan_and_find(const struct subject *subject, struct plan *plan, const struct test_case *test);
/* On a slow device, leaves out a call that would take minutes, unless --timeout was given. */
void spare_slow_device(const struct trial *trial, struct plan *plan);
/* Starts the clock for a call; `work` counts bytes and operations. */
void allow_time(const struct trial *trial, enum stage stage, double work);
void begin_own_work(const struct trial *trial);
double work_of(const struct plan *plan);
void fail_by_device(struct result *result, const char *error);
/* Waits for the first lane's stream, and starts the clock for the runner's own work. Returns false
 * if the device has failed. */
bool finish_work(const struct trial *trial);
/* If there is no room for the operands, this skips the case and returns false. */
bool reserve_or_skip(struct trial *trial, struct lane *lane, const struct plan *plan);
/* Judges what the call returned, and then what it left in memory. */
void judge_call(struct trial *trial, struct plan *plan, const struct memory *memory,
                const struct subject *subject, const struct reply *reply);

static inline void fit_excuse(const struct settings *settings, const struct subject_facts *facts)
{
    const struct excuse *excuse = &settings->excuse;
    if (excuse->fit) excuse->fit(excuse->context, facts, settings->target);
}

static inline bool is_going_well(const struct trial *trial)
{
    return trial->result->judgement.verdict == VERDICT_PASS &&
           trial->plan.ruling.outcome != OUTCOME_SKIP;
}

/* queries.c: call it after the layout of `test`. It lays the plan out anew with the answers. */
void ask_for_sizes(struct trial *trial, struct plan *plan, const struct test_case *test,
                   uint64_t byte_limit);

/* reply.c: judges what a call returned. It skips the case if the library does not support it. */
void judge_reply(const struct subject *subject, struct plan *plan, const struct reply *reply,
                 struct judgement *judgement);

/* plain_call.c: makes the planned call once on the first lane's data, and judges it. A stage that
 * follows a plain call is named in a failure. `stack_bytes` is 0 for a call on this thread. */
void check_call(struct trial *trial, enum stage stage, size_t stack_bytes);
/* Calls the routine on the first lane. A CPU library allocates from the guarded heap meanwhile. */
struct reply call_guarded(struct trial *trial, void *function, const struct plan *plan);

/* algorithms.c: checks the call with each algorithm that the adapter lists, until one fails. What
 * follows in the case uses the first of them. */
void check_algorithms(struct trial *trial);
/* The case with the value of ALGORITHM_VARIABLE, if that is set, in place of its own `algorithm`.
 */
struct test_case with_asked_algorithms(const struct test_case *test);
/* Adds the name, if there is one, to a failure. */
void blame_algorithm(struct judgement *judgement, const char *name);

/* device_faults.c: the first is for a device's on_fault. The second adds a more exact line to that
 * report, if there is one. */
void note_device_fault(const char *kind, const char *site, const char *lines);
void put_before_device_fault(const char *line);

/* thread_order.c: hands the order to the device. An option that would have no effect is fatal. */
void apply_thread_order(const struct settings *settings, const struct device_kind *device);

/* These carry out the keys for how a call is made. All but the first are called only after a plain
 * call has passed. */
void make_dirty(struct trial *trial);      /* dirty.c */
void check_rebatched(struct trial *trial); /* rebatched.c */
void check_launch(struct trial *trial);    /* launch.c */
void check_repeats(struct trial *trial);   /* repeats.c, for threads and openmp too */
void check_callers(struct trial *trial);   /* callers.c: the other keys, and check_repeats */

/* chain.c: each step has a plan of its own. The trial's plan gets only the outcome, or the reason
 * for a skip. */
void check_chain(struct trial *trial, const struct test_case *test);
/* Makes the calls of the last chain again, for timing. */
void call_chain(struct trial *trial);
/* One call of the case that was checked last, and the operands that it shares with other steps. */
struct placed_call {
    const struct plan *plan;
    const struct memory *memory;
    const int *names; /* see struct step; null if there is no chain */
};
struct placed_call step_of_chain(const struct trial *trial, int step);
double work_of_chain(const struct trial *trial);
void destroy_chain_objects(struct trial *trial);
void release_chain(struct trial *trial);

/* timing.c */
void time_calls(struct trial *trial, const struct request *request);

/* width_probe.c: sets the result's integer_bits, or skips the task if the routine cannot show the
 * width. */
void probe_width(struct trial *trial, const struct probe *probe);

/* A worker is sent a few tasks ahead, so that it never waits for the parent. */
enum { WINDOW = 8 };

/* The memory that a worker shares with its parent. Requests and results are rings. */
struct channel {
    sem_t request_count;
    struct request requests[WINDOW];
    struct result results[WINDOW];
    _Atomic uint64_t answered;
    atomic_bool is_loaded;
    atomic_bool has_overrun;   /* the parent has given the current task more time */
    atomic_bool is_second_try; /* and so the worker is running it again */
    /* The name of the one that is in use, so that the parent can tell which crashed or hung. */
    char algorithm[BLASSAY_ALGORITHM_NAME_BYTES];
    struct late_file_log late_files;
};

/* worker.c */
struct worker {
    struct process process; /* the caller sets its bell */
    struct channel *channel;
    uint64_t sent, received;
    int files_taken; /* from its log */
    int gpu;         /* see choose_gpu; -1 leaves all visible */
};
/* Requests may be sent as soon as this returns. `facts` is null, or shared memory for the worker to
 * fill. */
void start_worker(struct worker *worker, const struct settings *settings,
                  struct subject_facts *facts);
void send_request(struct worker *worker, const struct request *request);
bool has_result(const struct worker *worker);
void receive_result(struct worker *worker, struct result *result);
void end_hung_worker(struct worker *worker, struct judgement *how);
/* Says how a worker crashed. Its process must have ended. */
void describe_crash(const struct worker *worker, struct judgement *how);

static inline bool is_running(const struct worker *worker)
{
    return worker->process.keeper;
}

/* serve.c: the body of a worker's process. Its context is an assignment. */
struct assignment {
    const struct worker *worker;
    const struct settings *settings;
    struct subject_facts *facts;
};
_Noreturn void serve_requests(void *context);

/* late_files.c: the parent merges the logs of all workers into this list, which has each file
 * once. */
struct late_files {
    struct timespec start; /* of the run */
    struct loaded_file *all;
    size_t count, reported;
};
void take_late_files(struct late_files *files, struct worker *worker,
                     const struct subject_facts *facts);
bool have_files_changed(const struct subject_facts *facts, const struct late_files *files);

/* first_calls.c: counts how often the library has hung, and whether its first calls have been
 * slow. */
struct first_calls {
    bool has_slow_ones, has_reference_hung;
    int hangs;
    struct {
        int hangs;
        bool was_quick;
    } routines[MAX_ROUTINES];
};
/* Decides whether a worker that is late gets more time. In these three functions, the routine is
 * null if the task has none. */
bool may_be_first_call(const struct first_calls *seen, const struct worker *worker,
                       const struct routine *routine, bool is_hang_expected);
void learn_from_hang(struct first_calls *seen, const struct worker *worker,
                     const struct routine *routine);
void learn_from_result(struct first_calls *seen, const struct result *result,
                       const struct routine *routine);

/* flaky.c: a case that fails is run again in a new worker, to see whether the failure repeats. */
enum { HISTORY_LENGTH = 4 };
struct history {
    uint64_t count;                        /* of the cases that a worker has run */
    struct request latest[HISTORY_LENGTH]; /* a ring */
};
struct reruns {
    bool takes_all;
    struct excuse excuse;
    struct kind_of_failure *kinds;
    size_t kind_count;
};
bool deserves_rerun(struct reruns *reruns, const struct test_case *test,
                    const struct judgement *judgement);
/* Compares the two runs of a case, and leaves the final verdict in `first`. */
void weigh_rerun(struct reruns *reruns, const struct test_case *test, struct result *first,
                 const struct result *again, const struct history *history,
                 const struct target *target);

/* crashes.c: counts crashes and timeouts by entry and routine. */
struct crashes {
    struct crash_count *counts;
    size_t count;
};
void count_crash(struct crashes *crashes, const struct settings *settings,
                 const struct test_case *test, const struct judgement *judgement);
/* If the case is not to be run, sets its result and returns true. */
bool spare_case(const struct crashes *crashes, const struct settings *settings,
                const struct test_case *test, struct result *result);

static inline double patience_of(const struct settings *settings)
{
    return patience_seconds(settings->timeout, settings->target->on_host);
}

/* Chooses how many workers and GPUs to use, where the user has not. */
static inline void fit_to_machine(struct settings *settings, const struct subject_facts *facts)
{
    if (settings->is_for_timing) {
        settings->gpus = 1;
        if (!settings->jobs) settings->jobs = jobs_for_timing(settings, facts);
    }
    if (!settings->gpus) settings->gpus = (int)max64(1, __builtin_popcountll(facts->like_gpus));
    if (!settings->jobs)
        settings->jobs = facts->device->default_jobs == JOB_PER_GPU
                             ? settings->gpus
                             : (int)min64(core_count(), MAX_JOBS);
    /* A pool with one job uses the first GPU, even if other pools run beside it. */
    settings->gpus = (int)min64(settings->gpus, settings->jobs);
}
