import { recall, rememberAndRedraw } from "../../shared/browser/storage";
import { Button, Icon, Problem } from "../../shared/controls";
import { useDraft } from "../../shared/drafts/hooks";
import { isAtTheAlbum } from "../../shared/evening/words";
import { submitted, VERBATIM } from "../../shared/forms";
import { t } from "../../shared/text/catalogue";
import { type Returned, useLink, useNames, useSender, useView } from "../../shared/wire";
import "./notices.css";

/** The guest's text of this kind that the host has sent back, or null if there is none. */
export function useSentBack(kind: Returned["kind"]): string | null {
  return useView().me.returned.find((each) => each.kind === kind)?.text ?? null;
}

export function ModerationNotices() {
  const view = useView();
  const { me, party, duel, circle } = view;
  // At the close, lines that were sent back are listed with their field, which has the host's note.
  const returned = me.returned.filter(({ kind }) => kind !== "note" || !isAtTheAlbum(view));
  const name = useNames()([me.id ?? ""]);
  // A phrase that is being solved needs the screen, and none of this is about it.
  if (me.duel ? duel?.phase === "playing" : circle?.phase === "solving") return null;
  return (
    <div aria-live="polite" class="verdicts">
      {me.waiting.map((kind) => (
        <p key={kind} class="waiting-text">
          <Icon name="LOSE_TURN" /> {t(`phone.waiting.${kind}`, { name })}{" "}
          {kind === "phrase" &&
            t(party.moderated ? "phone.waiting.no_hurry" : "phone.waiting.again")}
        </p>
      ))}
      {!party.moderated && me.waiting.includes("name") && <AnotherName start="" scope="again" />}
      {me.corrected && (me.duel || !circle?.number || me.told) && (
        <Corrected texts={me.corrected} />
      )}
      {returned.map(({ kind, text, note }) => (
        <div key={kind + text} class="notice plain stack">
          <p>
            <b>{t(`phone.returned.${kind}`)}</b> <bdi>{note}</bdi>
          </p>
          {kind === "name" && <AnotherName start={text} scope={`not ${text}`} />}
        </div>
      ))}
    </div>
  );
}

/** Shows a text as it was typed and as the host corrected it, until its writer dismisses it. */
function Corrected({ texts: [item, typed, allowed] }: { texts: [string, string, string] }) {
  const key = `corrected:${useLink().token}`;
  const dismiss = (): void => rememberAndRedraw(key, item);
  if (recall(key) === item) return null;
  return (
    <div class="notice plain own-news">
      <p>
        {t("phone.corrected.typed")} <bdi>{typed}</bdi>
        <br />
        {t("phone.corrected.allowed")} <b dir="auto">{allowed}</b>
      </p>
      <Button look="quiet bare" aria-label={t("close")} onClick={dismiss} icon="close" />
    </div>
  );
}

function AnotherName({ start, scope }: { start: string; scope: string }) {
  const { send, busy, refusal, clear } = useSender();
  const name = useDraft("name", scope, clear, start);
  return (
    <form class="stack" onSubmit={submitted(() => send({ type: "join", name: name.now() }))}>
      <div class="inline">
        <input class="field" aria-label={t("phone.join.name")} {...VERBATIM} {...name.field} />
        <Button type="submit" data-action="join" disabled={busy}>
          {t("phone.returned.send")}
        </Button>
      </div>
      <Problem refusal={refusal} field="rename" />
    </form>
  );
}
