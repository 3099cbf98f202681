/* A kernel of one's own for matmul's type i8_i8, with the faults that FAULT names. */
#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { ADDS_BIAS = 1, HAS_RELU = 2, TILE = 32 };

static int planted(const char *name)
{
    const char *fault = getenv("FAULT");
    return fault && !strcmp(fault, name);
}

void own_i8_i8(int epilogue, int m, int n, int k, float alpha, const int8_t *a, int lda,
               const int8_t *b, int ldb, const float *bias, int8_t *d, int ldd);
void own_i8_i8(int epilogue, int m, int n, int k, float alpha, const int8_t *a, int lda,
               const int8_t *b, int ldb, const float *bias, int8_t *d, int ldd)
{
    const int terms = k - (k > TILE && planted("lost-term")),
              bias_rows = planted("bias-wraps") ? TILE : m;
    for (int j = 0; j < n; j++) {
        for (int i = 0; i < m; i++) {
            int sum = 0;
            for (int l = 0; l < terms; l++)
                sum += a[l + i * lda] * b[l + j * ldb];
            const float x = alpha * (float)sum + (epilogue & ADDS_BIAS ? bias[i % bias_rows] : 0);
            d[i + j * ldd] =
                (int8_t)rintf(fmaxf(epilogue & HAS_RELU ? 0 : INT8_MIN, fminf(x, INT8_MAX)));
        }
    }
}
