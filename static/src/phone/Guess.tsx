import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useBack } from "../shared/browser/back";
import { Button } from "../shared/controls/Button";
import { submitted } from "../shared/controls/submit";
import { VERBATIM } from "../shared/controls/verbatim";
import { Boxes } from "../shared/pieces/Boxes";
import { t } from "../shared/text/catalogue";
import { useSender } from "../shared/wire/hooks";
import type { CommandOf } from "../shared/wire/types";
import { type Clues, usePencil } from "./pencil";
import { Correction, Doubts, ExtraKeys } from "./typing";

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
  const [missing, setMissing] = useState(0);
  const slot = "side" in command ? `text ${command.side}` : "text";
  const {
    draft: guess,
    preview,
    ask,
  } = usePencil(slot, command.duel, clues, () => {
    clear();
    setMissing(0);
  });
  useBack(close);
  const focus = useRef(guess.focus);
  useLayoutEffect(() => {
    focus.current();
    document.body.classList.add("guessing");
    return () => document.body.classList.remove("guessing");
  }, []);

  async function say(): Promise<void> {
    const { text = guess.now(), missing = 0, doubt } = await ask();
    setMissing(missing);
    // A warning is given before the guess, however fast the typist.
    if (missing || (doubt && doubt !== preview?.doubt)) return;
    if (await send({ ...command, text })) {
      guess.forget();
      close();
    }
  }

  return (
    <form class="stack" onSubmit={submitted(say)}>
      <div onPointerUp={guess.focus}>
        <Boxes boxes={clues.board} pencil={preview?.boxes} cursor share={0.26} />
      </div>
      <div class="guess-line">
        <input
          class="field"
          aria-label={t("phone.guess.field")}
          placeholder={t("phone.guess.field")}
          autocapitalize="characters"
          enterkeyhint="send"
          {...VERBATIM}
          {...guess.field}
        />
        <ExtraKeys keys="Ñ" draft={guess} />
      </div>
      <Correction refusal={refusal ?? (preview?.ok ? null : preview)} draft={guess} />
      <Doubts preview={preview} missing={missing} />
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
