# Netlib's LAPACK 3.11. Give reference-blas.yaml too if it runs on the reference BLAS.
version: 1
known:
  - reason: getri asks for a workspace of 0 if n is 0, and then refuses it
    routine: getri
    where: {n: 0, lwork: -1}
    failure: gave an illegal size*
  - reason: lauum gives a row of a lower A to the reference BLAS, which walks along it with an int
    routine: lauum
    where: {uplo: L, sparse: true}
    failure: wrong values in A
  - reason: geqrf overflows in forming a reflector for an element above half the largest number
    routine: geqrf
    name: near-overflow
    failure: [wrong values in *, NaN in *]
