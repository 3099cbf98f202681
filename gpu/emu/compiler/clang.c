/* Runs the Clang that belongs to the LLVM with which this program is linked. */
#include "compiler.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define HEADERS "include/blassay/cuda"

/* The file may be null. Clang has already said what is wrong if it fails. */
static void run(struct list command, const char *standard_output)
{
    pid_t child = 0;
    int status = 0;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    if (standard_output)
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, standard_output, O_WRONLY, 0);
    const int error = posix_spawn(&child, CLANG, &actions, NULL, (char **)command.items, environ);
    if (error) fatal(EXIT_USAGE, "cannot run %s: %s; install Clang", CLANG, strerror(error));
    if (waitpid(child, &status, 0) < 0) fatal(EXIT_USAGE, "lost %s: %s", CLANG, strerror(errno));
    if (WIFSIGNALED(status)) fatal(EXIT_USAGE, "%s died: %s", CLANG, strsignal(WTERMSIG(status)));
    if (WEXITSTATUS(status)) exit(EXIT_SOURCE);
    posix_spawn_file_actions_destroy(&actions);
    free(command.items);
}

/* Clang would try to remove a temporary file that it knew the name of. */
static const char *output_of(struct list command)
{
    const char *output = temporary_file();
    run(command, output);
    return output;
}

static struct list start_compiling(const struct options *options, const char *source,
                                   const char *output)
{
    const bool is_c = ends_with(source, ".c");
    struct list command = {0};
    append_each(&command, CLANG, "-c", "-o", output, "-Qunused-arguments", "-O1", "-fPIC",
                "-fno-strict-aliasing", "-DBLASSAY_EMULATED", "-isystem", installed_path(HEADERS),
                is_c ? NULL : "-std=gnu++17", NULL);
    for (size_t i = 0; i < options->for_clang.count; i++) {
        const char *option = options->for_clang.items[i];
        if (!starts_with(option, "-std=") || is_c != (strstr(option, "++") != NULL))
            append(&command, option);
        if (strcmp(option, "-MD") == 0 || strcmp(option, "-MMD") == 0)
            append_each(&command, "-MQ", options->output, NULL);
    }
    return command;
}

/* Clang must not use a CUDA Toolkit that it finds, but must write launches as it does for a new
 * one. It must also let pass what nvcc does. Without a Toolkit, it may refuse later cards than
 * sm_52. */
static struct list start_compiling_cuda(const struct options *options, const char *source)
{
    struct list command = start_compiling(options, source, "-");
    append_each(&command, "-x", "cuda", source, "-emit-llvm", "-nocudainc", "-nocudalib",
                "--cuda-path=/dev/null", "-ferror-limit=5", "-Wno-cuda-compat",
                "-Wno-error=c++11-narrowing", "--cuda-gpu-arch=sm_52", "-Xclang",
                "-target-sdk-version=11.0", "-D__CUDACC__", "-D__CUDACC_VER_MAJOR__=12",
                "-D__CUDACC_VER_MINOR__=0", "-U__CUDA_ARCH_LIST__",
                formatted("-D__CUDA_ARCH_LIST__=%d0", options->architecture), "-include",
                installed_path(HEADERS "/cuda_runtime.h"), NULL);
    return command;
}

/* With some file for the GPU's code, Clang writes the calls that register kernels and variables.
 * The other half gives the warnings. */
const char *compile_for_host(const struct options *options, const char *source)
{
    struct list command = start_compiling_cuda(options, source);
    append_each(&command, "--cuda-host-only", "-w", "-Xclang", "-fcuda-include-gpubinary",
                "-Xclang", "/dev/null", NULL);
    return output_of(command);
}

/* Clang's own optimisation would lose lines, and unroll loops at great cost in time. The rules of
 * aliasing are for alignment.c. */
const char *compile_for_device(const struct options *options, const char *source)
{
    struct list command = start_compiling_cuda(options, source);
    append_each(
        &command, "--cuda-device-only", "-O1", "-Xclang", "-disable-llvm-passes",
        "-fstrict-aliasing", "-Xclang", "-new-struct-path-tbaa", "-U__CUDA_ARCH__",
        formatted("-D__CUDA_ARCH__=%d0", options->architecture), "-fdebug-compilation-dir=.",
        options->has_debug_information ? "--cuda-noopt-device-debug" : "-gline-tables-only", NULL);
    return output_of(command);
}

const char *compile_other(const struct options *options, const char *source)
{
    struct list command =
        start_compiling(options, source, options->is_object ? options->output : "-");
    append(&command, source);
    return output_of(command);
}

void link_objects(const struct options *options, struct list objects)
{
    const char *libraries = installed_path("lib");
    struct list command = {0};
    append_each(&command, CLANG, "--driver-mode=g++", "-Qunused-arguments", "-o", options->output,
                NULL);
    append_list(&command, objects);
    append_list(&command, options->for_clang);
    append_each(&command, "-L", libraries, "-Xlinker", "-rpath", "-Xlinker", libraries,
                "-lemulated_device", NULL);
    if (options->is_library) append_each(&command, "-shared", "-Wl,--no-undefined", NULL);
    run(command, NULL);
}
