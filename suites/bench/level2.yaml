# Benchmark shapes for BLAS level 2. Entries of one name are summed up together at the end of a run.
version: 1
cases:
  - name: general
    routine: [gemv, ger, geru]
    trans: [N, T]
    each:
      - {m: 8192, n: 8192}
      - {m: 8191, n: 8193}
      - {m: 2048, n: 2048}
      - {m: 8, n: 2^22}
      - {m: 2^22, n: 8}
      - {m: 100, n: 500000}
      - {m: 500000, n: 100}
  - name: triangles
    routine: [symv, hemv, spmv, hpmv, trmv, tpmv, syr, her, spr, hpr, syr2, her2, spr2, hpr2]
    uplo: [U, L]
    trans: [N, T]
    n: 12000
  - name: bands
    routine: [sbmv, hbmv, tbmv]
    uplo: [U, L]
    trans: [N, T]
    each:
      - {n: 2^20, k: 2}
      - {n: 2^18, k: 32}
  - name: bands
    routine: gbmv
    trans: [N, T]
    m: n
    ku: kl
    each:
      - {n: 2^20, kl: 2}
      - {n: 2^18, kl: 32}
  # The matrices of a batch take 256 MiB, unless that makes more than two million of them.
  - name: batches
    routine: gemv
    form: strided
    trans: [N, T]
    m: n
    n: [3, 4, 8, 12, 16, 24, 32, 64]
    batch_count: "n * n * bytes < 2^28 / 2000000 ? 2000000 : 2^28 / (n * n * bytes)"
  - name: solves
    routine: [trsv, tpsv]
    uplo: [U, L]
    trans: [N, T]
    n: 12000
