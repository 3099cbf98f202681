/* `init`: writes a folder with a kernel and all that is needed to test it. */
#include "commands.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The user's name replaces this word in the files and their names. */
#define PLACEHOLDER "mylib"
EMBED(starter_kernel, STARTER_FOLDER "/kernel.cu");
EMBED(starter_target, STARTER_FOLDER "/mylib.yaml");
EMBED(starter_suite, STARTER_FOLDER "/suite.yaml");
EMBED(starter_project, STARTER_FOLDER "/CMakeLists.txt");

static const struct starter_file {
    const char *name, *text, *purpose;
} files[] = {
    {"kernel.cu", starter_kernel, "a tiled sgemm in CUDA"},
    {PLACEHOLDER ".yaml", starter_target, "the target, which says how to call it"},
    {"suite.yaml", starter_suite, "the suite, which says what to check"},
    {"CMakeLists.txt", starter_project, "its build and its tests, for CMake"},
};

enum { MAX_NAME_LENGTH = 40 };

static const char *name_of(const char *folder)
{
    char *path = keep_copy(folder);
    for (size_t length = strlen(path); length && path[length - 1] == '/'; length--)
        path[length - 1] = '\0';
    char *name = basename(path);
    bool is_good = isalpha((unsigned char)*name) && strlen(name) <= MAX_NAME_LENGTH;
    for (const char *letter = name; *letter; letter++)
        is_good &= isalnum((unsigned char)*letter) || *letter == '_';
    scrub_text(name);
    if (!is_good)
        fatal("'%.80s' cannot begin the name of a C function; choose a name such as my_gemm, of at "
              "most %d letters, digits and '_', with a letter first",
              name, MAX_NAME_LENGTH);
    if (same_word(name, "suite"))
        fatal("the target would be %s.yaml, like the suite; choose another name", name);
    return name;
}

static const char *with_name(const char *text, const char *name)
{
    const char *done = "";
    for (const char *next; (next = strstr(text, PLACEHOLDER)); text = next + strlen(PLACEHOLDER))
        done = keep_text("%s%.*s%s", done, (int)(next - text), text, name);
    return keep_text("%s%s", done, text);
}

static void write_file(const char *path, const char *text)
{
    FILE *file = fopen(path, "wx");
    if (!file || fputs(text, file) < 0 || fclose(file))
        fatal("cannot write %s: %s", path, strerror(errno));
}

static const char *quoted(const char *word)
{
    struct text text = {0};
    text_add_quoted(&text, word);
    return keep_copy(text.chars);
}

static bool is_on_path(void)
{
    return !strchr(asked.program, '/');
}

/* One of our programs, as it can be typed in the new folder. */
static const char *program(const char *name)
{
    return quoted(is_on_path() ? name : installed_path(path_in("bin", name)));
}

static bool is_installed(const char *file)
{
    return !access(installed_path(file), F_OK);
}

static void print_next_steps(const char *folder, const char *name)
{
    const char *run =
        keep_text("%s suite.yaml --target %s.yaml", program(basename(asked.program)), name);
    printf("\nGo there:\n  cd %s%s\n", *folder == '-' ? "./" : "", quoted(folder));
    if (is_installed("bin/blassay-emulate"))
        printf("Test it on the emulated device, which needs no GPU and finds races:\n"
               "  %s -o lib%s_emulated.so kernel.cu\n  %s --device emulated\n",
               program("blassay-emulate"), name, run);
    else
        puts("This copy of Blassay was built without Clang and LLVM, and so cannot build kernels "
             "for the emulated device.");
    printf("Test it on a GPU:\n"
           "  nvcc -shared -Xcompiler -fPIC -arch=native -o lib%s_cuda.so kernel.cu\n"
           "  %s --device cuda\n",
           name, run);
    /* A build folder has no CMake package. */
    if (!is_installed("lib/cmake/Blassay/BlassayConfig.cmake")) return;
    printf("Or let CMake build and test what this machine can:\n"
           "  cmake -B build%s && cmake --build build && ctest --test-dir build\n",
           is_on_path()
               ? ""
               : keep_text(" -DBlassay_DIR=%s", quoted(installed_path("lib/cmake/Blassay"))));
}

static int init(struct words operands)
{
    if (operands.count != 1) fatal("init takes the name of one new folder, such as my_gemm");
    const char *folder = operands.all[0], *name = name_of(folder);
    if (mkdir(folder, ACCESSPERMS)) {
        if (errno == EEXIST) fatal("%s exists already; init writes only a new folder", folder);
        fatal("cannot make the folder %s: %s", folder, strerror(errno));
    }
    for (size_t i = 0; i < COUNT_OF(files); i++)
        write_file(path_in(folder, with_name(files[i].name, name)), with_name(files[i].text, name));
    printf("Wrote %s:\n", folder);
    for (size_t i = 0; i < COUNT_OF(files); i++)
        printf("  %-16s %s\n", with_name(files[i].name, name), files[i].purpose);
    print_next_steps(folder, name);
    return EXIT_ALL_WELL;
}

const struct command init_command = {
    "init", "NAME", "write a folder with a CUDA kernel and its tests", {NULL}, init};
