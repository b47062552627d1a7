import { t } from "../text/catalogue";
import { peopleIn, useView } from "../wire";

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
