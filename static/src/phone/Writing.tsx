import { useRef } from "preact/hooks";
import { Action } from "../shared/controls/Action";
import { Button } from "../shared/controls/Button";
import { Icon } from "../shared/controls/Icon";
import { submitted } from "../shared/controls/submit";
import { VERBATIM } from "../shared/controls/verbatim";
import { Boxes } from "../shared/pieces/Boxes";
import { t } from "../shared/text/catalogue";
import { useNames, useSender, useView } from "../shared/wire/hooks";
import { other } from "../shared/wire/sides";
import type { Duel } from "../shared/wire/types";
import { useDraft, usePreview } from "./draft";
import { OwnPhrase } from "./OwnPhrase";
import { type InDuel, Patience, ThemeLine, Title } from "./screen";
import { Correction, ExtraKeys } from "./typing";

export function Writing({ duel, side }: InDuel) {
  const { typed } = useView().me;
  const names = useNames();
  const { players, writer } = duel.sides[side];
  const rival = names(duel.sides[other(side)]);
  if (!duel.sides[side].sealed) return <Compose key={typed} duel={duel} start={typed ?? ""} />;
  return (
    <>
      <div class="stack">
        <ThemeLine duel={duel} />
        <Title>{t("phone.write.sealed")}</Title>
        {writer && players.length > 1 && <p>{t("phone.write.by", { name: names([writer]) })}</p>}
        <OwnPhrase />
      </div>
      <div class="dock">
        <Patience>{t("phone.write.waiting", { name: rival })}</Patience>
        <Action command={{ type: "unseal", duel: duel.id }} opens="write">
          <Icon name="pencil" />
          {t("phone.write.change")}
        </Action>
      </div>
    </>
  );
}

function Compose({ duel, start }: { duel: Duel; start: string }) {
  const { send, busy, refusal, clear } = useSender();
  // Once the side has sealed a phrase, a change starts from that, and not from an older draft.
  const phrase = useDraft(
    "phrase",
    start ? JSON.stringify([duel.id, start]) : duel.id,
    clear,
    start,
  );
  const preview = usePreview(phrase.text);
  // While a draft is refused, the last boxes that it made keep their room, so nothing jumps.
  const fitted = useRef(preview);
  if (!preview || preview.ok) fitted.current = preview;
  // Someone who has only typed "¿" so far has done nothing wrong.
  const warning = preview && !preview.ok && preview.error !== "no_letters" ? preview : null;

  async function seal(): Promise<void> {
    if (await send({ type: "write", duel: duel.id, phrase: phrase.text })) phrase.forget();
  }

  return (
    <form class="fill" onSubmit={submitted(seal)}>
      <div class="stack">
        <ThemeLine duel={duel} />
        <Title>
          <label for="phrase">{t("phone.write.title")}</label>
        </Title>
        <textarea
          id="phrase"
          class="field"
          rows={3}
          placeholder={t("phone.write.example")}
          {...VERBATIM}
          {...phrase.field}
        />
        <Correction refusal={refusal ?? warning} draft={phrase} />
        {fitted.current?.boxes ? (
          <div class={warning ? "falling outdated" : "falling"}>
            <Boxes boxes={fitted.current.boxes} share={0.22} />
          </div>
        ) : null}
        {!warning && (
          <p class="soft count">
            {fitted.current
              ? t("phone.write.left", { count: fitted.current.left })
              : t("phone.write.room")}
          </p>
        )}
        <ExtraKeys keys="áéíóúñü¿¡" draft={phrase} />
        <p class="soft">{t("phone.write.hint")}</p>
      </div>
      <div class="dock loose">
        <Button type="submit" class="button primary" data-action="write" disabled={busy}>
          <Icon name="lock" />
          {t("phone.write.seal")}
        </Button>
      </div>
    </form>
  );
}
