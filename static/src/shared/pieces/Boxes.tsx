import { useMemo, useRef } from "preact/hooks";
import { boxWidth, useSize } from "../layout/sizes";
import { readBoard } from "../text/spoken";
import "./boxes.css";
import "./motion.css";

// In pixels. For `share`, a taller screen counts as being this tall.
const TALLEST = 900;

interface Props {
  /** A character a box: "_" is hidden and a space is painted. The end box is added here. */
  boxes: string;
  /** The same boxes with more letters in them, which are drawn in pencil. */
  pencil?: string;
  /** Whether the first empty box is where the next letter will go. */
  cursor?: boolean;
  /** The share of the screen's height to aim for. Without it, the boxes fill their parent. */
  share?: number;
  /** Whether boxes that open are lit one by one. */
  lights?: boolean;
  look?: string;
}

/** A phrase in its numbered boxes, as large as its room allows, with words wrapped whole. */
export function Boxes({ boxes, pencil, cursor, share, lights, look = "" }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const opened = useOpened(boxes);
  const words = wordsOf(boxes);
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const lengths = words.map((word) => word.length);
  // Not the window's height, which an on-screen keyboard would change under the typist.
  const wide = size.width > 36 * rem;
  const height = share ? share * Math.min(screen.height, TALLEST) * (wide ? 1.3 : 1) : size.height;
  const width = share
    ? boxWidth(lengths, { ...size, height }, 1.3 * rem, (wide ? 4.5 : 3.25) * rem)
    : boxWidth(lengths, size, 0.8 * rem, 6 * rem);
  // The pencil may be a moment behind a letter that has just come out.
  const faces = Array.from(boxes, (ink, at) => (ink === "_" && pencil?.[at]) || ink).join("");
  // However many boxes open, the last is lit at most four beats after the first.
  const stagger = Math.min(1, 4 / opened.length);
  const next = cursor ? faces.indexOf("_") : -1;

  function box(index: number) {
    const ink = boxes[index];
    // The game's one box for these marks is an opening quote. After a letter it is an apostrophe.
    const face =
      faces[index] === "‘" && /[^\s(¿¡]/.test(faces[index - 1] ?? "") ? "’" : faces[index];
    const order = lights ? opened.indexOf(index) : -1;
    const looks = [
      kindOf(ink),
      order >= 0 && "lit",
      order >= 0 && /[ÁÉÍÓÚÜ]/.test(ink ?? "") && "accented",
      index === next && "cursor",
    ];
    return (
      <span
        key={index}
        class={`box ${looks.filter(Boolean).join(" ")}`}
        data-number={index + 1}
        style={order >= 0 ? { "--order": order * stagger } : {}}
      >
        <b data-face={face}>
          <span>{face === "_" ? "" : face}</span>
        </b>
      </span>
    );
  }

  return (
    <div class={`boxes ${share ? "" : "filling"} ${width < 28 ? "tiny" : ""} ${look}`} ref={frame}>
      <p class="unseen">{readBoard(faces)}</p>
      <div class="rows" style={{ fontSize: `${width}px` }} aria-hidden="true">
        {words.map((word) => (
          <span class="word" key={word[0]}>
            {word.map(box)}
          </span>
        ))}
      </div>
    </div>
  );
}

function kindOf(box: string | undefined): string {
  if (box === undefined) return "painted end";
  if (box === " ") return "painted";
  if (box === "_") return "hidden";
  return /\p{L}/u.test(box) ? "open" : "sign";
}

/** The places of each word's boxes, with the painted box that follows it. */
function wordsOf(boxes: string): number[][] {
  let next = 0;
  return boxes.split(" ").map((word) => Array.from({ length: word.length + 1 }, () => next++));
}

/** The places that the latest change uncovered. */
function useOpened(boxes: string): number[] {
  const before = useRef(boxes);
  return useMemo(() => {
    const was = before.current;
    before.current = boxes;
    return Array.from(boxes, (_, index) => index).filter(
      (index) => was[index] === "_" && boxes[index] !== "_",
    );
  }, [boxes]);
}
