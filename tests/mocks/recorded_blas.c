/* A BLAS with the habits that `record` must cope with. With LOGS_ITSELF, it logs as MKL does. */
#include <stdio.h>
#include <stdlib.h>

void dgemm_(void), cblas_dgemm_batch(void), openblas_get_config(void);
double ddot_(const int *n);
void zdotc_(double *result, const int *n);

/* These three only make it look like OpenBLAS. */
void dgemm_(void) {}

void cblas_dgemm_batch(void) {}

void openblas_get_config(void) {}

/* Its result tells it from a real BLAS. */
double ddot_(const int *n)
{
#ifdef LOGS_ITSELF
    FILE *log = getenv("MKL_VERBOSE") ? fopen(getenv("MKL_VERBOSE_OUTPUT_FILE"), "a") : NULL;
    if (log) {
        fprintf(log, "MKL_VERBOSE DDOT(%d,0x1000,1,0x2000,1) 1us CNR:OFF\n", *n);
        fclose(log);
    }
#endif
    return -*n;
}

/* As f2c returns a complex number. */
void zdotc_(double *result, const int *n)
{
    result[0] = result[1] = *n;
}

#ifdef LOGS_ITSELF
void MKL_Get_Version_String(void);
void MKL_Get_Version_String(void) {}

/* MKL logs neither of these. */
void cblas_zdotc_sub(void), cblas_daxpyi_64(void);
void cblas_zdotc_sub(void) {}

void cblas_daxpyi_64(void) {}
#endif
