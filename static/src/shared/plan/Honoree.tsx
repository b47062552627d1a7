import { t } from "../text/catalogue";
import { peopleIn, useView } from "../wire";

interface Props {
  /** A player's id, or null for a guest of honour who has no phone. */
  picked: string | null;
  /** Whether one who has no phone agrees to their last word being recorded and kept. */
  agrees: boolean;
  pick(player: string | null, agrees: boolean): void;
}

const AGREES = "agrees";

/** Asks the host which of the players is the guest of honour, or what holds for one with no phone. */
export function HonoreePicker({ picked, agrees, pick }: Props) {
  const view = useView();
  const [people, asks] = [peopleIn(view), agrees || view.party.recording];
  const player = people.find(({ id }) => id === picked);
  return (
    <label class="stack tight labelled honoree-picker">
      <b>{t("plan.honoree")}</b>
      <select
        class="field"
        data-field="honoree"
        value={player?.id ?? (agrees ? AGREES : "")}
        onChange={({ currentTarget: { value } }) =>
          value === AGREES ? pick(null, true) : pick(value || null, agrees && value !== "")
        }
      >
        <option value="">{t(asks ? "plan.honoree.unrecorded" : "plan.honoree.no_phone")}</option>
        {asks && <option value={AGREES}>{t("plan.honoree.agrees")}</option>}
        {people.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
