/** How the host opens a circle, from the desk or the laptop's board. */

import { useEffect, useState } from "preact/hooks";
import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { Problem } from "../controls/Problem";
import { useDraft } from "../drafts/hooks";
import { Choice } from "../forms/Choice";
import { Start } from "../forms/Start";
import { submitted } from "../forms/submit";
import { t, themeLanguage } from "../text/catalogue";
import { useCan, useLink, useSender, useView } from "../wire/hooks";
import { Paces } from "./Paces";
import { presentIn } from "./words";

const LIMITS = [3, 5, 10, null];
// With more guests than this, a phrase for each would take most of an evening.
const CROWD = 15;

export function OpenCircle({ look }: { look: string }) {
  const [open, setOpen] = useState(false);
  const allowed = useCan()("open_circle");
  const { circle } = useView();
  // It stays open, with what was typed, through a moment in which too few are free.
  if (circle && open) setOpen(false);
  return (
    <>
      {allowed && (
        <Button class={`button ${look}`} data-opens="open_circle" onClick={() => setOpen(true)}>
          {t("circle.open")}
        </Button>
      )}
      {open && (
        <Dialog title={t("circle.open")} close={() => setOpen(false)}>
          <Choices />
        </Dialog>
      )}
    </>
  );
}

function Choices() {
  const link = useLink();
  const { send, busy, refusal, clear } = useSender();
  const [ideas, setIdeas] = useState<string[]>([]);
  const [way, setWay] = useState<"circle" | "quick">("circle");
  const theme = useDraft("theme circle", "", clear);
  const [phrases, setPhrases] = useState<number | null>(
    presentIn(useView()).length > CROWD ? 10 : null,
  );

  async function open(): Promise<void> {
    const quick = way === "quick";
    if (await send({ type: "open_circle", theme: theme.now(), phrases, quick })) theme.forget();
  }

  async function suggest(): Promise<void> {
    const { ideas = [] } = await link.ask("ideas", { language: themeLanguage() });
    setIdeas(ideas);
  }

  useEffect(() => void suggest(), []);
  return (
    <form class="stack opening" onSubmit={submitted(open)}>
      <Choice
        title={t("circle.way")}
        options={["circle", "quick"] as const}
        chosen={way}
        choose={setWay}
        name={(each) => t(`evening.act.${each}`)}
      />
      <p class="soft">{t(`evening.about.${way}`)}</p>
      <h3 class="eyebrow">{t("theme")}</h3>
      {ideas.map((idea) => (
        <Button
          key={idea}
          class="button idea"
          aria-pressed={idea === theme.text}
          onClick={() => theme.set(idea)}
        >
          {idea}
        </Button>
      ))}
      <div class="inline">
        <input
          class="field"
          autocomplete="off"
          aria-label={t("circle.own_theme")}
          placeholder={t("circle.own_theme")}
          {...theme.field}
        />
        <Button class="button quiet" onClick={suggest}>
          {t("circle.other_ideas")}
        </Button>
      </div>
      <h3 class="eyebrow">{t("circle.how_many")}</h3>
      <div class="buttons">
        {LIMITS.map((limit) => (
          <Button
            key={limit}
            class="button"
            aria-pressed={limit === phrases}
            onClick={() => setPhrases(limit)}
          >
            {limit ?? t("circle.all")}
          </Button>
        ))}
      </div>
      <Paces />
      <Problem refusal={refusal} field="theme" />
      <Start action="open_circle" busy={busy} whyNot={t("circle.too_few")}>
        {t("circle.start")}
      </Start>
    </form>
  );
}
