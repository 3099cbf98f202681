/* A program for `record`. It loads the libraries that its arguments name, as Python would, and
 * makes the calls of one scene on them: recorded_program SCENE LIBRARY... */
#include <complex.h>
#include <dlfcn.h>
#include <fenv.h>
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <ucontext.h>
#include <unistd.h>

enum { ROW_MAJOR = 101, COLUMN_MAJOR = 102, NO_TRANS = 111, TRANS = 112, LENGTH = 1024 };
enum { THREADS = 4, REPEATS = 5000 };

#define INT(value) (&(int){value})
#define REAL(value) (&(double){value})
#define CALL(result, name, ...) ((result(*)())find(name))(__VA_ARGS__)

static void *library;
static char **paths;
static _Alignas(64) double a[LENGTH], b[LENGTH], c[LENGTH];

static void *find(const char *name)
{
    void *function = dlsym(library, name);
    if (!function) exit(EXIT_FAILURE);
    return function;
}

static void load(const char *path)
{
    library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!library) exit(EXIT_FAILURE);
}

static double dot(int n)
{
    return CALL(double, "ddot_", &n, a, INT(1), b, INT(1));
}

static void gemm(int m, int lda)
{
    CALL(void, "dgemm_", "n", "T", &m, INT(4), INT(5), REAL(1.5), a, &lda, b + 1, INT(6), REAL(0),
         c, INT(8), 1L, 1L);
}

static void interfaces(void)
{
    for (int i = 0; i < 3; i++)
        gemm(3, 7);
    CALL(void, "cblas_dgemm", ROW_MAJOR, TRANS, NO_TRANS, 2, 2, 9, -2.0, a, 3, a, 3, 0.25, c + 2,
         4);
    float x[2] __attribute__((aligned(64))) = {1, 2};
    ((void (*)(int, float, float *, int))find("cblas_sscal"))(2, 0.1F, x, 1);
    CALL(void, "cblas_zaxpy", 6, (double[]){1, -3}, a, -2, c, 1);
    const double complex product = CALL(double complex, "zdotc_", INT(5), a, INT(1), b, INT(2));
    printf("%a %a %a %a %a %d\n", c[0], x[1], creal(product), cimag(product), dot(9),
           CALL(int, "idamax_", INT(11), a, INT(3)));
    /* The recorder must add no function that a program could find. */
    printf("%d %d\n", !dlsym(RTLD_DEFAULT, "dgemm_"), !dlsym(library, "scipy_dgemm_"));
}

static void lapack(void)
{
    enum { ORDER = 30 };
    int pivots[ORDER] __attribute__((aligned(64))), info;
    CALL(void, "dgesv_", INT(ORDER), INT(2), a, INT(ORDER), pivots, b, INT(ORDER), &info);
    CALL(void, "dsyev_", "V", "U", INT(ORDER), a, INT(ORDER), b, c, INT(LENGTH), &info, 1L, 1L);
    printf("%a %d\n", b[0], info);
}

static void groups(void)
{
    const double *inputs[] = {a, b, a};
    double *outputs[] = {c, c + 64, c + 128};
    const int options[] = {NO_TRANS, NO_TRANS}, sizes[] = {2, 3}, items[] = {2, 1};
    const double scalars[] = {2, 3};
    for (int count = 1; count <= 2; count++)
        CALL(void, "cblas_dgemm_batch", COLUMN_MAJOR, options, options, sizes, sizes, sizes,
             scalars, inputs, sizes, inputs, sizes, scalars, outputs, sizes, count, items);
}

static void hidden_result(void)
{
    double result[2];
    CALL(void, "zdotc_", result, INT(5), a, INT(1), b, INT(2));
    printf("%a\n", result[0]);
}

static void *repeat(void *nothing)
{
    for (int i = 0; i < REPEATS; i++)
        dot(1 + i % 2);
    return nothing;
}

/* The child is killed, and so writes nothing at its end. */
static void crowd(void)
{
    dot(3);
    const pid_t child = fork();
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        pthread_create(&threads[i], NULL, repeat, NULL);
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    if (!child) raise(SIGKILL);
    wait(NULL);
}

static void each_library(void)
{
    for (int round = 0; round < 200; round++) {
        void *first = library;
        load(paths[1]);
        const double second_result = dot(2);
        dlclose(library);
        library = first;
        if (!round) printf("%a %a\n", dot(4), second_result);
    }
}

static void unlogged(void)
{
    CALL(void, "cblas_zdotc_sub", 3, a, 1, b, 1, c);
    CALL(void, "cblas_daxpyi_64", 0L, 1.0, a, b, c);
    dot(2);
}

static void scalars(void)
{
    for (int i = 0; i < 100; i++)
        CALL(void, "daxpy_", INT(8), REAL(2 + i), a, INT(1), c, INT(1));
    CALL(void, "daxpy_", INT(8), REAL(1), a, INT(1), c, INT(1));
    feclearexcept(FE_ALL_EXCEPT);
    CALL(void, "daxpy_", INT(0), REAL(__builtin_nans("")), a, INT(1), c, INT(1));
    printf("%d\n", fetestexcept(FE_ALL_EXCEPT));
}

static void many_shapes(void)
{
    for (int lda = 3; lda < 40003; lda++)
        CALL(void, "dgemm_", "N", "N", INT(0), INT(1), INT(1), REAL(1), a + 1, &lda, b + 1, INT(1),
             REAL(0), c + 1, INT(1), 1L, 1L);
    for (int i = 0; i < 7; i++)
        dot(1);
}

static jmp_buf escape;

void xerbla_(void);
void xerbla_(void)
{
    longjmp(escape, 1);
}

static __attribute__((noinline)) void deeper(void)
{
    volatile char room[4096] = {0};
    gemm(3 + room[0], 7);
    room[1] = 0;
}

static void jump(void)
{
    if (!setjmp(escape)) gemm(3, 2);
    deeper();
}

static void dot_in_coroutine(void)
{
    printf("%a\n", dot(5));
}

/* Its stack ends at a page that faults. */
static void coroutine(void)
{
    const size_t page = getpagesize(), bytes = 64 * page;
    char *stack = mmap(NULL, bytes + page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    mprotect(stack, bytes, PROT_READ | PROT_WRITE);
    ucontext_t outer, inner;
    getcontext(&inner);
    inner.uc_stack = (stack_t){.ss_sp = stack, .ss_size = bytes};
    inner.uc_link = &outer;
    makecontext(&inner, dot_in_coroutine, 0);
    swapcontext(&outer, &inner);
}

static void nothing(void) {}

int main(int count, char **arguments)
{
    static const struct {
        const char *name;
        void (*play)(void);
    } scenes[] = {{"interfaces", interfaces},
                  {"lapack", lapack},
                  {"groups", groups},
                  {"hidden_result", hidden_result},
                  {"crowd", crowd},
                  {"each_library", each_library},
                  {"unlogged", unlogged},
                  {"scalars", scalars},
                  {"many_shapes", many_shapes},
                  {"jump", jump},
                  {"coroutine", coroutine},
                  {"nothing", nothing}};
    for (int i = 0; i < LENGTH; i++) {
        a[i] = (i * i % 101) / 7.0 + 1;
        b[i] = i % 13 - 5.5;
    }
    paths = arguments + 2;
    for (size_t i = 0; count > 2 && i < sizeof scenes / sizeof *scenes; i++) {
        if (strcmp(arguments[1], scenes[i].name) != 0) continue;
        load(paths[0]);
        scenes[i].play();
        return EXIT_SUCCESS;
    }
    return EXIT_FAILURE;
}
