import { Tick } from "../forms";
import { t } from "../text/catalogue";
import { peopleIn, useLink, useView } from "../wire";
import { editOf, type InSetUp, occasionOf } from "./setUp";

interface Props {
  /** A player's id, or null for a guest of honour who has no phone. */
  picked: string | null;
  pick(player: string | null): void;
}

/** Asks the host which of the players is the guest of honour. */
export function HonoreePicker({ picked, pick }: Props) {
  const people = peopleIn(useView());
  return (
    <label class="stack tight labelled honoree-picker">
      <b>{t("plan.honoree")}</b>
      <select
        class="field"
        data-field="honoree"
        value={people.some(({ id }) => id === picked) ? (picked ?? "") : ""}
        onChange={({ currentTarget }) => pick(currentTarget.value || null)}
      >
        <option value="">{t("plan.honoree.no_phone")}</option>
        {people.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Asks the host whether a guest of honour with no phone lets their last word be kept. */
export function HonoreeAgrees({ agrees, say }: { agrees: boolean; say(agrees: boolean): void }) {
  return (
    <Tick name="honoree_kept" ticked={agrees} toggle={say}>
      {t("plan.honoree_kept")}
    </Tick>
  );
}

/** The same question for the plan, where it applies. */
export function HonoreeOfThePlan({ setUp }: InSetUp) {
  const link = useLink();
  if (!occasionOf(setUp).has_an_honoree || setUp.honoree !== null) return null;
  const say = (honoree_kept: boolean) => link.send(editOf(setUp, { honoree_kept }));
  return <HonoreeAgrees agrees={setUp.plan.honoree_kept} say={say} />;
}
