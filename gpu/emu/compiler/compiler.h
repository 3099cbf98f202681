/* blassay-emulate, which builds CUDA source for the emulated device.
 *
 * Clang compiles a file twice, as it does for a GPU: once for the host, and once to the GPU's
 * intermediate code. This program makes that into code for the host's processor, adds the checks,
 * and joins the two in one object. An error ends the program, so nothing is freed. */
#pragma once

#include "gpu/emu/module.h"

#include <llvm-c/Core.h>
#include <llvm-c/TargetMachine.h>
#include <stdbool.h>

#define COUNT_OF(array) (sizeof(array) / sizeof(array)[0])

/* support.c */

enum { EXIT_SOURCE = 1, EXIT_USAGE = 2 };
_Noreturn __attribute__((format(printf, 2, 3))) void fatal(int status, const char *format, ...);
/* The memory holds zeros. */
void *allocate(size_t count, size_t bytes);
__attribute__((format(printf, 1, 2))) char *formatted(const char *format, ...);
bool starts_with(const char *text, const char *start);
bool ends_with(const char *text, const char *end);

/* A null follows the items. */
struct list {
    void **items;
    size_t count;
};
void append(struct list *list, const void *item);
/* The items end with null. */
__attribute__((sentinel)) void append_each(struct list *list, ...);
void append_list(struct list *list, struct list more);

/* A set of addresses starts as null. Returns whether the item is new to it. */
bool add_to_set(void **set, const void *item);
bool is_in_set(void *set, const void *item);
void free_set(void *set);

/* Returns its name, which is valid in child processes too. */
const char *temporary_file(void);
/* A path from the folder above the program's. */
const char *installed_path(const char *path);

/* options.c */

struct options {
    struct list inputs, for_clang;
    const char *output;
    bool is_object, is_library, has_debug_information;
    int architecture;
    uint64_t checks;
};
struct options parse_options(char **arguments);
bool is_source(const char *name);

/* clang.c. These return the name of the file that they wrote. */

const char *compile_for_host(const struct options *options, const char *source);
const char *compile_for_device(const struct options *options, const char *source);
const char *compile_other(const struct options *options, const char *source);
void link_objects(const struct options *options, struct list objects);

/* translate.c */

/* Returns the name of the object. */
const char *translate(const struct options *options, const char *source);

struct kernel {
    LLVMValueRef function;
    uint64_t max_threads;
    struct list shared; /* rows of the table */
    uint64_t shared_end, shared_bytes;
};

/* The device's half of a source file. */
struct device_code {
    LLVMModuleRef module;
    LLVMBuilderRef builder;
    LLVMTargetDataRef layout;
    struct list kernels; /* of struct kernel */
};

/* values.c */

enum { SHARED_ADDRESS_SPACE = 3, MOST_ARGUMENTS = 5 };
/* No access of a GPU is wider, so none needs more. */
enum { MOST_ALIGNMENT = 16 };
LLVMContextRef context(void);
LLVMTypeRef integer_type(unsigned bits);
LLVMTypeRef byte_pointer_type(void);
LLVMValueRef word(uint64_t value);
const char *name_of(LLVMValueRef value);
bool is_shared_variable(LLVMValueRef variable);
bool only_moves_a_pointer(LLVMValueRef value);
LLVMValueRef base_of(LLVMValueRef pointer);
/* The function that an instruction calls by name, or null. */
LLVMValueRef called_function(LLVMValueRef instruction);
bool calls(LLVMValueRef instruction, const char *name);
/* Returns the constant's address, as a pointer to bytes. */
LLVMValueRef add_constant(const struct device_code *code, LLVMValueRef value, const char *name);
LLVMValueRef add_text(const struct device_code *code, const char *text, const char *name);
unsigned attribute_kind(const char *name);
/* Of a pointer that a call is given. */
uint64_t stated_alignment(LLVMValueRef call, unsigned index);
/* The `byval` attribute of a parameter that is a struct, or null. */
LLVMAttributeRef passed_by_value(LLVMValueRef function, unsigned index);
void add_attribute(LLVMValueRef function, const char *name);
/* Moves the builder to an instruction, and gives it that line. */
void build_before(const struct device_code *code, LLVMValueRef instruction);
/* Adds a call of the emulated device where the builder stands. */
void call_device(const struct device_code *code, const char *name, LLVMValueRef *arguments,
                 unsigned count);
/* The instructions of all functions, in a list that later changes leave alone. */
struct list all_instructions(const struct device_code *code);

/* retarget.c */

/* Finds the kernels, and leaves them and the variables that the host may use as the only roots. */
void retarget(struct device_code *code, LLVMTargetMachineRef machine);
/* Nothing of the device's half may meet a symbol of the host's. */
void hide_definitions(const struct device_code *code);

/* alignment.c */

void state_alignments(const struct device_code *code);

/* arithmetic.c */

void define_arithmetic(const struct device_code *code);

/* sites.c */

/* The user's file and line from which an instruction comes. The caller may free it. */
char *line_of(LLVMValueRef instruction);
/* Replaces the calls of emu_site. */
void fill_in_sites(const struct device_code *code);

/* unsupported.c */

void refuse_unsupported(const struct device_code *code, const char *source);
/* Its name as the source has it. */
const char *plain_name_of(LLVMValueRef value);

/* checks.c */

void add_checks(const struct device_code *code, uint64_t checks);

/* barriers.c. It needs the sites and the checks. */

void mark_ways_round_barriers(const struct device_code *code);

/* shared.c */

/* Gives each __shared__ variable its place in emu_shared_memory, and its kernels a row for it. */
void place_shared_variables(const struct device_code *code, const char *source);

/* table.c */

/* A struct emu_variable. */
LLVMValueRef variable_row(const struct device_code *code, LLVMValueRef variable,
                          LLVMValueRef address);
/* The rows of the variables that are not shared. Call this before any text is added. */
struct list list_variables(const struct device_code *code);
/* Adds the struct emu_module. */
LLVMValueRef add_table(const struct device_code *code, struct list variables, uint64_t checks);
