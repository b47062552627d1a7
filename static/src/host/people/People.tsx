import { useState } from "preact/hooks";
import { Action, Button, Confirm, Dialog } from "../../shared/controls";
import { TextForm } from "../../shared/drafts/TextForm";
import { versus } from "../../shared/duel/words";
import { Portrait, Score } from "../../shared/faces";
import { t } from "../../shared/text/catalogue";
import type { Player, SideIndex } from "../../shared/wire";
import { headcount, LEVELS, SIDES, useCan, useGuests, useNames, useView } from "../../shared/wire";
import "./people.css";

/** Everyone, with two buttons to put each on a side of the next duel. */
export function People() {
  const players = useGuests();
  const names = useNames();
  const mayPair = useCan()("pair");
  const [picks, setPicks] = useState<Record<string, SideIndex | undefined>>({});
  const [editing, setEditing] = useState<string | null>(null);
  const [first = [], second = []] = SIDES.map((side) =>
    players.filter((each) => !each.busy && picks[each.id] === side).map((each) => each.id),
  );
  const pick = (id: string, side: SideIndex): void =>
    setPicks({ ...picks, [id]: picks[id] === side ? undefined : side });
  // A pick is for the next duel, and must not come back after one that began without it.
  const stale = players.find((each) => each.busy && picks[each.id] !== undefined);
  if (stale) setPicks({ ...picks, [stale.id]: undefined });
  const edited = players.find((player) => player.id === editing);
  if (editing && !edited) setEditing(null);
  return (
    <section class="card stack">
      <h2>{t("host.people", { count: headcount(useView()) })}</h2>
      {(mayPair || players.length === 0) && (
        <p class="soft">{t(players.length ? "host.people.hint" : "host.people.none")}</p>
      )}
      <ul class="list">
        {players.map(({ id, name, face, busy, gone, standing }) => (
          <li key={id}>
            <p>
              <Portrait face={face} mood={gone ? "asleep" : "calm"} /> <b dir="auto">{name}</b>{" "}
              <Score standing={standing} />{" "}
              <span class="soft">{gone ? t("status.gone") : busy && t("status.busy")}</span>
            </p>
            {!busy &&
              mayPair &&
              SIDES.map((side) => (
                <Button
                  key={side}
                  look={`pick side-${side}`}
                  aria-label={t("host.pick", { name, side: "AB"[side] })}
                  aria-pressed={picks[id] === side}
                  onClick={() => pick(id, side)}
                >
                  {"AB"[side]}
                </Button>
              ))}
            <Button
              class="round"
              data-opens="rename"
              aria-label={t("host.edit", { name })}
              onClick={() => setEditing(id)}
              icon="pencil"
            />
          </li>
        ))}
      </ul>
      {first.length > 0 && second.length > 0 && (
        <Action
          command={{ type: "pair", sides: [first, second] }}
          look="primary pairing"
          done={() => setPicks({})}
        >
          {versus([first, second], names)}
        </Action>
      )}
      {mayPair && first.length > 0 !== second.length > 0 && (
        <div class="stack pairing">
          <h3 class="eyebrow">{t("machine.against")}</h3>
          <div class="buttons">
            {LEVELS.map((level) => (
              <Action
                key={level}
                command={{ type: "fill_table", players: [...first, ...second], level }}
                done={() => setPicks({})}
              >
                {t(`machine.${level}`)}
              </Action>
            ))}
          </div>
        </div>
      )}
      {edited && <Edit player={edited} close={() => setEditing(null)} />}
    </section>
  );
}

function Edit({ player, close }: { player: Player; close: () => void }) {
  return (
    <Dialog title={player.name} close={close}>
      <TextForm
        slot="name rename"
        about={player.id}
        start={player.name}
        label={t("host.rename.name")}
        command={(name) => ({ type: "rename", player: player.id, name })}
        button={t("host.rename")}
        field="rename"
        done={close}
      />
      <Confirm
        command={{ type: "remove", player: player.id }}
        text="host.remove"
        values={{ name: player.name }}
      />
    </Dialog>
  );
}
