/* How a routine is described to Blassay's runner. The runner's own routines use this header too.
 *
 * A plugin is a shared object that defines `blassay_plugin`, and a target file names it under
 * `plugin`. This header is all that it needs. The headers in blassay_plugin/ add the helpers with
 * which the runner's own references build their error bounds.
 *
 * Shapes and conditions are formulas over the routine's parameters, as in suites. In a formula:
 * - an option can be compared with one of its choices, as in `trans == N` or `epilogue == relu`;
 * - a scalar can be compared with 0 and 1;
 * - two operands are equal if they are the same buffer;
 * - `special` is 1 if an input holds NaN, plus 2 if one holds infinity;
 * - `complex`, `integer` and `bytes` describe the type's main element. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A runner loads only plugins that were compiled with its own version of this header. */
enum { BLASSAY_PLUGIN_VERSION = 2 };
enum {
    BLASSAY_MAX_PARAMETERS = 40,
    BLASSAY_MAX_TYPES = 64,
    BLASSAY_MAX_CAVEATS = 4,
    BLASSAY_MAX_LIST_LENGTH = 1 << 16,
};

struct blassay_number {
    long double re, im;
};

/* What is known of a call's data, which decides how its rounding errors can add up. */
enum blassay_data {
    BLASSAY_ANY_DATA,        /* A suite stated them, so every rounding may go the same way. */
    BLASSAY_COARSE_DATA,     /* They are random, but a sum of one sign may round with a bias. */
    BLASSAY_CONTINUOUS_DATA, /* They are random, and fill their significands. */
};

struct ref_argument;
struct ref_product;

/* One item of a batch. Parameters go by their position. A vector is one column, and a scalar is
 * one element. An element that is not stored, such as the other half of a symmetric matrix, can be
 * read like any other. */
struct blassay_call {
    /* A size, an integer, or an option's letter. */
    int64_t (*number)(const struct blassay_call *call, int parameter);
    /* The letter or the word that an option is set to. In a fill hook, also an operand's fill. */
    const char *(*choice)(const struct blassay_call *call, int parameter);
    /* An element as it was passed. */
    struct blassay_number (*element)(const struct blassay_call *call, int parameter, int64_t row,
                                     int64_t col);
    /* An element as it came back. */
    struct blassay_number (*result)(const struct blassay_call *call, int parameter, int64_t row,
                                    int64_t col);
    /* For a fill hook: sets an element, unless it is one that is not stored. */
    void (*store)(const struct blassay_call *call, int parameter, int64_t row, int64_t col,
                  struct blassay_number value);

    /* The rest is for the helpers in blassay_plugin/. */
    struct ref_argument *arguments;
    int argument_count;
    const int *positions; /* of the arguments with BLAS's usual names */
    int arithmetic;       /* the element type in which sums are rounded */
    enum blassay_data data;
    bool whole_numbers;                /* Every input is a whole number. */
    bool has_special_values;           /* Some input is NaN or infinite. */
    bool has_extreme_values;           /* A product of finite inputs may leave the range. */
    bool truncates;                    /* Matrix units may cut sums off instead of rounding them. */
    bool may_sum_in_output_type;       /* Partial sums may be kept in a narrow output's type. */
    const struct ref_product *product; /* what the routine's `prepare` returned */
    /* Shares a loop among threads. May be null. */
    int (*in_parallel)(int64_t count, int64_t grain,
                       void (*work)(void *context, int part, int64_t first, int64_t end),
                       void *context);
    bool divides_directly; /* It takes no reciprocal of a divisor so small that this overflows. */
    bool spreads_nan; /* NaN in one part of a complex factor reaches both parts of the product. */
    bool may_name_any_equal; /* An index need not be the first among equal elements. */
};

/* The infinities that a real sum may reach before a later factor would bring it back in range. */
struct blassay_overflows {
    bool upwards, downwards;
};

/* What one element of an output must be. With nothing but a value, it must be exact. */
struct blassay_expected {
    struct blassay_number value;

    /* A reference may say how the value was made, and the runner works out the bound. */
    long double size; /* the sum of |re| + |im| over its terms */
    int64_t products; /* how many are summed, in any order */
    int roundings;    /* that a term passes through besides */

    int is_unspecified; /* Any answer is right. */

    /* Or it may state the bound itself, as the helpers do. */
    long double allowed; /* on the real and on the imaginary part */
    long double peak;   /* No right method meets a larger number. Beyond the range, it overflows. */
    bool is_any_finite; /* Any finite answer is right. */
    bool separate_parts; /* NaN or infinity in one part says nothing of the other. */
    bool is_real;        /* The imaginary part must be zero, unless the real one overflows. */
    bool may_be_nan;     /* NaN may stand for infinity. */
    struct blassay_overflows overflows;
};

