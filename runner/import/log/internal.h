/* The parts of the importer. scan.c finds the libraries' lines among a program's output, the file
 * of each library reads a call from them, counterpart.c finds its routine, translate.c makes a case
 * of it, and collect.c counts equal cases and gathers them into entries. */
#pragma once

#include "log.h"

#include <string.h>

/* From a library's marker to the end of the line. The parser may write to the text. */
struct log_line {
    char *text;    /* after the marker */
    bool is_whole; /* a line end follows, and not another marker or the end of the file */
    struct place place;
    /* What stands before the marker in its line, if that is short. It has no terminator. */
    const char *lead;
    size_t lead_length;
};

struct log_reader;
typedef void line_parser(struct log_reader *reader, struct log_line line);
line_parser parse_mkl_line, parse_cublas_heading, parse_cublas_detail, parse_cublaslt_line,
    parse_rocblas_command, parse_rocblas_profile, parse_recorder_line;

/* scan.c */
bool is_log(struct source_file *file, struct folders folders);
void scan_log(struct source_file *file, struct log_reader *reader);

enum log_kind {
    LOG_MKL,
    LOG_CUBLAS,
    LOG_CUBLASLT,
    LOG_CUBLASLT_INTERNAL, /* the calls that cuBLAS passes on */
    LOG_ROCBLAS_BENCH,
    LOG_ROCBLAS_PROFILE,
    LOG_RECORDER,
    LOG_KIND_COUNT,
};

enum { MAX_ARGUMENTS = 48, MAX_TRAITS = 4, WORD_BYTES = 64 };

/* Something about a call that no key of a case can say, such as its math mode. It goes into the
 * name and the labels of the entry. */
struct trait {
    char word[WORD_BYTES];
};

/* A call in the words of its log. The texts need last only until take_call() returns. */
struct logged_call {
    enum log_kind kind;
    struct place place;
    const char *function; /* for the counts */
    /* A name of the BLAS such as "dgemm", or "gemm" if the call states its types. */
    const char *stem;
    enum form form;
    bool is_wide, is_row_major, has_device_scalars, loses_epilogue;
    char algorithm[BLASSAY_ALGORITHM_NAME_BYTES]; /* a value of the key, or empty */
    /* A value is an integer, a real, a choice, an address, or an element type. The last has a name
     * such as "type_of_a", "type_of_data" or "type_of_sums". */
    struct argument {
        const char *name, *value;
    } arguments[MAX_ARGUMENTS];
    int argument_count;
    struct trait traits[MAX_TRAITS];
    int trait_count;
    int64_t count;
    /* Why it cannot be a case, as it follows the function's name. Empty if nothing is known. */
    char obstacle[2 * WORD_BYTES];
};

#define TYPE_OF "type_of_"
#define GARBLED "in lines that are cut short or garbled"

/* call.c */
void start_call(struct logged_call *call, enum log_kind kind, struct place place,
                const char *function);
void add_argument(struct logged_call *call, const char *name, const char *value);
/* Null if there is none. Names are in any letter case. */
const char *find_argument(const struct logged_call *call, const char *name);
/* The same, but the call no longer has it. */
const char *take_argument(struct logged_call *call, const char *name);
void add_trait(struct logged_call *call, const char *start, const char *rest);
/* The first obstacle stays. */
void obstruct(struct logged_call *call, const char *format, ...) PRINTF_LIKE(2);

/* words.c: the first two say whether there was anything to cut. */
bool cut_prefix(char **text, const char *prefix);
bool cut_suffix(char *text, const char *suffix);
bool starts_with_any(const char *text, const char *const *prefixes, size_t count);
bool read_integer(const char *text, int64_t *integer);
/* 0 if it is none. */
uint64_t address_in(const char *text);
/* Null-terminated pairs. Returns the word itself if no pair starts with it, in any letter case. */
typedef const char *const synonym[2];
const char *replace_word(const synonym *synonyms, const char *word);

/* counterpart.c */
struct counterpart {
    const struct routine *routine; /* null if there is none */
    int type;
};
struct counterpart named_counterpart(const char *blas_name);
/* Takes the types out of the call's arguments. Obstructs a call that has no counterpart. */
struct counterpart find_logged_counterpart(struct logged_call *call);

/* translate.c: a case before it is written down, so that a repeated call allocates nothing. */
struct logged_case {
    const struct routine *routine;
    wide_set keys, aliases;
    /* For an array, its offset, or the operand whose buffer it shares. */
    int64_t numbers[KEY_COUNT];
    struct number scalars[MAX_PARAMETERS];
    const char *algorithm; /* the call's */
    bool lacks_scalars;
};
/* False if the call has an obstacle. */
bool translate_call(struct logged_call *call, struct logged_case *test);
uint64_t hash_logged_case(const struct logged_case *test);
/* A row of `each`. */
struct node *logged_case_as_map(const struct logged_case *test, struct place place);

/* collect.c */
struct collection;
struct collection *start_collection(const struct reading *reading);
void take_call(struct collection *collection, struct logged_call *call);
/* Of all files so far, also those that are no cases. */
uint64_t collected_lines(const struct collection *collection);
/* Those with the cases that this file was the first to have. No call may be taken afterwards. */
const struct node *collected_entries(struct collection *collection, const char *path);
struct record_counts finish_collection(struct collection *collection);

/* nvidia.c: notes the type of a call's sums, from a name such as COMPUTE_32F_FAST_TF32. */
void add_compute_type(struct logged_call *call, char *name);

/* cublas_blocks.c: the lines of one call. */
struct cublas_block {
    struct place place;
    char function[WORD_BYTES];
    struct {
        char name[WORD_BYTES], value[WORD_BYTES];
    } arguments[MAX_ARGUMENTS];
    int count;
    char *closing_line; /* after "Process=" */
    const char *flaw;   /* if not null, only the function is known */
};
struct cublas_blocks;
struct cublas_blocks *start_cublas_blocks(void);
/* Counts the calls whose lines have not all come. */
void abandon_cublas_blocks(struct log_reader *reader);

/* cublas.c */
void take_cublas_block(struct log_reader *reader, struct cublas_block *block);

struct log_reader {
    struct collection *collection;
    struct cublas_blocks *cublas_blocks;
    /* These belong to the current file. */
    struct pointer_modes {
        struct numbering handle_numbers; /* of those that have ever been in the device's mode */
        bool *is_device;
    } pointer_modes;
    bool has_wide_mkl; /* as its first line says */
};
