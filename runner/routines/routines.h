/* Routines as the runner's stages see them. A routine is described once, in the terms of
 * blassay_plugin.h, and every stage derives what it does from that descriptor. */
#pragma once

#include "runner/support/support.h"
#include <blassay_plugin/references.h>

enum {
    MAX_PARAMETERS = BLASSAY_MAX_PARAMETERS,
    MAX_CAVEATS = BLASSAY_MAX_CAVEATS,
    MAX_LIST_LENGTH = BLASSAY_MAX_LIST_LENGTH,
    MAX_ROUTINES = 256,
    MAX_TYPES = 128, /* of all routines together */
};

/* What the reference BLAS or some libraries do and others do not. A target says which it
 * promises, and a case that needs any other is skipped. */
enum convention {
    CONVENTION_NONE,
    REFUSES_NULL_HANDLE,
    REFUSES_NULL_SCALARS,
    REFUSES_NULL_OPERANDS,
    REFUSES_NULL_RESULTS,
    REFUSES_ALIASING,
    REFUSES_OVERFLOW,
    REFUSES_ZERO_OUTPUT_STRIDE,
    REFUSES_NEGATIVE_LENGTH,
    REFUSES_ZERO_INCREMENT,
    ZERO_LEADING_DIMENSION,
    NEGATIVE_INCREMENTS,
    NEGATIVE_STRIDES,
    NULL_WHEN_EMPTY,
    NULL_WHEN_UNREAD,
    NAN_FOR_NULL_INPUT,
    ZERO_TIMES_NAN,
    COPIES_SPECIAL_VALUES,
    IGNORES_BACKWARD_VECTORS,
    ZERO_ALPHA_SKIPS_X,
    EMPTY_PRODUCT_LEAVES_Y,
    UNSYMMETRIC_PRODUCTS,
    NAN_OUTRANKS_INFINITY,
    XERBLA_POSITIONS,
    ZERO_SCALAR_SKIPS_INPUTS,
    REFUSES_WRONG_TRANSPOSES,
    WIDE_VECTOR_OFFSETS,
    UNALIGNED_ITEMS,
    THREAD_SAFE,
    SHARED_HANDLES,
    REPEATABLE,
    GRAPH_CAPTURE,
    FULL_PRECISION_REDUCTIONS,
    ZERO_STRIDES,
    ZERO_INPUT_INCREMENTS,
    NORM_IGNORES_BACKWARD_VECTORS,
    REFUSES_NULL_UPDATED_OUTPUT,
    SUBNORMAL_DIVISORS,
    NO_SPURIOUS_FLAGS,
    FORK_SAFE,
    SMALL_STACKS,
    SOLVES_BY_SUBSTITUTION,
    NAN_IN_BOTH_PARTS,
    INFO_BLAMES_ARGUMENT,
    KEEPS_OTHER_TRIANGLE,
    OPTIONAL_PIVOTS,
    BATCH_INVARIANT,
    EMPTY_OPERANDS,
    FIRST_OF_EQUALS,
    CONVENTION_COUNT,
};
/* Callers count on these, so a target has them unless it says otherwise. */
#define USUAL_CONVENTIONS                                                                          \
    (BIT(CONVENTION_NONE) | BIT(ZERO_SCALAR_SKIPS_INPUTS) | BIT(REFUSES_WRONG_TRANSPOSES) |        \
     BIT(WIDE_VECTOR_OFFSETS) | BIT(UNALIGNED_ITEMS) | BIT(FULL_PRECISION_REDUCTIONS) |            \
     BIT(ZERO_STRIDES) | BIT(SOLVES_BY_SUBSTITUTION) | BIT(INFO_BLAMES_ARGUMENT) |                 \
     BIT(KEEPS_OTHER_TRIANGLE) | BIT(EMPTY_OPERANDS) | BIT(FIRST_OF_EQUALS))
/* Indexed by convention, null-terminated. */
extern const char *const convention_names[];

/* One value of the `type` key, for one routine. */
struct type {
    enum element data;       /* of most arrays */
    enum element scalar;     /* of most scalars */
    enum element arithmetic; /* in which sums are rounded */
    enum element elements[MAX_PARAMETERS];
};
/* Both are null-terminated. A plugin's routines may add types. */
const char *const *type_names(void);
const char *const *element_names(void);

/* An option's choices, the default first. See choices.c for their numbers. */
struct choices {
    int64_t *all;
    int count;
};
const char *choice_name(int64_t choice);
/* 0 if it is neither a letter nor a word of any routine. */
int64_t find_choice(const char *name);
const char *const *choice_words(void);

