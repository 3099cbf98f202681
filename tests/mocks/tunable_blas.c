/* A BLAS with a daxpy and a zdotu, whose kernels are chosen by TUNABLE_KERNELS. The compiler's
 * command line chooses INT, and with HIDDEN_RESULT that zdotu fills its first argument. */
#include <complex.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#ifndef INT
#define INT int
#endif

static const char *const names[] = {"plain", "wide", "wider", "fragile", "refused", "crashing"};
enum { PLAIN, WIDE, WIDER, FRAGILE, REFUSED, CRASHING, KERNEL_COUNT };
static int threads = 1;

/* Like a real library, it ignores a name that it does not know. */
int tunable_kernel_id(void)
{
    const char *asked = getenv("TUNABLE_KERNELS");
    int id = KERNEL_COUNT - 1;
    while (id > PLAIN && (!asked || strcmp(asked, names[id]) != 0))
        id--;
    if (id == REFUSED) abort();
    if (id == CRASHING) raise(SIGKILL);
    return id;
}

const char *tunable_kernel_name(int id)
{
    return names[id];
}

void tunable_set_threads(int count)
{
    threads = count;
}

int tunable_get_threads(int *count)
{
    *count = threads;
    return 0;
}

void tunable_stop(void)
{
    if (tunable_kernel_id() == FRAGILE) abort();
}

/* The wide kernels leave out the last of 3 elements, and the wider ones that of 4 too. */
void daxpy_(const INT *n, const double *alpha, const double *x, const INT *incx, double *y,
            const INT *incy)
{
    const int id = getenv("TUNABLE_FIXED") ? PLAIN : tunable_kernel_id();
    const int lost = (*n == 3 && (id == WIDE || id == WIDER)) || (*n == 4 && id == WIDER);
    for (INT i = 0; i < *n - lost; i++)
        y[i * *incy] += *alpha * x[i * *incx];
}

static double complex dot(INT n, const double complex *x, INT incx, const double complex *y,
                          INT incy)
{
    double complex sum = 0;
    for (INT i = 0; i < n && !getenv("TUNABLE_NO_DOT"); i++)
        sum += x[i * incx] * y[i * incy];
    return sum;
}

#ifdef HIDDEN_RESULT
void zdotu_(double complex *result, const INT *n, const double complex *x, const INT *incx,
            const double complex *y, const INT *incy)
{
    *result = dot(*n, x, *incx, y, *incy);
}
#else
double complex zdotu_(const INT *n, const double complex *x, const INT *incx,
                      const double complex *y, const INT *incy)
{
    return dot(*n, x, *incx, y, *incy);
}
#endif

/* Routines that the runner does not know, and a function that is no routine. */
void sfrobnicate_(void) {}
void dfrobnicate_(void) {}
void destroy_(void) {}
