/* The devices on which a library can run: the host, a CUDA GPU, the emulated device and OpenCL.
 *
 * A `device_kind` is one row of the table in table.c, and says all that the other stages need to
 * know about a device before it is opened. A `device` is an open one, with its memory, streams and
 * graphs. Drivers are loaded at run time, so the program starts on any machine. A process uses only
 * one device. */
#pragma once

#include "runner/support/support.h"

enum { MAX_DEVICE_KINDS = 8, MAX_TIMINGS = 16 };

/* What some checks need of a device. A case that needs an ability which the device lacks is
 * skipped. Each comment names the members of `struct device` that the ability calls for. */
enum ability {
    ABILITY_GUARD_PAGES,     /* reserve, back, unreserve and page_bytes */
    ABILITY_SPARSE_MEMORY,   /* the same */
    ABILITY_READ_ONLY_PAGES, /* the same, and protect */
    ABILITY_DELAYED_STREAM,  /* hold_up */
    ABILITY_GRAPHS,          /* wait_for_all, and the four functions for graphs */
    ABILITY_COUNT,
};

/* How a library is told where an operand lies in the device's memory. */
enum operand_passing {
    PASS_POINTER, /* as one pointer */
    /* As a buffer, followed by a size_t that counts elements. In place of an array of pointers, the
     * buffer is followed by an array of such offsets, on the host. */
    PASS_BUFFER_AND_OFFSET,
};

/* The device's part of the C program that `shrink` writes. The host needs none. */
struct program_text {
    /* Defines `stream`, `start_device()`, `on_device(bytes, is_at_end)`, which returns a `char *`,
     * and `copy(to, from, bytes)`, which waits. With PASS_BUFFER_AND_OFFSET it also defines
     * `buffer_of(pointer)`, and `offset_of(pointer)` in bytes. If the device takes a choice, it may
     * use the string DEVICE_NAME. */
    const char *definitions;
    const char *restart_order;     /* the symbol of that function, if the device has one */
    const char *installed_library; /* a library of ours to link, or null */
    const char *compiler_flags;    /* may be null */
    /* If `on_device` has no page that faults beside its memory, this is a command that runs the
     * program and catches such an access. */
    const char *memory_checker;
};

struct device;

struct device_kind {
    const char *name;  /* in target files, after --device and in results */
    const char *title; /* in a sentence such as "the target has no CUDA library" */
    /* Fills in the device, whose `kind` and `choice` are set. Returns null, or why it cannot be
     * opened. */
    const char *(*open)(struct device *device);
    /* If this is set, the device serves the targets of that other one where it cannot be used. */
    const struct device_kind *stands_in_for;
    /* Optional. Returns null, or why this library is not for the device and what to do. `file` is
     * the path that was loaded, or else the name that could not be. */
    const char *(*explain_misfit)(const char *file);

    bool is_host;          /* its libraries are CPU libraries, which work on ordinary memory */
    bool is_gpu;           /* always; otherwise the open device may say that it is one */
    bool can_be_timed;     /* its times say something about the library */
    bool is_slow;          /* cases that would take it minutes are left out */
    bool uses_host_memory; /* its buffers are a further copy of the operands in the host's memory */
    bool has_events;       /* a call can hand back an event; see release_event */
    bool takes_choice;     /* --device NAME:CHOICE says which one to open */
    bool loads_kernels_as_libraries; /* its driver may, from a cache of its own */
    bool has_thread_orders;          /* it follows --thread-order; see restart_order */
    enum { JOB_PER_CORE, JOB_PER_GPU } default_jobs;
    uint64_t abilities; /* a set of `enum ability` */
    enum operand_passing passing;

    /* Hides all GPUs but the one with this number. It is called before `open`, and only if an
     * earlier `open` found several like_gpus. */
    void (*choose_gpu)(int ordinal);
    struct program_text program;
};

/* table.c. The table ends with null, and its first row is the host. */
extern const struct device_kind *const device_kinds[];

static inline bool device_can(const struct device_kind *kind, enum ability ability)
{
    return kind->abilities & BIT(ability);
}

/* Returns null if no device has that name. */
const struct device_kind *find_device_kind(const char *name);
/* Returns the position of the row in the table. */
int device_index(const struct device_kind *kind);
/* Returns the device that stands in for this one, or null. */
const struct device_kind *stand_in_for(const struct device_kind *kind);
/* Lists the names in the table's order, and a null after them. Returns how many there are. */
int list_device_names(const char *names[MAX_DEVICE_KINDS + 1], bool with_stand_ins);

