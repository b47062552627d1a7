import { useEffect, useState } from "preact/hooks";
import { Action, Button, DialogButton, Problem } from "../../shared/controls";
import { useDraft } from "../../shared/drafts/hooks";
import { submitted } from "../../shared/forms";
import { inThemeLanguage, t, themeLanguage } from "../../shared/text/catalogue";
import type { Pack } from "../../shared/wire";
import { other, useAnswer, useCan, useNames, useSender, useView } from "../../shared/wire";
import { useSentBack } from "../notices/Moderated";
import { Title, WaitingFor } from "../sheet";
import type { InDuel } from "./props";
import "./duel.css";

/** Agrees on a theme. With `together`, on the sofa, picking an idea also proposes it. */
export function Theme({ duel, side, together }: InDuel & { together?: boolean }) {
  const { send, busy, refusal, clear } = useSender();
  const theme = useDraft("theme", duel.id, clear);
  const { me } = useView();
  const names = useNames();
  const rival = names(duel.sides[other(side)]);
  const offered = useCan()("accept");
  // An idea that is picked brings the button that proposes it into sight.
  const [picked, setPicked] = useState(false);
  const returned = useSentBack("theme");
  useEffect(() => {
    if (returned && !theme.now()) theme.set(returned);
  }, [returned]);
  function pick(title: string): void {
    theme.set(title);
    setPicked(true);
    if (together) propose();
  }
  async function propose(): Promise<void> {
    if (await send({ type: "propose", duel: duel.id, theme: theme.now() })) {
      theme.set("");
      setPicked(false);
      scrollTo(0, 0);
    }
  }
  return (
    <>
      <div class="stack">
        <Title>{t("phone.theme.title")}</Title>
        <div aria-live="polite">
          {duel.theme === null || together ? (
            <p class="soft">{t(together ? "phone.sofa.theme" : "phone.theme.hint")}</p>
          ) : (
            <div class="card stack" key={duel.theme}>
              <p class="soft">
                {duel.mover === me.id
                  ? t("phone.theme.yours")
                  : t("phone.theme.theirs", { name: names([duel.mover ?? ""]) })}
              </p>
              <p class="large">
                <bdi>{duel.theme}</bdi>
              </p>
              <Action command={{ type: "accept", duel: duel.id, theme: duel.theme }} look="primary">
                {t("phone.theme.accept")}
              </Action>
              {!offered && <WaitingFor>{t("phone.theme.waiting", { name: rival })}</WaitingFor>}
            </div>
          )}
        </div>
        <h2 class="eyebrow">
          {t(duel.theme === null ? "phone.theme.ideas" : "phone.theme.others")}
        </h2>
        {duel.suggestions.map((each) => (
          <Button
            key={each.es}
            look="idea"
            data-opens="propose"
            aria-pressed={theme.text === inThemeLanguage(each)}
            onClick={() => pick(inThemeLanguage(each))}
          >
            {inThemeLanguage(each)}
          </Button>
        ))}
        <div class="buttons">
          <Action
            command={{ type: "shuffle", duel: duel.id, shuffles: duel.shuffles }}
            look="quiet"
          >
            {t("phone.theme.shuffle")}
          </Action>
          <DialogButton label={t("phone.theme.browse")} look="quiet" data-browse>
            {(close) => <Browse pick={pick} close={close} />}
          </DialogButton>
        </div>
      </div>
      <form class={picked ? "dock" : "dock loose"} onSubmit={submitted(propose)}>
        <input
          class="field"
          aria-label={t("phone.theme.own")}
          placeholder={t("phone.theme.own")}
          autocomplete="off"
          enterkeyhint="send"
          onFocus={() => setPicked(false)}
          {...theme.field}
        />
        <Problem refusal={refusal} field="theme" />
        <Button
          type="submit"
          look={duel.theme === null || theme.text ? "primary" : ""}
          data-action="propose"
          disabled={busy}
        >
          {t(together ? "phone.sofa.this_theme" : "phone.theme.propose")}
        </Button>
      </form>
    </>
  );
}

/** Every theme, pack by pack, whichever the host has picked for the ideas. */
function Browse({ pick, close }: { pick: (theme: string) => void; close: () => void }) {
  const [{ packs = {} }] = useAnswer("themes", { language: themeLanguage(), all: true });
  function choose(theme: string): void {
    pick(theme);
    close();
  }
  return (
    <div>
      {(Object.keys(packs) as Pack[]).map((pack, index) => (
        <details key={pack} class="pack" open={index === 0}>
          <summary>{t(`pack.${pack}`)}</summary>
          {packs[pack]?.map((theme) => (
            <Button key={theme} look="idea" onClick={() => choose(theme)}>
              {theme}
            </Button>
          ))}
        </details>
      ))}
    </div>
  );
}
