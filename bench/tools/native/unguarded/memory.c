// A wasm memory that never moves, in place of wasm2c's. See `overrides.h`.

#include "wasm-rt.h"

#define MOST_BYTES (1 << 30)

static _Alignas(64) uint8_t bytes[MOST_BYTES];

// On a big-endian machine, wasm2c lays the memory out backwards from its end.
#if WABT_BIG_ENDIAN
uint8_t *const memory_base = bytes + MOST_BYTES;
#else
uint8_t *const memory_base = bytes;
#endif

void wasm_rt_allocate_memory(wasm_rt_memory_t *memory, uint64_t pages, uint64_t most_pages,
                             bool is64, uint32_t page_size) {
  *memory = (wasm_rt_memory_t){.data = bytes, .data_end = bytes + MOST_BYTES, .page_size = page_size};
  wasm_rt_grow_memory(memory, pages);
}

uint64_t wasm_rt_grow_memory(wasm_rt_memory_t *memory, uint64_t more_pages) {
  uint64_t before = memory->pages;
  uint64_t size = (before + more_pages) * memory->page_size;
  if (size > MOST_BYTES) return -1;
  memory->pages += more_pages;
  memory->size = size;
  return before;
}

void wasm_rt_free_memory(wasm_rt_memory_t *memory) {}
