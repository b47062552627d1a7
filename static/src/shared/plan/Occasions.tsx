import { useState } from "preact/hooks";
import { Action, Button } from "../controls";
import { Choice } from "../forms";
import { t } from "../text/catalogue";
import { type Plan, useLink, useView } from "../wire";
import { type InSetUp, occasionOf } from "./setUp";

type Name = Plan["occasion"];

interface Props {
  chosen: Name;
  choose(occasion: Name): void;
}

/** Whether moderation is on only because the host looked at a class on this page. */
let wasTurnedOnHere = false;

/** Picks an occasion. A class turns moderation on at once, as names reach the TV before Start. */
export function Occasions({ setUp, chosen, choose }: InSetUp & Props) {
  const link = useLink();
  const { moderated, players } = useView().party;
  const [asking, setAsking] = useState<Name | null>(null);

  function pick(occasion: Name): void {
    const { is_moderated } = occasionOf(setUp, occasion);
    const turnsOn = is_moderated && !moderated;
    // That takes everyone's name off the TV, which a host who is only looking would not expect.
    setAsking(turnsOn && players.length > 0 ? occasion : null);
    if (turnsOn && players.length > 0) return;
    if (turnsOn || (!is_moderated && wasTurnedOnHere && players.length === 0)) {
      link.send({ type: "moderate", moderated: turnsOn });
      wasTurnedOnHere = turnsOn;
    }
    choose(occasion);
  }

  function agreed(): void {
    if (asking) choose(asking);
    setAsking(null);
  }

  return (
    <>
      <Choice
        title={t("plan.ask.occasion")}
        options={setUp.occasions.map(({ name }) => name as Name)}
        chosen={chosen}
        choose={pick}
        name={(each) => t(`evening.occasion.${each}`)}
      />
      {asking && (
        <div class="notice plain stack" role="alert">
          <p>{t("moderation.on.warning")}</p>
          <div class="buttons">
            <Action command={{ type: "moderate", moderated: true }} done={agreed}>
              {t("moderation.on")}
            </Action>
            <Button onClick={() => setAsking(null)}>{t("never_mind")}</Button>
          </div>
        </div>
      )}
      {!asking && moderated && <p class="soft">{t("moderation.is_on")}</p>}
    </>
  );
}
