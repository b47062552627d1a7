/** How the host opens a circle and steers it, from the desk or the laptop's board. */

import { useState } from "preact/hooks";
import { Action, Button, Confirm, Dialog, Problem } from "../controls";
import { useDraft } from "../drafts/hooks";
import { Choice, Start, submitted } from "../forms";
import { t, themeLanguage } from "../text/catalogue";
import { type Circle, PACES, useAnswer, useCan, useSender, useView } from "../wire";
import { presentIn } from "./words";

const ALL = 0;
const LIMITS = [3, 5, 10, ALL];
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
        <Button look={look} data-opens="open_circle" onClick={() => setOpen(true)}>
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
  const { send, busy, refusal, clear } = useSender();
  const [{ ideas = [] }, suggest] = useAnswer("ideas", { language: themeLanguage() });
  const [way, setWay] = useState<"circle" | "quick">("circle");
  const theme = useDraft("theme circle", "", clear);
  const [limit, setLimit] = useState(presentIn(useView()).length > CROWD ? 10 : ALL);

  async function open(): Promise<void> {
    const [quick, phrases] = [way === "quick", limit === ALL ? null : limit];
    if (await send({ type: "open_circle", theme: theme.now(), phrases, quick })) theme.forget();
  }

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
          look="idea"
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
        <Button look="quiet" onClick={suggest}>
          {t("circle.other_ideas")}
        </Button>
      </div>
      <Choice
        title={t("circle.how_many")}
        options={LIMITS}
        chosen={limit}
        choose={setLimit}
        name={(each) => (each === ALL ? t("circle.all") : String(each))}
      />
      <Paces />
      <Problem refusal={refusal} field="theme" />
      <Start action="open_circle" busy={busy} whyNot={t("circle.too_few")}>
        {t("circle.start")}
      </Start>
    </form>
  );
}

export function Paces() {
  const { pace } = useView().party;
  return (
    <>
      <h3 class="eyebrow">{t("circle.pace")}</h3>
      <div class="buttons">
        {PACES.map((each) => (
          <Action key={each} command={{ type: "set_pace", pace: each }} pressed={each === pace}>
            {t(`circle.pace.${each}`)}
          </Action>
        ))}
      </div>
    </>
  );
}

interface SteeringProps {
  circle: Circle;
  look: string;
  /** Whether to offer to close it. An evening has its own way to skip it. */
  closes: boolean;
}

/** The host's buttons to end a circle's phase early, and to close the circle. */
export function Steering({ circle, look, closes }: SteeringProps) {
  const { id, number, phase } = circle;
  return (
    <>
      <Action command={{ type: "circle_next", circle: id, number, phase }} look={look}>
        {t(`circle.end.${phase}`)}
      </Action>
      {closes && <Confirm command={{ type: "close_circle", circle: id }} text="circle.close" />}
    </>
  );
}