enum blassay_role {
    BLASSAY_OPTION,
    BLASSAY_SIZE,
    BLASSAY_INTEGER, /* a whole number with a default and bounds */
    BLASSAY_SCALAR,  /* one for the whole batch */
    BLASSAY_MATRIX,
    BLASSAY_VECTOR,
    BLASSAY_LEADING_DIMENSION, /* of the matrix before it */
    BLASSAY_INCREMENT,         /* of the vector before it */
    BLASSAY_RESULT,            /* one number, or `rows` of them, for each item */
    BLASSAY_LIST,              /* `rows` 64-bit integers, which shapes may depend on */
    BLASSAY_DERIVED,           /* a number that follows from the others, and is not passed */
    BLASSAY_WORKSPACE,         /* `rows` elements, bytes by default, that the call may overwrite */
};

enum blassay_access { BLASSAY_READ, BLASSAY_WRITE, BLASSAY_UPDATE };
enum blassay_storage { BLASSAY_FULL, BLASSAY_BAND, BLASSAY_PACKED };
/* All but the first store one triangle, which the routine's options `uplo` and `diag` choose. */
enum blassay_symmetry { BLASSAY_GENERAL, BLASSAY_TRIANGULAR, BLASSAY_SYMMETRIC, BLASSAY_HERMITIAN };
/* Usually scalars and results follow the pointer mode, lists lie on the host, and the rest on the
 * device. A target file can say otherwise. */
enum blassay_place { BLASSAY_USUAL_PLACE, BLASSAY_ON_HOST, BLASSAY_ON_DEVICE };

struct blassay_parameter {
    const char *name; /* lower-case letters, digits and underscores */
    enum blassay_role role;
    enum blassay_access access;
    const char *rows, *cols; /* A vector's length is `rows`. */
    const char *unread;      /* when the old contents must not be read */
    const char *in_place;    /* when an input may be the output, in the same layout */
    const char *option;      /* which of the target file's `options` spells it */
    /* Capital letters, as in "NTC", or words, as in "none relu gelu". The first is the default.
     * For an operand, they are the names of further fills, which its `fill` makes. */
    const char *choices;
    /* An integer's default; a list's, for the element at `index`; or a derived number, unless the
     * routine's `derive` sets it. */
    const char *usual;
    int64_t least,
        most; /* The bounds of an integer. A `most` of 0 means none, unless `least` is negative. */

    /* An element type such as "s" or "i32", if it is the same in all the routine's types. "real" is
     * one part of the usual element, "data" the type's main element, "output" that of its outputs,
     * and "index" an integer as wide as the API's. An integer with "i64" is passed in 64 bits by
     * either API. */
    const char *element;
    enum blassay_place place;
    enum blassay_storage storage;
    enum blassay_symmetry symmetry;
    const char *below, *above; /* how many diagonals a band has */
    const char *illegal;       /* when its value is not allowed */
    const char *rule;          /* what is wrong then, in words; an option needs none */
    /* Reshapes the random data of an input, with `element` and `store`: to make a matrix positive
     * definite, or a vector sorted. It is called on uniform data only, unless the operand has
     * `choices`: then on all but stated values, and its own fills start as uniform data. */
    void (*fill)(const struct blassay_call *call, int parameter);
    bool is_inverted;      /* Its random data must be well conditioned. */
    bool starts_with_flag; /* Its first element is -1, 0 or 1. */
    bool is_return_value;  /* Fortran and CBLAS return it. */
    /* As in BLAS level 1, a negative size means no work, and a zero increment is refused only by
     * convention. */
    bool unchecked;
    /* As with LAPACK's lwork, -1 only asks for this integer, which the call stores in the first
     * element of its workspace. The routine's `empty` must hold then. The runner calls again with
     * the answer. */
    bool may_be_asked;
    /* As with LAPACK's info, a refused call stores minus the position of the bad argument here. */
    bool blames_argument;
    /* The convention by which the call does nothing unless this increment is positive. */
    const char *forward_only;
    /* The convention by which this operand may be null. Its view then has no address. */
    const char *optional;
};

