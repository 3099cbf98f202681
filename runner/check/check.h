/* Judges what a call did to memory. */
#pragma once

#include "runner/plan/plan.h"

enum verdict {
    VERDICT_PASS,
    VERDICT_FAIL,
    VERDICT_CRASH,
    VERDICT_TIMEOUT,
    VERDICT_FLAKY, /* failed, but not when run again alone */
    VERDICT_SKIP,
    VERDICT_KNOWN,
    VERDICT_COUNT
};
extern const char *const verdict_names[];

/* Where the wrong elements of an output lie, over all items. The output is cut into at most
 * MAP_SIDE bands each way: element (row, col) is in cell (row * bands / rows, col * bands / cols),
 * where bands is the size or MAP_SIDE, whichever is less. */
enum { MAP_SIDE = 32 };
struct mismatch_map {
    int64_t rows, cols;       /* 0 if no element is wrong */
    uint32_t cells[MAP_SIDE]; /* a row of cells each; bit 0 is the first column */
};

/* One line for each band of rows, after the number of its first row. */
void print_map(FILE *file, const struct mismatch_map *map);

enum { AXIS_ITEM, AXIS_ROW, AXIS_COL, AXES };

struct mismatch {
    int64_t at[AXES];
    double share; /* the largest is the worst */
    struct blassay_number got;
    struct blassay_expected expected;
};

struct mismatches {
    int64_t wrong, unwritten;
    int64_t low[AXES], high[AXES]; /* the box around the wrong elements */
    struct mismatch worst;
    uint32_t cells[MAP_SIDE];
};
void add_mismatch(struct mismatches *all, const struct structure *matrix,
                  const struct mismatch *one);

struct compared {
    int64_t sizes[AXES], count;
    bool is_matrix;
    enum element element;
};
/* "17 of 561 wrong, all in the last row; worst C[32,3]: got 0, want 1.25 exactly", in an empty
 * text. */
void describe_mismatches(struct text *text, const struct mismatches *all,
                         const struct compared *compared, const char *worst_name);

/* One fact by which a stand-alone program can show the failure, although it has no reference. */
struct evidence {
    enum {
        EVIDENCE_NONE,
        EVIDENCE_VALUE,
        EVIDENCE_CHANGE,
        EVIDENCE_REPLY,
        EVIDENCE_ARITHMETIC
    } kind;
    int buffer;
    int64_t offset; /* of a wrong or changed element, in bytes from the buffer's start */
    struct blassay_expected expected; /* of a wrong one */
};

enum { MAX_CAUSES = 8 };

struct judgement {
    enum verdict verdict;
    enum omission omitted;       /* of a skip */
    double error_share;          /* the worst error, as a share of its bound */
    char summary[SUMMARY_BYTES]; /* the same for like failures */
    char detail[DETAIL_BYTES];
    struct mismatch_map map;
    struct evidence evidence;
    char algorithm[BLASSAY_ALGORITHM_NAME_BYTES]; /* that failed, if the library named it */
    /* The summary of every check that failed, each once. The members above describe the first. */
    int cause_count;
    char causes[MAX_CAUSES][SUMMARY_BYTES];
};

/* A detail is stored as one line, and this marks where a terminal breaks it. copy_printable leaves
 * no two spaces together, so foreign text does not hold it. */
#define LINE_BREAK ";  "
/* Prints the detail and a line end. Each further line of it starts with `indent`. */
void print_detail(FILE *file, const struct judgement *judgement, const char *indent);

/* A known failure counts too. */
static inline bool has_failed(const struct judgement *judgement)
{
    return judgement->verdict != VERDICT_PASS && judgement->verdict != VERDICT_SKIP;
}

/* All the memory of a case, on the host: as it went in, and as it came back. */
struct images {
    char *before, *after;
};

/* reference_call.c. It must be begun, or copied, and then pointed at an item. */
struct reference_call {
    struct blassay_call call;
    struct ref_argument arguments[MAX_PARAMETERS];
};
void begin_reference_call(struct reference_call *own, const struct plan *plan);
void copy_reference_call(struct reference_call *copy, const struct reference_call *original);
void point_at_item(struct reference_call *own, const struct plan *plan, struct images images,
                   int64_t item);

/* Puts back what a workspace held before the call, since it may hold anything after it. */
void restore_workspaces(const struct plan *plan, struct images images);

/* Checks every output element, then that nothing else changed. Spoils images.after. If
 * `item_limit` is not 0, values are checked in that many items of a batch only. */
void check_memory(const struct plan *plan, struct images images, int64_t item_limit,
                  struct judgement *judgement);

/* Two zeroed arrays, with a place for each element of an output's matrices: item by item, and row
 * by row. */
struct expectations {
    enum element element; /* of the values */
    char *values;
    double *allowed; /* the bound, plus what rounding the value lost */
};
/* Fills the places of the elements that are stored. images.after must not be spoilt. */
void list_expectations(const struct plan *plan, int output, struct images images,
                       const struct expectations *kept);

/* The first failure gives the verdict and the detail. A later one only adds its cause. */
void fail_case(struct judgement *judgement, enum verdict verdict, const char *summary,
               const char *detail, ...) PRINTF_LIKE(4);

/* Adds to a failure the circumstance in which alone it happened, such as "in a graph". */
void qualify_failure(struct judgement *judgement, const char *circumstance);

/* C for a matrix, x for anything else. */
void text_add_name(struct text *text, const struct blassay_parameter *parameter);
/* C[2,3], or x[5] of item 1. */
void text_add_element(struct text *text, const struct plan *plan, int parameter, int64_t item,
                      int64_t row, int64_t col);

/* The 8 bytes that fill guards, gaps and whatever must not be read: a signalling NaN, which any
 * arithmetic changes, and a different one in each buffer, so that a copy shows too. Integers
 * get arbitrary bits. */
uint64_t poison_of(const struct plan *plan, int buffer);
