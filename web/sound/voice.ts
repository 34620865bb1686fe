/** One struck note or puff of noise. Times are in seconds and pitches in hertz. */
export interface Part {
  /** Noise is shaped by a filter at the pitch: `hiss` keeps a band, and `rumble` all below. */
  wave: "sine" | "triangle" | "square" | "sawtooth" | "hiss" | "rumble";
  pitch: number;
  /** The pitch that it slides to. */
  to?: number;
  after?: number;
  lasts: number;
  gain: number;
  /** The time to reach full gain. */
  swell?: number;
}

export type Voice = readonly Part[];

/** Any quicker and a note starts with a click. */
const STRIKE = 0.003;
/** An exponential ramp cannot reach zero. */
const SILENT = 0.001;

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

/** Schedules a voice. Its nodes let go of themselves when they end. */
export function synthesise(voice: Voice, output: AudioNode): void {
  const { context } = output;
  for (const { wave, pitch, to = pitch, after = 0, lasts, gain, swell = STRIKE } of voice) {
    const start = context.currentTime + after;
    const end = start + lasts;
    const [source, tuned] = sourceOf(context, wave);
    tuned.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, end);
    const envelope = context.createGain();
    envelope.gain.value = 0;
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(gain, start + swell);
    envelope.gain.exponentialRampToValueAtTime(SILENT, end);
    tuned.connect(envelope).connect(output);
    source.onended = () => envelope.disconnect();
    source.start(start);
    source.stop(end);
  }
}

function sourceOf(
  context: BaseAudioContext,
  wave: Part["wave"],
): [AudioScheduledSourceNode, OscillatorNode | BiquadFilterNode] {
  if (wave !== "hiss" && wave !== "rumble") {
    const oscillator = context.createOscillator();
    oscillator.type = wave;
    return [oscillator, oscillator];
  }
  const noise = context.createBufferSource();
  noise.buffer = noiseOf(context);
  noise.loop = true;
  const filter = context.createBiquadFilter();
  filter.type = wave === "hiss" ? "bandpass" : "lowpass";
  filter.Q.value = 2;
  noise.connect(filter);
  return [noise, filter];
}

function noiseOf(context: BaseAudioContext): AudioBuffer {
  let noise = noises.get(context);
  if (!noise) {
    noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = noise.getChannelData(0);
    for (let at = 0; at < samples.length; at++) samples[at] = Math.random() * 2 - 1;
    noises.set(context, noise);
  }
  return noise;
}
