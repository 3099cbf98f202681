/* An OpenCL 1.2 device of any vendor, through the ICD loader. The functions and numbers are those
 * of CL/cl.h. They are declared here, so that building needs no OpenCL headers. */
#include "internal.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    PLATFORM_NAME = 0x0902,
    DEVICE_TYPE = 0x1000,
    DEVICE_GLOBAL_MEM_SIZE = 0x101F,
    DEVICE_NAME = 0x102B,
    DRIVER_VERSION = 0x102D,
    DEVICE_EXTENSIONS = 0x1030,
    DEVICE_DOUBLE_FP_CONFIG = 0x1032,
    PROFILING_COMMAND_END = 0x1283,
};
enum { TYPE_CPU = 2, TYPE_GPU = 4, QUEUE_PROFILING_ENABLE = 2, MEM_READ_WRITE = 1, COMPLETE = 0 };
#define TYPE_ALL UINT64_C(0xFFFFFFFF)

enum { MAX_PLATFORMS = 16, MAX_DEVICES_OF_PLATFORM = 64, HOLD_UP_MICROSECONDS = 20000 };
/* Drivers do not agree on which cache they report, so the sweep is as large as the largest. */
enum { SWEEP_BYTES = 256 << 20, SWEEP_ACCESS = 16 };

typedef int get_info(void *object, unsigned what, size_t room, void *value, size_t *bytes);
/* How every command ends: the events that it waits for, and where to store its own. */
#define EVENTS unsigned wait_count, void *const *wait_for, void **event

static struct {
    int (*get_platforms)(unsigned room, void **platforms, unsigned *count);
    int (*get_devices)(void *platform, uint64_t type, unsigned room, void **devices,
                       unsigned *count);
    get_info *platform_info, *device_info, *profiling_info;
    void *(*create_context)(const intptr_t *properties, unsigned count, void *const *devices,
                            void *notify, void *user_data, int *error);
    void *(*create_queue)(void *context, void *device, uint64_t properties, int *error);
    int (*finish)(void *queue);
    void *(*create_buffer)(void *context, uint64_t flags, size_t bytes, void *host, int *error);
    int (*release_buffer)(void *buffer);
    int (*write)(void *queue, void *buffer, unsigned blocks, size_t offset, size_t bytes,
                 const void *from, EVENTS);
    int (*read)(void *queue, void *buffer, unsigned blocks, size_t offset, size_t bytes, void *to,
                EVENTS);
    int (*copy)(void *queue, void *from, void *to, size_t from_offset, size_t to_offset,
                size_t bytes, EVENTS);
    int (*fill)(void *queue, void *buffer, const void *pattern, size_t pattern_bytes, size_t offset,
                size_t bytes, EVENTS);
    int (*mark)(void *queue, EVENTS);
    void *(*create_user_event)(void *context, int *error);
    int (*set_user_event)(void *event, int status);
    int (*release_event)(void *event);
    void *(*create_program)(void *context, unsigned count, const char **texts,
                            const size_t *lengths, int *error);
    int (*build_program)(void *program, unsigned count, void *const *devices, const char *options,
                         void *notify, void *user_data);
    void *(*create_kernel)(void *program, const char *name, int *error);
    int (*set_argument)(void *kernel, unsigned index, size_t bytes, const void *value);
    int (*launch)(void *queue, void *kernel, unsigned dimensions, const size_t *offset,
                  const size_t *global_size, const size_t *local_size, EVENTS);
} cl;

static const struct import imports[] = {
    {"clGetPlatformIDs", &cl.get_platforms},
    {"clGetDeviceIDs", &cl.get_devices},
    {"clGetPlatformInfo", &cl.platform_info},
    {"clGetDeviceInfo", &cl.device_info},
    {"clGetEventProfilingInfo", &cl.profiling_info},
    {"clCreateContext", &cl.create_context},
    {"clCreateCommandQueue", &cl.create_queue},
    {"clFinish", &cl.finish},
    {"clCreateBuffer", &cl.create_buffer},
    {"clReleaseMemObject", &cl.release_buffer},
    {"clEnqueueWriteBuffer", &cl.write},
    {"clEnqueueReadBuffer", &cl.read},
    {"clEnqueueCopyBuffer", &cl.copy},
    {"clEnqueueFillBuffer", &cl.fill},
    {"clEnqueueMarkerWithWaitList", &cl.mark},
    {"clCreateUserEvent", &cl.create_user_event},
    {"clSetUserEventStatus", &cl.set_user_event},
    {"clReleaseEvent", &cl.release_event},
    {"clCreateProgramWithSource", &cl.create_program},
    {"clBuildProgram", &cl.build_program},
    {"clCreateKernel", &cl.create_kernel},
    {"clSetKernelArg", &cl.set_argument},
    {"clEnqueueNDRangeKernel", &cl.launch},
};

