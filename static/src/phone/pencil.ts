import { useEffect, useState } from "preact/hooks";
import { remember } from "../shared/browser/storage";
import type { Answer } from "../shared/wire/connection";
import { useLink } from "../shared/wire/hooks";
import { type Draft, keptText, useDraft, useKey } from "./draft";

/** What a guesser knows of a phrase. */
export interface Clues {
  board: string;
  tried: string;
  wrong?: string[];
}

export interface Pencil {
  draft: Draft;
  /** The server's latest word on where the letters go. */
  preview: Answer | null;
  /** Its word on the text as it is this instant. */
  ask(): Promise<Answer>;
}

/** A guess being typed. It remembers the board that it was typed on, so its letters never move. */
export function usePencil(slot: string, scope: string, clues: Clues, edited: () => void): Pencil {
  const link = useLink();
  const { online } = link;
  const key = useKey(`${slot} on`);
  const draft = useDraft(slot, scope, edited);
  const [preview, setPreview] = useState<Answer | null>(null);

  async function ask(): Promise<Answer> {
    const typed_on = keptText(key, scope);
    const { board, tried, wrong } = clues;
    const answer = await link.ask("preview", { text: draft.now(), board, tried, wrong, typed_on });
    if (answer.typed_on) remember(key, `${scope}\n${answer.typed_on}`);
    // Answers come in the order of their questions, so the last one stands.
    if (answer.error !== "offline") setPreview(answer);
    return answer;
  }

  useEffect(() => {
    if (online) ask();
  }, [link, online, draft.text, clues.board, clues.tried, clues.wrong?.length]);
  return { draft, preview, ask };
}
