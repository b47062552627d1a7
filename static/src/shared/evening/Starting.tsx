/** How the host starts an evening, from the desk or the laptop's board. */

import { useState } from "preact/hooks";
import { Button } from "../controls/Button";
import { Choice } from "../controls/Choice";
import { Dialog } from "../controls/Dialog";
import { Problem } from "../controls/Problem";
import { Start } from "../controls/Start";
import { submitted } from "../controls/submit";
import { t } from "../text/catalogue";
import { useSender, useView } from "../wire/hooks";
import type { Occasion } from "../wire/types";
import { Occasions } from "./Occasions";
import { Programme } from "./Programme";

const LEVELS = ["A2", "B1", "A2+B1"] as const;
const LENGTHS = [20, 30, 45, 60, 90];

export function StartEvening({ look }: { look: string }) {
  const [open, setOpen] = useState(false);
  const { evening, party } = useView();
  if (evening && open) setOpen(false);
  return (
    <>
      {!evening && !party.podium && (
        <Button class={`button ${look}`} data-opens="start_evening" onClick={() => setOpen(true)}>
          {t("evening.open")}
        </Button>
      )}
      {open && (
        <Dialog title={t("evening.open")} close={() => setOpen(false)}>
          <Questions />
        </Dialog>
      )}
    </>
  );
}

function Questions() {
  const { send, busy, refusal } = useSender();
  const { party, desk, circle } = useView();
  const { players, moderated } = party;
  const duels = desk?.duels.length ?? 0;
  const people = players.filter((each) => !each.computer);
  const [occasion, setOccasion] = useState<Occasion>(
    moderated ? "class" : people.length === 2 ? "two" : "party",
  );
  const [minutes, setMinutes] = useState(45);
  const [pack, setPack] = useState<"couples" | "friends">("couples");
  const [level, setLevel] = useState<(typeof LEVELS)[number]>("A2+B1");
  const forTwo = occasion === "two" || people.length === 2;
  const start = submitted((typed) =>
    send({
      type: "start_evening",
      occasion,
      minutes: forTwo ? null : minutes,
      title: typed("title"),
      // The server finds the guest of that name, now or when they arrive.
      honoree_name: typed("honoree_name"),
      pack: occasion === "two" ? pack : occasion === "class" && level !== "A2+B1" ? level : null,
    }),
  );
  return (
    <form class="starting" onSubmit={start}>
      <div class="stack">
        <Occasions chosen={occasion} choose={setOccasion} />
        {occasion === "two" && (
          <Choice
            title={t("evening.ask.pack")}
            options={["couples", "friends"] as const}
            chosen={pack}
            choose={setPack}
            name={(each) => t(`pack.${each}`)}
          />
        )}
        {occasion === "class" && (
          <Choice
            title={t("evening.ask.level")}
            options={LEVELS}
            chosen={level}
            choose={setLevel}
            name={String}
          />
        )}
        {occasion === "celebration" && (
          <label>
            {t("evening.ask.honoree")}
            <input
              class="field"
              name="honoree_name"
              data-field="honoree_name"
              list="guests"
              autocomplete="off"
            />
            <small class="soft">{t("evening.ask.honoree.hint")}</small>
            <datalist id="guests">
              {people.map(({ id, name }) => (
                <option key={id} value={name} />
              ))}
            </datalist>
          </label>
        )}
        {!forTwo && (
          <Choice
            title={t("evening.ask.minutes")}
            options={LENGTHS}
            chosen={minutes}
            choose={setMinutes}
            name={(count) => t("evening.minutes", { count })}
          />
        )}
        <label>
          {t("evening.ask.title")}
          <input class="field" name="title" data-field="title" autocomplete="off" />
        </label>
      </div>
      <div class="stack">
        <Programme occasion={occasion} minutes={minutes} guests={people.length} />
        {circle && <p class="notice plain">{t("evening.closes.circle")}</p>}
        {duels > 0 && <p class="notice plain">{t("evening.closes.duels", { count: duels })}</p>}
        <Problem refusal={refusal} field="evening" />
        <Start action="start_evening" busy={busy} whyNot={t("evening.too_few")}>
          {t("evening.start")}
        </Start>
      </div>
    </form>
  );
}
