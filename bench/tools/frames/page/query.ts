const query = new URLSearchParams(location.search);

/** A key of `SCENES`. */
export const SCENE = query.get("scene") ?? "swarf";
/** `cleared`, `lost` or `over`: in place of the scene, its game is played up to that phase. */
export const MOMENT = query.get("moment");
/** In place of a scene, this many dots. If they are `LIVE`, a world in a worker moves them. */
export const DOTS = Number(query.get("dots"));
export const LIVE = query.has("live");
/** `ours`, `direct` (ours without a worker), `naive`, `pixi`, `transferred`, `plain` or `empty`. */
export const WAY = query.get("way") ?? "ours";
export const QUALITY = query.get("quality") ?? "full";
export const SEED = Number(query.get("seed") ?? 1);
/** With this, the game is played up to that tick at once, and goes on being played in the player's place. */
export const FROM = query.has("from") ? Number(query.get("from")) : undefined;
/** How many times faster than real time the page's clock runs. */
export const PACE = Number(query.get("pace") ?? 1);
