import { useRef } from "preact/hooks";
import { Confirm } from "../../shared/controls";
import { Player } from "../../shared/media/Photo";
import { t } from "../../shared/text/catalogue";
import { Prose } from "../../shared/text/Prose";
import { type Keepable, useAnswer, useView } from "../../shared/wire";
import { Answers } from "./Consent";
import { Keep } from "./Keep";
import { StoryForm } from "./StoryForm";
import "../sheet/told.css";

/** This guest's phrases. `told` is undefined until the server has answered, and `ask` asks again. */
function useOwnPhrases() {
  const { album, me, circle } = useView();
  const seen = [album.revision, me.told?.id, me.returned.length, me.recordings, circle?.id];
  const [{ told, in_play: inPlay = [] }, ask] = useAnswer("told", {}, seen);
  return { told, inPlay, ask };
}

/** For a guest who is leaving: what they have in the album, each with the way to take it back. */
export function StillKept() {
  const { told: phrases, ask } = useOwnPhrases();
  // One that is taken back stays listed, so that nothing moves and it can be kept again.
  const listed = useRef(new Set<string>()).current;
  for (const each of phrases ?? []) if (each.kept) listed.add(each.id);
  if (listed.size === 0) return null;
  return (
    <>
      <p>{t("phone.quit.kept")}</p>
      {phrases
        ?.filter(({ id }) => listed.has(id))
        .map((told) => (
          <figure key={told.id} class="card stack told">
            <blockquote dir="auto">{told.text}</blockquote>
            <Keep told={told} done={ask} />
          </figure>
        ))}
    </>
  );
}

/** For a guest who is waiting: their latest phrase, to keep and to write about with no hurry. */
export function LatestPhrase() {
  const { told, ask } = useOwnPhrases();
  const latest = told?.[told.length - 1];
  return latest ? <OwnPhrase key={latest.id} told={latest} done={ask} /> : null;
}

/** The one tap that keeps the phrase which has just been handed back unplayed. */
export function KeepTheUnplayed() {
  const { told, ask } = useOwnPhrases();
  // One that is told later must not take its place.
  const id = useRef<string | undefined>();
  id.current ??= told?.[told.length - 1]?.id;
  const unplayed = told?.find((each) => each.id === id.current);
  return unplayed ? <Keep told={unplayed} done={ask} /> : null;
}

/** Every phrase of this guest's, the latest first, and with `answers` their standing answers. */
export function OwnPhrases({ answers }: { answers?: boolean }) {
  const { told, inPlay, ask } = useOwnPhrases();
  return (
    <>
      {answers && <Answers own={told ?? []} done={ask} />}
      <h2>{t("phone.album.own")}</h2>
      {told?.length === 0 && inPlay.length === 0 && <p class="soft">{t("phone.keep.none")}</p>}
      {[...(told ?? []), ...inPlay].reverse().map((each) => (
        <OwnPhrase key={each.id} told={each} isInPlay={inPlay.includes(each)} done={ask} manages />
      ))}
    </>
  );
}

interface Props {
  told: Keepable;
  /** Whether it has yet to be told. Its words are then left off, since a neighbour may be looking. */
  isInPlay?: boolean;
  /** Whether to offer to delete it. */
  manages?: boolean;
  done(): void;
}

function OwnPhrase({ told, isInPlay, manages, done }: Props) {
  const { id, theme, text, voice } = told;
  return (
    <figure class="card stack told">
      <div>
        <Prose look="eyebrow" text={theme} />
        {isInPlay ? <b>{t("phone.keep.in_play")}</b> : <blockquote dir="auto">{text}</blockquote>}
      </div>
      {!isInPlay && <Keep told={told} done={done} />}
      {told.hidden && <p class="soft">{t("phone.keep.hidden")}</p>}
      <Player path={voice} />
      <StoryForm of={told} done={done} />
      {manages && !isInPlay && (
        <div class="buttons">
          {voice && <Confirm command={{ type: "drop_voice", told: id }} text="recording.delete" />}
          {!told.kept && (
            <Confirm command={{ type: "forget", told: id }} text="phone.keep.forget" />
          )}
        </div>
      )}
    </figure>
  );
}
