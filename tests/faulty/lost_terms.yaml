version: 1
extends: fortran-blas
contract: {unsymmetric_products: true, refuses_wrong_transposes: false}