static void *context, *chosen_device;
static _Thread_local int first_error;

static void note(int error)
{
    if (!first_error) first_error = error;
}

/* The names are those of the errors that a library's kernels can cause. */
static const char *take_error(void)
{
    static _Thread_local char text[32];
    const int error = first_error;
    first_error = 0;
    switch (error) {
    case 0: return NULL;
    case -4: return "CL_MEM_OBJECT_ALLOCATION_FAILURE";
    case -5: return "CL_OUT_OF_RESOURCES";
    case -6: return "CL_OUT_OF_HOST_MEMORY";
    case -36: return "CL_INVALID_COMMAND_QUEUE";
    default: snprintf(text, sizeof text, "OpenCL error %d", error); return text;
    }
}

static void *allocate(size_t bytes)
{
    return cl.create_buffer(context, MEM_READ_WRITE, bytes, NULL, NULL);
}

static void release(void *buffer)
{
    note(cl.release_buffer(buffer));
}

/* OpenCL refuses a copy of no bytes. */
static void copy_in(const struct device *device, struct location to, const void *from, size_t bytes)
{
    if (bytes)
        note(cl.write(device->stream, to.buffer, false, to.offset, bytes, from, 0, NULL, NULL));
}

static void copy_out(const struct device *device, void *to, struct location from, size_t bytes)
{
    if (bytes)
        note(cl.read(device->stream, from.buffer, false, from.offset, bytes, to, 0, NULL, NULL));
}

static void copy_within(const struct device *device, struct location to, struct location from,
                        size_t bytes)
{
    if (bytes)
        note(cl.copy(device->stream, from.buffer, to.buffer, from.offset, to.offset, bytes, 0, NULL,
                     NULL));
}

static void *create_queue(void)
{
    int error = 0;
    void *queue = cl.create_queue(context, chosen_device, QUEUE_PROFILING_ENABLE, &error);
    note(error);
    return queue;
}

static const char *wait_for_queue(void *queue)
{
    note(cl.finish(queue));
    return take_error();
}

static void release_event(void *event)
{
    note(cl.release_event(event));
}

static void *complete_later(void *event)
{
    usleep(HOLD_UP_MICROSECONDS);
    cl.set_user_event(event, COMPLETE);
    cl.release_event(event);
    return NULL;
}

/* Another thread ends the delay, because a library may wait for its queue during the call. */
static void hold_up(void *queue)
{
    int error = 0;
    void *event = cl.create_user_event(context, &error);
    note(error);
    if (!event) return;
    note(cl.mark(queue, 1, &event, NULL));
    pthread_t thread;
    if (pthread_create(&thread, NULL, complete_later, event)) fatal("cannot start a thread");
    pthread_detach(thread);
}

/* This kernel empties the caches by reading, which leaves no dirty lines for the timed call to
 * write back. The memory holds no zero, so it never writes. */
static const char sweep_kernel[] = "kernel void sweep(global uint4 *memory) {\n"
                                   "  if (any(memory[get_global_id(0)] == 0)) memory[0] = 1;\n"
                                   "}\n";

static struct {
    void *queue, *kernel, *marks[MAX_TIMINGS][2];
} timer;

static void prepare_timer(void)
{
    int error = 0;
    void *memory = allocate(SWEEP_BYTES);
    if (!memory) fatal("no room on the OpenCL device to empty its caches");
    note(cl.fill(timer.queue, memory, &(int){1}, sizeof(int), 0, SWEEP_BYTES, 0, NULL, NULL));
    void *program = cl.create_program(context, 1, (const char *[]){sweep_kernel}, NULL, &error);
    note(error);
    note(cl.build_program(program, 1, &chosen_device, "", NULL, NULL));
    timer.kernel = cl.create_kernel(program, "sweep", &error);
    note(error);
    note(cl.set_argument(timer.kernel, 0, sizeof memory, &memory));
}

static void set_mark(void **mark)
{
    if (*mark) release_event(*mark);
    *mark = NULL;
    note(cl.mark(timer.queue, 0, NULL, mark));
}

static void start_timing(int index)
{
    if (!timer.kernel) prepare_timer();
    note(cl.launch(timer.queue, timer.kernel, 1, NULL, &(size_t){SWEEP_BYTES / SWEEP_ACCESS}, NULL,
                   0, NULL, NULL));
    set_mark(&timer.marks[index][0]);
}

/* A routine may be several kernels, and its own event covers only the last. */
static void stop_timing(int index)
{
    set_mark(&timer.marks[index][1]);
}

