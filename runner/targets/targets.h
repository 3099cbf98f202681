/* A library under test, as its target file describes it. Every mistake in the file is fatal. */
#pragma once

#include "runner/device/device.h"
#include "runner/routines/routines.h"

enum { MAX_CALL_ARGUMENTS = 64, TEXT_ROOM = 256 };

enum source {
    SOURCE_PARAMETER, /* the key in `number` */
    SOURCE_ANSWER,    /* where a query stores the value of the parameter in `number` */
    SOURCE_HANDLE,
    SOURCE_NEW_HANDLE, /* where to store it */
    SOURCE_OBJECT,     /* that the binding creates */
    SOURCE_NEW_OBJECT,
    SOURCE_STREAM,
    SOURCE_STREAM_ADDRESS,
    SOURCE_EVENT,   /* where the library may store an event */
    SOURCE_VERSION, /* where to store an int */
    SOURCE_NULL,
    SOURCE_INT,     /* `number`, as a C int */
    SOURCE_OPTION,  /* `number`, which is the target's own */
    SOURCE_SIZE,    /* `formula`, in the width of the API */
    SOURCE_SCALAR,  /* `number`, as a host scalar of the case's type */
    SOURCE_TYPE_OF, /* the number of the element type of the parameter in `number` */
    SOURCE_TEXT,
    SOURCE_NEW_TEXT, /* `text` has room for TEXT_ROOM bytes, which the library fills */
};

struct argument {
    enum source source;
    int64_t number;
    const struct formula *formula;
    const char *text;
};

/* A call that sets the library up, such as cublasSetMathMode(handle, 3). */
struct setup_call {
    const char *source; /* as written */
    struct place place;
    const char *symbol;
    struct argument *arguments;
    size_t argument_count;
    const struct setup_call *inner; /* null, or a call whose int result is the only argument */
};

struct setup_calls {
    struct setup_call *calls;
    size_t count;
};

enum scalars { SCALARS_BY_POINTER, SCALARS_BY_VALUE, REAL_SCALARS_BY_VALUE, SCALARS_PER_ITEM };
extern const char *const scalars_names[];

/* One way to call a routine. */
struct binding {
    const struct formula *when; /* null for always */
    const char *when_in_words;  /* for the cases that it rules out */
    wide_set forms, types;      /* that it serves */
    wide_set excluded_layouts;  /* A function for column-major data alone takes no layout. */
    bool is_fortran;            /* as in the target, unless the binding says otherwise */
    enum scalars scalars;
    const struct formula *groups; /* how many a batch is split into; null if it takes no groups */
    const char *symbol;           /* a pattern */
    struct argument *arguments;   /* null for the usual ones */
    size_t argument_count;
    uint64_t conventions; /* that the library promises for these calls */
    /* Optional calls around it, for an object such as a plan or a layout. */
    const struct binding *create, *destroy;
    const struct binding *query; /* asks the library for integers, such as a workspace's size */
    const struct blassay_adapter *adapter; /* makes the call in the runner's place */
    enum blassay_place places[MAX_PARAMETERS];
    wide_set
        contiguous; /* arrays whose items follow each other, in place of an array of pointers */
    wide_set once;  /* results of which a batch has only one */
};

struct target_routine {
    struct binding *bindings; /* the first that applies is used */
    size_t binding_count;
    uint64_t conventions; /* of its bindings, unless they say otherwise */
    wide_set provided_forms, provided_types;
    struct place provided_at;
};

struct setting {
    const char *name, *value;
};

/* What a library must answer to show that a configuration has taken effect. */
struct confirmation {
    const char *question;
    struct setup_calls calls; /* the first that the library exports is made */
    const char **answers;     /* any one will do; null-terminated */
    bool is_number;
};

/* A status that no suite can expect, which is named in messages only. */
struct other_status {
    const char *name;
    int value;
};

struct option_value {
    const char *option;
    int64_t choice;
    int value;
};

enum context { CONTEXT_NONE, CONTEXT_HANDLE, CONTEXT_STREAM };
enum errors { ERRORS_NONE, ERRORS_STATUS, ERRORS_XERBLA };
enum result_place { RESULT_RETURNED, RESULT_FIRST, RESULT_LAST };
extern const char *const result_place_names[];
enum { API_32, API_64, API_COUNT };

struct target {
    const char *name, *file;
    const char *plugin;               /* its path, or null */
    const struct node *source;        /* laid over what it extends */
    const struct device_kind *device; /* that it is made for; a stand-in may run it instead */
    bool on_host;                     /* it is a CPU library */
    const char **libraries[MAX_DEVICE_KINDS]; /* see libraries_for */
    const char **companions;                  /* null-terminated */
    struct setting *environment;
    size_t environment_count;

