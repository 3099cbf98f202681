/* Each report's own call, made without the runner: `direct LIBRARY ROW`. It exits with 0 if the
 * library is right and with 2 if the call cannot be made. Any other end shows the fault. */
#include <complex.h>
#include <dlfcn.h>
#include <fenv.h>
#include <float.h>
#include <math.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ROW_MAJOR = 101, COLUMN_MAJOR, NO_TRANS = 111, TRANS, UPPER = 121, SECONDS_TO_HANG = 10 };

static void *library;
static int blamed;

static void *find(const char *name)
{
    char prefixed[64];
    snprintf(prefixed, sizeof prefixed, "scipy_%s", name);
    void *function = dlsym(library, name) ?: dlsym(library, prefixed);
    if (function) return function;
    printf("the library lacks %s\n", name);
    exit(2);
}

/* Without a prototype, which is right for every argument but a float by value. */
#define RETURNING(type, name) ((type(*)())find(#name))
#define CALL(name, ...) RETURNING(void, name)(__VA_ARGS__)
#define INT(value) ((int[]){value})
#define FLOAT(value) ((float[]){value})
#define DOUBLE(value) ((double[]){value})
#define COMPLEX(value) ((double complex[]){value})

void xerbla_(const char *routine, const int *position)
{
    (void)routine;
    blamed = *position;
}

static bool is(double complex got, double complex want)
{
    printf("got %g%+gi, want %g%+gi\n", creal(got), cimag(got), creal(want), cimag(want));
    return isnan(creal(want)) ? isnan(creal(got)) : got == want;
}

