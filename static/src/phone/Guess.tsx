import { useLayoutEffect, useRef } from "preact/hooks";
import { submitted } from "../shared/controls/submit";
import { Boxes } from "../shared/pieces/Boxes";
import { t } from "../shared/text/catalogue";
import { useLink, useSender } from "../shared/wire/hooks";
import type { CommandOf } from "../shared/wire/types";
import { PRIVATE, useDraft, usePreview } from "./draft";
import { Correction, ExtraKeys } from "./typing";

interface Props {
  board: string;
  /** The command to send, but for its text. */
  command: Omit<CommandOf<"guess">, "text"> | Omit<CommandOf<"predict">, "text">;
  label: string;
  warning: string;
  close: () => void;
}

/** A guess, pencilled into the hidden boxes as it is typed. */
export function Guess({ board, command, label, warning, close }: Props) {
  const link = useLink();
  const { send, busy, refusal, clear } = useSender();
  const guess = useDraft(
    "text",
    "side" in command ? `${command.duel} ${command.side}` : command.duel,
    clear,
  );
  const preview = usePreview(guess.text, board);
  const focus = useRef(guess.focus);
  useLayoutEffect(() => {
    focus.current();
    document.body.classList.add("guessing");
    return () => document.body.classList.remove("guessing");
  }, []);

  async function say(): Promise<void> {
    // The field takes the hidden letters alone too; the server writes out the whole phrase.
    const { text = guess.text } = await link.ask("preview", { text: guess.text, board });
    if (await send({ ...command, text })) {
      guess.forget();
      close();
    }
  }

  return (
    <form class="stack" onSubmit={submitted(say)}>
      <div onPointerUp={guess.focus}>
        <Boxes boxes={board} pencil={preview?.boxes} cursor share={0.26} />
      </div>
      <div class="guess-line">
        <input
          class="field"
          aria-label={t("phone.guess.field")}
          placeholder={t("phone.guess.field")}
          autocapitalize="characters"
          enterkeyhint="send"
          {...PRIVATE}
          {...guess.field}
        />
        <ExtraKeys keys="Ñ" draft={guess} />
      </div>
      <Correction refusal={refusal ?? (preview?.ok ? null : preview)} draft={guess} />
      <div class="moves">
        <button type="submit" class="button primary" data-action={command.type} disabled={busy}>
          {label}
        </button>
        <button type="button" class="button" onClick={close}>
          {t("back")}
        </button>
      </div>
      <p class="soft">{warning}</p>
    </form>
  );
}
