/* The descriptor of the fused matrix product. An operand that the options do not call for is empty.
 */
#include "derive.h"

#include <blassay_plugin/matmul.h>

#define BLOCKS(size) "((" size " + 127) / 128)"
/* A column of the scales of tiles is padded to a multiple of four. */
#define SCALE_COUNT(side, when_tiled)                                                              \
    "scaling == none ? 0 : scaling == tensor ? 1 : scaling == outer ? " side                       \
    " : scaling == " when_tiled " ? (k + 511) / 512 * 4 * " BLOCKS(side) " : " side                \
                                                                         " * " BLOCKS("k")
#define HAS_BIAS "(epilogue == add_bias || epilogue == bias_relu || epilogue == bias_gelu)"
#define KEEPS(activation)                                                                          \
    "(extra == auxiliary || extra == both) && (epilogue == " activation                            \
    " || epilogue == bias_" activation ")"

const struct blassay_routine matmul_routines[] =
    {
        {.name = "matmul",
         .summary = "D = epilogue(alpha op(A) op(B) + beta C + bias), with scales and mixed types",
         .types = {"d",
                   "s",
                   "h",
                   "hs",
                   "b",
                   "bs",
                   "e4m3_b: e4m3 c=b d=b bias=b aux=b",
                   "e4m3_h: e4m3 c=h d=h bias=h aux=h",
                   "e4m3_s: e4m3 c=s d=s bias=b aux=s",
                   "e4m3_e4m3: e4m3 c=h bias=h aux=h",
                   "e4m3e5m2_h: e4m3 b=e5m2 c=h d=h bias=h aux=h",
                   "e4m3e5m2_b: e4m3 b=e5m2 c=b d=b bias=b aux=b",
                   "e4m3e5m2_s: e4m3 b=e5m2 c=s d=s bias=b aux=s",
                   "e5m2e4m3_h: e5m2 b=e4m3 c=h d=h bias=h aux=h",
                   "e5m2e4m3_b: e5m2 b=e4m3 c=b d=b bias=b aux=b",
                   "e5m2e4m3_s: e5m2 b=e4m3 c=s d=s bias=b aux=s",
                   "e4m3e5m2_e4m3: e4m3 b=e5m2 c=h bias=h aux=h",
                   "e4m3e5m2_e5m2: e4m3 b=e5m2 c=b d=e5m2 bias=b aux=b",
                   "e5m2e4m3_e4m3: e5m2 b=e4m3 c=h d=e4m3 bias=h aux=h",
                   "e5m2e4m3_e5m2: e5m2 b=e4m3 c=b bias=b aux=b",
                   "i8_i32: i8 c=i32 d=i32 bias=i32 aux=i32",
                   "i8_s: s a=i8 b=i8",
                   "i8_i8: s a=i8 b=i8 c=i8 d=i8"},
         .parameters =
             {
                 [MATMUL_TRANSA] = {"transa", BLASSAY_OPTION, .option = "trans", .choices = "NT"},
                 [MATMUL_TRANSB] = {"transb", BLASSAY_OPTION, .option = "trans", .choices = "NT"},
                 [MATMUL_COMPUTE] = {"compute", BLASSAY_OPTION, .option = "compute",
                                     .choices = "full tf32 fast"},
                 [MATMUL_SCALING] = {"scaling", BLASSAY_OPTION, .option = "scaling",
                                     .choices =
                                         "none tensor outer strips strips_tiles tiles_strips"},
                 [MATMUL_EPILOGUE] = {"epilogue", BLASSAY_OPTION, .option = "epilogue",
                                      .choices = "none add_bias relu bias_relu gelu bias_gelu"},
                 [MATMUL_EXTRA] = {"extra", BLASSAY_OPTION, .option = "extra",
                                   .choices = "none auxiliary maximum both"},
                 [MATMUL_M] = {"m", BLASSAY_SIZE},
                 [MATMUL_N] = {"n", BLASSAY_SIZE},
                 [MATMUL_K] = {"k", BLASSAY_SIZE},
                 [MATMUL_ALPHA] = {"alpha", BLASSAY_SCALAR},
                 [MATMUL_A] = {"a", BLASSAY_MATRIX, BLASSAY_READ, "transa == N ? m : k",
                               "transa == N ? k : m"},
                 [MATMUL_LDA] = {"lda", BLASSAY_LEADING_DIMENSION},
                 [MATMUL_B] = {"b", BLASSAY_MATRIX, BLASSAY_READ, "transb == N ? k : n",
                               "transb == N ? n : k"},
                 [MATMUL_LDB] = {"ldb", BLASSAY_LEADING_DIMENSION},
                 [MATMUL_BETA] = {"beta", BLASSAY_SCALAR},
                 [MATMUL_C] = {"c", BLASSAY_MATRIX, BLASSAY_READ, "m", "n", .unread = "beta == 0",
                               .in_place = "1", .element = "output"},
                 [MATMUL_LDC] = {"ldc", BLASSAY_LEADING_DIMENSION},
                 [MATMUL_D] = {"d", BLASSAY_MATRIX, BLASSAY_WRITE, "m", "n"},
                 [MATMUL_LDD] = {"ldd", BLASSAY_LEADING_DIMENSION},
                 [MATMUL_SCALE_A] = {"scale_a", BLASSAY_VECTOR, BLASSAY_READ,
                                     SCALE_COUNT("m", "tiles_strips"), .unread = "scaling == none",
                                     .element = "s"},
                 [MATMUL_SCALE_B] = {"scale_b", BLASSAY_VECTOR, BLASSAY_READ,
                                     SCALE_COUNT("n", "strips_tiles"), .unread = "scaling == none",
                                     .element = "s"},
                 [MATMUL_SCALE_C] = {"scale_c", BLASSAY_SCALAR,
                                     .unread = "scaling != tensor || beta == 0",
                                     .element = "s", .place = BLASSAY_ON_DEVICE},
                 [MATMUL_SCALE_D] = {"scale_d", BLASSAY_SCALAR,
                                     .unread = "scaling != tensor || !fp8_output",
                                     .element = "s", .place = BLASSAY_ON_DEVICE},
                 [MATMUL_BIAS] = {"bias", BLASSAY_VECTOR, BLASSAY_READ,
                                  HAS_BIAS " ? m : 0", .unread = "!" HAS_BIAS, .element = "output"},
                 [MATMUL_AUX] = {"aux", BLASSAY_MATRIX, BLASSAY_WRITE, KEEPS("gelu") " ? m : 0",
                                 KEEPS("gelu") " ? n : 0"},
                 [MATMUL_LDAUX] = {"ldaux", BLASSAY_LEADING_DIMENSION},
                 [MATMUL_MASK] = {"mask", BLASSAY_VECTOR, BLASSAY_WRITE,
                                  KEEPS("relu") " ? 16 * n * " BLOCKS("m") " : 0", .element = "u8"},
                 [MATMUL_AMAX] = {"amax", BLASSAY_RESULT, BLASSAY_WRITE,
                                  "extra == maximum || extra == both",
                                  .element = "s", .place = BLASSAY_ON_DEVICE},
                 [MATMUL_WORKSPACE_BYTES] = {"workspace_bytes", BLASSAY_INTEGER, .usual = "2^16",
                                             .most = INT64_MAX, .element = "i64"},
                 [MATMUL_WORKSPACE] = {"workspace", BLASSAY_WORKSPACE, BLASSAY_WRITE,
                                       "workspace_bytes"},
             },
         .empty = "m == 0 || n == 0",
         .multiplications = "m * n * k",
         .additions = "m * n * k",
         .reference = ref_matmul,
         .prepare = ref_matmul_prepare,
         .has_algorithms = true,
         .is_not_in_all = true},
        {0}};
