import { Problem } from "../controls";
import { t } from "../text/catalogue";
import type { Answer } from "../wire";

interface Props {
  refusal: Answer | null;
  mend: (text: string) => void;
}

/** Why a phrase or a guess was refused, and each way to mend it, one tap away. */
export function Correction({ refusal, mend }: Props) {
  return (
    <>
      <Problem refusal={refusal} />
      {refusal?.dropped && <p class="soft">{t("mending.dropped", { text: refusal.dropped })}</p>}
      {refusal?.suggestions?.map((suggestion) => (
        <button
          key={suggestion}
          type="button"
          class="button idea"
          data-suggestion
          onClick={() => mend(suggestion)}
        >
          {t("mending.use", { text: suggestion })}
        </button>
      ))}
    </>
  );
}
