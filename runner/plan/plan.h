/* What a case must do, and where its operands lie, decided before anything is allocated. */
#pragma once

#include "runner/expand/expand.h"

enum outcome {
    OUTCOME_SKIP,
    OUTCOME_RESULT,
    OUTCOME_NOTHING, /* succeeds with no work; only results are set */
    OUTCOME_REFUSAL,
    OUTCOME_NAN, /* a null input that only the device can notice */
};

/* Why a case that applies to the library was not run. Unlike any other skip, it may hide a fault.
 */
enum omission { OMITTED_NONE, OMITTED_FOR_MEMORY, OMITTED_FOR_CRASHES, OMITTED_FOR_SLOWNESS };

#define TOO_BIG "too big for this machine"

enum { SUMMARY_BYTES = 96, DETAIL_BYTES = 1000 };

struct ruling {
    enum outcome outcome;
    enum status status;
    int key;                 /* the argument that decides a refusal or a skip, or -1 */
    const char *rule;        /* what is wrong with it */
    enum convention lacking; /* a promise that would have changed the ruling */
};

/* What the descriptor and a set of conventions demand of a call. */
struct ruling rule_on(const struct test_case *call, uint64_t conventions);
/* Whether two items of a strided batch share an element. */
bool items_overlap(const struct test_case *call, int array);

/* All operands of a case lie in one block of memory, its image. A buffer is the part of the image
 * that holds one operand, with a guard on each side. Offsets count from the start of the image. */
struct buffer {
    size_t start, bytes;
    size_t guard, end; /* guards fill [start - guard, start) and [start + bytes, end) */
    int owner;         /* a parameter */
    int first_piece, piece_count;
    bool on_host, holds_pointers, is_input;
};

/* A part of the image that is filled and checked. A buffer is one piece, guards and all, unless it
 * is sparse: then it has one around each run of elements. */
struct piece {
    size_t from, to;
};
enum { MAX_PIECES = 1 << 15, PIECE_ALIGNMENT = 256 };

/* The part of a buffer that exists when one end of it touches a guard page. The guard at that end
 * is left out. */
static inline struct piece window_of(const struct buffer *buffer, enum guard_page guard_page)
{
    return (struct piece){buffer->start - (guard_page == GUARD_BEFORE ? 0 : buffer->guard),
                          guard_page == GUARD_AFTER ? buffer->start + buffer->bytes : buffer->end};
}

static inline struct piece within(struct piece piece, struct piece window)
{
    const int64_t from =
        min64(max64((int64_t)piece.from, (int64_t)window.from), (int64_t)window.to);
    return (struct piece){from, max64(from, min64((int64_t)piece.to, (int64_t)window.to))};
}

struct operand {
    int buffer, pointer_buffer; /* -1 for none */
    enum element element;
    struct structure structure;
    int64_t rows, cols, items; /* as stored */
    int64_t row_bytes, col_bytes, item_bytes;
    int64_t base;   /* from the buffer's start to the pointer that is passed */
    int64_t origin; /* from an item's pointer to its element (0, 0) */
    bool scattered;
    bool overlaps; /* items, or the places of a vector, share elements */
    bool read, written;
};

struct plan {
    struct test_case call; /* with its bad argument applied, and sizes wrapped to the API's width */
    struct ruling ruling;
    char skip_summary[SUMMARY_BYTES], skip_detail[DETAIL_BYTES];
    enum omission omitted;
    uint64_t conventions; /* that the target promises for this routine */
    const struct binding *binding;
    bool passes_offsets; /* see PASS_BUFFER_AND_OFFSET */
    bool may_stand_in;   /* The call must not touch its operands, so small ones may replace large
                            ones. */
    struct operand operands[MAX_PARAMETERS];
    struct buffer buffers[2 * MAX_PARAMETERS];
    int buffer_count;
    size_t device_bytes, image_bytes;           /* the device's part of the image comes first */
    size_t piece_bytes;                         /* of all pieces */
    double operations_of_items, bytes_of_items; /* in the variable form */
    int piece_count;
    struct piece pieces[MAX_PIECES]; /* in ascending order within a buffer */
};

/* The first step of planning decides what the call must do, and which of the target's bindings
 * makes it. */
void plan_call(struct plan *plan, const struct test_case *test, const struct target *target);
/* The keys that a binding's own `args` name. The binding may be null. */
wide_set keys_passed(const struct binding *binding);
/* Whether the function, or a call that goes with it, has the key among its arguments. */
bool is_given_key(const struct binding *binding, int key);
/* The second step places the operands. It skips a case that needs more than `byte_limit` bytes. */
void plan_layout(struct plan *plan, const struct test_case *test, uint64_t byte_limit);
/* The case without its bad argument, and with legal options, sizes and pointers. */
struct test_case nearest_legal_case(const struct test_case *test);
/* Sets one operand's shape, but not its place. Returns the bytes of one item. */
int64_t shape_operand(struct plan *plan, const struct test_case *shape, int index);

