import type { GameEvent } from "../api/types";

/** A wave that slides between two pitches, for so many seconds. */
type Sound = [wave: OscillatorType, from: number, to: number, seconds: number];

const SOUNDS: Record<string, Sound> = {
  step: ["triangle", 330, 260, 0.07],
  place: ["triangle", 520, 480, 0.05],
  eat: ["sine", 420, 110, 0.22],
  surprise: ["triangle", 300, 1100, 0.45],
  push: ["sine", 200, 320, 0.2],
  move: ["sine", 95, 40, 0.35],
  use: ["sawtooth", 900, 140, 0.4],
  "to-hit": ["square", 700, 500, 0.04],
  wound: ["square", 130, 45, 0.25],
  healed: ["sine", 440, 880, 0.3],
  knockdown: ["triangle", 160, 35, 0.45],
  destroyed: ["sawtooth", 170, 25, 1.1],
};
const VOLUME = 0.12;
let context: AudioContext | undefined;

/** Sounds are made on the spot, so there is nothing to download. */
export function sound({ type }: Pick<GameEvent, "type">): void {
  if (!Object.hasOwn(SOUNDS, type)) return;
  const [wave, from, to, seconds] = SOUNDS[type] as Sound;
  context ??= new AudioContext();
  void context.resume();
  const end = context.currentTime + seconds;
  const voice = new OscillatorNode(context, { type: wave, frequency: from });
  const level = new GainNode(context, { gain: VOLUME });
  voice.frequency.setValueAtTime(from, context.currentTime).exponentialRampToValueAtTime(to, end);
  level.gain.setValueAtTime(VOLUME, context.currentTime).exponentialRampToValueAtTime(0.001, end);
  voice.connect(level).connect(context.destination);
  voice.start();
  voice.stop(end);
}