static double seconds_of(int index)
{
    uint64_t nanoseconds[2] = {0};
    for (int i = 0; i < 2; i++)
        note(cl.profiling_info(timer.marks[index][i], PROFILING_COMMAND_END, sizeof *nanoseconds,
                               &nanoseconds[i], NULL));
    if (first_error || nanoseconds[1] < nanoseconds[0])
        fatal("the OpenCL driver gives no times for the markers in a queue");
    return (double)(nanoseconds[1] - nanoseconds[0]) * 1e-9;
}

static const char *text_of(get_info *get, void *object, unsigned what)
{
    size_t bytes = 0;
    note(get(object, what, 0, NULL, &bytes));
    char *text = keep(bytes + 1);
    note(get(object, what, bytes, text, NULL));
    return text;
}

/* Returns 0 for what the device does not know. */
static uint64_t number_of_device(void *device, unsigned what)
{
    uint64_t number = 0;
    return cl.device_info(device, what, sizeof number, &number, NULL) ? 0 : number;
}

struct candidate {
    void *device;
    const char *name, *type;
};

/* Returns how many devices all platforms have. One without any answers with an error. */
static size_t list_candidates(struct candidate **all)
{
    void *platforms[MAX_PLATFORMS], *devices[MAX_DEVICES_OF_PLATFORM];
    unsigned platform_count = 0, device_count = 0;
    size_t count = 0;
    if (cl.get_platforms(MAX_PLATFORMS, platforms, &platform_count)) return 0;
    for (unsigned i = 0; i < platform_count && i < MAX_PLATFORMS; i++) {
        if (cl.get_devices(platforms[i], TYPE_ALL, COUNT_OF(devices), devices, &device_count))
            continue;
        for (unsigned j = 0; j < device_count && j < COUNT_OF(devices); j++) {
            const uint64_t type = number_of_device(devices[j], DEVICE_TYPE);
            const char *name =
                keep_text("%s (%s, driver %s)", text_of(cl.device_info, devices[j], DEVICE_NAME),
                          text_of(cl.platform_info, platforms[i], PLATFORM_NAME),
                          text_of(cl.device_info, devices[j], DRIVER_VERSION));
            APPEND(*all, count,
                   (struct candidate){devices[j], name,
                                      type & TYPE_CPU   ? "cpu"
                                      : type & TYPE_GPU ? "gpu"
                                                        : "accelerator"});
        }
    }
    return count;
}

/* A choice is a position in the list, a type, or else a part of a name. Returns the first device
 * that fits, or null. */
static const struct candidate *find_candidate(const struct candidate *all, size_t count,
                                              const char *choice)
{
    const bool is_position = !choice[strspn(choice, "0123456789")];
    const bool is_type =
        find_word((const char *const[]){"gpu", "cpu", "accelerator", NULL}, choice) >= 0;
    for (size_t i = 0; i < count; i++) {
        if (is_position ? strtoull(choice, NULL, 10) == i
            : is_type   ? same_word(choice, all[i].type)
                        : strcasestr(all[i].name, choice) != NULL)
            return &all[i];
    }
    return NULL;
}

static const char *open_opencl(struct device *device)
{
    const char *error = import_functions("libOpenCL.so.1", imports, COUNT_OF(imports));
    if (error) return keep_text("%s; install an OpenCL ICD loader", error);
    struct candidate *all = NULL;
    const size_t count = list_candidates(&all);
    if (!count)
        return "no OpenCL platform has a device; install your GPU's OpenCL driver, or PoCL to run "
               "on the CPU";
    const struct candidate *chosen = device->choice ? find_candidate(all, count, device->choice)
                                                    : (find_candidate(all, count, "gpu") ?: all);
    if (!chosen) {
        error = keep_text("none fits '%s'. There are:", device->choice);
        for (size_t i = 0; i < count; i++)
            error =
                keep_text("%s\n  --device opencl:%zu  %s  %s", error, i, all[i].type, all[i].name);
        return error;
    }
    int status = 0;
    chosen_device = chosen->device;
    context = cl.create_context(NULL, 1, &chosen_device, NULL, NULL, &status);
    note(status);
    if (first_error) return keep_text("%s: %s", chosen->name, take_error());
    *device = (struct device){
        .kind = device->kind,
        .name = chosen->name,
        .is_gpu = same_word(chosen->type, "gpu"),
        .lacks_double = !number_of_device(chosen_device, DEVICE_DOUBLE_FP_CONFIG),
        .lacks_half =
            !strstr(text_of(cl.device_info, chosen_device, DEVICE_EXTENSIONS), "cl_khr_fp16"),
        /* OpenCL does not say how much is free, and a case's operands lie there twice. */
        .free_bytes = number_of_device(chosen_device, DEVICE_GLOBAL_MEM_SIZE) / 3,
        .stream = timer.queue = create_queue(),
        .allocate = allocate,
        .release = release,
        .copy_in = copy_in,
        .copy_out = copy_out,
        .copy_within = copy_within,
        .create_stream = create_queue,
        .wait = wait_for_queue,
        .release_event = release_event,
        .hold_up = hold_up,
        .start_timing = start_timing,
        .stop_timing = stop_timing,
        .seconds_of = seconds_of,
    };
    return take_error();
}

