/* The command line. */
#include "compiler.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { DEFAULT_ARCHITECTURE = 80 };

static const char usage[] =
    "Usage: blassay-emulate [OPTION]... -o OUTPUT FILE...\n"
    "Builds CUDA source for Blassay's emulated device, which needs no GPU and no CUDA Toolkit.\n"
    "The files may be .cu, C or C++ sources, objects and libraries.\n"
    "\n"
    "  -o OUTPUT           a shared library if the name ends in .so, and otherwise a program\n"
    "  -shared             a shared library, whatever its name\n"
    "  -c                  an object, from one source\n"
    "  -arch=sm_NN         the card for __CUDA_ARCH__ (default: sm_80)\n"
    "  --ignore=races      do not report races on shared memory\n"
    "  --ignore=unwritten  do not report reads of shared memory that no thread has written\n"
    "  --ignore=barriers   do not report divergent barriers\n"
    "  --no-checks         none of these, and no check of addresses, which is faster\n"
    "  --help, --version\n"
    "\n"
    "Other options, such as -I, -D, -std=c++20, -g and -l, go to Clang.\n";

static const char *const with_value[] = {
    "-o", "-arch",    "-Xcompiler", "-Xptxas", "-gencode", "-I",  "-D",      "-U",       "-L",
    "-l", "-include", "-isystem",   "-iquote", "-MF",      "-MT", "-Xclang", "-Xlinker", NULL};
/* These options of nvcc ask for what is so already, or for speed. */
static const char *const needless[] = {"-lcudart",
                                       "-lineinfo",
                                       "--use_fast_math",
                                       "-use_fast_math",
                                       "--extended-lambda",
                                       "--expt-extended-lambda",
                                       "--expt-relaxed-constexpr",
                                       NULL};

static bool is_among(const char *const *names, const char *option)
{
    while (*names && strcmp(*names, option) != 0)
        names++;
    return *names;
}

/* It reads sm_90a, compute_80 and arch=compute_80,code=sm_80 too. */
static int parse_architecture(const char *name)
{
    if (strcmp(name, "native") == 0) return DEFAULT_ARCHITECTURE;
    const char *digits = strchr(name, '_');
    const long number = digits ? strtol(digits + 1, NULL, 10) : 0;
    if (number < 50 || number > 999)
        fatal(EXIT_USAGE, "-arch must be a card such as sm_80, not '%s'", name);
    return (int)number;
}

static uint64_t parse_check(const char *name)
{
    if (strcmp(name, "races") == 0) return EMU_CHECK_RACES;
    if (strcmp(name, "unwritten") == 0) return EMU_CHECK_UNWRITTEN;
    if (strcmp(name, "barriers") == 0) return EMU_CHECK_BARRIERS;
    fatal(EXIT_USAGE, "--ignore takes races, unwritten or barriers, not '%s'", name);
}

static void apply(struct options *options, const char *option, const char *value)
{
    const char *after_equals = strchr(option, '=') ? strchr(option, '=') + 1 : "";
    if (strcmp(option, "--help") == 0 || strcmp(option, "-h") == 0) {
        fputs(usage, stdout);
        exit(0);
    } else if (strcmp(option, "--version") == 0) {
        printf("blassay-emulate %s, with %s\n", BLASSAY_VERSION, CLANG);
        exit(0);
    } else if (strcmp(option, "-o") == 0) {
        options->output = value;
    } else if (strcmp(option, "-c") == 0) {
        options->is_object = true;
    } else if (strcmp(option, "-shared") == 0 || strcmp(option, "--shared") == 0) {
        options->is_library = true;
    } else if (strcmp(option, "-arch") == 0 || starts_with(option, "-arch=") ||
               starts_with(option, "-gencode")) {
        options->architecture = parse_architecture(value ? value : after_equals);
    } else if (starts_with(option, "--ignore")) {
        options->checks &= ~parse_check(after_equals);
    } else if (strcmp(option, "--no-checks") == 0) {
        options->checks = 0;
    } else if (strcmp(option, "-Xcompiler") == 0) {
        char *rest = formatted("%s", value);
        for (const char *one; (one = strsep(&rest, ", "));)
            append(&options->for_clang, one);
    } else if (strcmp(option, "-g") == 0 || strcmp(option, "-G") == 0) {
        options->has_debug_information = true;
        append(&options->for_clang, "-g");
    } else if (!is_among(needless, option) && !starts_with(option, "-Xptxas")) {
        append_each(&options->for_clang, option, value, NULL);
    }
}

static void check_files(const struct options *options)
{
    if (!options->inputs.count) fatal(EXIT_USAGE, "name a file to build; --help says how");
    if (!options->output) fatal(EXIT_USAGE, "name the output with -o");
    if (options->is_object && (options->inputs.count > 1 || !is_source(options->inputs.items[0])))
        fatal(EXIT_USAGE, "-c takes one source");
    if (is_source(options->output))
        fatal(EXIT_USAGE, "the output %s has the name of a source", options->output);
    struct stat output, input;
    const bool has_output = stat(options->output, &output) == 0;
    for (size_t i = 0; i < options->inputs.count; i++) {
        const char *name = options->inputs.items[i];
        if (stat(name, &input)) fatal(EXIT_USAGE, "cannot read %s: %s", name, strerror(errno));
        if (has_output && input.st_dev == output.st_dev && input.st_ino == output.st_ino)
            fatal(EXIT_USAGE, "the output would replace the input %s", name);
        if (ends_with(name, ".cuh") || ends_with(name, ".h"))
            fatal(EXIT_USAGE, "%s is a header; name the .cu files that include it", name);
    }
}

bool is_source(const char *name)
{
    static const char *const endings[] = {".cu", ".c", ".cc", ".cpp", ".cxx"};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        if (ends_with(name, endings[i])) return true;
    }
    return false;
}

struct options parse_options(char **arguments)
{
    struct options options = {.architecture = DEFAULT_ARCHITECTURE, .checks = EMU_ALL_CHECKS};
    for (const char *word; (word = *arguments++);) {
        if (word[0] != '-')
            append(&options.inputs, word);
        else if (!is_among(with_value, word))
            apply(&options, word, NULL);
        else if (*arguments)
            apply(&options, word, *arguments++);
        else
            fatal(EXIT_USAGE, "%s needs a value", word);
    }
    check_files(&options);
    options.is_library |= ends_with(options.output, ".so");
    return options;
}
