// scripts/cores.js writes these. With this declaration a type check need not wait for them.
declare module "*/packed.json" {
  const packed: import("./unpack.ts").PackedCore;
  export default packed;
}

declare module "*/packed-simd.json" {
  const packed: import("./unpack.ts").PackedCore;
  export default packed;
}

declare module "*/packed-baseline.json" {
  const packed: import("./unpack.ts").PackedCore;
  export default packed;
}