static inline bool chooses_algorithms(const struct test_case *call)
{
    return call->values[KEY_ALGORITHM].kind == VALUE_NAME ||
           call->numbers[KEY_ALGORITHM] != ALGORITHMS_DEFAULT;
}

/* Whether the operand's `pointer_buffer` holds offsets in place of pointers. */
static inline bool has_array_of_offsets(const struct plan *plan, const struct operand *operand)
{
    return plan->passes_offsets && operand->pointer_buffer >= 0 &&
           !plan->buffers[operand->buffer].on_host;
}

static inline bool gives_index_from_zero(const struct plan *plan, const struct target *target)
{
    const int result = plan->call.routine->return_value;
    return target->counts_from_zero && plan->ruling.outcome == OUTCOME_RESULT && result >= 0 &&
           is_index(plan->call.routine, result, plan->call.numbers);
}

/* variable.c */
static inline bool has_variable_items(const struct plan *plan)
{
    return plan->call.numbers[KEY_FORM] == FORM_VARIABLE && plan->ruling.outcome == OUTCOME_RESULT;
}
/* Makes `one` the plan of a plain call on an item's place in the batch's image. It has no pieces.
 * Start with item 0. Not for several threads. */
void plan_item(struct plan *one, const struct plan *batch, int64_t item);
/* Adds up the items' work, or skips the case if one of them cannot be made. */
void check_items(struct plan *batch);

/* pieces.c: the last part of the layout. False if there are too many. */
bool cut_into_pieces(struct plan *plan);
/* Reports group the skips that have the same summary. The detail may be null. */
void skip_case(struct plan *plan, const char *detail, const char *summary, ...) PRINTF_LIKE(3);
/* Skips a case for want of memory, or because the emulated device is too slow for it. */
void omit_case(struct plan *plan, enum omission why, const char *detail);
/* For the emulated device, after the layout: omits a case that would take it minutes. */
void omit_if_too_slow(struct plan *plan);

/* arguments.c: the arguments that a call passes, in order. Both the worker and shrink's C programs
 * make their calls from this list. */
struct actual {
    enum {
        ACTUAL_NULL,
        ACTUAL_INTEGER, /* `number`, as wide as `element` */
        ACTUAL_LETTER,  /* `number` */
        ACTUAL_SCALAR,  /* `scalar`, as an `element` */
        ACTUAL_BUFFER,  /* the address `number` bytes into `buffer` */
        ACTUAL_OFFSET,  /* the offset of that place in the device's buffer, in `unit_bytes` */
        ACTUAL_HANDLE,
        ACTUAL_NEW_HANDLE,
        ACTUAL_OBJECT,
        ACTUAL_NEW_OBJECT,
        ACTUAL_STREAM,
        ACTUAL_EVENT,
        ACTUAL_TEXT,
    } kind;
    enum element element;
    bool by_reference;
    bool has_offset; /* the device's buffer is passed, and the next actual is the offset */
    int buffer, unit_bytes;
    int64_t copies; /* if above 1, the reference is to an array that holds the value so often */
    int answer;     /* from 1: the parameter whose value a query stores here */
    int64_t number;
    struct number scalar;
    const char *text;
};
static inline bool is_number_by_value(const struct actual *actual)
{
    return (actual->kind == ACTUAL_INTEGER || actual->kind == ACTUAL_SCALAR ||
            actual->kind == ACTUAL_OFFSET) &&
           !actual->by_reference;
}
/* Fortran adds a length for each option, and some devices an offset for each operand. */
enum { MAX_ACTUALS = 2 * MAX_CALL_ARGUMENTS };
struct actuals {
    int count;
    int returned;          /* the parameter that the function returns, or -1 */
    int position_at_fault; /* from 1; 0 if the ruling names no argument */
    struct actual all[MAX_ACTUALS];
};
/* `binding` is the plan's, or one that creates or destroys its object. */
void list_actuals(struct actuals *actuals, const struct plan *plan, const struct binding *binding,
                  const struct target *target);
void list_setup_actuals(struct actuals *actuals, const struct setup_call *call);
void spell_function(struct text *symbol, const struct plan *plan, const struct binding *binding,
                    const struct target *target);

/* Refuses entries that test nothing by mistake, and element lists of the wrong length. */
void validate_suites(const struct suites *suites);

/* How many elements an operand stores in all its items. The unused corners of a band or a triangle
 * do not count. */
