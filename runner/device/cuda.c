/* A CUDA GPU: its row of the table, its streams and its graphs. All work is done in the primary
 * context, which CUDA libraries share. */
#include "cuda_driver.h"

#include <stdlib.h>
#include <string.h>

enum { NAME_LENGTH = 128, MAX_GPUS = 64 };

/* This kernel keeps its stream busy for 2 ms. */
static const char spin_kernel[] = ".version 6.0\n"
                                  ".target sm_50\n"
                                  ".address_size 64\n"
                                  ".entry spin() {\n"
                                  "  .reg .b64 now, end;\n"
                                  "  .reg .pred early;\n"
                                  "  mov.u64 end, %globaltimer;\n"
                                  "  add.u64 end, end, 2000000;\n"
                                  "again:\n"
                                  "  mov.u64 now, %globaltimer;\n"
                                  "  setp.lt.u64 early, now, end;\n"
                                  "  @early bra again;\n"
                                  "  ret;\n"
                                  "}\n";

static void *context;

static void enter(void)
{
    note_cuda(cuda.set_context(context));
}

/* Calls run on a non-blocking stream, so a library that launches on the default stream by mistake
 * is caught. */
static void *create_stream(void)
{
    void *stream = NULL;
    note_cuda(cuda.stream_create(&stream, STREAM_NON_BLOCKING));
    return stream;
}

static void copy(void *to, const void *from, size_t bytes, void *stream)
{
    note_cuda(cuda.copy(to, from, bytes, stream));
}

static const char *wait_for_stream(void *stream)
{
    note_cuda(cuda.stream_wait(stream));
    return take_cuda_error();
}

static void wait_for_all(void)
{
    note_cuda(cuda.context_wait());
}

static void hold_up(void *stream)
{
    static void *kernel;
    if (!kernel) kernel = load_cuda_kernel(spin_kernel, "spin");
    note_cuda(cuda.launch(kernel, 1, 1, 1, 1, 1, 1, 0, stream, NULL, NULL));
}

/* The global mode is the strictest, and programs get it unless they ask for another. */
static void begin_capture(void *stream)
{
    note_cuda(cuda.begin_capture(stream, CAPTURE_MODE_GLOBAL));
}

static void *end_capture(void *stream, const char **error)
{
    void *graph = NULL, *executable = NULL;
    note_cuda(cuda.end_capture(stream, &graph));
    if (graph) note_cuda(cuda.graph_instantiate(&executable, graph, 0));
    if (graph) note_cuda(cuda.graph_destroy(graph));
    *error = take_cuda_error();
    return *error ? NULL : executable;
}

static void replay(void *graph, void *stream)
{
    note_cuda(cuda.graph_launch(graph, stream));
}

static void destroy_graph(void *graph)
{
    note_cuda(cuda.executable_destroy(graph));
}

/* Writes the GPU's name, and returns the driver's handle for it. */
static int name_gpu(int ordinal, char name[NAME_LENGTH])
{
    int gpu = 0;
    note_cuda(cuda.device_get(&gpu, ordinal));
    note_cuda(cuda.device_name(name, NAME_LENGTH, gpu));
    return gpu;
}

static uint64_t gpus_named(const char *name)
{
    int count = 0;
    note_cuda(cuda.device_count(&count));
    uint64_t like = 0;
    for (int i = 0; i < count && i < MAX_GPUS; i++) {
        char other[NAME_LENGTH] = "";
        name_gpu(i, other);
        if (!strcmp(other, name)) like |= BIT(i);
    }
    return like;
}

static const char *open_cuda(struct device *device)
{
    const char *error = load_cuda_driver();
    if (error) return error;

    char name[NAME_LENGTH] = "";
    int version = 0;
    const int gpu = name_gpu(0, name);
    note_cuda(cuda.retain_context(&context, gpu));
    enter();
    note_cuda(cuda.driver_version(&version));
    *device = (struct device){
        .kind = device->kind,
        .name = keep_text("%s (CUDA %d.%d driver)", name, version / 1000, version % 1000 / 10),
        .like_gpus = gpus_named(name),
        .stream = create_stream(),
        .create_stream = create_stream,
        .copy_by_pointers = copy,
        .wait = wait_for_stream,
        .enter = enter,
        .hold_up = hold_up,
        .wait_for_all = wait_for_all,
        .begin_capture = begin_capture,
        .end_capture = end_capture,
        .replay = replay,
        .destroy_graph = destroy_graph,
    };
    offer_cuda_memory(device, gpu);
    offer_cuda_timer(device, gpu);
    return take_cuda_error();
}

/* The choice is made through the environment, because the targets of libraries such as MAGMA tell
 * them to use device 0. */
static void choose_gpu(int ordinal)
{
    const char *variable = "CUDA_VISIBLE_DEVICES", *visible = getenv(variable);
    for (int i = 0; visible && i < ordinal && strchr(visible, ','); i++)
        visible = strchr(visible, ',') + 1;
    setenv(variable,
           visible ? keep_text("%.*s", (int)strcspn(visible, ","), visible)
                   : keep_text("%d", ordinal),
           1);
}

static const char *explain_misfit(const char *file)
{
    if (!depends_on_library(file, "libemulated_device.so")) return NULL;
    return keep_text(
        "%s was built for the emulated device, not for a GPU; name it in the target as "
        "'library: {emulated: FILE}', and run it with --device emulated",
        file);
}

/* clang-format off */
static const char program_definitions[] =
    "#include <cuda_runtime_api.h>\n"
    "\n"
    "static cudaStream_t stream;\n"
    "\n"
    "static void start_device(void)\n"
    "{\n"
    "    need(!cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking), \"create a stream\");\n"
    "}\n"
    "\n"
    "static char *on_device(size_t bytes, int is_at_end)\n"
    "{\n"
    "    void *memory;\n"
    "    (void)is_at_end;\n"
    "    need(!cudaMalloc(&memory, bytes), \"allocate\");\n"
    "    return memory;\n"
    "}\n"
    "\n"
    "static void copy(void *to, const void *from, size_t bytes)\n"
    "{\n"
    "    cudaError_t error = cudaStreamSynchronize(stream);\n"
    "    if (!error) error = cudaMemcpyAsync(to, from, bytes, cudaMemcpyDefault, stream);\n"
    "    if (!error) error = cudaStreamSynchronize(stream);\n"
    "    if (!error) return;\n"
    "    printf(\"WRONG: %s\\n\", cudaGetErrorName(error));\n"
    "    exit(1);\n"
    "}\n"
    "\n";
/* clang-format on */

const struct device_kind cuda_device = {
    .name = "cuda",
    .title = "CUDA",
    .open = open_cuda,
    .explain_misfit = explain_misfit,
    .is_gpu = true,
    .can_be_timed = true,
    /* Processes take turns on a GPU, so a second one would only add the cost of switching. */
    .default_jobs = JOB_PER_GPU,
    .abilities = BIT(ABILITY_GUARD_PAGES) | BIT(ABILITY_SPARSE_MEMORY) |
                 BIT(ABILITY_DELAYED_STREAM) | BIT(ABILITY_GRAPHS),
    .passing = PASS_POINTER,
    .choose_gpu = choose_gpu,
    .program = {.definitions = program_definitions,
                .compiler_flags = "-I/usr/local/cuda/include -L/usr/local/cuda/lib64 -lcudart",
                .memory_checker = "compute-sanitizer --error-exitcode 1"},
};
