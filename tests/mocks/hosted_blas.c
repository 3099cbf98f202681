/* A daxpy that is right in a plain call. HOSTED_FAULT names a fault that only another way to call
 * it shows, or only a look at its heap or its flags. */
#include <fenv.h>
#include <malloc.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifdef _OPENMP
#include <omp.h>
#endif

enum { USUAL_THREADS = 2, HELPERS = 3, ROUNDS = 200 };

int hosted_get_threads(void);
void hosted_set_threads(int count);
void hosted_daxpy(int n, double alpha, const double *x, int incx, double *y, int incy);

static int threads = USUAL_THREADS;
static bool has_shrunk, is_parent, is_child;

static bool has(const char *fault)
{
    const char *chosen = getenv("HOSTED_FAULT");
    return chosen && !strcmp(chosen, fault);
}

int hosted_get_threads(void)
{
    return threads;
}

void hosted_set_threads(int count)
{
    has_shrunk |= count < threads;
    threads = count;
}

static _Noreturn void hang(void)
{
    FILE *file = fopen("hung", "a");
    if (file) {
        fprintf(file, "%d\n", getpid());
        fclose(file);
    }
    for (;;)
        pause();
}

static void before_fork(void)
{
    if (has("hangs_in_fork")) hang();
}

static void in_parent(void)
{
    is_parent = true;
}

static void in_child(void)
{
    is_child = true;
}

__attribute__((constructor)) static void start(void)
{
    pthread_atfork(before_fork, in_parent, in_child);
}

static __attribute__((noinline)) void use_stack(size_t bytes)
{
    volatile char frame[bytes];
    frame[0] = 0;
    (void)frame[0];
}

static void demand(bool holds)
{
    if (!holds) abort();
}

/* Uses each function of the allocator rightly. The block that it returns is freed in the next call,
 * by another thread, and perhaps in another process. */
static void *use_heap(void *earlier)
{
    free(earlier);
    for (size_t bytes = 1; bytes < ROUNDS; bytes++) {
        char *zeroed = calloc(bytes, 3), *text = strdup("from the C library");
        void *aligned;
        demand(zeroed && !zeroed[3 * bytes - 1] && !posix_memalign(&aligned, 4096, bytes));
        demand((uintptr_t)aligned % 4096 == 0);
        memset(aligned, 1, malloc_usable_size(aligned));
        memset(zeroed, 7, 3 * bytes);
        char *grown = realloc(zeroed, 5000 * bytes);
        demand(grown && grown[3 * bytes - 1] == 7);
        grown[5000 * bytes - 1] = 1;
        free(grown);
        free(aligned);
        free(text);
    }
    return aligned_alloc(64, 128);
}

static void use_heap_in_threads(void)
{
    static void *kept[HELPERS];
    pthread_t helpers[HELPERS];
    for (int i = 0; i < HELPERS; i++)
        demand(!pthread_create(&helpers[i], NULL, use_heap, kept[i]));
    for (int i = 0; i < HELPERS; i++)
        pthread_join(helpers[i], &kept[i]);
}

static void misuse_heap(int n)
{
    static char *volatile kept;
    if (!kept) kept = malloc(n);
    char *volatile block = malloc(n);
    if (has("writes_a_byte_more") || (has("overruns_when_larger") && n > 9)) block[n] = 0;
    if (has("writes_before_start")) block[-1] = 0;
    if (has("reads_far_past_end")) (void)*(volatile char *)&block[n + 5000];
    if (has("overruns_kept_block")) kept[n] = 0;
    free(block);
    if (has("frees_twice")) free(block); // NOLINT(clang-analyzer-unix.Malloc)
}

static bool is_wrong(int incx)
{
#ifdef _OPENMP
    if (omp_in_parallel() && has("wrong_in_region")) return true;
#endif
    return (has("wrong_in_child") && is_child) || (has("wrong_in_parent") && is_parent) ||
           (has("wrong_with_many_threads") && threads > USUAL_THREADS && incx == 2) ||
           (has("wrong_after_shrinking") && has_shrunk);
}

void hosted_daxpy(int n, double alpha, const double *x, int incx, double *y, int incy)
{
    if ((has("hangs_in_child") && is_child) || (has("hangs_in_parent") && is_parent)) hang();
    if (has("crashes_in_child") && is_child) abort();
    if (has("exits_in_child") && is_child) _exit(0);
    if (has("raises_invalid")) feraiseexcept(FE_INVALID);
    if (has("divides_by_zero") && x[0] == 0) feraiseexcept(FE_DIVBYZERO);
    use_stack(has("huge_frame") ? 2 << 20 : has("large_frame") ? 300 << 10 : 120 << 10);
    if (getenv("HOSTED_USES_HEAP")) use_heap_in_threads();
    misuse_heap(n);
    for (long i = 0; i < n - is_wrong(incx); i++)
        y[i * incy] += alpha * x[i * incx];
    if (!has("trusts_new_block")) return;
    double *volatile scratch = malloc(sizeof *scratch);
    y[0] += 0 * *scratch; // NOLINT(clang-analyzer-core.UndefinedBinaryOperatorResult)
    free(scratch);
}
