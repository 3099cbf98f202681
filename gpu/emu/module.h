/* What blassay-emulate stores of one source file, and the emulated device reads. Every field has
 * eight bytes. */
#pragma once

#include <stdint.h>

/* It changes with these structs, and with the functions that kernels call. */
enum { EMU_MODULE_VERSION = 1 };

enum emu_check {
    EMU_CHECK_ACCESSES = 1, /* the others need this one */
    EMU_CHECK_RACES = 2,
    EMU_CHECK_UNWRITTEN = 4,
    EMU_CHECK_BARRIERS = 8,
    EMU_ALL_CHECKS = 15,
};

/* All shared memory lies in emu_shared_memory: the dynamic part at one offset, and the variables
 * after another, with gaps between them. */
enum {
    EMU_DYNAMIC_SHARED_OFFSET = 64 * 1024,
    EMU_STATIC_SHARED_OFFSET = 384 * 1024,
    EMU_SHARED_GAP = 1024,
    EMU_SHARED_BYTES = 1024 * 1024,
};

struct emu_variable {
    const char *name; /* mangled */
    char *address;
    uint64_t bytes;
};

struct emu_kernel {
    const char *name;              /* mangled */
    void (*run)(void **arguments); /* each aligned to 16 bytes */
    uint64_t max_threads;          /* from its launch bounds, or 0 */
    const uint64_t *parameter_bytes;
    uint64_t parameter_count;
    const struct emu_variable *shared; /* in the order of their addresses */
    uint64_t shared_count;
};

struct emu_module {
    uint64_t version;
    uint64_t checks; /* a set of `enum emu_check` */
    const struct emu_kernel *kernels;
    uint64_t kernel_count;
    const struct emu_variable *variables;
    uint64_t variable_count;
};
