/* BLAS's error handlers. The program exports them, so they replace the library's own, which would
 * print or end the process. */
#include "internal.h"

#include <dlfcn.h>
#include <setjmp.h>

static _Thread_local struct reply *watched;
static _Thread_local int watched_bits;
static _Thread_local jmp_buf escape;

void watch_for_complaints(void (*make_call)(void *context), void *context, int integer_bits,
                          struct reply *reply)
{
    watched = reply;
    watched_bits = integer_bits;
    if (!setjmp(escape)) make_call(context);
    watched = NULL;
}

static void note_complaint(int position)
{
    if (!watched || watched->has_complained) return;
    watched->has_complained = true;
    watched->position = position;
}

/* Builds with 64-bit integers spell the names in many ways, and SciPy's add a prefix. */
#define SAME_AS(name) __attribute__((alias(#name)))

typedef void fortran_handler(const char *routine, const void *position, size_t routine_length);
fortran_handler xerbla_;
SAME_AS(xerbla_)
fortran_handler xerbla, xerbla64, xerbla64_, xerbla_64, xerbla_64_, XERBLA, XERBLA_64,
    scipy_xerbla_, scipy_xerbla_64_;

/* The name does not tell the width: a 64-bit library may have no suffix, and one with both widths
 * may report all errors through one handler. So only the low half is read. */
void xerbla_(const char *routine, const void *position, size_t routine_length)
{
    (void)routine, (void)routine_length;
    const bool has_high_half_first = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ && watched_bits == 64;
    note_complaint(((const int32_t *)position)[has_high_half_first]);
}

void register_error_handler(void *library)
{
    static const char *const setters[] = {"openblas_set_xerbla", "openblas_set_xerbla64_",
                                          "scipy_openblas_set_xerbla",
                                          "scipy_openblas_set_xerbla64_"};
    for (size_t i = 0; i < COUNT_OF(setters); i++) {
        void (*set)(fortran_handler *) = (void (*)(fortran_handler *))dlsym(library, setters[i]);
        if (set) set(xerbla_);
    }
}

/* A position of either width arrives in the same register. */
typedef void c_handler(int position, const char *routine, const char *format, ...);
c_handler cblas_xerbla;
SAME_AS(cblas_xerbla)
c_handler cblas_xerbla64, cblas_xerbla64_, cblas_xerbla_64, cblas_xerbla_64_, scipy_cblas_xerbla,
    scipy_cblas_xerbla64_;

/* The handler of the reference CBLAS never returns, and some libraries count on that. So this one
 * jumps out of the call. */
void cblas_xerbla(int position, const char *routine, const char *format, ...)
{
    (void)routine, (void)format;
    note_complaint(position);
    if (!watched) return;
    watched->was_abandoned = true;
    longjmp(escape, 1);
}
