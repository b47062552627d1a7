import { Action } from "../../shared/controls/Action";
import { Icon } from "../../shared/controls/Icon";
import { t } from "../../shared/text/catalogue";
import { useNames, useView } from "../../shared/wire/hooks";
import { other } from "../../shared/wire/sides";
import { Compose } from "../Compose";
import { Chat } from "../evening/Chat";
import { type InDuel, Patience, ThemeLine, Title } from "../screen";
import { OwnPhrase } from "./OwnPhrase";

export function Writing({ duel, side }: InDuel) {
  const { typed } = useView().me;
  const names = useNames();
  const { players, writer } = duel.sides[side];
  const rival = names(duel.sides[other(side)]);
  const bothSealed = duel.sides.every((each) => each.sealed);
  if (!duel.sides[side].sealed) {
    return (
      <Compose
        key={typed}
        command={{ type: "write", duel: duel.id }}
        of={duel}
        start={typed ?? ""}
        hint={t("phone.write.hint")}
      />
    );
  }
  return (
    <>
      <div class="stack">
        <ThemeLine of={duel} />
        <Title>{t("phone.write.sealed")}</Title>
        {writer && players.length > 1 && <p>{t("phone.write.by", { name: names([writer]) })}</p>}
        <OwnPhrase />
        <Chat />
      </div>
      <div class="dock">
        <Patience>
          {t(bothSealed ? "phone.waiting.host" : "phone.write.waiting", { name: rival })}
        </Patience>
        <Action command={{ type: "unseal", duel: duel.id }} opens="write">
          <Icon name="pencil" />
          {t("phone.write.change")}
        </Action>
      </div>
    </>
  );
}
