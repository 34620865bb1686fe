import { Box } from "./box";
import { Impact, Met } from "./impact";
import { least, most, slowness } from "./maths";
import { Path } from "./path";

/** Where a moving point first meets the inside of a box. */
export function sweepEdges(stops: Box, ball: Path, impact: Impact): void {
  const endX = ball.x + ball.vx * impact.time;
  const endY = ball.y + ball.vy * impact.time;
  if (
    least(
      least(endX - stops.left, stops.right - endX),
      least(endY - stops.top, stops.bottom - endY),
    ) > 0
  )
    return;
  if (ball.vx !== 0) {
    const gap = ball.vx < 0 ? ball.x - stops.left : stops.right - ball.x;
    const time = most(gap, 0) * slowness(ball.vx);
    if (time < impact.time)
      impact.set(Met.edge, time, -copysign<f64>(1, ball.vx), 0, most(-gap, 0));
  }
  if (ball.vy !== 0) {
    const gap = ball.vy < 0 ? ball.y - stops.top : stops.bottom - ball.y;
    const time = most(gap, 0) * slowness(ball.vy);
    if (time < impact.time)
      impact.set(Met.edge, time, 0, -copysign<f64>(1, ball.vy), most(-gap, 0));
  }
}
