/** What each moment of a duel sounds like. The times follow the animations in motion.css. */

import { useEffect, useRef } from "preact/hooks";
import type { Duel, Move } from "../wire";
import { type Note, play } from "./synth";

/** Notes of one length, each starting `gap` seconds after the last. */
export function run(pitches: number[], gap: number, seconds: number, wave?: OscillatorType) {
  return pitches.map((pitch, index): Note => [index * gap, pitch, seconds, wave]);
}

const after = (delay: number, notes: Note[]): Note[] =>
  notes.map(([at, ...rest]) => [at + delay, ...rest]);

const LOT: Note[] = [...run([-9, -2, -9, -2, -9, -2], 0.18, 0.09), [1.1, 3, 0.6]];
const RATTLE = run([19, 24, 17, 26], 0.045, 0.03, "square");
const TURN_OVER: Note[] = [[0.25, -5, 0.14, "sine", 12]];
const ACCENT: Note[] = [[1.15, 31, 0.18, "sine", 24]];
export const WIN: Note[] = [
  ...run([3, 7, 10, 15], 0.11, 0.25),
  ...after(0.5, run([3, 10, 15, 19], 0, 1.3)),
];
/** How long a guess's verdict is delayed. `.suspense` in phone/duel/duel.css has the same time. */
export const SUSPENSE_MS = 1300;
const DRUM_BEATS = Array.from({ length: 16 }, (_, beat) => beat / 4 - 24);
const DRUM_ROLL = run(DRUM_BEATS, 0.075, 0.05, "square");
export const CLAP = run([14, 21, 11], 0.07, 0.035, "sawtooth");
const RISING = [3, 5, 7, 10, 12, 15, 17, 19];

const OUTCOMES: Record<string, Note[]> = {
  miss: [[0, -17, 0.25, "sine", -22]],
  discarded: [[0.2, 10, 0.35, "sine", -14]],
  lose_turn: run([-7, -8, -9, -14], 0.16, 0.22, "sawtooth"),
  RECEIVE: run([15, 19, 22, 27], 0.07, 0.4, "sine"),
  CONSONANT: run([-2, -2, 5], 0.11, 0.08, "square"),
  VOWEL: [[0, 0, 0.5, "sine", 7]],
  wrong: [
    ...run([-20, -19], 0, 0.18, "sawtooth"),
    ...after(0.22, run([-23, -22], 0, 0.5, "sawtooth")),
  ],
};

export function cueFor(move: Move, accent: boolean): Note[] {
  const lights = Math.min(move.count ?? 0, RISING.length);
  const outcome =
    move.outcome === "hit"
      ? run(RISING.slice(0, lights), Math.min(0.11, 0.44 / lights), 0.3)
      : (OUTCOMES[move.outcome] ?? OUTCOMES[move.tile ?? ""] ?? []);
  return [
    ...(move.type === "draw" ? [...RATTLE, ...TURN_OVER] : []),
    ...after(move.type === "guess" ? 0 : 0.45, outcome),
    ...(accent ? ACCENT : []),
  ];
}

const accentsIn = ({ sides: [first, second] }: Duel): number =>
  `${first.board}${second.board}`.match(/[ÁÉÍÓÚÜ]/g)?.length ?? 0;

/** Sounds what has just happened. A screen that is late hears only the latest move. */
export function useCues(duel: Duel | null): void {
  const heard = useRef(duel);
  useEffect(() => {
    const before = heard.current;
    heard.current = duel;
    if (!duel || (duel.id === before?.id && duel.step === before.step)) return;
    if (duel.step === 0 && duel.phase === "playing") play(LOT);
    else if (duel.id !== before?.id || !duel.last) return;
    else {
      const cue =
        duel.winner === null ? cueFor(duel.last, accentsIn(duel) > accentsIn(before)) : WIN;
      play(duel.last.type === "guess" ? [...DRUM_ROLL, ...after(SUSPENSE_MS / 1000, cue)] : cue);
    }
  }, [duel]);
}
