/* Finds out what arithmetic a library's matrix product has, from products that are built to show
 * it. docs/grading.md explains each finding. */
#pragma once

#include "runner/report/report.h"

enum { LEAST_GRADED_SIZE = 16, MOST_GRADED_SIZE = 2048, MAX_POINTS = 12 };

enum rounding { ROUNDING_UNSEEN, ROUNDING_NEAREST, ROUNDING_TRUNCATES, ROUNDING_IRREGULAR };

/* What an element's error is small against. Each implies the later ones. */
enum bound {
    BOUND_COMPONENTWISE, /* the sum of the sizes of its terms */
    BOUND_ROW_COLUMN,    /* the largest elements of its row of A and its column of B */
    BOUND_NORMWISE,      /* the largest elements of A and B */
    BOUND_NONE,
};

/* What becomes of a subnormal number, NaN or infinity. A later one is worse. */
enum fate {
    FATE_UNSEEN, /* the type cannot show it */
    FATE_KEPT,
    FATE_FLUSHED,
    FATE_ALTERED,
    FATE_BECOMES_NAN,
    FATE_SPREADS,
    FATE_LOST,
};

/* The largest error of a product, in roundoffs of its result's type times the sum of the sizes of
 * the terms, against some property of the product. */
struct curve {
    struct point {
        int64_t at;
        double error;
    } points[MAX_POINTS];
    int count;
};
enum { CURVE_LENGTH, CURVE_INNER_SPREAD, CURVE_OUTER_SPREAD, CURVE_COUNT };

struct grade {
    const struct routine *routine;
    int type;
    const char *configuration; /* may be null */
    /* Why there is no grade, or null. The members below are then unset. */
    const char *obstacle;
    bool has_failed; /* The obstacle is a fault of the library, and no skip. */

    int input_bits, sum_bits;
    int least_exponent, most_exponent; /* at which inputs keep those bits; unset without bits */
    bool may_have_more_sum_bits;       /* than the range of the type can show */
    enum rounding rounding;
    enum bound bound;
    enum fate subnormal_inputs, subnormal_results, nan, infinity;
    struct curve curves[CURVE_COUNT];
};

struct grades {
    struct grade *all;
    size_t count;
    int64_t size; /* m, n and the usual k */
};

/* Whether the routine has the parameters of gemm. */
bool can_be_graded(const struct routine *routine);
/* The largest k that is tried with that m and n. */
int64_t longest_graded_sum(int64_t size);
/* Starts a pool whose worker hands its results back. Only one may run at a time. */
struct pool *start_grading_pool(struct settings settings);
/* The caller sets the routine, the type and the configuration. */
void find_grade(struct grade *grade, struct pool *pool, const struct settings *settings,
                int64_t size);

void print_grades(struct grades grades);
/* Closes the output. */
void draw_grades(struct output *output, struct grades grades, const char *title);
