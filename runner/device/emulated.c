/* The emulated device, through the interface in gpu/emu/emu.h. */
#include "internal.h"

#include <string.h>
#include <unistd.h>

extern const struct device_kind cuda_device;

#define LIBRARY "lib/libemulated_device.so"
#define OUR_ROUTINES "libblassay_emulated.so.0"

static void (*emu_stream_wait)(void *stream);
static bool (*emu_back)(void *address, size_t bytes);

static bool back(struct location start, size_t bytes)
{
    return emu_back(pointer_to(start), bytes);
}

/* There is never an error to return, because a fault on this device ends the process. */
static const char *wait_for_stream(void *stream)
{
    emu_stream_wait(stream);
    return NULL;
}

/* An emulated stream is always delayed: it does nothing until it is waited for. */
static void hold_up(void *stream)
{
    (void)stream;
}

static const char *open_emulated(struct device *device)
{
    const struct import imports[] = {
        {"emu_alloc", &device->allocate},
        {"emu_free", &device->release},
        {"emu_reserve", &device->reserve},
        {"emu_back", &emu_back},
        {"emu_unreserve", &device->unreserve},
        {"emu_stream_create", &device->create_stream},
        {"emu_copy", &device->copy_by_pointers},
        {"emu_stream_wait", &emu_stream_wait},
        {"emu_device_wait", &device->wait_for_all},
        {"emu_capture_begin", &device->begin_capture},
        {"emu_capture_end", &device->end_capture},
        {"emu_graph_launch", &device->replay},
        {"emu_graph_destroy", &device->destroy_graph},
        {"emu_on_fault", &device->on_fault},
        {"emu_restart_order", &device->restart_order},
    };
    const char *error = import_functions(installed_path(LIBRARY), imports, COUNT_OF(imports));
    if (error) return error;
    device->name = "emulated device";
    device->page_bytes = getpagesize();
    device->backs_lazily = true;
    device->stream = device->create_stream();
    device->back = back;
    device->wait = wait_for_stream;
    device->hold_up = hold_up;
    return NULL;
}

static const char *explain_misfit(const char *file)
{
    if (!strcmp(file, OUR_ROUTINES) && access(installed_path("lib/" OUR_ROUTINES), F_OK))
        return "this copy of Blassay has no " OUR_ROUTINES
               ", which is built only if Clang and LLVM "
               "are there; install them (on Debian: clang and llvm-dev) and build Blassay again";
    if (!has_elf_section(file, ".nv_fatbin")) return NULL;
    return keep_text("%s was built for a GPU, and the emulated device cannot run it; build its "
                     "source with 'blassay-emulate -o libNAME_emulated.so FILE.cu', and name that "
                     "library under 'emulated' in the target, or with --lib",
                     file);
}

/* clang-format off */
static const char program_definitions[] =
    "void *emu_stream_create(void), *emu_reserve(size_t);\n"
    "void emu_stream_wait(void *), emu_copy(void *, const void *, size_t, void *);\n"
    "_Bool emu_back(void *, size_t);\n"
    "\n"
    "static void *stream;\n"
    "#define start_device() (stream = emu_stream_create())\n"
    "\n"
    "static char *on_device(size_t bytes, int is_at_end)\n"
    "{\n"
    "    const size_t page = getpagesize(), paged = (bytes + page - 1) / page * page;\n"
    "    char *all = emu_reserve(paged + 2 * page);\n"
    "    need(all && emu_back(all + page, paged), \"allocate\");\n"
    "    return all + page + (is_at_end ? paged - bytes : 0);\n"
    "}\n"
    "\n"
    "static void copy(void *to, const void *from, size_t bytes)\n"
    "{\n"
    "    emu_copy(to, from, bytes, stream);\n"
    "    emu_stream_wait(stream);\n"
    "}\n"
    "\n";
/* clang-format on */

const struct device_kind emulated_device = {
    .name = "emulated",
    .title = "emulated",
    .open = open_emulated,
    .stands_in_for = &cuda_device,
    .explain_misfit = explain_misfit,
    .is_slow = true,
    .has_thread_orders = true,
    .uses_host_memory = true,
    .default_jobs = JOB_PER_CORE,
    .abilities = BIT(ABILITY_GUARD_PAGES) | BIT(ABILITY_SPARSE_MEMORY) |
                 BIT(ABILITY_DELAYED_STREAM) | BIT(ABILITY_GRAPHS),
    .passing = PASS_POINTER,
    .program = {.definitions = program_definitions,
                .restart_order = "emu_restart_order",
                .installed_library = LIBRARY},
};
