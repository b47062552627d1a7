import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../shared/controls/Button";
import { Icon } from "../shared/controls/Icon";
import { submitted } from "../shared/controls/submit";
import { VERBATIM } from "../shared/controls/verbatim";
import { Boxes } from "../shared/pieces/Boxes";
import { t } from "../shared/text/catalogue";
import { AtTheLastMoment } from "../shared/time/AtTheLastMoment";
import { useSender, useView } from "../shared/wire/hooks";
import type { CommandOf, Evening } from "../shared/wire/types";
import { scopeOf, useDraft, usePreview } from "./draft";
import { Starters } from "./Starters";
import { ThemeLine, Title } from "./screen";
import { Correction, ExtraKeys } from "./typing";

interface Props {
  /** The command that seals it, but for its phrase. */
  command:
    | Omit<CommandOf<"write">, "phrase">
    | Omit<CommandOf<"circle_write">, "phrase">
    | Omit<CommandOf<"write_ahead">, "phrase">;
  /** The duel or circle that it is for. */
  of: { id: string; theme: string | null };
  /** The phrase that is being changed, if any. */
  start: string;
  hint: string;
  sealed?: () => void;
  /** What stands under the button. */
  children?: ComponentChildren;
}

/** In an evening a circle is known by its theme, since it can be written for before it opens. */
export const aheadId = (evening: Evening, theme: string | null): string => `${evening.id} ${theme}`;

/** A phrase being written, which falls into its boxes as it is typed. */
export function Compose({ command, of, start, hint, sealed, children }: Props) {
  const { send, busy, refusal, clear } = useSender();
  const phrase = useDraft("phrase", scopeOf(of.id, start), clear, start);
  const preview = usePreview(phrase.text);
  // While a draft is refused, the last boxes that it made keep their room, so nothing jumps.
  const fitted = useRef(preview);
  if (!preview || preview.ok) fitted.current = preview;
  const { circle, evening, me } = useView();
  const rejected = me.returned.some((each) => each.text === phrase.text);
  const timed = [
    command.type === "circle_write" ? circle : null,
    evening?.step === "writing" ? evening : null,
  ];
  const clock = command.type !== "write_ahead" && timed.find((each) => each?.countdown);
  // Someone who has only typed "¿" so far has done nothing wrong.
  const warning = preview && !preview.ok && preview.error !== "no_letters" ? preview : null;

  async function seal(): Promise<void> {
    if (await send({ ...command, phrase: phrase.now() })) {
      phrase.forget();
      sealed?.();
    }
  }

  return (
    <form class="fill" onSubmit={submitted(seal)}>
      <div class="stack">
        <ThemeLine of={of} />
        <Title>
          <label for="phrase">{t("phone.write.title")}</label>
        </Title>
        <textarea
          id="phrase"
          class="field"
          rows={3}
          placeholder={t("phone.write.example")}
          {...VERBATIM}
          {...phrase.field}
        />
        <Correction refusal={refusal ?? warning} draft={phrase} />
        {fitted.current?.boxes ? (
          <div class={warning ? "falling outdated" : "falling"}>
            <Boxes boxes={fitted.current.boxes} share={0.22} />
          </div>
        ) : null}
        {!warning && (
          <p class="soft count">
            {fitted.current
              ? t("phone.write.left", { count: fitted.current.left })
              : t("phone.write.room")}
          </p>
        )}
        <Starters theme={of.theme} draft={phrase} />
        <ExtraKeys keys="áéíóúñü¿¡" draft={phrase} />
        <p class="soft">{hint}</p>
      </div>
      {/* A phrase that is ready when the time runs out is sealed, and not lost. */}
      {clock && preview?.ok && !rejected && <AtTheLastMoment of={clock} act={seal} />}
      <div class="dock loose">
        <Button type="submit" class="button primary" data-action={command.type} disabled={busy}>
          <Icon name="lock" />
          {t("phone.write.seal")}
        </Button>
        {children}
      </div>
    </form>
  );
}
