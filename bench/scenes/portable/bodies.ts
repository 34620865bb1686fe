/** An outline that is an exact circle. */
export class Circle {
  constructor(readonly circle: f64) {}
}

export function bodyAt(id: i32, x: f64, y: f64): Api.MovingBody {
  return { id, outline: 0, x, y, angle: 0, scale: 1, vx: 0, vy: 0, spin: 0 };
}

/** A body that drifts turns back after this many ticks, so it stays in the field. */
export const LEG = 100;

/** Turns back the few bodies whose leg ends as `tick` begins, and lists them in `turned`. */
export function turnBack(bodies: Api.MovingBody[], tick: i32, turned: Api.MovingBody[]): void {
  const ticks = Math.min(tick, LEG);
  turned.length = 0;
  for (let id = tick % LEG; id < bodies.length; id += LEG) {
    const body = bodies[id];
    body.x += body.vx * ticks;
    body.y += body.vy * ticks;
    body.angle += body.spin * ticks;
    body.vx = -body.vx;
    body.vy = -body.vy;
    body.spin = -body.spin;
    turned.push(body);
  }
}
