/* What every stage uses: fatal errors, memory that lasts, text, formulas, threads and paths. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <strings.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define BIT(index) (UINT64_C(1) << (index))

/* A set of up to 128 things, such as the keys of a case or the slots that a formula reads. */
typedef unsigned __int128 wide_set;
#define WIDE_BIT(index) ((wide_set)1 << (index))
#define EVERYTHING (~(wide_set)0)

/* The set must not be empty. `for (rest = set; rest; rest &= rest - 1)` visits all members. */
static inline int first_member(wide_set set)
{
    return (uint64_t)set ? __builtin_ctzll((uint64_t)set)
                         : 64 + __builtin_ctzll((uint64_t)(set >> 64));
}

static inline int count_members(wide_set set)
{
    return __builtin_popcountll((uint64_t)set) + __builtin_popcountll((uint64_t)(set >> 64));
}

#define PRINTF_LIKE(index) __attribute__((format(printf, index, (index) + 1)))

/* Declares a string that holds a file, which the assembler reads. */
#define EMBED(symbol, path)                                                                        \
    extern const char symbol[];                                                                    \
    __asm__(".pushsection .rodata\n" #symbol ": .incbin \"" path "\"\n.byte 0\n.popsection")

enum exit_status { EXIT_ALL_WELL = 0, EXIT_CASE_FAILED = 1, EXIT_TROUBLE = 2 };

/* A position in a file; lines and columns count from 1. */
struct place {
    const char *file;
    int line, column;
};
#define COMMAND_LINE ((struct place){0})

/* Print the cause and exit with EXIT_TROUBLE. */
_Noreturn void fatal(const char *format, ...) PRINTF_LIKE(1);
_Noreturn void fatal_at(struct place place, const char *format, ...) PRINTF_LIKE(2);

/* Zeroed memory that lasts until exit: for suites and targets, never for single cases. */
void *keep(size_t bytes);
char *keep_text(const char *format, ...) PRINTF_LIKE(1);
char *keep_copy(const char *text);
/* Returns an array of kept memory that has room for one more than its `count` items. */
void *make_room(void *array, size_t count, size_t item_bytes);
#define APPEND(array, count, ...)                                                                  \
    do {                                                                                           \
        (array) = make_room(array, count, sizeof(__typeof__(*(array))));                           \
        (array)[count] = __VA_ARGS__;                                                              \
        (count)++;                                                                                 \
    } while (0)

/* A few lines of YAML can expand to any amount of memory, so all files of a run share one limit.
 * After this call, what keep() hands out counts against it, and an excess is an error at this
 * place. */
void charge_to(struct place place);
void stop_charging(void);
/* Counts bytes that are shared or freed again. They cost no memory, but the limit must also bound
 * the time. */
void charge(size_t bytes);

/* A line of text under construction. What does not fit is cut off. */
struct text {
    size_t length;
    char chars[4096];
};
void text_clear(struct text *text);
void text_add(struct text *text, const char *format, ...) PRINTF_LIKE(2);
void text_put(struct text *text, const char *chars);
/* The shortest decimal that reads back as the same double. */
void text_add_real(struct text *text, double value);
void text_add_bytes(struct text *text, double bytes);
/* As one word of a POSIX shell. */
void text_add_quoted(struct text *text, const char *word);
/* With %XX for each character that means something in a shell, a glob or an id. */
void text_add_escaped(struct text *text, const char *word);

/* Foreign text as one line of ASCII, safe in a terminal and in any report. */
void copy_printable(char *to, size_t size, const char *from);

/* Puts ? in place of line ends and other control characters. The length stays, and so does UTF-8.
 */
void scrub_text(char *text);

/* In any letter case. Most words differ in their first letter, which spares the call. */
static inline bool same_word(const char *a, const char *b)
{
    return !((*a ^ *b) & ~('a' ^ 'A')) && !strcasecmp(a, b);
}

/* The index of `word` in a null-terminated list, in any letter case, or -1. */
int find_word(const char *const *words, const char *word);
/* "did you mean 'lda'?", or the whole list if nothing in it is close. */
const char *suggest(const char *const *words, const char *word);
/* The hint for a number that cannot be read, unless a character outside ASCII is the cause. */
const char *hint_for_number(const char *text, const char *hint);
/* As find_word, but an unknown word is fatal. `what` is "key", "type" and so on. */
int require_word(struct place place, const char *what, const char *const *words, const char *word);

/* Integer formulas such as "transa == N ? m : n" or "2^31+1", with C's operators and ^ for
 * powers. */
struct formula;
enum { FORMULA_SLOTS = 128, FIRST_WORD = 256 };
struct formula_names {
    const char *of_slot[FORMULA_SLOTS]; /* null for a slot that may not be named */
    bool has_options;                   /* a lone capital is then that choice of an option */
    const char *const *choice_words;    /* null-terminated; the first stands for FIRST_WORD */
};
/* A mistake is fatal. Without names, only constants are allowed. */
const struct formula *formula_parse(struct place place, const char *source,
                                    const struct formula_names *names);
/* One bit for each slot that it reads. */
wide_set formula_slots(const struct formula *formula);
/* Saturates far outside 64 bits; a division by zero counts as such. A null formula is 0. */
__int128 formula_value(const struct formula *formula, const int64_t *slots);

static inline bool fits_int64(__int128 value)
{
    return value >= INT64_MIN && value <= INT64_MAX;
}

static inline int64_t min64(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t max64(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline size_t round_up(size_t value, size_t step)
{
    return (value + step - 1) / step * step;
}

/* The finaliser of SplitMix64: consecutive inputs give independent outputs. */
static inline uint64_t scramble(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}
uint64_t hash_text(const char *text);

/* Gives each distinct hash a number, in order of first appearance. */
struct numbering {
    uint64_t *hashes;
    uint32_t *numbers;
    size_t count, capacity;
};
/* A new hash gets the count of those before it. */
size_t number_of(struct numbering *numbering, uint64_t hash);
/* Adds it without a number. A table is filled either so or by number_of, not by both. */
bool is_new_hash(struct numbering *numbering, uint64_t hash);
/* SIZE_MAX if it has none. */
size_t find_number(const struct numbering *numbering, uint64_t hash);
void clear_numbering(struct numbering *numbering);

static inline uint64_t hash_pair(uint64_t first, uint64_t second)
{
    return scramble(scramble(first + 1) + second);
}

/* Runs work(context, part, first, end) over [0, count) in up to MAX_PARTS parts at once, none
 * smaller than `grain`. Returns the number of parts. */
enum { MAX_PARTS = 64 };
typedef void part_of_work(void *context, int part, int64_t first, int64_t end);
int in_parallel(int64_t count, int64_t grain, part_of_work *work, void *context);
void set_thread_limit(int threads);

int core_count(void);
/* Physical memory, or the control group's limit if that is lower. */
uint64_t host_memory_bytes(void);
const char *cpu_name(void);
/* A feature is a word of /proc/cpuinfo such as avx2, an architecture such as aarch64, or several of
 * which one will do, as in POWER9|POWER10. */
bool cpu_supports(const char *feature);
double seconds_now(void);

const char *path_in(const char *folder, const char *name);
/* `path` as seen from the folder of `file`. */
const char *path_beside(const char *file, const char *path);
/* A path below the folder that holds the program's bin/. */
const char *installed_path(const char *relative);
/* A glob that matches only this text. */
const char *literal_glob(const char *text);
/* The file's name without its folder and ending. */
const char *stem_of(const char *path);
/* In any letter case. The endings are a null-terminated list, such as this one. */
bool has_ending(const char *path, const char *const *endings);
extern const char *const yaml_endings[];

/* Reads them from a shared library's file. The list ends with null. Returns null if the file is not
 * a library for this kind of machine, or has no table of sections. */
const char **list_exported_functions(const char *path);
/* For such a file, these two return false. */
bool has_elf_section(const char *path, const char *name);
/* Whether it names, as a dependency of its own, a library whose name starts with this. */
bool depends_on_library(const char *path, const char *start);

/* No output may be opened on this file from now on. False if it was noted before, by any name. */
bool note_file_in_use(const char *path);

/* The visible files directly in a folder that have one of the endings. */
struct listing {
    bool is_folder;
    const char **paths;
    size_t count;
};
enum name_order { BY_LETTERS, BY_NUMBERS };
struct listing list_folder(const char *folder, const char *const *endings, enum name_order order);

/* Null-terminated: "all", "geam", "bench/geam" and so on. */
const char *const *shipped_suite_names(void);
/* The path of the file or folder with one of those names, or null. */
const char *shipped_suite(const char *name);
/* The path of a file in the folder `kind`. An unknown name is fatal, and is called `what`. */
const char *shipped_file(struct place named_at, const char *kind, const char *what,
                         const char *name);
