import { Action, Button, Confirm } from "../../../shared/controls";
import { Covered } from "../../../shared/forms";
import { t } from "../../../shared/text/catalogue";
import { type Duel, other, type Sender, useCan, useNames } from "../../../shared/wire";
import { WaitingFor } from "../../sheet";
import { DrawButton, Letters } from "../../solving/moves";
import type { Pencil } from "../../solving/pencil";
import type { InDuel } from "../props";
import "./play.css";

interface Props extends InDuel {
  sender: Sender;
  pencil: Pencil;
  /** Opens the guess's field. */
  write: () => void;
}

/** The controls for the player's next move in a duel. */
export function Moves({ duel, side, sender, pencil, write }: Props) {
  const can = useCan();
  const rival = useNames()(duel.sides[other(side)]);
  const { board, bowl } = duel.sides[side];
  const at = { duel: duel.id, step: duel.step ?? 0 };
  if (can("choose") || can("give")) return <Keypad duel={duel} rival={rival} sender={sender} />;
  if (!can("guess")) {
    if (duel.last_guesses)
      return <WaitingFor>{t("phone.theme.waiting", { name: rival })}</WaitingFor>;
    return (
      <>
        {duel.pending === "give" && (
          <WaitingFor>{t("phone.play.wait_gift", { name: rival })}</WaitingFor>
        )}
        <Button look="pencil" data-opens="pencil" onClick={write} icon="pencil">
          {t("phone.pencil.open")}
        </Button>
      </>
    );
  }
  if (board && !board.includes("_")) {
    return (
      <Action command={{ type: "guess", ...at, text: board }} look="primary" sender={sender}>
        {t("phone.play.got_it")}
      </Action>
    );
  }
  return (
    <>
      {pencil.complete && (
        <Action
          command={{ type: "guess", ...at, text: pencil.complete }}
          look="primary"
          sender={sender}
          done={pencil.erase}
        >
          {t("phone.pencil.say")}
        </Action>
      )}
      <div class="buttons moves">
        <DrawButton command={{ type: "draw", ...at }} tiles={bowl} sender={sender} />
        <Button look={can("draw") ? "" : "primary"} data-opens="guess" onClick={write}>
          {t("phone.play.guess")}
        </Button>
      </div>
    </>
  );
}

/** Gives the duel to the other side, after a warning. */
export function Concede({ duel, side }: InDuel) {
  const name = useNames()(duel.sides[other(side)]);
  return (
    <Confirm
      command={{ type: "concede", duel: duel.id }}
      text="phone.play.concede"
      values={{ name }}
    />
  );
}

/** The letters to choose from or to give. Those to give are a secret, so they start covered. */
function Keypad({ duel, rival, sender }: { duel: Duel; rival: string; sender: Sender }) {
  const type = duel.pending === "give" ? "give" : "choose";
  const keys = <Letters command={{ type, duel: duel.id, step: duel.step ?? 0 }} sender={sender} />;
  return (
    <fieldset class="keypad">
      <legend>{t(`phone.keypad.${duel.pending ?? "give"}`, { name: rival })}</legend>
      {type === "give" ? (
        <Covered label={t("phone.keypad.uncover")} data-opens="give">
          {keys}
        </Covered>
      ) : (
        keys
      )}
    </fieldset>
  );
}
