import { useRef, useState } from "preact/hooks";
import { redraw } from "../../shared/browser/redraw";
import { Action, Button, Dialog } from "../../shared/controls";
import { TextForm } from "../../shared/drafts/TextForm";
import { Faces } from "../../shared/faces";
import { linesOf, t } from "../../shared/text/catalogue";
import { Prose } from "../../shared/text/Prose";
import { type Command, type Review, useNames, useView } from "../../shared/wire";

const A_BATCH = 40;

/** The texts to review, in batches. New ones wait for the next, so none is allowed unread. */
export function Queue() {
  const queue = useView().review ?? [];
  const batch = useRef(new Set<string>());
  const [returning, setReturning] = useState<Review | null>(null);
  const [correcting, setCorrecting] = useState<Review | null>(null);

  function takeNew(): void {
    batch.current = new Set(queue.slice(0, A_BATCH).map(({ item }) => item));
  }

  function showMore(): void {
    takeNew();
    redraw();
  }

  if (!queue.some(({ item }) => batch.current.has(item))) takeNew();
  const shown = queue.filter(({ item }) => batch.current.has(item));
  const clean = shown.filter((each) => !each.flagged).map(({ item }) => item);
  const allowing =
    clean.length < shown.length ? "host.review.allow_clean" : "host.review.allow_all";
  const more = queue.length - shown.length;
  return (
    <div class="stack queue">
      {shown.length === 0 && <p role="status">{t("host.review.none")}</p>}
      <ul class="list">
        {shown.map((each) => (
          <Row key={each.item} review={each} correct={setCorrecting} sendBack={setReturning} />
        ))}
      </ul>
      {clean.length > 1 && (
        <Action command={{ type: "allow", items: clean }} look="primary">
          {t(allowing, { count: clean.length })}
        </Action>
      )}
      {more > 0 && shown.length < A_BATCH && (
        <Button data-more onClick={showMore}>
          {t("host.review.more", { count: more })}
        </Button>
      )}
      {correcting && <Correct review={correcting} close={() => setCorrecting(null)} />}
      {returning && <SendBack review={returning} close={() => setReturning(null)} />}
    </div>
  );
}

interface RowProps {
  review: Review;
  correct(review: Review): void;
  sendBack(review: Review): void;
}

function Row({ review, correct, sendBack }: RowProps) {
  const { item, kind, player, text, theme, flagged } = review;
  const about = [useNames()([player]), t(`host.review.kind.${kind}`), theme];
  return (
    <li class={flagged ? "flagged" : ""}>
      <div>
        <p class="soft">
          <Faces of={[player]} />
          {about.filter(Boolean).join(" · ")}
        </p>
        <Prose look="text" text={text} />
        {flagged && <b>{t("host.review.flagged")}</b>}
      </div>
      <div>
        <Action command={{ type: "allow", items: [item] }}>{t("host.review.allow")}</Action>
        <Button data-opens="correct" meaning={item} onClick={() => correct(review)}>
          {t("host.review.correct")}
        </Button>
        <Button data-opens="send_back" meaning={item} onClick={() => sendBack(review)}>
          {t("host.review.send_back")}
        </Button>
      </div>
    </li>
  );
}

/** A dialog in which the host rewrites a pupil's text, and so allows it. */
function Correct({ review, close }: { review: Review; close: () => void }) {
  const { item, kind, text } = review;
  return (
    <Dialog title={t("host.review.correct")} close={close}>
      <q dir="auto">{text}</q>
      <TextForm
        slot="text correct"
        about={item}
        start={text}
        label={t("host.review.correct.label")}
        rows={3}
        command={(text) => ({ type: "correct", item, text })}
        button={t("host.review.correct.send")}
        field={kind === "phrase" ? "" : kind}
        done={close}
      />
    </Dialog>
  );
}

/** A dialog that returns a text to its writer, with a ready-made note or a typed one. */
function SendBack({ review, close }: { review: Review; close: () => void }) {
  const command = (note: string): Command => ({ type: "send_back", item: review.item, note });
  const notes = linesOf(review.kind === "name" ? "host.review.notes.name" : "host.review.notes");
  return (
    <Dialog title={t("host.review.send_back")} close={close}>
      <q dir="auto">{review.text}</q>
      {notes.map((note) => (
        <Action key={note} command={command(note)} look="idea" field="note" done={close} shortcut>
          {note}
        </Action>
      ))}
      <TextForm
        slot="note send_back"
        about={review.item}
        label={t("host.review.own_note")}
        command={command}
        button={t("host.review.send_back")}
        field="note"
        done={close}
      />
    </Dialog>
  );
}
