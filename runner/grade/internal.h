/* What the probes share. A probe sets A and B, has the library multiply them, and looks at C. */
#pragma once

#include "grade.h"

#include "runner/shrink/shrink.h"

/* The most elements that A or B may have. */
enum { MAX_FACTOR_ELEMENTS = 1 << 24 };

/* The exponents of the least and the largest numbers that keep all their bits. */
struct range {
    int bottom, top;
};

/* product.c: C = A B, where C is square. All three lie in memory that the worker shares. */
struct product {
    struct grade *grade;
    struct pool *pool;
    const struct target *target;
    int64_t size, k;
    enum element input, output, arithmetic;
    struct range inputs, results; /* the types' own, until narrower ones are measured */
    struct number *a, *b, *c;
    struct dice dice;
};
struct product open_product(struct grade *grade, struct pool *pool, const struct target *target,
                            int64_t size);
/* Sets k, and fills A and B with zeros. */
void clear_factors(struct product *product, int64_t k);
/* The elements of A and B must be numbers of the input type. If the call fails, this gives the
 * grade an obstacle and fills C with NaN, and no further call is made. */
void multiply(struct product *product);

static inline struct number *a_at(const struct product *product, int64_t row, int64_t term)
{
    return &product->a[row + term * product->size];
}

static inline struct number *b_at(const struct product *product, int64_t term, int64_t col)
{
    return &product->b[term + col * product->k];
}

static inline struct number c_at(const struct product *product, int64_t row, int64_t col)
{
    return product->c[row + col * product->size];
}

/* A probe that treats both factors alike sees B transposed. A line is then a row of A or a column
 * of B, and `other` is a line of the other factor. */
enum factor { FACTOR_A, FACTOR_B, FACTOR_COUNT };

static inline struct number *factor_at(const struct product *product, enum factor factor,
                                       int64_t line, int64_t term)
{
    return factor == FACTOR_A ? a_at(product, line, term) : b_at(product, term, line);
}

static inline struct number result_at(const struct product *product, enum factor factor,
                                      int64_t line, int64_t other)
{
    return factor == FACTOR_A ? c_at(product, line, other) : c_at(product, other, line);
}

/* Makes the other factor a multiple of the identity. */
void set_other_diagonal(struct product *product, enum factor factor, double value);
/* A random number from 1 up to 2 with so many bits, in each part that the type has. */
struct number draw_significand(struct product *product, int bits, bool has_any_sign);

static inline struct number shifted(struct number number, int exponent)
{
    return (struct number){ldexp(number.re, exponent), ldexp(number.im, exponent)};
}

/* The exponents of the largest and the least normal number. */
static inline int top_exponent(enum element element)
{
    return ilogbl(element_types[element].largest);
}

static inline int bottom_exponent(enum element element)
{
    return ilogbl(element_types[element].least_subnormal) + element_types[element].digits - 1;
}

void probe_precision(struct product *product);      /* precision.c; it finds the ranges too */
void probe_errors(struct product *product);         /* errors.c; it needs the precision */
void probe_special_values(struct product *product); /* special_values.c */