/* Zeros that end at a page which faults. */
static void *guarded(size_t bytes)
{
    const size_t page = getpagesize(), paged = (bytes + page - 1) / page * page;
    char *all =
        mmap(0, paged + (1 << 20), PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (all == MAP_FAILED || mprotect(all, paged, PROT_READ | PROT_WRITE)) exit(2);
    return all + paged - bytes;
}

static bool dgetrf_succeeds(int n)
{
    double *identity = guarded((size_t)n * (n + 1) * sizeof *identity);
    for (int i = 0; i < n; i++)
        identity[i + i * n] = 1;
    int info;
    CALL(dgetrf_, &n, &n, identity, &n, guarded(n * sizeof(int)), &info);
    return is(info, 0);
}

static bool openblas_4717(void)
{
    double complex x = 1e300;
    CALL(zscal_, INT(1), COMPLEX(I), &x, INT(1));
    return is(x, 1e300 * I);
}

static bool openblas_2116(void)
{
    float x[17] = {1, 0, 2, 0, 3, 0, 4, 0, 5, 0, 6, 0, 7, 0, 8, 0, 0};
    return is(RETURNING(int, isamin_)(INT(9), x, INT(2)), 9);
}

static bool blis_821(void)
{
    static float a[5 * 16], c[16 * 4];
    CALL(sgemm_, "T", "N", INT(16), INT(4), INT(5), FLOAT(1), a, INT(5), guarded(5 * 4 * 4), INT(5),
         FLOAT(0), c, INT(16));
    return true;
}

static bool openblas_4523(void)
{
    static double complex a[200 * 200], b[200 * 200], c[4];
    CALL(zgemmt_, "U", "T", "T", INT(2), INT(200), COMPLEX(1), a, INT(200), b, INT(200), COMPLEX(0),
         c, INT(2));
    return true;
}

static bool openblas_6026(void)
{
    static double a[64 * 384], b[384 * 64], c[64 * 64];
    CALL(dgemm_, "N", "N", INT(64), INT(64), INT(384), DOUBLE(1), a, INT(64), b, INT(384),
         DOUBLE(0), c, INT(64));
    return true;
}

static bool openblas_4176(void)
{
    double complex y[] = {10, 20};
    CALL(zaxpy_, INT(2), COMPLEX(1), COMPLEX(1), INT(0), y, INT(1));
    return is(y[0], 11);
}

static bool openblas_5980(void)
{
    double *a = DOUBLE(2), *b = DOUBLE(3), *c = DOUBLE(0);
    CALL(cblas_dgemm_batch, COLUMN_MAJOR, INT(NO_TRANS), INT(NO_TRANS), INT(1), INT(1), INT(1),
         DOUBLE(1), &a, INT(1), &b, INT(1), DOUBLE(0), &c, INT(1), 1, INT(1));
    return is(*c, 6);
}

static bool openblas_4038(void)
{
    CALL(simatcopy_, "C", "N", INT(2), INT(1000000), FLOAT(2), guarded(8000000), INT(2), INT(2));
    return true;
}

static bool openblas_1924(void)
{
    static double a[81], c[81];
    CALL(openblas_set_num_threads, 4);
    feclearexcept(FE_ALL_EXCEPT);
    CALL(dsyrk_, "L", "N", INT(9), INT(9), DOUBLE(1), a, INT(9), DOUBLE(0), c, INT(9));
    return is(fetestexcept(FE_INVALID), 0);
}

static bool openblas_5520(void)
{
    CALL(openblas_set_num_threads, 4);
    if (!fork()) _exit(0);
    wait(NULL);
    return dgetrf_succeeds(200);
}

static bool openblas_3924(void)
{
    double a[] = {0x1p-1030, 0x1p-1031, 1, 1};
    CALL(dgetrf_, INT(2), INT(2), a, INT(2), (int[2]){0}, INT(0));
    return is(a[1], 0.5);
}

static bool blis_461(void)
{
    double b = 0x1p-1030;
    CALL(dtrsm_, "L", "U", "N", "N", INT(1), INT(1), DOUBLE(1), DOUBLE(b), INT(1), &b, INT(1));
    return is(b, 1);
}

static bool openblas_4728(void)
{
    double x = NAN;
    CALL(dscal_, INT(1), DOUBLE(0), &x, INT(1));
    return is(x, NAN);
}

static bool openblas_4413(void)
{
    double complex x = CMPLX(NAN, 0);
    CALL(zscal_, INT(1), COMPLEX(I), &x, INT(1));
    return is(x, NAN);
}

static bool openblas_5078(void)
{
    float complex x = CMPLXF(NAN, NAN);
    CALL(cscal_, INT(1), &(float complex){0}, &x, INT(1));
    return is(x, NAN);
}

static bool openblas_4132(void)
{
    CALL(dimatcopy_, "C", "N", INT(2), INT(2), DOUBLE(1), (double[4]){0}, INT(2), INT(1));
    return is(blamed, 8);
}

static bool openblas_1289(void)
{
    double a[16] = {1, 2, 3, 4, 5, 6};
    CALL(dimatcopy_, "C", "T", INT(2), INT(3), DOUBLE(1), a, INT(2), INT(3));
    return is(a[2], 5) && is(a[5], 6);
}

static bool openblas_3513(void)
{
    double a[] = {1, 2, 3, 4};
    int pivots[] = {1, 3, 2, 4, 3, 3};
    CALL(dlaswp_, INT(1), a, INT(4), INT(2), INT(3), pivots, INT(-2));
    return is(a[1], 4);
}

static bool openblas_4905(void)
{
    double a[] = {2, 3, 0, 4}, c[4] = {0};
    CALL(cblas_dgemmt, ROW_MAJOR, UPPER, TRANS, NO_TRANS, 2, 2, 1.0, a, 2, a, 2, 0.0, c, 2);
    return is(c[1], 6);
}

static bool openblas_4005(void)
{
    double c = 0;
    CALL(dgemmt_, "U", "N", "N", INT(1), INT(1), DOUBLE(1), DOUBLE(2), INT(1), DOUBLE(3), INT(1),
         DOUBLE(0), &c, INT(1), NULL);
    return is(c, 6);
}

static bool openblas_5111(void)
{
    double complex b = 1 + I;
    CALL(zgemmt_, "U", "N", "C", INT(1), INT(1), COMPLEX(1), COMPLEX(1), INT(1), &b, INT(1),
         COMPLEX(0), COMPLEX(0), INT(1));
    return is(b, 1 + I);
}

static bool openblas_4452(void)
{
    double complex c = 0;
    CALL(zgemmt_, "U", "N", "C", INT(1), INT(1), COMPLEX(1), COMPLEX(1), INT(1), COMPLEX(I), INT(1),
         COMPLEX(0), &c, INT(1));
    return is(c, -I);
}

static bool openblas_6031(void)
{
    float d2 = nextafterf(-169.0F / 81, 0);
    CALL(srotmg_, FLOAT(1), &d2, FLOAT(13), FLOAT(9), (float[5]){0});
    return true;
}

static bool openblas_4235(void)
{
    double complex s;
    CALL(zrotg_, COMPLEX(0), COMPLEX(2 * I), DOUBLE(0), &s);
    return is(cabs(s), 1);
}

static bool openblas_5110(void)
{
    return is(RETURNING(float, snrm2_)(INT(4), FLOAT(1), INT(0)), 2);
}

static bool openblas_4190(void)
{
    return is(RETURNING(double, dnrm2_)(INT(2), (double[]){3, 4}, INT(-1)), 5);
}

static bool openblas_3312(void)
{
    float a[33], y[33] = {0};
    for (int i = 0; i < 33; i++)
        a[i] = 1;
    CALL(sgemv_, "T", INT(1), INT(33), FLOAT(1), a, INT(1), FLOAT(1), INT(1), FLOAT(0), y, INT(1));
    return is(y[0], 1);
}

static bool openblas_5662(void)
{
    double a[] = {2, 1, 1, 1};
    CALL(dgesv_, INT(2), INT(0), a, INT(2), (int[2]){0}, DOUBLE(0), INT(2), INT(0));
    return is(a[1], 0.5);
}

static bool openblas_4521(void)
{
    return is(RETURNING(double, dzsum_)(INT(2), (double complex[]){1 - 2 * I, 8}, INT(1)), 7);
}

static bool openblas_5368(void)
{
    const int step = 1073741825;
    float *x = guarded((2L * step + 1) * sizeof *x), a[3] = {0};
    x[2L * step] = 5;
    CALL(sger_, INT(3), INT(1), FLOAT(1), x, INT(-step), FLOAT(1), INT(1), a, INT(3));
    return is(a[0], 5);
}

static bool openblas_5979(void)
{
    enum { N = 128 };
    static double a[N * N] = {2}, b[N * N] = {3}, c[N * N];
    CALL(cblas_dgemm_batch_strided, COLUMN_MAJOR, NO_TRANS, NO_TRANS, N, N, N, 1.0, a, N, N * N, b,
         N, N * N, 0.0, c, N, N * N, 1);
    return is(c[0], 6);
}

static void *factor(void *succeeded)
{
    *(bool *)succeeded = dgetrf_succeeds(1000);
    return NULL;
}

static bool openblas_3229(void)
{
    pthread_attr_t attributes;
    pthread_t thread;
    bool succeeded = false;
    CALL(openblas_set_num_threads, 2);
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, 1 << 20);
    if (pthread_create(&thread, &attributes, factor, &succeeded)) exit(2);
    pthread_join(thread, NULL);
    return succeeded;
}

