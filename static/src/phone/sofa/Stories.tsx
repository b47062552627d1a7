import { Action, Button } from "../../shared/controls";
import { t } from "../../shared/text/catalogue";
import { Link, useCan, useNames, useView } from "../../shared/wire";
import { KeepThisOne } from "../album/Keep";
import { Outcome } from "../duel/story/Outcome";
import { useDockFocus } from "../sheet";
import { type OnTheSofa, Shared } from "./together";

/** The sofa's story screen, on which each player tells in turn and may keep their own phrase. */
export function Stories({ seats, duel, device }: OnTheSofa) {
  const [names, can, { id, teller }] = [useNames(), useCan(), duel];
  const isForTwo = useView().evening?.is_for_two;
  const both = (type: "finish" | "rematch") => () =>
    Promise.all(seats.map((seat) => seat.send({ type, duel: id })));
  return (
    <>
      <Outcome
        duel={duel}
        side="both"
        under={(side) => (
          <Link.Provider value={seats[side]}>
            <KeepThisOne device={device} afterwards={teller === null} />
          </Link.Provider>
        )}
      >
        <Shared seats={seats} duel={duel} />
      </Outcome>
      <div class="dock" ref={useDockFocus()}>
        {teller !== null ? (
          <Action command={{ type: "next_story", duel: id, teller }} look="primary">
            <span>{t("phone.sofa.told", { name: names(duel.sides[teller]) })}</span>
          </Action>
        ) : (
          <div class="buttons moves">
            <Button look="primary" data-action="finish" onClick={both("finish")}>
              {t(isForTwo ? "phone.story.end_evening" : "phone.story.finish")}
            </Button>
            {can("rematch") && (
              <Button data-action="rematch" onClick={both("rematch")}>
                {t("phone.rematch")}
              </Button>
            )}
          </div>
        )}
      </div>
    </>
  );
}
