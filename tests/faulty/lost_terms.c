/* The reference BLAS and LAPACK, except that every routine that sums mistreats one term of a long
 * sum. FAULT is drop, repeat or swap, a slash, and head, middle or tail. A fault is planted by
 * changing one element of an input for the length of the call. getrs and potrs get theirs from
 * trsm. */
#include "faulty.h"

#include <blassay_plugin/number.h>

#include <complex.h>
#include <ctype.h>
#include <stdio.h>

enum { LEAST_LENGTH = 128, MOST_ARGUMENTS = 15 };

/* Elements that each give a term: `count` of them, `step` apart, from `first`. */
struct terms {
    char *array;
    int64_t first, step, count;
};

/* The functions below take the positions of the Fortran arguments. */
static int64_t integer(void *const *arguments, int position)
{
    return *(const int *)arguments[position];
}

static bool is_letter(void *const *arguments, int position, int letter)
{
    return toupper(*(const unsigned char *)arguments[position]) == letter;
}

static struct terms in_vector(void *const *arguments, int x)
{
    return (struct terms){arguments[x], 0, llabs(integer(arguments, x + 1)), integer(arguments, 0)};
}

static struct terms in_first_row(void *const *arguments, int trans, int length, int a)
{
    const int64_t step = is_letter(arguments, trans, 'N') ? integer(arguments, a + 1) : 1;
    return (struct terms){arguments[a], 0, step, integer(arguments, length)};
}

/* The longest column of a triangle, less its diagonal. `last` is where the last column starts. */
static struct terms in_longest_column(void *const *arguments, int uplo, int a, int64_t last,
                                      int64_t count)
{
    return (struct terms){arguments[a], is_letter(arguments, uplo, 'U') ? last : 1, 1, count};
}

static struct terms in_triangle(void *const *arguments, int uplo, int size, int a)
{
    const int64_t n = integer(arguments, size);
    return in_longest_column(arguments, uplo, a, (n - 1) * integer(arguments, a + 1), n - 1);
}

static struct terms in_packed(void *const *arguments, int size, int a)
{
    const int64_t n = integer(arguments, size);
    return in_longest_column(arguments, 0, a, n * (n - 1) / 2, n - 1);
}

static struct terms in_band(void *const *arguments, int size, int a)
{
    const int64_t n = integer(arguments, size), k = integer(arguments, size + 1),
                  width = k < n ? k : n - 1;
    return in_longest_column(arguments, 0, a, (n - 1) * integer(arguments, a + 1) + k - width,
                             width);
}

static struct terms in_general_band(void *const *arguments)
{
    const int64_t m = integer(arguments, 1), kl = integer(arguments, 3);
    return (struct terms){arguments[6], integer(arguments, 4), 1, kl < m ? kl + 1 : m};
}

/* Two elements as they were, to be put back. */
struct change {
    enum element element;
    char *at[2];
    struct blassay_number old[2];
};

static struct change plant(struct terms terms, enum element element, bool is_product)
{
    struct change change = {element};
    const char *fault = getenv("FAULT");
    if (!fault || terms.count < LEAST_LENGTH) return change;
    const int64_t own = strstr(fault, "head")     ? 0
                        : strstr(fault, "middle") ? terms.count / 2
                                                  : terms.count - 1;
    for (int i = 0; i < 2; i++) {
        const int64_t index = own + (own ? -i : i);
        change.at[i] = terms.array +
                       (terms.first + index * terms.step) * (int64_t)element_types[element].bytes;
        change.old[i] = wide_load(change.at[i], element);
    }
    if (strstr(fault, "drop")) wide_store(change.at[0], element, (struct blassay_number){0});
    if (strstr(fault, "repeat"))
        wide_store(change.at[0], element, wide_add(change.old[0], change.old[0]));
    if (strstr(fault, "swap")) {
        wide_store(change.at[0], element, change.old[1]);
        /* The order of a sum's own terms does not matter, so there the neighbour counts twice. */
        if (is_product) wide_store(change.at[1], element, change.old[0]);
    }
    return change;
}

static void undo(const struct change *change)
{
    for (int i = 0; i < 2 && change->at[i]; i++)
        wide_store(change->at[i], change->element, change->old[i]);
}

/* All of Fortran's arguments fit in registers of one kind, so one signature serves every routine,
 * and those that it lacks are passed on unread. */
