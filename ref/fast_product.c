/* A whole matrix product at once, in double precision, with the sum of the sizes of each element's
 * terms. No BLAS computes it, because the one at hand may be the library under test. */
#include "lesser.h"

#include <blassay_plugin/product.h>

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_WORK = 48 * 48 * 48, LEAST_ELEMENTS = 8, LEAST_TERMS = 16 };

/* The product is cut into square blocks, and those into tiles that fit in registers. A block's
 * factors are copied DEPTH terms at a time. */
enum { TILE_ROWS = 8, TILE_COLS = 6, BLOCK = 360, DEPTH = 128 };

/* The imaginary plane comes last, because real data have none. */
enum plane { REAL, SIZE, IMAGINARY, PLANE_COUNT };

struct ref_product {
    int64_t rows;
    double *planes[PLANE_COUNT]; /* column-major */
    struct ref_product *second;
};

struct job {
    const struct factors *factors;
    struct ref_product *product;
    int plane_count;
    atomic_bool has_failed;
};

/* A copy of some rows of op(A), or some columns of op(B), laid out tile by tile. */
struct panel {
    double planes[PLANE_COUNT][BLOCK * DEPTH];
};

static int64_t count_blocks(int64_t size)
{
    return (size + BLOCK - 1) / BLOCK;
}

/* False if a product of two of the elements might leave the range of a double. */
INLINES_ITS_CALLS static bool copy_panel(struct panel *panel, const struct job *job, bool is_left,
                                         struct range lines, struct range terms)
{
    /* Copies stay in registers while the panel is written. */
    const struct factors *factors = job->factors;
    struct view view = *(is_left ? factors->a : factors->b);
    const struct structure structure = *view.structure;
    view.structure = &structure;
    const int64_t op = is_left ? factors->op_a : factors->op_b;
    const int width = is_left ? TILE_ROWS : TILE_COLS;
    const bool is_complex = job->plane_count > IMAGINARY;
    bool is_moderate = true;
    int64_t index = 0;
    for (int64_t tile = lines.first; tile < lines.end; tile += width) {
        for (int64_t term = terms.first; term < terms.end; term++) {
            for (int64_t line = tile; line < tile + width; line++, index++) {
                const struct position at = mirrored_if(!is_left, (struct position){line, term});
                const struct blassay_number element = line < lines.end
                                                          ? view_op_at(&view, op, at.row, at.col)
                                                          : (struct blassay_number){0};
                const double re = (double)element.re, im = (double)element.im,
                             size = fabs(re) + fabs(im);
                is_moderate &= size == 0 || (size > 0x1p-400 && size < 0x1p400);
                panel->planes[REAL][index] = re;
                panel->planes[SIZE][index] = size;
                if (is_complex) panel->planes[IMAGINARY][index] = im;
            }
        }
    }
    return is_moderate;
}

typedef double four_doubles __attribute__((vector_size(4 * sizeof(double))));

#ifdef __x86_64__
__attribute__((target_clones("fma", "default")))
#endif
static void
multiply_tile(const double *a, const double *b, int64_t depth, double *tile)
{
    four_doubles sums[TILE_COLS][2] = {0};
    for (int64_t term = 0; term < depth; term++, a += TILE_ROWS, b += TILE_COLS) {
        four_doubles top, bottom;
        memcpy(&top, a, sizeof top);
        memcpy(&bottom, a + 4, sizeof bottom);
#pragma GCC unroll 6
        for (int col = 0; col < TILE_COLS; col++) {
            sums[col][0] += top * b[col];
            sums[col][1] += bottom * b[col];
        }
    }
    memcpy(tile, sums, sizeof sums);
}

/* Adds sign times the product of two panels' planes to a block of one plane of the result. */
static void add_plane_product(double *result, int64_t leading_dimension, double sign,
                              const double *a, const double *b, struct position size, int64_t depth)
{
    for (int64_t col = 0; col < size.col; col += TILE_COLS) {
        for (int64_t row = 0; row < size.row; row += TILE_ROWS) {
            double tile[TILE_COLS * TILE_ROWS];
            multiply_tile(a + row * depth, b + col * depth, depth, tile);
            for (int64_t j = 0; j < lesser(TILE_COLS, size.col - col); j++) {
                for (int64_t i = 0; i < lesser(TILE_ROWS, size.row - row); i++)
                    result[row + i + (col + j) * leading_dimension] +=
                        sign * tile[i + j * TILE_ROWS];
            }
        }
    }
}

