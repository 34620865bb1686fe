import { expose } from "comlink";
import { Host } from "../../client/host.ts";
import { createEngine } from "../world-engine.ts";

expose(new Host({ createEngine }));