/* clang-format off */
#define PARAMETERS void *a, void *b, void *c, void *d, void *e, void *f, void *g, void *h, \
                   void *i, void *j, void *k, void *l, void *m, void *n, void *o
#define ARGUMENTS a, b, c, d, e, f, g, h, i, j, k, l, m, n, o

#define WRAP_AROUND(function, result, name, element, where, is_product) \
    result name##_(PARAMETERS) \
    { \
        void *const all[MOST_ARGUMENTS] = {ARGUMENTS}; \
        __attribute__((cleanup(undo))) const struct change change = plant(where, element, is_product); \
        return (function)(ARGUMENTS); \
    }
#define WRAP(result, name, element, where, is_product) \
    WRAP_AROUND(right(name##_), result, name, ELEMENT_##element, where, is_product)
#define REAL_TYPES(name, where)    WRAP(int, s##name, S, where, true) WRAP(int, d##name, D, where, true)
#define COMPLEX_TYPES(name, where) WRAP(int, c##name, C, where, true) WRAP(int, z##name, Z, where, true)
#define ALL_TYPES(name, where)     REAL_TYPES(name, where) COMPLEX_TYPES(name, where)

WRAP(float, sdot, S, in_vector(all, 1), true)
WRAP(double, ddot, D, in_vector(all, 1), true)
WRAP(double, dsdot, S, in_vector(all, 1), true)
WRAP(float, sdsdot, S, in_vector(all, 2), true)
WRAP(float complex, cdotu, C, in_vector(all, 1), true)
WRAP(float complex, cdotc, C, in_vector(all, 1), true)
WRAP(double complex, zdotu, Z, in_vector(all, 1), true)
WRAP(double complex, zdotc, Z, in_vector(all, 1), true)
WRAP(float, snrm2, S, in_vector(all, 1), false)
WRAP(double, dnrm2, D, in_vector(all, 1), false)
WRAP(float, scnrm2, C, in_vector(all, 1), false)
WRAP(double, dznrm2, Z, in_vector(all, 1), false)
WRAP(float, sasum, S, in_vector(all, 1), false)
WRAP(double, dasum, D, in_vector(all, 1), false)
WRAP(float, scasum, C, in_vector(all, 1), false)
WRAP(double, dzasum, Z, in_vector(all, 1), false)

ALL_TYPES(gemv, in_first_row(all, 0, is_letter(all, 0, 'N') ? 2 : 1, 4))
ALL_TYPES(gbmv, in_general_band(all))
ALL_TYPES(symv, in_triangle(all, 0, 1, 3))
COMPLEX_TYPES(hemv, in_triangle(all, 0, 1, 3))
ALL_TYPES(spmv, in_packed(all, 1, 3))
COMPLEX_TYPES(hpmv, in_packed(all, 1, 3))
REAL_TYPES(sbmv, in_band(all, 1, 4))
COMPLEX_TYPES(hbmv, in_band(all, 1, 4))
ALL_TYPES(trmv, in_triangle(all, 0, 3, 4))
ALL_TYPES(trsv, in_triangle(all, 0, 3, 4))
ALL_TYPES(tpmv, in_packed(all, 3, 4))
ALL_TYPES(tpsv, in_packed(all, 3, 4))
ALL_TYPES(tbmv, in_band(all, 3, 5))
ALL_TYPES(tbsv, in_band(all, 3, 5))

ALL_TYPES(gemm, in_first_row(all, 0, 4, 6))
ALL_TYPES(syrk, in_first_row(all, 1, 3, 5))
ALL_TYPES(syr2k, in_first_row(all, 1, 3, 5))
COMPLEX_TYPES(herk, in_first_row(all, 1, 3, 5))
COMPLEX_TYPES(her2k, in_first_row(all, 1, 3, 5))
ALL_TYPES(symm, in_triangle(all, 1, is_letter(all, 0, 'L') ? 2 : 3, 5))
COMPLEX_TYPES(hemm, in_triangle(all, 1, is_letter(all, 0, 'L') ? 2 : 3, 5))
ALL_TYPES(trmm, in_triangle(all, 1, is_letter(all, 0, 'L') ? 4 : 5, 7))
ALL_TYPES(trsm, in_triangle(all, 1, is_letter(all, 0, 'L') ? 4 : 5, 7))
/* clang-format on */

/* From here on come the routines that the reference libraries lack. */

static int narrow_gemm(void *const *arguments, enum element input, enum element output)
{
    const int64_t lda = integer(arguments, 7), ldb = integer(arguments, 9),
                  ldc = integer(arguments, 12);
    const bool a_is_plain = is_letter(arguments, 0, 'N'), b_is_plain = is_letter(arguments, 1, 'N');
    const uint16_t *a = arguments[6], *b = arguments[8];
    const float alpha = *(float *)arguments[5], beta = *(float *)arguments[10];
    for (int64_t j = 0; j < integer(arguments, 3); j++) {
        for (int64_t i = 0; i < integer(arguments, 2); i++) {
            float sum = 0;
            for (int64_t l = 0; l < integer(arguments, 4); l++)
                sum += (float)wide_load(&a[a_is_plain ? i + l * lda : l + i * lda], input).re *
                       (float)wide_load(&b[b_is_plain ? l + j * ldb : j + l * ldb], input).re;
            char *c = (char *)arguments[11] + (i + j * ldc) * (int64_t)element_types[output].bytes;
            const float old = beta == 0 ? 0 : (float)wide_load(c, output).re;
            wide_store(c, output, (struct blassay_number){alpha * sum + beta * old, 0});
        }
    }
    return 0;
}

typedef int fortran_routine(PARAMETERS);

/* The reference BLAS's routine for a type. */
static fortran_routine *reference(enum element element, const char *routine)
{
    char name[16];
    snprintf(name, sizeof name, "%c%s_", "sdcz"[element], routine);
    return (fortran_routine *)dlsym(RTLD_NEXT, name);
}

static char *element_of(void *array, enum element element, int64_t index)
{
    return (char *)array + index * (int64_t)element_types[element].bytes;
}

static double sum(void *const *arguments, enum element element)
{
    const struct terms terms = in_vector(arguments, 1);
    long double total = 0;
    for (int64_t i = 0; i < terms.count; i++) {
        const struct blassay_number x =
            wide_load(element_of(terms.array, element, i * terms.step), element);
        total += x.re + x.im;
    }
    return (double)total;
}

/* One gemm for each column of the triangle. */
static int gemmt(void *const *arguments, enum element element)
{
    enum { UPLO, TRANSA, TRANSB, N, K, ALPHA, A, LDA, B, LDB, BETA, C, LDC };
    void *const *own = arguments;
    const int64_t n = integer(own, N), a_step = is_letter(own, TRANSA, 'N') ? 1 : integer(own, LDA),
                  b_step = is_letter(own, TRANSB, 'N') ? integer(own, LDB) : 1;
    for (int64_t col = 0; col < n; col++) {
        const int64_t first = is_letter(own, UPLO, 'U') ? 0 : col;
        int rows = (int)(is_letter(own, UPLO, 'U') ? col + 1 : n - col), one = 1;
        reference(element, "gemm")(own[TRANSA], own[TRANSB], &rows, &one, own[K], own[ALPHA],
                                   element_of(own[A], element, first * a_step), own[LDA],
                                   element_of(own[B], element, col * b_step), own[LDB], own[BETA],
                                   element_of(own[C], element, first + col * integer(own, LDC)),
                                   own[LDC], NULL, NULL);
    }
    return 0;
}

/* syrkx if `flip` is T, and herkx if it is C. */
static int rank_kx(void *const *arguments, enum element element, char flip)
{
    enum { UPLO, TRANS, N, K, ALPHA, A, LDA, B, LDB, BETA, C, LDC };
    void *const *own = arguments;
    const bool is_plain = is_letter(own, TRANS, 'N');
    double beta[2];
    wide_store(beta, element, wide_load(own[BETA], flip == 'C' ? real_of(element) : element));
    gemmt((void *[]){own[UPLO], is_plain ? "N" : &flip, is_plain ? &flip : "N", own[N], own[K],
                     own[ALPHA], own[A], own[LDA], own[B], own[LDB], beta, own[C], own[LDC]},
          element);
    for (int64_t i = 0; flip == 'C' && i < integer(own, N); i++) {
        char *diagonal = element_of(own[C], element, i * (integer(own, LDC) + 1));
        wide_store(diagonal, element, (struct blassay_number){wide_load(diagonal, element).re});
    }
    return 0;
}

static int trmm_out(void *const *arguments, enum element element)
{
    enum { SIDE, UPLO, TRANSA, DIAG, M, N, ALPHA, A, LDA, B, LDB, C, LDC };
    void *const *own = arguments;
    for (int64_t col = 0; col < integer(own, N); col++)
        memcpy(element_of(own[C], element, col * integer(own, LDC)),
               element_of(own[B], element, col * integer(own, LDB)),
               integer(own, M) * element_types[element].bytes);
    return reference(element, "trmm")(own[SIDE], own[UPLO], own[TRANSA], own[DIAG], own[M], own[N],
                                      own[ALPHA], own[A], own[LDA], own[C], own[LDC], NULL, NULL,
                                      NULL, NULL);
}

/* Only for filters of one tap, without padding or strides, as the long sums have them. */
static int conv2d(void *const *arguments)
{
    enum { BATCH, CHANNELS, HEIGHT, WIDTH, FILTERS = 10, X, W, Y };
    void *const *own = arguments;
    int pixels = (int)(integer(own, HEIGHT) * integer(own, WIDTH));
    for (int64_t image = 0; image < integer(own, BATCH); image++)
        reference(ELEMENT_S, "gemm")("N", "N", &pixels, own[FILTERS], own[CHANNELS], &(float){1},
                                     (float *)own[X] + image * integer(own, CHANNELS) * pixels,
                                     &pixels, own[W], own[CHANNELS], &(float){0},
                                     (float *)own[Y] + image * integer(own, FILTERS) * pixels,
                                     &pixels, NULL, NULL);
    return 0;
}

/* clang-format off */
#define WRAP_OWN(result, name, element, work, where, is_product) \
    static result right_##name(PARAMETERS) { void *const all[] = {ARGUMENTS}; return (result)(work); } \
    WRAP_AROUND(right_##name, result, name, element, where, is_product)
#define NARROW_GEMM(name, input, output) \
    WRAP_OWN(int, name, input, narrow_gemm(all, input, output), in_first_row(all, 0, 4, 6), true)
#define SUM(result, name, element) WRAP_OWN(result, name, element, sum(all, element), in_vector(all, 1), false)
#define EXTENSIONS(letter, element) \
    WRAP_OWN(int, letter##gemmt, element, gemmt(all, element), in_first_row(all, 1, 4, 6), true) \
    WRAP_OWN(int, letter##gemmtr, element, gemmt(all, element), in_first_row(all, 1, 4, 6), true) \
    WRAP_OWN(int, letter##syrkx, element, rank_kx(all, element, 'T'), in_first_row(all, 1, 3, 5), true) \
    WRAP_OWN(int, letter##trmm_out, element, trmm_out(all, element), \
             in_triangle(all, 1, is_letter(all, 0, 'L') ? 4 : 5, 7), true)
#define COMPLEX_EXTENSIONS(letter, element) \
    EXTENSIONS(letter, element) \
    WRAP_OWN(int, letter##herkx, element, rank_kx(all, element, 'C'), in_first_row(all, 1, 3, 5), true) \
    WRAP_AROUND(reference(element, "gemm"), int, letter##gemm3m, element, in_first_row(all, 0, 4, 6), true)

SUM(float, ssum, ELEMENT_S)
SUM(double, dsum, ELEMENT_D)
SUM(float, scsum, ELEMENT_C)
SUM(double, dzsum, ELEMENT_Z)
EXTENSIONS(s, ELEMENT_S)
EXTENSIONS(d, ELEMENT_D)
COMPLEX_EXTENSIONS(c, ELEMENT_C)
COMPLEX_EXTENSIONS(z, ELEMENT_Z)
WRAP_OWN(int, sconv2d, ELEMENT_S, conv2d(all), ((struct terms){all[12], 0, 1, integer(all, 1)}), true)

NARROW_GEMM(hgemm_ex, ELEMENT_HALF, ELEMENT_HALF)
NARROW_GEMM(shgemm, ELEMENT_HALF, ELEMENT_S)
NARROW_GEMM(bgemm_ex, ELEMENT_BFLOAT, ELEMENT_BFLOAT)
NARROW_GEMM(sbgemm, ELEMENT_BFLOAT, ELEMENT_S)
/* clang-format on */
