/** All that a snapshot holds. */
export interface WorldState {
  issued: number;
  gravity: [x: number, y: number];
  bodies: Float64Array;
  balls: Float32Array;
  ids: Int32Array;
  /** Empty stands for all of kind 0. */
  kinds: Uint8Array;
  cells: Uint8Array;
  /** Empty stands for all on the first layer. */
  cellLayers: Uint8Array;
}