/* The keys of a case. A parameter's key is its position; formulas read the same slots. */
enum key {
    KEY_FIRST_STRIDE = MAX_PARAMETERS, /* plus the operand's position */
    KEY_TYPE = 2 * MAX_PARAMETERS,
    KEY_FORM,
    KEY_POINTER_MODE,
    KEY_API,
    KEY_LAYOUT,
    KEY_LETTER_CASE,
    KEY_BATCH_COUNT,
    KEY_LEAST_SIZE,
    KEY_ITEMS,
    KEY_GUARD_PAGE,
    KEY_SPARSE,
    KEY_READ_ONLY,
    KEY_LAUNCH,
    KEY_THREADS,
    KEY_REPEATS,
    KEY_DIRTY,
    KEY_REBATCHED,
    KEY_LIBRARY_THREADS,
    KEY_FORK,
    KEY_STACK_KIB,
    KEY_OPENMP,
    KEY_ALGORITHM,
    KEY_HANDLE,
    KEY_BAD_ARGS,
    KEY_DATA_SEED,
    KEY_EXPECT,
    KEY_REQUIRES,
    KEY_ONLY_IF,
    KEY_CALLS,
    KEY_COUNT,
    /* Slots that formulas can read but a case cannot set. */
    SLOT_MIN = KEY_COUNT,
    SLOT_PAD32,
    SLOT_STEPS,
    SLOT_WORK,
    SLOT_TERMS,
    SLOT_CPU,
    SLOT_BYTES,
    SLOT_SPECIAL,
    SLOT_COMPLEX,
    SLOT_INTEGER,
    SLOT_FP8_OUTPUT,
    SLOT_INDEX,
    SLOT_COUNT,
};
_Static_assert((int)SLOT_COUNT <= (int)FORMULA_SLOTS, "a set of keys is a wide_set");

/* In the variable form, the items of a batch differ in size. */
enum form { FORM_PLAIN, FORM_BATCHED, FORM_STRIDED, FORM_VARIABLE, FORM_COUNT };

static inline bool has_pointer_arrays(int64_t form)
{
    return form == FORM_BATCHED || form == FORM_VARIABLE;
}

enum layout { LAYOUT_COLUMN, LAYOUT_ROW, LAYOUT_COUNT };
enum letter_case { LETTERS_UPPER, LETTERS_LOWER };
/* Which end of each operand touches a page that faults. */
enum guard_page { GUARD_NONE, GUARD_BEFORE, GUARD_AFTER };
/* How a call reaches the stream: at once, behind work that is still to write its inputs, or
 * captured in a graph, by a handle that has been used or by a new one. */
enum launch { LAUNCH_DIRECT, LAUNCH_QUEUED, LAUNCH_GRAPH, LAUNCH_FIRST_GRAPH };
enum handle { HANDLE_OWN, HANDLE_SHARED };
/* Which of a library's algorithms a case runs, unless it names one. */
enum algorithms { ALGORITHMS_DEFAULT, ALGORITHMS_HEURISTIC, ALGORITHMS_ALL };
/* Which process makes the call after a fork. */
enum fork_side { FORK_NONE, FORK_PARENT, FORK_CHILD };
enum { MAX_THREADS = 64, MAX_REPEATS = 100000, MAX_LIBRARY_THREADS = 1024 };
/* `batch_invariant` promises nothing of larger sizes. */
enum { MAX_INVARIANT_SIZE = 64 };
/* The least stack is musl's default for a thread. The demanded one is Java's on x86-64. */
enum { LEAST_STACK_KIB = 128, DEMANDED_STACK_KIB = 1024, MAX_STACK_KIB = 65536 };

/* Whether the key is a way to call that only CPU libraries have. */
static inline bool is_caller_key(int key)
{
    return key >= KEY_LIBRARY_THREADS && key <= KEY_OPENMP;
}

extern const char *const fork_names[], *const algorithm_words[];
extern const char *const guard_page_names[], *const launch_names[], *const handle_names[];
extern const char *const form_names[], *const layout_names[], *const letter_case_names[];

/* Statuses as suites name them; a target file gives their numbers. */
enum status {
    STATUS_SUCCESS,
    STATUS_NOT_INITIALIZED,
    STATUS_INVALID_ENUM,
    STATUS_INVALID_VALUE,
    STATUS_NOT_SUPPORTED,
    STATUS_ALLOC_FAILED,
    STATUS_EXECUTION_FAILED,
    STATUS_COUNT,
};
extern const char *const status_names[];

