import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Draft, useDraft } from "../../shared/drafts/hooks";
import { type Answer, useLink } from "../../shared/wire";

/** What a guesser knows of a phrase. */
interface Clues {
  board: string;
  tried: string;
  wrong?: string[];
}

export interface Pencil {
  draft: Draft;
  /** The server's latest answer, which says in which boxes the typed letters go. */
  preview: Answer | null;
  /** How many boxes were still empty at the last attempt to send the guess. */
  missing: number;
  /** The text to send now, or null if the guesser must first be told something. */
  ready(): Promise<string | null>;
  /** The guess, if every box is filled and there is nothing to be said against it. */
  complete: string | null;
  erase(): void;
}

/** A guess being typed. It remembers the board that it was typed on, so its letters never move. */
export function usePencil(slot: string, scope: string, clues: Clues, edited: () => void): Pencil {
  const link = useLink();
  const { online } = link;
  const boardSlot = `${slot} on`;
  const [missing, setMissing] = useState(0);
  const draft = useDraft(slot, scope, () => {
    setMissing(0);
    edited();
  });
  const [preview, setPreview] = useState<Answer | null>(null);

  const latest = useRef<{ board: string; laidOut: Promise<Answer> }>();

  /** What is typed after a letter comes out waits for the answer that takes that letter in. */
  function ask(): Promise<Answer> {
    const answer = layOut(draft.now(), latest.current?.laidOut);
    if (clues.board !== latest.current?.board) {
      latest.current = { board: clues.board, laidOut: answer };
    }
    return answer;
  }

  async function layOut(text: string, after?: Promise<Answer>): Promise<Answer> {
    await after;
    const typed_on = link.drafts.textOf(boardSlot, scope);
    const { board, tried, wrong } = clues;
    const answer = await link.ask("preview", { text, board, tried, wrong, typed_on });
    if (answer.typed_on) link.drafts.keep(boardSlot, { scope, text: answer.typed_on });
    // Answers come in the order of their questions, so the last one stands.
    if (answer.error !== "offline") setPreview(answer);
    return answer;
  }

  async function ready(): Promise<string | null> {
    const { text = draft.now(), missing = 0, doubt } = await ask();
    setMissing(missing);
    // A warning is given before the guess, however fast the typist.
    return missing || (doubt && doubt !== preview?.doubt) ? null : text;
  }

  function erase(): void {
    draft.set("");
    draft.forget();
    setPreview(null);
  }

  useLayoutEffect(() => {
    if (online) ask();
  }, [link, online, draft.text, clues.board, clues.tried, clues.wrong?.length]);
  const filled = draft.text && preview?.boxes?.includes("_") === false && !preview.doubt;
  return {
    draft,
    preview,
    // A letter that comes out may fill one of the boxes that were counted.
    missing: missing && (preview?.missing ?? 0),
    ready,
    complete: filled ? (preview.boxes ?? null) : null,
    erase,
  };
}
