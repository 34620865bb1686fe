// What must hold of Blockbuster's balls on every tick, judged from the outside.

const MASONRY = "#/\\^";
const STAYS = "#/\\^0SUARW%";
/** A minute without progress ends in a new serve. */
const LONGEST_IDLE = 3601;

const columnOf = (x) => Math.floor((x + 56) / 64);
const rowOf = (y) => Math.floor(y / 16);

/** What a point is strictly inside: masonry, or the core of a brick that repels. */
function solidAt(rows, { x, y }) {
  const code = rows[rowOf(y)]?.[columnOf(x)] ?? " ";
  const [across, down] = [(x + 56) % 64, y % 16];
  if (" RW".includes(code) || across === 0 || down === 0) return undefined;
  const inCore = down > 2 && down < 14 && x > 12 && x < 644;
  return MASONRY.includes(code) || inCore ? `${code} ${columnOf(x)} ${rowOf(y)}` : undefined;
}

/** Throws at the first thing that is wrong between two ticks. `before` and `after` are inspected. */
export function checkTick(before, after, events) {
  const broken = (rule) => {
    throw new Error(
      `${rule}: ${JSON.stringify({ before: before.balls, after: after.balls, events })}`,
    );
  };
  const types = events.map(({ type, value }) =>
    type === "hit" ? String.fromCharCode(value) : type,
  );
  for (const { x, y, vx, vy } of after.balls) {
    const speed = Math.hypot(vx, vy);
    if (!(x >= 0 && x <= 656 && y >= 0 && y <= 728)) broken("a ball is outside the field");
    if (speed < 2 - 1e-4 || speed > 12 + 1e-4) broken("a ball's speed is out of range");
    if (Math.abs(vy) < speed / 4 - 1e-4) broken("a ball is too flat");
  }
  if (before.balls.length !== after.balls.length || types.includes("launch")) return;
  const moved = ["emerge", "nudge"].some((type) => types.includes(type));
  after.balls.forEach((ball, index) => {
    const from = before.balls[index];
    const drift = Math.hypot(ball.vx, ball.vy) - Math.hypot(from.vx, from.vy);
    if (Math.abs(drift) > 1e-5 && !types.includes("S") && !types.includes("H"))
      broken("speed drifts");
    if (moved) return;
    // With no event the path is straight, and else only its end is known.
    const steps = events.length === 0 ? [0.25, 0.5, 0.75, 1] : [1];
    for (const share of steps) {
      const point = {
        x: from.x + (ball.x - from.x) * share,
        y: from.y + (ball.y - from.y) * share,
      };
      const solid = solidAt(before.rows, point);
      const within = (at) =>
        solid === `${before.rows[rowOf(at.y)]?.[columnOf(at.x)]} ${columnOf(at.x)} ${rowOf(at.y)}`;
      if (solid && solid === solidAt(after.rows, point) && !within(from) && !types.includes("W")) {
        broken("a ball has entered something solid");
      }
    }
    const { x, y, halfLength } = after.pallet;
    const crossedAt = from.x + (from.vx * (y - from.y)) / from.vy;
    const crossed = from.y < y && ball.y > y && events.length === 0;
    if (crossed && Math.abs(crossedAt - x) < halfLength - 1e-3)
      broken("a ball has crossed the pallet");
  });
}

/** Lets the pilot play one stage, checks every tick, and counts what it saw in `seen`. */
export function soakBlockbuster(game, ticks, seen) {
  let before = game.inspect();
  let idle = 0;
  for (let left = ticks; left > 0; left--) {
    const { events, status } = game.watch(1);
    if (status.phase === "cleared" || status.phase === "over") return;
    const after = game.inspect();
    checkTick(before, after, events);
    before = after;
    idle++;
    for (const { type, value } of events) {
      if (type === "tunnel") seen[value ? "level" : "upright"]++;
      if (type === "hit") seen.contacts++;
      const wears = type === "hit" && !STAYS.includes(String.fromCharCode(value));
      if (wears || type === "rebound" || type === "launch" || (type === "nudge" && value === 3))
        idle = 0;
    }
    if (idle > LONGEST_IDLE) throw new Error(`a ball is stuck at tick ${status.tick}`);
  }
}