/* A place in memory. Only the device knows what a buffer is: it may be an address or a handle. */
struct location {
    void *buffer;  /* null for no place */
    size_t offset; /* in bytes */
};

static inline struct location moved_by(struct location location, int64_t bytes)
{
    return (struct location){location.buffer, location.offset + bytes};
}

/* This is valid only for the host's memory, and on a device that passes operands as pointers. */
static inline char *pointer_to(struct location location)
{
    return (char *)location.buffer + location.offset;
}

struct device {
    const struct device_kind *kind;
    const char *choice; /* null for the default */
    const char *name;
    bool is_gpu;                   /* it satisfies a policy that requires a real GPU */
    bool lacks_double, lacks_half; /* cases with such operands are skipped */
    uint64_t free_bytes;           /* 0 if its memory is the host's */
    uint64_t share_bytes;          /* how many of them this process may take; the caller sets it */
    uint64_t like_gpus;            /* the set of visible GPUs that have the same name as this one */
    void *stream;                  /* the stream, or queue, on which copies and calls are made */

    /* Returns a buffer that is aligned to 256 bytes, or null if there is no room. */
    void *(*allocate)(size_t bytes);
    void (*release)(void *buffer);
    /* `reserve` returns a buffer in which every access faults, and `back` gives memory to a part of
     * it. They work in whole pages, and return null or false if there is no room. */
    void *(*reserve)(size_t bytes);
    bool (*back)(struct location start, size_t bytes);
    void (*unreserve)(void *buffer, size_t bytes);
    /* Makes pages accessible at next to no cost in memory; they may all be one page. A device that
     * backs lazily needs none. */
    bool (*fill_gap)(const struct device *device, struct location start, size_t bytes);
    /* Allows or forbids writing to backed pages. Returns false if it fails. */
    bool (*protect)(struct location start, size_t bytes, bool is_writable);
    size_t page_bytes;
    bool backs_lazily; /* a backed page costs nothing until it is touched */

    /* These queue a copy on the stream. An error shows at the thread's next wait. Only a device
     * that can be timed needs copy_within. */
    void (*copy_in)(const struct device *device, struct location to, const void *from,
                    size_t bytes);
    void (*copy_out)(const struct device *device, void *to, struct location from, size_t bytes);
    void (*copy_within)(const struct device *device, struct location to, struct location from,
                        size_t bytes);
    /* A device whose buffers are addresses may set this in place of the three above. */
    void (*copy_by_pointers)(void *to, const void *from, size_t bytes, void *stream);

    void *(*create_stream)(void);
    /* Returns null, or the first error since the last wait. An error leaves the device unusable. */
    const char *(*wait)(void *stream);
    /* Optional. A new thread calls this before it uses the device. */
    void (*enter)(void);
    /* Frees an event that a library has handed back. */
    void (*release_event)(void *event);

    /* Optional. The function is told of a fault in a kernel, just before the process ends. `site`
     * is a source line or null, and `lines` are the details. */
    void (*on_fault)(void (*note)(const char *kind, const char *site, const char *lines));
    /* From here on, a shuffled order of threads depends only on its seed and on this number. */
    void (*restart_order)(uint64_t number);

    /* Delays the stream for far longer than it takes to queue a call. */
    void (*hold_up)(void *stream);
    void (*wait_for_all)(void);
    void (*begin_capture)(void *stream);
    /* Returns a graph. If there is none, it returns null and sets the error. */
    void *(*end_capture)(void *stream, const char **error);
    void (*replay)(void *graph, void *stream);
    void (*destroy_graph)(void *graph);

    /* Optional. Copies from and to pinned host memory are faster. */
    void (*pin)(void *memory, size_t bytes);
    void (*unpin)(void *memory);

    /* A device that can be timed has these. Starting a timing first empties the caches, and its
     * seconds can be read after the next wait. */
    void (*start_timing)(int index);
    /* Optional. If it is told all operands before each timing, the device may have a quicker way.
     */
    void (*evict)(struct location start, size_t bytes);
    void (*stop_timing)(int index);
    double (*seconds_of)(int index);
};

/* Returns null, or why the device cannot be opened. */
const char *open_device(const struct device_kind *kind, const char *choice, struct device *device);
