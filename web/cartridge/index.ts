// What the case fetches when it is first given a cartridge.

export { connectToCartridge } from "../../worker/cartridge/connect.ts";
export { viewOf } from "./view.ts";
