version: 1
library: ./libown_matmul.so
symbol: own_{type}
scalars: value
errors: none
options:
  epilogue: {none: 0, add_bias: 1, relu: 2, bias_relu: 3}
routines:
  matmul:
    type: i8_i8
    when: transa == T && transb == N && beta == 0
    args: [epilogue, m, n, k, alpha, a, lda, b, ldb, bias, d, ldd]
