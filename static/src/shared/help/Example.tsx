import { useTicks } from "../browser/timers";
import { Icon } from "../controls";
import { Boxes, Tile } from "../pieces";
import { linesOf, t } from "../text/catalogue";
import "./lesson.css";

const BEAT_MS = 1000;
const BEATS = 15;

type Step = "write" | "tiles" | "guess" | "vote" | "tell";
/** The beat at which each step begins. */
const SCRIPTS = {
  duel: { write: 0, tiles: 3, guess: 8, tell: 11 },
  circle: { write: 0, tiles: 3, guess: 7, vote: 9, tell: 12 },
  quick: { write: 0, vote: 5, tell: 10 },
};
const ICONS = { write: "pencil", guess: "check", vote: "eye", tell: "speech" } as const;

/** A way to play in fifteen seconds: one made-up phrase, from its writing to its story. */
export function Example({ of }: { of: keyof typeof SCRIPTS }) {
  const beat = useTicks(BEAT_MS) % BEATS;
  const begun = (Object.entries(SCRIPTS[of]) as [Step, number][]).filter(
    ([, start]) => start <= beat,
  );
  const [step, start] = begun[begun.length - 1] ?? ["write", 0];
  const [phrase = "", letters = ""] = linesOf("example.play");
  const drawn = letters.slice(0, beat - start + 1);
  const shown = (box: string, at: number): boolean =>
    step === "tiles" ? drawn.includes(box) : step !== "write" || at < 6 * (beat + 1);
  const boxes = Array.from(phrase, (box, at) => (box === " " || shown(box, at) ? box : "_"));
  return (
    <div class="example">
      <div class="example-boxes" aria-hidden="true">
        <Boxes boxes={boxes.join("")} lights={step !== "write"} />
      </div>
      <p key={step} class="row">
        <span class="picture" aria-hidden="true">
          {step === "tiles" ? (
            <Tile key={drawn} face={drawn.slice(-1)} />
          ) : (
            <Icon name={ICONS[step]} />
          )}
        </span>
        {t(step === "guess" && of === "duel" ? "lesson.guess" : `example.step.${step}`)}
      </p>
    </div>
  );
}
