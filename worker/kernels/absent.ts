// `#kernels`, in the builds that only play our own games.

import { ArcadeError } from "../../common/base/errors.ts";

export function createKernel(): never {
  throw new ArcadeError("internal", "this build has no kernels");
}
