// Small cartridges for the tests. They import nothing, so that any page or project can load them.

const LINE = [-20, 0, 20, 0];

/** Fire scores, down loses a life, up goes on a level, and next throws. */
export const counter = {
  name: "counter",
  version: 2,
  title: "Counter",
  lives: 2,
  help: "Fire to count.",
  sounds: { ping: { wave: "sine", pitch: 440, lasts: 0.1 } },
  words: { en: { got: "Got {count}" }, fr: { title: "Compteur", got: "Reçu {count}" } },
  controls: { upDown: true, keys: { next: ["KeyN"] } },
  world: { columns: 12, rows: 15, cellWidth: 40, cellHeight: 40, radius: 2 },
  start: () => ({ x: 240, rolls: [] }),
  tick(state, input, play) {
    state.x = play.steer(state.x, 4, 20);
    const { fire, down, up } = play.pressed;
    play.world.step(1, fire ? { add: Float32Array.of(state.x, 500, play.random(), -3) } : {});
    if (fire) {
      state.rolls.push(play.random());
      play.addScore(10);
      play.sound("ping", 2);
      play.burst(state.x, 500, 12, "red");
      play.say(["got", { count: state.rolls.length }]);
    }
    if (down) play.loseLife();
    if (up) play.nextLevel();
    if (input.next) throw new Error("<b>out of cheese</b>");
  },
  draw(state, tube, play) {
    tube.draw(LINE, { id: 0, x: state.x, y: 550 });
    tube.dots(play.world.latest.balls, { colour: "yellow" });
    tube.write(play.score, 240, 60);
  },
  pilot: (_state, play) => ({ fire: play.random() < 0.2, x: play.random() }),
};