static bool multiply_block(const struct job *job, struct panel panels[2], struct range rows,
                           struct range cols)
{
    /* Real data need only the first two rows. */
    static const struct {
        enum plane result, a, b;
        double sign;
    } steps[] = {{REAL, REAL, REAL, 1},
                 {SIZE, SIZE, SIZE, 1},
                 {REAL, IMAGINARY, IMAGINARY, -1},
                 {IMAGINARY, REAL, IMAGINARY, 1},
                 {IMAGINARY, IMAGINARY, REAL, 1}};
    const size_t step_count = job->plane_count > IMAGINARY ? sizeof steps / sizeof *steps : 2;
    const struct ref_product *product = job->product;
    const struct range all = terms_of(job->factors, rows, cols);
    for (int64_t first = all.first; first < all.end; first += DEPTH) {
        const struct range terms = {first, lesser(first + DEPTH, all.end)};
        if (!copy_panel(&panels[0], job, true, rows, terms) ||
            !copy_panel(&panels[1], job, false, cols, terms))
            return false;
        for (size_t i = 0; i < step_count; i++)
            add_plane_product(
                product->planes[steps[i].result] + rows.first + cols.first * product->rows,
                product->rows, steps[i].sign, panels[0].planes[steps[i].a],
                panels[1].planes[steps[i].b],
                (struct position){rows.end - rows.first, cols.end - cols.first}, terms.end - first);
    }
    return true;
}

static void multiply_blocks(void *context, int part, int64_t first, int64_t end)
{
    (void)part;
    struct job *job = context;
    const int64_t m = job->factors->m, n = job->factors->n;
    struct panel *panels = malloc(2 * sizeof *panels);
    for (int64_t block = first; block < end && !job->has_failed; block++) {
        const int64_t row = block % count_blocks(m) * BLOCK, col = block / count_blocks(m) * BLOCK;
        if (!panels || !multiply_block(job, panels, (struct range){row, lesser(row + BLOCK, m)},
                                       (struct range){col, lesser(col + BLOCK, n)}))
            job->has_failed = true;
    }
    free(panels);
}

/* A block of a narrow band is mostly zeros, which the definition skips. */
static bool beats_definition(const struct factors *factors)
{
    const int64_t m = factors->m, n = factors->n;
    const struct range middle = terms_of_element(factors, m / 2, n / 2);
    const int64_t terms = middle.end - middle.first;
    const double elements = (double)m * (double)n;
    return elements >= LEAST_ELEMENTS && terms >= LEAST_TERMS &&
           elements * (double)terms >= LEAST_WORK && (terms >= BLOCK || 2 * terms >= factors->k);
}

static struct ref_product *prepare_one(const struct blassay_call *call,
                                       const struct factors *factors)
{
    if (!beats_definition(factors)) return NULL;
    const int plane_count = 1 + element_types[call->arithmetic].parts;
    const int64_t count = factors->m * factors->n;
    struct ref_product *product = calloc(1, sizeof *product + plane_count * count * sizeof(double));
    if (!product) return NULL;
    product->rows = factors->m;
    for (int plane = 0; plane < plane_count; plane++)
        product->planes[plane] = (double *)(product + 1) + plane * count;

    struct job job = {factors, product, plane_count, false};
    const int64_t blocks = count_blocks(factors->m) * count_blocks(factors->n);
    if (call->in_parallel)
        call->in_parallel(blocks, 1, multiply_blocks, &job);
    else
        multiply_blocks(&job, 0, 0, blocks);
    if (!job.has_failed) return product;
    free(product);
    return NULL;
}

struct ref_product *product_prepare(const struct blassay_call *call, const struct factors *factors,
                                    int count)
{
    struct ref_product *product = count ? prepare_one(call, factors) : NULL;
    if (product && count == 2) product->second = prepare_one(call, factors + 1);
    return product;
}

const struct ref_product *product_number(const struct ref_product *prepared, int number)
{
    return prepared && number ? prepared->second : prepared;
}

struct sum product_look_up(const struct ref_product *prepared, int64_t row, int64_t col)
{
    double *const *planes = prepared->planes;
    const int64_t index = row + col * prepared->rows;
    return (struct sum){
        .value = {planes[REAL][index], planes[IMAGINARY] ? planes[IMAGINARY][index] : 0},
        .size = planes[SIZE][index]};
}

void ref_product_free(struct ref_product *product)
{
    if (product) free(product->second);
    free(product);
}
