import { useRef } from "preact/hooks";
import { Button, type IconName, Problem } from "../../controls";
import { Field } from "../../drafts/Field";
import { useSavedDraft } from "../../drafts/hooks";
import { actName, plannedActs } from "../../evening/words";
import { t } from "../../text/catalogue";
import { type Command, newToken, useAnswer, useLink, useSender } from "../../wire";
import { type InSetUp, slotOf } from "../setUp";

/** The themes in the order of play. Each can be typed over, moved up, and swapped or taken out. */
export function Themes({ setUp }: InSetUp) {
  const [{ drafts }, { send, refusal }] = [useLink(), useSender()];
  const { themes, spare_themes } = setUp.programme;
  const kinds = plannedActs(setUp.programme);
  const forTwo = kinds[0] === "stage";
  const swaps = useRef(0);
  // The key of the empty field, in which two people add a theme.
  const nextKey = useRef(newToken());
  if (themes.some(({ key }) => key === nextKey.current)) nextKey.current = newToken();

  /** Sends a command once the drafts are saved, since it may change which theme has which place. */
  const change = (command: Command): void => void drafts.save().then(() => send(command));
  const move = (title: string, to: number | null): void =>
    change({ type: "move_theme", plan: setUp.id, title, to });

  function swap(key: string): void {
    const title = spare_themes[swaps.current++ % spare_themes.length] ?? "";
    change({ type: "put_theme", plan: setUp.id, key, title });
  }

  function labelOf(at: number): string {
    if (forTwo) return t("plan.themes.duel", { number: at + 1 });
    const act = themes[at]?.act ?? null;
    return act === null ? t("plan.themes.no_time") : actName(kinds, act);
  }

  return (
    <section class="stack">
      <h3>{t("plan.themes")}</h3>
      <p class="soft">{t(forTwo ? "plan.themes.for_two" : "plan.themes.hint")}</p>
      <ol class="planned-themes">
        {[...themes, ...(forTwo ? [null] : [])].map((theme, at) => (
          <li key={theme?.key ?? nextKey.current}>
            <Title setUp={setUp} of={theme?.key ?? nextKey.current} label={labelOf(at)} />
            {theme && at > 0 && <Tool icon="up" act={() => move(theme.title, at - 1)} />}
            {theme &&
              (forTwo || theme.act === null ? (
                <Tool icon="close" act={() => move(theme.title, null)} />
              ) : (
                <Tool icon="swap" act={() => swap(theme.key)} />
              ))}
          </li>
        ))}
      </ol>
      <Problem refusal={refusal} field="theme" />
      <OwnList take={(title) => move(title, 0)} />
    </section>
  );
}

function Title({ setUp: { id, programme }, of, label }: InSetUp & { of: string; label: string }) {
  const { shown = "", questions } = programme.themes.find(({ key }) => key === of) ?? {};
  // Emptying the field saves nothing: the theme stays until another is typed in its place.
  const draft = useSavedDraft(slotOf("themes", of), shown, (title) =>
    title.trim() ? { type: "put_theme", plan: id, key: of, title } : null,
  );
  return (
    <Field draft={draft} label={label} rows={2}>
      {questions && <OwnQuestions plan={id} of={of} saved={questions.join("\n")} />}
    </Field>
  );
}

/** The questions that the TV will ask about a theme that the host typed. */
function OwnQuestions({ plan, of, saved }: { plan: string | null; of: string; saved: string }) {
  const command = { type: "put_questions", plan, key: of } as const;
  const draft = useSavedDraft(slotOf("questions", of), saved, (lines) => ({ ...command, lines }));
  return (
    <details open={saved !== "" || undefined}>
      <summary>{t("plan.themes.questions")}</summary>
      <Field draft={draft} label={t("plan.themes.questions.how")} rows={3} />
    </details>
  );
}

function Tool({ icon, act }: { icon: Extract<IconName, "up" | "swap" | "close">; act(): void }) {
  const label = t(`plan.themes.${icon}`);
  return (
    <Button
      class="round"
      aria-label={label}
      title={label}
      data-theme-tool={icon}
      onClick={act}
      icon={icon}
    />
  );
}

function OwnList({ take }: { take: (title: string) => void }) {
  const [{ titles = [] }] = useAnswer("own_themes", {});
  if (titles.length === 0) return null;
  return (
    <select
      class="field"
      aria-label={t("plan.themes.own")}
      value=""
      onChange={({ currentTarget }) => take(currentTarget.value)}
    >
      <option value="">{t("plan.themes.own")}</option>
      {titles.map((title) => (
        <option key={title} value={title}>
          {title}
        </option>
      ))}
    </select>
  );
}
