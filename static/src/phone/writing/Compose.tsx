import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { recall, rememberAndRedraw } from "../../shared/browser/storage";
import { Button } from "../../shared/controls";
import { type Draft, useDraft } from "../../shared/drafts/hooks";
import { Correction, submitted, VERBATIM } from "../../shared/forms";
import { Boxes } from "../../shared/pieces";
import { buzz } from "../../shared/sound";
import { t, themeLanguage } from "../../shared/text/catalogue";
import type { Answer, CommandWithout } from "../../shared/wire";
import { useAnswer, useLink, useSender, useView } from "../../shared/wire";
import { Unanswered } from "../album/Consent";
import { OwnPhoto } from "../album/StoryForm";
import { ThemeLine, Title } from "../sheet";
import { ExtraKeys } from "./ExtraKeys";
import "./writing.css";

/** The boxes that are left are counted only from here down. */
const FEW_BOXES = 30;

/** Shows or hides the keys for accents, on this device from now on. */
const toggleKeys = (): void => rememberAndRedraw("keys", recall("keys") ? null : "shown");

interface Props {
  /** The command that seals it, but for its phrase. */
  command: CommandWithout<"write" | "circle_write" | "write_ahead", "phrase">;
  of: { theme: string | null };
  /** The phrase that is being changed, if any. */
  start: string;
  hint: string;
  /** The field's example. By default it is one that suits the theme. */
  example?: string;
  /** What the writer should know at once, which stands under the field. */
  news?: string;
  sealed?: () => void;
  /** What stands above the field in the place of the theme. */
  above?: ComponentChildren;
  title?: string;
  /** What stands under the button. */
  children?: ComponentChildren;
}

/** The draft of an unsealed phrase. It is kept for the next duel or circle of the same evening. */
export function usePhraseDraft(kind: "duel" | "circle") {
  const [{ drafts }, scope] = [useLink(), useView().evening?.id ?? ""];
  const forget = (): void => drafts.forget(`phrase ${kind}`);
  return { scope, exists: Boolean(drafts.textOf(`phrase ${kind}`, scope)), forget };
}

/** A phrase being written, which falls into its boxes as it is typed. */
export function Compose(props: Props) {
  const { command, of, start, hint, example, news, sealed, above, title, children } = props;
  const { send, busy, refusal, clear } = useSender();
  const { circle, evening, me } = useView();
  const kind = command.type === "write" ? "duel" : "circle";
  const { scope, forget } = usePhraseDraft(kind);
  const phrase = useDraft(`phrase ${kind}`, scope, clear, start);
  const hasKeys = recall("keys") !== null;
  // An example that suits the theme, and on a learners' theme, some ways to begin.
  const [help] = useAnswer("starters", { theme: of.theme ?? "", language: themeLanguage() });
  const sample = example ?? help.example;
  const preview = usePreview(phrase.text);
  // While a draft is refused, the last boxes that it made keep their room, so nothing jumps.
  const fitted = useRef(preview);
  if (!preview || preview.ok) fitted.current = preview;
  const overtime = { write: evening, circle_write: circle, write_ahead: null }[command.type]
    ?.overtime;
  useEffect(() => {
    if (overtime) buzz();
  }, [overtime]);
  // Someone who has only typed "¿" so far has done nothing wrong.
  const warning = preview && !preview.ok && preview.error !== "no_letters" ? preview : null;

  async function seal(): Promise<void> {
    if (await send({ ...command, phrase: phrase.now() })) {
      forget();
      sealed?.();
    }
  }

  return (
    <form class="fill" onSubmit={submitted(seal)}>
      <div class="stack">
        <Unanswered />
        {above ?? <ThemeLine of={of} />}
        <Title>
          <label for="phrase">{title ?? t("phone.write.title")}</label>
        </Title>
        <textarea
          id="phrase"
          class="field"
          rows={3}
          placeholder={sample && t("phone.write.example", { example: sample })}
          {...VERBATIM}
          {...phrase.field}
        />
        {(news || overtime) && (
          <p class="notice plain" role="alert">
            {news || t("phone.write.overtime")}
          </p>
        )}
        <Correction refusal={refusal ?? warning} mend={phrase.set} />
        {fitted.current?.boxes && (
          <Boxes
            boxes={fitted.current.boxes}
            share={above ? 0.12 : 0.22}
            look={warning ? "falling outdated" : "falling"}
          />
        )}
        {!warning && (fitted.current?.left ?? FEW_BOXES) < FEW_BOXES && (
          <p class="soft count">{t("phone.write.left", { count: fitted.current?.left })}</p>
        )}
        <Starters starters={help.starters ?? []} draft={phrase} />
        <div class="inline">
          <p class="soft">{hint}</p>
          <button
            type="button"
            class="key fold-keys"
            data-keys
            aria-label={`áñ¿: ${t("phone.write.keys")}`}
            aria-expanded={hasKeys}
            onMouseDown={(event) => event.preventDefault()}
            onClick={toggleKeys}
          >
            áñ¿
          </button>
        </div>
        {hasKeys && <ExtraKeys keys="áéíóúñü¿¡" draft={phrase} />}
        {me.written?.photo && <OwnPhoto of={me.written} />}
      </div>
      <div class="dock loose">
        <Button type="submit" look="primary" data-action={command.type} disabled={busy} icon="lock">
          {t("phone.write.seal")}
        </Button>
        {children}
      </div>
    </form>
  );
}

/** Asks the server how a phrase falls into boxes, at each change, and returns its latest answer. */
function usePreview(text: string): Answer | null {
  const link = useLink();
  const { online } = link;
  const [preview, setPreview] = useState<Answer | null>(null);
  useEffect(() => {
    let current = true;
    if (!text.trim()) setPreview(null);
    else if (online) {
      link.ask("preview", { text }).then((answer) => {
        if (current && answer.error !== "offline") setPreview(answer);
      });
    }
    return () => {
      current = false;
    };
  }, [link, online, text]);
  return preview;
}

/** Buttons that begin a phrase for a learner, disabled once the learner has written more. */
function Starters({ starters, draft }: { starters: string[]; draft: Draft }) {
  if (starters.length === 0) return null;
  const written = !["", ...starters].includes(draft.text.trim());

  function begin(starter: string): void {
    draft.set("");
    draft.insert(`${starter} `);
  }

  return (
    <div class="stack tight starters">
      <p class="eyebrow">{t("phone.write.starters")}</p>
      <div class="buttons">
        {starters.map((each) => (
          <Button key={each} disabled={written} onClick={() => begin(each)}>
            {each}…
          </Button>
        ))}
      </div>
    </div>
  );
}
