/** Runs in the page before its own scripts. It counts what the arcade asks of the browser. */
export function instrument(pace) {
  window.counts = { frames: 0, workers: 0, notes: 0, listeners: 0 };
  window.audio = [];

  const [request, now] = [requestAnimationFrame, performance.now.bind(performance)];
  let skipped = 0;
  const onOurClock = (time) => time * pace + skipped;
  performance.now = () => onOurClock(now());
  const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() {
      return stamp.call(this) + skipped;
    },
  });
  window.skipTime = (ms) => {
    skipped += ms;
  };
  window.requestAnimationFrame = (frame) =>
    request((time) => {
      counts.frames++;
      frame(onOurClock(time));
    });

  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      counts.workers++;
    }
    terminate() {
      super.terminate();
      counts.workers--;
    }
  };

  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      audio.push(this);
    }
    createOscillator() {
      counts.notes++;
      return super.createOscillator();
    }
    createDynamicsCompressor() {
      const last = super.createDynamicsCompressor();
      this.meter = last.connect(this.createAnalyser());
      return last;
    }
  };

  for (const target of [window, document]) {
    for (const [method, change] of Object.entries({
      addEventListener: 1,
      removeEventListener: -1,
    })) {
      target[method] = (...args) => {
        counts.listeners += change;
        EventTarget.prototype[method].apply(target, args);
      };
    }
  }

  window.setHidden = (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };

  /** The pixels of a box on the tube, given in tube units. */
  window.pixelsOf = (x, y, width, height) => {
    const tube = document.querySelector("phosphor-arcade").shadowRoot.querySelector("canvas");
    const pen = new OffscreenCanvas(480, 600).getContext("2d", { willReadFrequently: true });
    pen.drawImage(tube, 0, 0, 480, 600);
    return pen.getImageData(x, y, width, height).data;
  };
}