    const char *form_suffixes[FORM_COUNT], *api_suffixes[API_COUNT]; /* null for what it lacks */
    enum context context;
    bool context_last;
    bool ends_with_queue_and_event; /* the addresses of the stream and of an event come last */
    bool is_fortran; /* everything by reference, options as letters, their lengths at the end */
    enum scalars scalars;
    bool returns_results, counts_from_zero;
    bool has_unsigned_sizes; /* they are size_t, and the API's width is that of indices only */
    enum result_place complex_results;
    bool has_layouts;
    int layout_values[LAYOUT_COUNT];
    bool has_element[MAX_ELEMENTS];
    int element_values[MAX_ELEMENTS];
    struct option_value *option_values;
    size_t option_value_count;
    enum errors errors;
    bool has_status[STATUS_COUNT];
    struct status_numbers {
        int *all; /* any of them means that status */
        size_t count;
    } statuses[STATUS_COUNT];
    struct other_status *other_statuses;
    size_t other_status_count;

    struct setup_calls create, setup, destroy, version;
    struct setup_calls pointer_modes[2]; /* by pointer mode; none if it has no such setting */
    bool has_device_scalars_only;
    bool takes_scalars_anywhere; /* with no call to switch the pointer mode */
    const char *message_symbol, *kernel_symbol;
    /* The functions that tell and change how many threads a CPU library uses, or null. */
    struct {
        const char *get, *set;
    } thread_count;

    struct target_routine *routines; /* by position in routine_names() */

    const char **configuration_names; /* null-terminated */
    /* What configure_target has made of it, beside its environment, set-up and contract. */
    const char *configuration; /* null for none */
    const char **cpu_needs;
    struct confirmation *confirmations;
    size_t cpu_need_count, confirmation_count;
};

/* `name` is a shipped target or a file. A `library` that is not null replaces the target's own. */
const struct target *read_target(const char *name, const char *library);
/* Unless it is null, the plugin replaces the target's own. */
const struct target *read_target_with_plugin(const char *name, const char *library,
                                             const char *plugin);

/* Returns a copy in one of its configurations, or in several at once, as in "haswell+4-threads". */
const struct target *configure_target(const struct target *target, const char *name);
/* Returns a copy that sets these variables too. */
const struct target *with_variables(const struct target *target, const struct setting *variables,
                                    size_t count);

/* How builds of one library may differ although they have the same symbols. */
struct build_conventions {
    const char *integers, *complex_results; /* as the options spell them; null for the target's */
};
const struct target *with_conventions(const struct target *target, struct build_conventions build);

/* The symbols by which a shipped target knows its library. */
struct signature {
    const char *target;
    const char **symbols; /* null-terminated */
    int64_t rank;         /* the highest that fits is taken */
};
/* Those of all shipped targets, by falling rank. The last has a null target. */
const struct signature *shipped_signatures(void);

/* Ends the program with an error at that place, unless the target's device has events. */
void require_events(const struct target *target, struct place place);

const struct target_routine *target_routine(const struct target *target,
                                            const struct routine *routine);
/* False if the target has no such option or choice. */
bool binding_option(const struct target *target, const struct binding *binding, const char *option,
                    int64_t choice, int *value);
bool passes_by_value(const struct binding *binding, enum element scalar);
/* Fills in a binding's pattern. */
void spell_symbol(struct text *symbol, const struct target *target, const char *pattern,
                  const struct routine *routine, int type, enum form form, int api);
/* The binding's own arguments, or the usual ones for a case's numbers. Returns their number. */
size_t arguments_of(const struct target *target, const struct binding *binding,
                    const struct routine *routine, const int64_t *numbers,
                    struct argument *arguments);

/* Returns the file names to try, which end with null, or null if the target does not run there. */
static inline const char *const *libraries_for(const struct target *target,
                                               const struct device_kind *device)
{
    return target->libraries[device_index(device)];
}

/* Whether a number that the library has returned means that status. */
static inline bool is_status(const struct target *target, enum status status, int number)
{
    for (size_t i = 0; i < target->statuses[status].count; i++) {
        if (target->statuses[status].all[i] == number) return true;
    }
    return false;
}

static inline bool has_pointer_modes(const struct target *target)
{
    return target->takes_scalars_anywhere || target->pointer_modes[1].count > 0;
}
