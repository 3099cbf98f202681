version: 1
extends: cblas
contract: {repeatable: true}
# Netlib's wrappers never return from some empty calls, and each would cost seconds in every run.
routines:
  gemv: &returns {when: m > 0 || trans != C}
  gbmv: *returns