struct blassay_routine {
    const char *name, *summary;
    /* Each is an element type such as "s", or a new type in which some operands differ from one
     * such: "mixed: h a=e4m3 c=s". */
    const char *types[BLASSAY_MAX_TYPES];
    struct blassay_parameter parameters[BLASSAY_MAX_PARAMETERS]; /* in call order */
    const char *empty; /* when there is nothing to do, apart from setting results */
    const char *multiplications, *additions; /* for one item */
    /* States one element of an output. It is called from several threads at once. */
    struct blassay_expected (*reference)(const struct blassay_call *call, int output, int64_t row,
                                         int64_t col);
    /* In place of `reference`: states all elements of an output, column by column. They start as
     * exact zeros. To judge by a residual, expect the `result` plus the residual. If that
     * makes the expectation NaN or infinite, the runner demands a finite result of ordinary data,
     * and nothing of other data. */
    void (*whole_reference)(const struct blassay_call *call, int output,
                            struct blassay_expected *elements);
    /* Optional: computes the product that `reference` will look up in call->product. */
    struct ref_product *(*prepare)(const struct blassay_call *call);

    /* A symbol's {name} in each type, if it is not the type followed by the routine's name. */
    const char *names[BLASSAY_MAX_TYPES];
    /* When the answer rests on a convention that a target may not promise. */
    struct {
        const char *when, *convention;
    } caveats[BLASSAY_MAX_CAVEATS];
    const char *moved;   /* the elements that must be read or written, if not all of each operand */
    bool has_one_form;   /* It is never batched. */
    bool is_wide;        /* It has 64-bit integers only. */
    bool checks_nothing; /* It cannot report a bad argument, so illegal calls are skipped. */
    bool is_column_major; /* It has no other layout, so the key `layout` is dropped. */
    /* How many times each element of an array counts towards the `work` by which suites leave out
     * large cases, if its reference is so slow that this is more than once. */
    uint8_t element_weight;
    bool has_algorithms; /* It has the key `algorithm`, which an adapter carries out. */
    bool is_not_in_all;  /* `routine: all` leaves it out, since it has too many options to cross. */
    /* Optional: sets derived numbers that take more than a formula. Both arrays go by position.
     * `bytes` is the size of the type's main element. */
    void (*derive)(int64_t *numbers, const int64_t *const *lists, int64_t bytes);
};

/* One of the ways in which a library can make a call. */
enum { BLASSAY_ALGORITHM_NAME_BYTES = 128 };
struct blassay_algorithm {
    /* Its whole configuration, in lower-case letters, digits, dots and hyphens, with at least one
     * digit. `prepare` must accept it as the invocation's `algorithm`. */
    char name[BLASSAY_ALGORITHM_NAME_BYTES];
    bool may_sum_in_output_type; /* This replaces the target's `full_precision_reductions`. */
};

/* A call as an adapter sees it. The arrays go by the position of a parameter. */
struct blassay_invocation {
    void *library;  /* for dlsym */
    void *function; /* the one that the target's `symbol` names */
    void *handle, *stream;
    const char *type, *form;
    int64_t batch_count;
    int64_t numbers[BLASSAY_MAX_PARAMETERS]; /* of sizes, integers and steps; an option's letter */
    const char *choices[BLASSAY_MAX_PARAMETERS];  /* of options */
    void *pointers[BLASSAY_MAX_PARAMETERS];       /* to operands, scalars among them */
    int64_t strides[BLASSAY_MAX_PARAMETERS];      /* of operands, in the strided form */
    const char *elements[BLASSAY_MAX_PARAMETERS]; /* the element type of each operand */
    bool is_on_host[BLASSAY_MAX_PARAMETERS];
    void *state; /* the adapter's own, from `prepare` to `release` */
    /* On a device whose operands are a buffer and an offset, `pointers` holds the buffers, and
     * these count elements into them. Elsewhere they are 0. */
    int64_t offsets[BLASSAY_MAX_PARAMETERS];
    const char *layout; /* "column", "row", or "?" for an illegal one */

    /* Unless `algorithm` is "default", `prepare` lists what the library has for this call: those
     * that its "heuristic" offers, "all" or a sample of them that follows from `seed`, or the one
     * with that name. The runner then has `call` use each in turn. */
    const char *algorithm;
    uint64_t seed;
    const struct blassay_algorithm *algorithms; /* the adapter's own, until `release` */
    int algorithm_count, chosen_algorithm;
};

/* Makes a call that takes several calls of the library. A target file names it under `adapter`.
 * `prepare` and `call` return a status of the library. `prepare` and `release` are optional, run
 * once for each case, and are not timed. `release` is not called if `prepare` failed. */
struct blassay_adapter {
    const char *name;
    int (*prepare)(struct blassay_invocation *invocation);
    int (*call)(struct blassay_invocation *invocation);
    void (*release)(struct blassay_invocation *invocation);
};

/* Each array ends with a member that has no name. One of the two may be null. */
struct blassay_plugin {
    int version;
    const struct blassay_routine *routines;
    const struct blassay_adapter *adapters;
};

__attribute__((visibility("default"))) extern const struct blassay_plugin blassay_plugin;

#ifdef __cplusplus
}
#endif
