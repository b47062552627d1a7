import { Action, Confirm } from "../../shared/controls";
import { versus } from "../../shared/duel/words";
import { t } from "../../shared/text/catalogue";
import { type Desk, useCan, useNames } from "../../shared/wire";

export function Duels({ desk }: { desk: Desk }) {
  const names = useNames();
  const mayDeal = useCan()("deal");
  return (
    <>
      <p class="soft">{t(mayDeal ? "host.deal" : "host.deal.nobody")}</p>
      {mayDeal && (
        <div class="buttons deals">
          {([1, 2, 3, 4] as const).map((size) => (
            <Action key={size} command={{ type: "deal", size }}>
              {t("versus", { first: size, second: size })}
            </Action>
          ))}
        </div>
      )}
      <Confirm command={{ type: "end_round" }} text="host.end_round" look="" />
      <Confirm command={{ type: "end_stories" }} text="host.end_stories" look="" />
      <ul class="list">
        {desk.duels.map(({ id, phase, sides }) => {
          const title = versus(sides, names);
          return (
            <li key={id}>
              <p>
                <b>{title}</b> <span class="soft">{t(`phase.${phase}`)}</span>
              </p>
              <Confirm
                command={{ type: "cancel", duel: id }}
                text="host.cancel"
                values={{ title }}
              />
            </li>
          );
        })}
      </ul>
    </>
  );
}