double stored_count(const struct operand *operand);
/* The least traffic and arithmetic with which any implementation could make the call. */
double bytes_moved(const struct plan *plan);
double floating_point_operations(const struct plan *plan);

/* From the buffer's start to an item's pointer. */
static inline int64_t item_offset(const struct operand *operand, int64_t item)
{
    /* Scattered items alternate between the two ends, which no stride can imitate. */
    const int64_t slot = !operand->scattered ? item
                         : item % 2          ? item / 2
                                             : operand->items - 1 - item / 2;
    return operand->base + slot * operand->item_bytes;
}

static inline struct view view_of(const struct plan *plan, int parameter, char *image, int64_t item)
{
    const struct operand *operand = &plan->operands[parameter];
    char *first =
        image + plan->buffers[operand->buffer].start + item_offset(operand, item) + operand->origin;
    return (struct view){first, operand->element, operand->row_bytes, operand->col_bytes,
                         &operand->structure};
}

static inline int64_t element_count(const struct operand *operand)
{
    return operand->rows * operand->cols * operand->items;
}

/* The same elements in the same order, in one column if they lie evenly spaced. A batch of tiny
 * matrices is then walked in one piece. */
static inline struct operand as_one_column(struct operand operand)
{
    if (!element_count(&operand) || operand.scattered || !is_plain(&operand.structure) ||
        (operand.cols > 1 && operand.col_bytes != operand.rows * operand.row_bytes) ||
        (operand.items > 1 &&
         operand.item_bytes != operand.rows * operand.cols * operand.row_bytes))
        return operand;
    operand.structure.rows = operand.rows = element_count(&operand);
    operand.structure.cols = operand.cols = operand.items = 1;
    return operand;
}

/* Walks a range of an operand's elements, a piece of a column at a time. */
struct walk {
    const struct operand *operand;
    int64_t index, end; /* counting down columns, through all items */
    int64_t item, col, row, length;
};

static inline struct walk walk_over(const struct operand *operand, int64_t first, int64_t end)
{
    if (first == end) return (struct walk){.operand = operand};
    const int64_t column = first / operand->rows;
    return (struct walk){
        operand, first, end, column / operand->cols, column % operand->cols, first % operand->rows,
        0};
}

static inline bool next_piece(struct walk *walk)
{
    walk->index += walk->length;
    walk->row += walk->length;
    if (walk->index == walk->end) return false;
    if (walk->row == walk->operand->rows) {
        walk->row = 0;
        if (++walk->col == walk->operand->cols) {
            walk->col = 0;
            walk->item++;
        }
    }
    walk->length = min64(walk->operand->rows - walk->row, walk->end - walk->index);
    return true;
}

/* Places that follow each other in a column of the rectangle. They hold consecutive elements of
 * one column of the matrix, or of one row if it is row-major, or else they are all unused. */
struct stretch {
    int64_t place, length; /* the first row in the rectangle, and how many */
    struct position at;    /* of the first element */
    bool is_stored;
};

/* The longest stretch that starts at a row of the walk's piece. */
static inline struct stretch stretch_from(const struct structure *structure,
                                          const struct walk *walk, int64_t row)
{
    const bool mirror = structure->row_major;
    const struct position at = element_at(structure, (struct position){row, walk->col}),
                          own = mirrored_if(mirror, at),
                          size = mirrored_if(mirror,
                                             (struct position){structure->rows, structure->cols});
    const int64_t above = mirror ? structure->below : structure->above,
                  below = mirror ? structure->above : structure->below,
                  rest = walk->row + walk->length - row;
    const int64_t first = structure->unit && !above ? own.col + 1 : max64(0, own.col - above),
                  end = structure->unit && above ? own.col : min64(size.row, own.col + below + 1);
    if (own.row < first) return (struct stretch){row, min64(first - own.row, rest), at};
    if (own.row < end && own.col < size.col)
        return (struct stretch){row, min64(end - own.row, rest), at, true};
    return (struct stretch){row, structure->storage == BLASSAY_PACKED ? 1 : rest, at};
}

/* Finds the next stretch of stored elements in the walk's piece. Start with a zeroed stretch. */
static inline bool next_stretch(const struct structure *structure, const struct walk *walk,
                                struct stretch *stretch)
{
    for (int64_t row = stretch->length ? stretch->place + stretch->length : walk->row;
         row < walk->row + walk->length; row += stretch->length) {
        *stretch = stretch_from(structure, walk, row);
        if (stretch->is_stored) return true;
    }
    return false;
}

static inline struct position element_of_stretch(const struct structure *structure,
                                                 const struct stretch *stretch, int64_t index)
{
    return structure->row_major ? (struct position){stretch->at.row, stretch->at.col + index}
                                : (struct position){stretch->at.row + index, stretch->at.col};
}
