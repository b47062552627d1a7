import { useLayoutEffect, useRef } from "preact/hooks";
import { useBack } from "../shared/browser/back";
import { Button } from "../shared/controls/Button";
import { submitted } from "../shared/controls/submit";
import { Boxes } from "../shared/pieces/Boxes";
import { t } from "../shared/text/catalogue";
import { useSender } from "../shared/wire/hooks";
import type { CommandOf } from "../shared/wire/types";
import { GuessField } from "./GuessField";
import { type Clues, usePencil } from "./pencil";

interface Props extends Clues {
  /** The command to send, but for its text. */
  command: Omit<CommandOf<"guess">, "text"> | Omit<CommandOf<"predict">, "text">;
  label: string;
  warning: string;
  close: () => void;
}

/** A guess, pencilled into the hidden boxes as it is typed. */
export function Guess({ command, label, warning, close, ...clues }: Props) {
  const { send, busy, refusal, clear } = useSender();
  const slot = "side" in command ? `text ${command.side}` : "text";
  const pencil = usePencil(slot, command.duel, clues, clear);
  const { draft: guess, preview } = pencil;
  useBack(close);
  const focus = useRef(guess.focus);
  useLayoutEffect(() => {
    focus.current();
    document.body.classList.add("guessing");
    return () => document.body.classList.remove("guessing");
  }, []);

  async function say(): Promise<void> {
    const text = await pencil.ready();
    if (text !== null && (await send({ ...command, text }))) {
      guess.forget();
      close();
    }
  }

  return (
    <form class="stack" onSubmit={submitted(say)}>
      <div onPointerUp={guess.focus}>
        <Boxes boxes={clues.board} pencil={preview?.boxes} cursor share={0.26} />
      </div>
      <GuessField pencil={pencil} refusal={refusal} />
      <div class="moves">
        <Button type="submit" class="button primary" data-action={command.type} disabled={busy}>
          {label}
        </Button>
        <Button class="button" onClick={close}>
          {t("back")}
        </Button>
      </div>
      <p class="soft">{warning}</p>
    </form>
  );
}
