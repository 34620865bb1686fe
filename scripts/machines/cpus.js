// The CPUs that the benchmark is cross-compiled for, with one Clang, and that QEMU emulates.

import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";
import { onDebian } from "../install.js";
import { hostArchitecture, librariesIn, loaderIn, unpack } from "./debian.js";
import { fromConda } from "./programs.js";

/**
 * @typedef {object} Cpu
 * @property {string} name
 * @property {string} features What the compiler may use, in words.
 * @property {string} debian Debian's name for it.
 * @property {string} target Clang's name for it.
 * @property {string[]} flags
 * @property {string} qemu QEMU's name for it.
 * @property {string} model QEMU's `-cpu`. The C library picks its `memcpy` by this.
 */

/** @type {Cpu[]} */
export const CPUS = [
  {
    name: "x86-64",
    features: "x86-64-v3, AVX2",
    debian: "amd64",
    target: "x86_64-linux-gnu",
    flags: ["-march=x86-64-v3"],
    qemu: "x86_64",
    // With these two, `memcpy` is `rep movsb`, which QEMU counts once for every byte.
    model: "max,-erms,-fsrm",
  },
  {
    name: "arm64",
    features: "ARMv8.0, NEON",
    debian: "arm64",
    target: "aarch64-linux-gnu",
    flags: [],
    qemu: "aarch64",
    model: "cortex-a72",
  },
  {
    name: "armv7",
    features: "ARMv7-A, NEON",
    debian: "armhf",
    target: "arm-linux-gnueabihf",
    flags: ["-march=armv7-a", "-mfpu=neon"],
    qemu: "arm",
    model: "cortex-a15",
  },
  {
    name: "riscv64",
    features: "RV64GCBV, VLEN=128",
    debian: "riscv64",
    target: "riscv64-linux-gnu",
    // A wasm address may be unaligned, so Clang would otherwise read every word byte by byte.
    flags: ["-march=rv64gcv_zba_zbb_zbs", "-mno-strict-align"],
    qemu: "riscv64",
    model: "rv64,v=true,vlen=128,vext_spec=v1.0",
  },
  {
    name: "ppc64le",
    features: "POWER9, VSX",
    debian: "ppc64el",
    target: "powerpc64le-linux-gnu",
    flags: ["-mcpu=power9"],
    qemu: "ppc64le",
    model: "power9",
  },
  {
    name: "s390x",
    features: "z14, VXE",
    debian: "s390x",
    target: "s390x-linux-gnu",
    flags: ["-march=z14", "-mzvector", "-DWABT_BIG_ENDIAN=1"],
    qemu: "s390x",
    model: "max",
  },
];

/**
 * @param {Cpu} cpu
 * @returns {import("./native.js").Compiler}
 */
export function crossCompiler({ name, target, flags }) {
  if (!onDebian) throw new Error("cross compiling needs Debian's packages");
  const host = hostArchitecture();
  const libraries = CPUS.filter(({ debian }) => debian !== host).flatMap(({ debian }) => [
    `libc6-dev-${debian}-cross`,
    `libgcc-12-dev-${debian}-cross`,
  ]);
  const root = unpack("clang-19", host, ["lld-19", ...libraries]);
  // Debian 12's SIMDe gives wrong answers on POWER.
  const simde = dirname(fromConda("simde", "simde", "include"));
  const clang = join(root, "usr/lib/llvm-19/bin/clang");
  const common = [`--sysroot=${root}`, "-fuse-ld=lld", "-static", "-O2", `-I${simde}`];
  return {
    name,
    command: [clang, `--target=${target}`, ...common, ...flags],
    env: { ...process.env, LD_LIBRARY_PATH: librariesIn(root)[0] },
    isUnguarded: true,
  };
}

/**
 * The command that starts QEMU. Debian's static builds of it take no plugins, and this one does.
 * @param {string} name
 */
export function qemu(name) {
  if (!onDebian) throw new Error("emulation needs Debian's packages");
  const root = unpack("qemu-user", hostArchitecture());
  return [...loaderIn(root), join(root, `usr/bin/qemu-${name}`)];
}

/** @param {Cpu} cpu */
export const emulatorOf = (cpu) => [...qemu(cpu.qemu), "-cpu", cpu.model];

export function compilerVersion() {
  const { command, env } = crossCompiler(CPUS[0]);
  return execFileSync(command[0], ["-dumpversion"], { env, encoding: "utf8" }).trim();
}
