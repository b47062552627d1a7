import { useState } from "preact/hooks";
import { Action, Button, Dialog } from "../../shared/controls";
import { Who } from "../../shared/faces";
import { LogoHeading } from "../../shared/pieces";
import { t } from "../../shared/text/catalogue";
import { peopleIn, useNames, useView } from "../../shared/wire";
import "./door.css";

/** For a player whose browser has forgotten the seat: asks the host for it. */
export function Reclaim() {
  const { me } = useView();
  const names = useNames();
  const [open, setOpen] = useState(me.claim !== null);
  const [asked, setAsked] = useState(false);
  const people = peopleIn(useView());
  if (people.length === 0) return null;
  return (
    <>
      <Button look="quiet" data-opens="claim" onClick={() => setOpen(true)}>
        {t("phone.reclaim.open")}
      </Button>
      {open && (
        <Dialog title={t("phone.reclaim.open")} close={() => setOpen(false)}>
          {me.claim ? (
            <div class="stack" role="status">
              <p>{t("phone.reclaim.waiting", { name: names([me.claim.player]) })}</p>
              <p class="claim-number">{me.claim.number}</p>
              <Action command={{ type: "withdraw_claim" }} done={() => setAsked(false)}>
                {t("phone.reclaim.withdraw")}
              </Action>
            </div>
          ) : (
            <div class="stack">
              <p role="status">{t(asked ? "phone.reclaim.denied" : "phone.reclaim.who")}</p>
              {people.map(({ id }) => (
                <Action
                  key={id}
                  command={{ type: "claim", player: id }}
                  done={() => setAsked(true)}
                >
                  <Who id={id} />
                </Action>
              ))}
            </div>
          )}
        </Dialog>
      )}
    </>
  );
}

export function SeatLost({ again }: { again: () => void }) {
  return (
    <div class="welcome stack">
      <LogoHeading />
      <p role="alert">{t("error.seat_lost")}</p>
      <Button look="primary" data-opens="join" onClick={again}>
        {t("phone.reclaim.again")}
      </Button>
    </div>
  );
}