/* One rule of one key, broken. */
enum breach {
    BREACH_NULL,
    BREACH_ILLEGAL,
    BREACH_NEGATIVE,
    BREACH_ZERO,
    BREACH_TOO_SMALL,
    BREACH_TOO_LARGE,
    BREACH_OVERFLOW,
    BREACH_ALIASED, /* an input is the output */
};
struct bad_argument {
    const char *name; /* such as "lda:too_small" */
    int key;
    enum breach breach;
};

/* A descriptor with its formulas parsed, and what follows from it. */
struct routine {
    const struct blassay_routine *descriptor;
    int index; /* in routine_names() */
    const char *name;
    const struct blassay_parameter *parameters;
    int parameter_count;
    struct {
        const struct formula *rows, *cols, *below, *above, *unread, *in_place, *illegal, *usual;
    } formulas[MAX_PARAMETERS];
    const struct formula *empty, *caveats[MAX_CAVEATS], *multiplications, *additions, *moved;
    struct formula_names names;       /* for formulas about a call of it */
    const char *key_names[KEY_COUNT]; /* null for a key that it does not have */
    int key_order[KEY_COUNT];         /* as in ids; the first varies slowest */
    int key_count;
    /* By the index of a type in type_names(); null for one that it lacks. */
    const struct type *types[MAX_TYPES];
    const char *blas_names[MAX_TYPES];
    int type_order[BLASSAY_MAX_TYPES], type_count; /* those that it has */
    struct choices choices[MAX_PARAMETERS];
    enum convention caveat_conventions[MAX_CAVEATS], forward_only[MAX_PARAMETERS],
        optional[MAX_PARAMETERS];
    /* Calls the descriptor's `derive`, if it has one. */
    void (*derive)(const struct routine *routine, int64_t *numbers, const int64_t *const *lists);
    wide_set workspace_sizes; /* the parameters that say how large a workspace is */
    bool is_from_plugin;
    bool has_fill_hook, has_pointer_mode, has_matrix, has_option, has_derived;
    int uplo, diag, return_value; /* positions, or -1 */
    int ref_positions[REF_NAME_COUNT];
    struct bad_argument *bad_arguments;
    size_t bad_argument_count;
};

/* Null-terminated. */
const char *const *routine_names(void);
const struct routine *routine_at(int index);
const struct routine *require_routine(struct place place, const char *name);
/* Fatal if the name is taken. */
struct routine *add_routine(struct place place, const struct blassay_routine *descriptor);
/* -1 if it has no such key. */
int find_key(const struct routine *routine, const char *name);

/* Whether a call passes the key's value. */
static inline bool is_argument_key(int key)
{
    return (key >= 0 && key < KEY_TYPE) || key == KEY_BATCH_COUNT || key == KEY_LAYOUT;
}

static inline bool is_array(const struct blassay_parameter *parameter)
{
    return parameter->role == BLASSAY_MATRIX || parameter->role == BLASSAY_VECTOR;
}

static inline bool has_role(const struct routine *routine, int key, enum blassay_role role)
{
    return key < routine->parameter_count && routine->parameters[key].role == role;
}

/* Whether it is passed in memory. */
static inline bool is_operand(const struct blassay_parameter *parameter)
{
    return is_array(parameter) || parameter->role == BLASSAY_SCALAR ||
           parameter->role == BLASSAY_RESULT || parameter->role == BLASSAY_LIST ||
           parameter->role == BLASSAY_WORKSPACE;
}

/* Whether a reference says what it must hold after the call. */
static inline bool is_output(const struct blassay_parameter *parameter)
{
    return parameter->access != BLASSAY_READ && parameter->role != BLASSAY_WORKSPACE;
}

/* Whether it has only lower-case letters, digits and underscores, and starts with a letter. */
bool is_plain_name(const char *name);
bool has_choice(const struct routine *routine, int option, int64_t choice);

/* In both, `numbers` are a case's, by key. */
static inline const struct type *type_in(const struct routine *routine, const int64_t *numbers)
{
    return routine->types[numbers[KEY_TYPE]];
}

static inline enum element element_of(const struct routine *routine, int64_t parameter,
                                      const int64_t *numbers)
{
    const enum element element = type_in(routine, numbers)->elements[parameter];
    if (element != ELEMENT_INDEX) return element;
    return numbers[KEY_API] == 64 ? ELEMENT_INT64 : ELEMENT_INT32;
}

/* Whether it holds positions, which some libraries count from 0. */
static inline bool is_index(const struct routine *routine, int parameter, const int64_t *numbers)
{
    return type_in(routine, numbers)->elements[parameter] == ELEMENT_INDEX;
}

/* The position of an array's leading dimension or increment, or -1. */
int step_of(const struct routine *routine, int array);
/* The position of the first array that is written, or -1. */
int output_array(const struct routine *routine);
