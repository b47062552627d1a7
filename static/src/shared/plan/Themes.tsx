import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../controls/Button";
import { Icon, type IconName } from "../controls/Icon";
import { Problem } from "../controls/Problem";
import { actName } from "../evening/words";
import { t } from "../text/catalogue";
import { useLink } from "../wire/hooks";
import { Field } from "./Field";
import type { InPlan } from "./Questions";

/** The themes in the order of play. To touch one fixes it in the plan, and those before it. */
export function Themes({ draft, programme }: InPlan) {
  const { themes: planned } = draft.plan;
  const kinds = programme.acts.map((each) => each.kind);
  const forTwo = kinds[0] === "stage";
  const played = programme.themes.filter((each) => each.act !== null).length;
  const proposed = programme.themes.map((each) => each.title).filter((t) => !planned.includes(t));
  const titles = [...planned, ...proposed].slice(0, Math.max(played, planned.length));
  const swaps = useRef(0);

  function put(place: number, ...replacing: string[]): void {
    const after = planned.slice(place + replacing.length);
    draft.edit({ themes: [...titles.slice(0, place), ...replacing, ...after] });
  }

  function swap(place: number): void {
    const spare = proposed.filter((each) => !titles.includes(each));
    put(place, spare[swaps.current++ % spare.length] ?? "");
  }

  const takeOut = (place: number): void =>
    draft.edit({ themes: planned.filter((_, at) => at !== place) });

  function labelOf(place: number): string {
    if (forTwo) return t("plan.themes.duel", { number: place + 1 });
    const act = programme.themes[place]?.act ?? null;
    return act === null ? t("plan.themes.no_time") : actName(kinds, act);
  }

  return (
    <section class="stack">
      <h3>{t("plan.themes")}</h3>
      <p class="soft">{t(forTwo ? "plan.themes.for_two" : "plan.themes.hint")}</p>
      <ol class="planned-themes">
        {[...titles, ...(forTwo ? [""] : [])].map((title, place) => (
          <li key={place}>
            <Field
              name="themes"
              label={labelOf(place)}
              value={programme.themes.find((each) => each.title === title)?.shown ?? title}
              // One that is emptied stays as it was, until something is typed in its place.
              change={(typed) => typed.trim() && put(place, typed)}
              rows={2}
            />
            {title && place > 0 && (
              <Tool icon="up" act={() => put(place - 1, title, titles[place - 1] ?? "")} />
            )}
            {title && (forTwo || place >= played) && (
              <Tool icon="close" act={() => takeOut(place)} />
            )}
            {title && !forTwo && place < played && <Tool icon="swap" act={() => swap(place)} />}
          </li>
        ))}
      </ol>
      <Problem refusal={draft.problemWith("themes")} field="theme" />
      <OwnList take={(own) => draft.edit({ themes: [own, ...planned.filter((t) => t !== own)] })} />
    </section>
  );
}

function Tool({ icon, act }: { icon: Extract<IconName, "up" | "swap" | "close">; act(): void }) {
  const label = t(`plan.themes.${icon}`);
  return (
    <Button class="round" aria-label={label} title={label} data-theme-tool={icon} onClick={act}>
      <Icon name={icon} />
    </Button>
  );
}

function OwnList({ take }: { take: (title: string) => void }) {
  const link = useLink();
  const [titles, setTitles] = useState<string[]>([]);
  useEffect(() => void link.ask("own_themes", {}).then((own) => setTitles(own.titles ?? [])), []);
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
