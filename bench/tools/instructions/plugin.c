// A plugin for QEMU 7.2 that counts the instructions which the guest runs, and prints their number
// as it ends. Debian ships no header for plugins, so the calls that it needs are declared here.

#include <inttypes.h>
#include <stdio.h>

struct block;
struct instruction;
enum operation { ADD_TO_U64 };

size_t qemu_plugin_tb_n_insns(const struct block *);
struct instruction *qemu_plugin_tb_get_insn(const struct block *, size_t index);
void qemu_plugin_register_vcpu_insn_exec_inline(struct instruction *, enum operation, void *sum,
                                                uint64_t amount);
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t plugin, void (*)(uint64_t, struct block *));
void qemu_plugin_register_atexit_cb(uint64_t plugin, void (*)(uint64_t, void *), void *data);

const int qemu_plugin_version = 1;

// The guest has one thread, so this needs no lock.
static uint64_t count;

// Each instruction adds 1. Adding a block's length would be wrong where the block is left early.
static void on_translation(uint64_t plugin, struct block *block) {
  for (size_t at = 0; at < qemu_plugin_tb_n_insns(block); at++) {
    struct instruction *instruction = qemu_plugin_tb_get_insn(block, at);
    qemu_plugin_register_vcpu_insn_exec_inline(instruction, ADD_TO_U64, &count, 1);
  }
}

static void on_end(uint64_t plugin, void *data) {
  fprintf(stderr, "instructions %" PRIu64 "\n", count);
}

int qemu_plugin_install(uint64_t plugin, const void *info, int argc, char **argv) {
  qemu_plugin_register_vcpu_tb_trans_cb(plugin, on_translation);
  qemu_plugin_register_atexit_cb(plugin, on_end, NULL);
  return 0;
}
