// The few operations for which SIMDe gives some CPU a loop over bytes or lanes, as whole vectors.

#include <simde/wasm/simd128.h>

typedef uint8_t u8x16 __attribute__((vector_size(16)));
typedef uint32_t u32x4 __attribute__((vector_size(16)));
typedef int8_t s8x16 __attribute__((vector_size(16)));
typedef int32_t s32x4 __attribute__((vector_size(16)));
typedef float f32x4 __attribute__((vector_size(16)));
typedef double f64x2 __attribute__((vector_size(16)));

// A shuffle nearly always moves whole words. Told of bytes, Clang moves each in turn on ARMv7.
#define IS_WORD(a, b, c, d) ((a) % 4 == 0 && (b) == (a) + 1 && (c) == (a) + 2 && (d) == (a) + 3)
#undef simde_wasm_i8x16_shuffle
#define simde_wasm_i8x16_shuffle(x, y, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p)            \
  (IS_WORD(a, b, c, d) && IS_WORD(e, f, g, h) && IS_WORD(i, j, k, l) && IS_WORD(m, n, o, p)       \
       ? (simde_v128_t)__builtin_shufflevector((u32x4)(x), (u32x4)(y), (a) / 4, (e) / 4, (i) / 4, \
                                               (m) / 4)                                           \
       : (simde_v128_t)__builtin_shufflevector((u8x16)(x), (u8x16)(y), a, b, c, d, e, f, g, h, i, \
                                               j, k, l, m, n, o, p))

#if defined(__riscv) || defined(__s390x__) || defined(__arm__)
#define simde_wasm_f32x4_sqrt(x) ((simde_v128_t)__builtin_elementwise_sqrt((f32x4)(x)))
#define simde_wasm_f64x2_sqrt(x) ((simde_v128_t)__builtin_elementwise_sqrt((f64x2)(x)))
#endif

#if defined(__riscv) || defined(__s390x__)
#define simde_wasm_v128_and(x, y) ((x) & (y))
#define simde_wasm_v128_or(x, y) ((x) | (y))
#define simde_wasm_v128_xor(x, y) ((x) ^ (y))
#define simde_wasm_v128_andnot(x, y) ((x) & ~(y))
#define simde_wasm_f32x4_abs(x) ((simde_v128_t)__builtin_elementwise_abs((f32x4)(x)))
#endif

#ifdef __arm__
// Each lane keeps the bit for its place, and the eight of each half are summed.
static inline uint32_t mask_of_bytes(s8x16 lanes) {
  u8x16 places = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
  uint64x2_t halves = vpaddlq_u32(vpaddlq_u16(vpaddlq_u8((u8x16)(lanes < 0) & places)));
  return halves[0] | halves[1] << 8;
}
#define simde_wasm_i8x16_bitmask(x) mask_of_bytes((s8x16)(x))
#endif

#ifdef __riscv
// A comparison leaves a bit for each lane in a mask register.
#define MASK_OF(lanes, count)                                                 \
  ({                                                                          \
    typedef _Bool Bits __attribute__((ext_vector_type(count)));               \
    Bits bits = __builtin_convertvector((lanes) < 0, Bits);                   \
    uint32_t mask = 0;                                                        \
    __builtin_memcpy(&mask, &bits, sizeof(bits));                             \
    mask & ((1 << (count)) - 1);                                              \
  })
#define simde_wasm_i8x16_bitmask(x) MASK_OF((s8x16)(x), 16)
#define simde_wasm_i32x4_bitmask(x) MASK_OF((s32x4)(x), 4)
#endif

#ifdef __s390x__
// `vbperm` gathers sixteen bits by their places. A place of 128 gives 0.
#define BITS_AT(x, ...) ((uint32_t)__builtin_s390_vbperm((u8x16)(x), (u8x16){__VA_ARGS__})[0])
#define simde_wasm_i8x16_bitmask(x) \
  BITS_AT(x, 120, 112, 104, 96, 88, 80, 72, 64, 56, 48, 40, 32, 24, 16, 8, 0)
#define simde_wasm_i32x4_bitmask(x) \
  BITS_AT(x, 128, 128, 128, 128, 128, 128, 128, 128, 128, 128, 128, 128, 96, 64, 32, 0)

// wasm2c turns lanes round with this, for its backward memory. A place above 15 gives 0.
#define simde_wasm_i8x16_swizzle(x, places)                     \
  ((simde_v128_t)__builtin_s390_vperm((u8x16)(x), (u8x16){0},   \
                                      __builtin_elementwise_min((u8x16)(places), (u8x16){0} + 16)))
#endif
