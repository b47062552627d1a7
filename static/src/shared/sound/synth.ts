/** A tiny synthesiser. Browsers allow sound only after a tap, so it is silent until then. */

import { redraw } from "../browser/redraw";
import { recall, remember } from "../browser/storage";

/** When it starts, its pitch in semitones from A4, its length, its timbre and the pitch it slides to. */
export type Note = [at: number, pitch: number, seconds: number, wave?: OscillatorType, to?: number];

let context: AudioContext | undefined;
let playing: GainNode | undefined;
let muted = recall("muted") === "yes";

const hasBeenTapped = (): boolean => context !== undefined;
export const isMuted = (): boolean => muted;
export const isAudible = (): boolean => hasBeenTapped() && !muted;

function wake(event: Event): void {
  const Context: typeof AudioContext | undefined =
    window.AudioContext ?? Reflect.get(window, "webkitAudioContext");
  if (!context && Context) {
    context = new Context();
    // That first tap has turned the sound on, so it must not count as a tap on the mute too.
    if (!muted && (event.target as Element).closest?.("[data-sound]")) event.stopPropagation();
    setTimeout(redraw);
  }
  context?.resume();
}
addEventListener("click", wake, true);

export function toggleSound(): void {
  muted = !muted;
  remember("muted", muted ? "yes" : null);
  playing?.disconnect();
  redraw();
}

const hertz = (pitch: number): number => 440 * 2 ** (pitch / 12);

/** Plays notes. Unless `over` is set they cut off the last sound, so that sound never lags. */
export function play(notes: Note[], { over = false } = {}): void {
  if (!context || muted) return;
  const output = context.createGain();
  output.connect(context.destination);
  if (!over) {
    playing?.disconnect();
    playing = output;
  }
  for (const [at, pitch, seconds, wave = "triangle", to = pitch] of notes) {
    const [voice, level] = [context.createOscillator(), context.createGain()];
    const [start, end] = [context.currentTime + at, context.currentTime + at + seconds];
    voice.type = wave;
    voice.frequency.setValueAtTime(hertz(pitch), start);
    voice.frequency.exponentialRampToValueAtTime(hertz(to), end);
    level.gain.setValueAtTime(0.0001, start);
    level.gain.exponentialRampToValueAtTime(/^(sq|saw)/.test(wave) ? 0.05 : 0.2, start + 0.008);
    level.gain.exponentialRampToValueAtTime(0.0001, end);
    voice.connect(level);
    level.connect(output);
    voice.start(start);
    voice.stop(end);
  }
}

/** A phone's buzz, which browsers also allow only after a tap. */
export function buzz(): void {
  if (hasBeenTapped()) navigator.vibrate?.([60, 50, 60]);
}