static bool lapack_1381(void)
{
    double a[] = {0.75 * DBL_MAX, 1}, tau;
    CALL(dgeqrf_, INT(2), INT(1), a, INT(2), &tau, DOUBLE(0), INT(1), INT(0));
    return is(tau, 2);
}

static bool openblas_3160(void)
{
    double *a = guarded(8L * 65536 * 3);
    a[1] = 5;
    CALL(dimatcopy_, "C", "T", INT(2), INT(3), DOUBLE(1), a, INT(65536), INT(65536));
    return is(a[65536], 5);
}

static const struct {
    const char *name;
    bool (*is_right)(void);
} rows[] = {
    {"openblas-4717", openblas_4717}, {"openblas-2116", openblas_2116},
    {"blis-821", blis_821},           {"openblas-4523", openblas_4523},
    {"openblas-6026", openblas_6026}, {"openblas-4176", openblas_4176},
    {"openblas-5980", openblas_5980}, {"openblas-4038", openblas_4038},
    {"openblas-1924", openblas_1924}, {"openblas-5520", openblas_5520},
    {"openblas-3924", openblas_3924}, {"blis-461", blis_461},
    {"openblas-4728", openblas_4728}, {"openblas-4413", openblas_4413},
    {"openblas-5078", openblas_5078}, {"openblas-4132", openblas_4132},
    {"openblas-1289", openblas_1289}, {"openblas-3513", openblas_3513},
    {"openblas-4905", openblas_4905}, {"openblas-4005", openblas_4005},
    {"openblas-5111", openblas_5111}, {"openblas-4452", openblas_4452},
    {"openblas-6031", openblas_6031}, {"openblas-4235", openblas_4235},
    {"openblas-5110", openblas_5110}, {"openblas-4190", openblas_4190},
    {"openblas-3312", openblas_3312}, {"openblas-5662", openblas_5662},
    {"openblas-4521", openblas_4521}, {"openblas-5368", openblas_5368},
    {"openblas-5979", openblas_5979}, {"openblas-3229", openblas_3229},
    {"lapack-1381", lapack_1381},     {"openblas-3160", openblas_3160},
};

int main(int count, char **words)
{
    library = count == 3 ? dlopen(words[1], RTLD_NOW) : NULL;
    if (!library) return puts(count == 3 ? dlerror() : "usage: direct LIBRARY ROW"), 2;
    alarm(SECONDS_TO_HANG);
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        if (!strcmp(rows[i].name, words[2])) return !rows[i].is_right();
    }
    printf("there is no call for %s\n", words[2]);
    return 2;
}
