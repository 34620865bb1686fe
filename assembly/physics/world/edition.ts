// Shotblast's replays were recorded in the first edition of the world, so it keeps that edition's
// rules: it has one kind of ball, and none of the later mends to pinches, puts and seams.

/**
 * A core that makes only first editions never sets this, so the compiler drops all that it guards.
 */
export let anyLaterEdition = false;

export function noteLaterEdition(): void {
  anyLaterEdition = true;
}

/** Likewise, for a core that makes only later editions. */
export let anyFirstEdition = false;

export function noteFirstEdition(): void {
  anyFirstEdition = true;
}
