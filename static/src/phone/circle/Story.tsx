import type { Beat } from "../../shared/circle/pacing";
import { authorLine, isOwnWords, progressOf, promptOf } from "../../shared/circle/words";
import { Action, Button, Icon } from "../../shared/controls";
import { Faces, Who } from "../../shared/faces";
import { StoryPhoto } from "../../shared/media/Photo";
import { t } from "../../shared/text/catalogue";
import { Prose } from "../../shared/text/Prose";
import { type Circle, Link, useCan, useNames, useView } from "../../shared/wire";
import { KeepWhileTelling } from "../album/Keep";
import { Applause, Cheers, Pass, Title, useDockFocus } from "../sheet";
import type { AtCircle } from "./props";
import "../sheet/told.css";

/** The reveal and story of a circle's phrase. It names the author no sooner than the TV. */
export function Story({ circle, device, beat }: AtCircle & { beat: Beat }) {
  const names = useNames();
  const teller = device.seatThatCan("circle_question");
  return (
    <Link.Provider value={teller ?? device.inHand}>
      <div class="stack">
        <p class="eyebrow">{progressOf(circle)}</p>
        <div aria-live="polite">
          <Title>
            {beat !== "votes" && <Faces of={[circle.author ?? ""]} mood="happy" />}
            {beat === "votes" ? t("circle.whose") : authorLine(circle, names)}
          </Title>
        </div>
        {beat === "votes" ? <Votes circle={circle} /> : <Told circle={circle} device={device} />}
        {beat !== "votes" && <Gains circle={circle} device={device} />}
        {beat !== "votes" && !teller && (
          <Button look="quiet" data-opens="attach_note" onClick={() => device.showAlbum(true)}>
            {t("phone.keep.own_stories")}
          </Button>
        )}
      </div>
      <Steps circle={circle} beat={beat} />
    </Link.Provider>
  );
}

function Votes({ circle }: { circle: Circle }) {
  return (
    <ul class="people">
      {Object.entries(circle.votes ?? {}).map(([player, voters]) => (
        <li key={player}>
          <p>
            <Who id={player} />
          </p>
          <b>{t("circle.votes", { count: voters.length })}</b>
        </li>
      ))}
    </ul>
  );
}

function Told({ circle, device }: Omit<AtCircle, "own">) {
  const { id, number, asked } = circle;
  const telling = useCan()("circle_question");
  return (
    <>
      {telling && <h2 class="telling">{t("phone.story.yours")}</h2>}
      {circle.sent_in && circle.lines && <h2 class="telling">{t("phone.circle.read_aloud")}</h2>}
      <figure class="card told teller">
        {circle.is_about_photos && <StoryPhoto path={circle.photo} />}
        <blockquote dir="auto">{circle.typed}</blockquote>
        {circle.author && (
          <div class="asking">
            <Prose text={promptOf(circle)} aria-live="polite" />
            {!isOwnWords(circle) && (
              <Action command={{ type: "circle_question", circle: id, number, asked }}>
                {t("phone.story.another")}
              </Action>
            )}
          </div>
        )}
      </figure>
      <KeepWhileTelling device={device} />
    </>
  );
}

function Gains({ circle, device }: Omit<AtCircle, "own">) {
  const { me } = useView();
  const names = useNames();
  const here = device.joined.map((seat) => seat.view?.me.id);
  return circle.gains
    .filter(({ player }) => here.includes(player))
    .map(({ player, points }) => {
      const fooled = player === circle.author;
      const voted = circle.votes?.[circle.author ?? ""]?.includes(player);
      const why = fooled ? "fooled" : voted ? "knew" : "solved";
      const whose = here.length > 1 || player !== me.id ? `${names([player])}: ` : "";
      return (
        <p key={player} class="gain">
          <Icon name="star" /> {whose + t(`phone.circle.gain.${why}`, { count: points })}
        </p>
      );
    });
}

/** A story's dock: the buttons that end it for its teller, and reactions for a listener. */
function Steps({ circle: { id, number }, beat }: { circle: Circle; beat: Beat }) {
  const [isTeller, isNamed] = [useCan()("circle_question"), beat !== "votes"];
  const dock = useDockFocus();
  const next = { type: "circle_next", circle: id, number, phase: "story" } as const;
  if (!(isTeller && isNamed)) {
    return (
      <div class="dock" ref={dock}>
        {isNamed && (
          <Action command={next} look="quiet">
            {t("circle.end.story")}
          </Action>
        )}
        <Cheers />
      </div>
    );
  }
  return (
    <div class="dock with-applause" ref={dock}>
      <div class="buttons moves">
        <Action command={next} look="primary">
          {t("phone.story.told")}
        </Action>
        <Pass command={next} />
      </div>
      <Applause invited={false} />
    </div>
  );
}