/* clang-format off */
static const char program_definitions[] =
    "#define CL_TARGET_OPENCL_VERSION 120\n"
    "#include <CL/cl.h>\n"
    "\n"
    "static cl_context context;\n"
    "static cl_command_queue stream;\n"
    "\n"
    "/* Takes the device on which the fault was found, or else the first. */\n"
    "static void start_device(void)\n"
    "{\n"
    "    cl_platform_id platforms[16];\n"
    "    cl_device_id devices[64], chosen = NULL;\n"
    "    cl_uint platform_count = 0, count;\n"
    "    clGetPlatformIDs(16, platforms, &platform_count);\n"
    "    for (cl_uint i = 0; i < platform_count && i < 16; i++) {\n"
    "        if (clGetDeviceIDs(platforms[i], CL_DEVICE_TYPE_ALL, 64, devices, &count)) continue;\n"
    "        for (cl_uint j = 0; j < count && j < 64; j++) {\n"
    "            char name[256] = \"\";\n"
    "            clGetDeviceInfo(devices[j], CL_DEVICE_NAME, sizeof name - 2, name, NULL);\n"
    "            strcat(name, \" (\");\n"
    "            if (!chosen || !strncmp(name, DEVICE_NAME, strlen(name))) chosen = devices[j];\n"
    "        }\n"
    "    }\n"
    "    need(chosen != NULL, \"find an OpenCL device\");\n"
    "    context = clCreateContext(NULL, 1, &chosen, NULL, NULL, NULL);\n"
    "    stream = clCreateCommandQueue(context, chosen, 0, NULL);\n"
    "    need(stream != NULL, \"create a queue\");\n"
    "}\n"
    "\n"
    "/* A pointer to the device's memory is made up: a buffer's number, and an offset below it. */\n"
    "static cl_mem buffers[256];\n"
    "#define buffer_of(pointer) buffers[(uint64_t)(pointer) >> 56]\n"
    "#define offset_of(pointer) ((uint64_t)(pointer) << 8 >> 8)\n"
    "\n"
    "static char *on_device(size_t bytes, int is_at_end)\n"
    "{\n"
    "    static uint64_t count;\n"
    "    (void)is_at_end;\n"
    "    buffers[++count] = clCreateBuffer(context, CL_MEM_READ_WRITE, bytes + !bytes, NULL, NULL);\n"
    "    need(buffers[count] != NULL, \"allocate\");\n"
    "    return (char *)(count << 56);\n"
    "}\n"
    "\n"
    "static void copy(void *to, const void *from, size_t bytes)\n"
    "{\n"
    "    cl_int error = clFinish(stream);\n"
    "    if (error || !bytes) {\n"
    "    } else if (buffer_of(to)) {\n"
    "        error = clEnqueueWriteBuffer(stream, buffer_of(to), 1, offset_of(to), bytes, from, 0, 0, 0);\n"
    "    } else if (buffer_of(from)) {\n"
    "        error = clEnqueueReadBuffer(stream, buffer_of(from), 1, offset_of(from), bytes, to, 0, 0, 0);\n"
    "    } else {\n"
    "        memcpy(to, from, bytes);\n"
    "    }\n"
    "    if (!error) return;\n"
    "    printf(\"WRONG: OpenCL error %d\\n\", error);\n"
    "    exit(1);\n"
    "}\n"
    "\n";
/* clang-format on */

const struct device_kind opencl_device = {
    .name = "opencl",
    .title = "OpenCL",
    .open = open_opencl,
    .takes_choice = true,
    .can_be_timed = true,
    /* That holds for a CPU, and for a GPU that is part of one. */
    .uses_host_memory = true,
    .has_events = true,
    .loads_kernels_as_libraries = true,
    /* A driver for a CPU uses all cores by itself. */
    .default_jobs = JOB_PER_GPU,
    .abilities = BIT(ABILITY_DELAYED_STREAM),
    .passing = PASS_BUFFER_AND_OFFSET,
    .program = {.definitions = program_definitions, .compiler_flags = "-lOpenCL"},
};
