import { useState } from "preact/hooks";
import { tally } from "../../shared/circle/words";
import { Action, Button, Confirm } from "../../shared/controls";
import { useDraft } from "../../shared/drafts/hooks";
import { t } from "../../shared/text/catalogue";
import { Countdown } from "../../shared/time/Countdown";
import { type Dealt, useView } from "../../shared/wire";
import { WhileWaiting } from "../album/StoryForm";
import { Back, ThemeLine, Title, WaitingFor } from "../sheet";
import { Compose, usePhraseDraft } from "../writing/Compose";
import type { AtCircle } from "./props";

export function Writing({ circle, own }: AtCircle) {
  const view = useView();
  const start = own.typed ?? view.me.typed ?? "";
  const draft = usePhraseDraft("circle");
  const [changing, setChanging] = useState(own.typed !== null && draft.exists);
  const pass = { type: "circle_pass", circle: circle.id } as const;
  const done = (): void => setChanging(false);
  function leaveIt(): void {
    draft.forget();
    done();
  }
  const { photos } = view.me;
  const choice = useDraft("photo circle", circle.id, () => {});
  const picked =
    photos.find(({ id }) => id === choice.text) ??
    photos.find((each) => each.is_picked) ??
    photos[0];
  const isHonoree = view.me.id === circle.honoree && !picked;
  const about = isHonoree ? { theme: t("circle.own_words") } : circle;
  const hint = isHonoree ? "phone.circle.own_words_hint" : "phone.circle.write_hint";
  const clock = <Countdown of={circle} counted />;
  if (!own.done || changing) {
    return (
      <>
        <div class="hurry">{clock}</div>
        <Compose
          command={{ type: "circle_write", circle: circle.id, photo: picked?.id }}
          of={about}
          above={picked && <Hand photos={photos} picked={picked} pick={choice.set} />}
          title={picked && circle.theme}
          start={start}
          hint={t(own.typed ? "phone.circle.change_hint" : hint)}
          example={
            isHonoree
              ? t("phone.circle.own_words.example")
              : picked && t("phone.circle.photo.example")
          }
          sealed={done}
        >
          {changing && <Back label={t("phone.circle.unchanged")} leave={leaveIt} />}
          {own.typed ? (
            <Confirm command={pass} text="phone.circle.pass" done={done} />
          ) : (
            <Action command={pass} look="quiet" done={done}>
              {t("phone.circle.pass")}
            </Action>
          )}
        </Compose>
      </>
    );
  }
  return (
    <>
      <div class="hurry">{clock}</div>
      <div class="stack">
        <ThemeLine of={about} />
        <Title>{t(own.typed ? "phone.write.sealed" : "phone.circle.passed")}</Title>
        {own.typed && <WhileWaiting />}
      </div>
      <div class="dock">
        <WaitingFor>{t("circle.written", tally(view, circle.done))}</WaitingFor>
        <Button data-opens="circle_write" onClick={() => setChanging(true)} icon="pencil">
          {t(own.typed ? "phone.write.change" : "phone.circle.write_after_all")}
        </Button>
      </div>
    </>
  );
}

interface HandProps {
  photos: Dealt[];
  picked: Dealt;
  pick(id: string): void;
}

/** The old photos that a writer was dealt: the one that they have picked, and all to pick from. */
function Hand({ photos, picked, pick }: HandProps) {
  return (
    <figure class="hand-of-photos">
      <p class="eyebrow">{t("phone.circle.pick_a_photo")}</p>
      <img
        key={picked.id}
        class="photo"
        src={picked.path ?? ""}
        alt={picked.caption ?? t("photo")}
      />
      {photos.map(({ id, path }, at) => (
        <Button
          key={id}
          data-field="photo"
          aria-pressed={id === picked.id}
          aria-label={t("phone.circle.photo", { number: at + 1 })}
          onClick={() => pick(id)}
        >
          <img src={path ?? ""} alt="" />
        </Button>
      ))}
      <figcaption dir="auto">{picked.caption}</figcaption>
    </figure>
  );
}
