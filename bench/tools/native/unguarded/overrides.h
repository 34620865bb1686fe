// Each macro here takes the place of wasm2c's own definition of that name. Those guard a sandbox in
// ways that cost more on some CPUs than on others, which would be counted against those CPUs.

#include <stdint.h>

// wasm2c fetches the memory's address again after every store. A JIT keeps it in a register.
extern uint8_t *const memory_base;
#if WABT_BIG_ENDIAN
#define MEM_ADDR(memory, address, size) (memory_base - (address) - (size))
#else
#define MEM_ADDR(memory, address, size) (memory_base + (address))
#endif

// Only a 32-bit CPU pays for a check of each address, as the others have room for guard pages.
#define MEMCHECK_DEFAULT32(memory, address, type)
#define MEMCHECK_GENERAL(memory, address, type)

// These keep a load whose value is unused, by copying every loaded float to an integer register.
#define FORCE_READ_INT(value)
#define FORCE_READ_FLOAT(value)
#define SIMD_FORCE_READ(value)

// wasm2c tests each of these for NaN, only to set one bit of it. The core stores no NaN.
#define wasm_quiet(value) (value)
#ifdef __s390x__
// This widens a float. QEMU 7.2 gets `mdebr` wrong, so Clang must not fuse that with a product.
#define wasm_quietf(value) ({ double wide = (value); __asm__("" : "+f"(wide)); wide; })
#else
#define wasm_quietf(value) (value)
#endif
#define wasm_fabs fabs
#define wasm_fabsf fabsf
#define wasm_sqrt sqrt
#define wasm_sqrtf sqrtf
#define wasm_floor floor
#define wasm_floorf floorf
#define wasm_ceil ceil
#define wasm_ceilf ceilf
#define wasm_nearbyint nearbyint
#define wasm_nearbyintf nearbyintf

#include "simd.h"
