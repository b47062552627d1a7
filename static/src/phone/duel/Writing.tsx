import { useState } from "preact/hooks";
import { Action, Button } from "../../shared/controls";
import { t } from "../../shared/text/catalogue";
import { other, useNames, useView } from "../../shared/wire";
import { WhileWaiting } from "../album/StoryForm";
import { ThemeLine, Title, WaitingFor } from "../sheet";
import { Compose, usePhraseDraft } from "../writing/Compose";
import { OwnPhrase } from "./play/OwnPhrase";
import type { InDuel } from "./props";

export function Writing({ duel, side }: InDuel) {
  const { id, typed, phrase, was_given_back } = useView().me;
  const names = useNames();
  const { players, writer, sealed } = duel.sides[side];
  const rival = names(duel.sides[other(side)]);
  const bothSealed = duel.sides.every((each) => each.sealed);
  const draft = usePhraseDraft("duel");
  const [dropped, setDropped] = useState(0);
  function dropOwn(): void {
    draft.forget();
    setDropped(dropped + 1);
  }
  const change = { type: "unseal", duel: duel.id } as const;
  // A teammate's seal does not take the field from someone who is typing in it.
  const overtaken = sealed && writer !== id && draft.exists;
  if (!sealed || overtaken) {
    const name = names([writer ?? ""]);
    const returned = was_given_back ? t("phone.write.given_back", { name: rival }) : undefined;
    return (
      <Compose
        key={dropped}
        command={{ type: "write", duel: duel.id }}
        of={duel}
        start={typed ?? ""}
        hint={t("phone.write.hint")}
        news={overtaken ? t("phone.write.overtaken", { name }) : returned}
      >
        <Action command={{ type: "change_theme", duel: duel.id }} look="quiet">
          {t("phone.write.another_theme")}
        </Action>
        {overtaken && (
          <>
            <Button onClick={dropOwn}>{t("phone.write.theirs", { name })}</Button>
            <Action command={change} data-opens="write" look="quiet" done={dropOwn}>
              {t("phone.write.change_theirs", { name })}
            </Action>
          </>
        )}
      </Compose>
    );
  }
  return (
    <>
      <div class="stack">
        <ThemeLine of={duel} />
        <Title>{t("phone.write.sealed")}</Title>
        {writer && players.length > 1 && <p>{t("phone.write.by", { name: names([writer]) })}</p>}
        {phrase && <OwnPhrase />}
        <WhileWaiting />
      </div>
      <div class="dock">
        <WaitingFor>
          {t(bothSealed ? "phone.waiting.host" : "phone.write.waiting", { name: rival })}
        </WaitingFor>
        <Action command={change} data-opens="write" icon="pencil">
          {t("phone.write.change")}
        </Action>
      </div>
    </>
  );
}
