/* ggml's headers name these parts of cuBLAS and of the driver API in every file. No kernel needs
 * them, and nothing defines them. */
#pragma once

typedef struct cublasContext *cublasHandle_t;
typedef enum { CUBLAS_STATUS_SUCCESS } cublasStatus_t;
typedef enum { CUBLAS_TF32_TENSOR_OP_MATH } cublasMath_t;
typedef enum { CUDA_SUCCESS } CUresult;

const char *cublasGetStatusString(cublasStatus_t status);
cublasStatus_t cublasCreate(cublasHandle_t *handle);
cublasStatus_t cublasDestroy(cublasHandle_t handle);
cublasStatus_t cublasSetMathMode(cublasHandle_t handle, cublasMath_t mode);
CUresult cuGetErrorString(CUresult error, const char **text);
