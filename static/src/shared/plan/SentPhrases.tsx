import { useRef, useState } from "preact/hooks";
import { Button } from "../controls/Button";
import { Correction } from "../controls/Correction";
import { Icon } from "../controls/Icon";
import { Problem } from "../controls/Problem";
import { Tick } from "../controls/Tick";
import { Attachment } from "../media/Attachment";
import { t } from "../text/catalogue";
import type { SentIn } from "../wire/types";
import { type Entry, isBlank, type PlanDraft } from "./draft";
import { Field } from "./Field";
import type { InPlan } from "./Questions";

const BLANK: SentIn = { name: "", phrase: "", note: null, photo: null, voice: null, kept: false };

/** The phrases of those who are far away or have no phone. One at a time is open for typing. */
export function SentPhrases({ draft, programme }: InPlan) {
  const { entry, place } = draft;
  const { sent_in } = draft.plan;

  /** The one that is open stays so until it can be saved. */
  async function open(next: SentIn | null): Promise<void> {
    await draft.sync();
    if (draft.problems.some((each) => (each.field ?? "sent_in") === "sent_in")) return;
    draft.type(next && { key: Math.random(), now: next, was: next === BLANK ? null : next });
  }

  const editor = entry && <Editor draft={draft} entry={entry} close={() => open(null)} />;
  return (
    <section class="stack">
      <h3>{t("plan.sent")}</h3>
      <p class="soft">{t("plan.sent.hint")}</p>
      <Message draft={draft} programme={programme} />
      {/* The open one keeps its key when it is first saved, and so keeps the focus. */}
      {[...sent_in, ...(entry && place === sent_in.length ? [entry.now] : [])].map((each, at) => (
        <div key={entry && at === place ? "open" : at} class="card stack sent-in">
          {entry && at === place ? editor : <Folded sent={each} open={() => open(each)} />}
        </div>
      ))}
      <Button class="button" data-add-sent onClick={() => open(BLANK)}>
        <Icon name="envelope" />
        {t("plan.sent.add")}
      </Button>
      <Room draft={draft} programme={programme} />
    </section>
  );
}

function Folded({ sent, open }: { sent: SentIn; open: () => void }) {
  return (
    <div class="inline">
      <p>
        <b dir="auto">{sent.name}</b>
        <br />
        <q dir="auto">{sent.phrase}</q> {sent.photo && <Icon name="picture" />}{" "}
        {sent.voice && <Icon name="mic" />}
      </p>
      <Button class="round" aria-label={t("plan.sent.edit", { name: sent.name })} onClick={open}>
        <Icon name="pencil" />
      </Button>
    </div>
  );
}

function Editor({ draft, entry, close }: { draft: PlanDraft; entry: Entry; close: () => void }) {
  const { name, phrase, note, kept } = entry.now;
  const [asking, setAsking] = useState(false);
  const change = (part: Partial<SentIn>): void =>
    draft.type(draft.entry && { ...draft.entry, now: { ...draft.entry.now, ...part } });

  function mend(text: string): void {
    (document.activeElement as HTMLElement | null)?.blur();
    change({ phrase: text });
  }

  function takeOut(): void {
    const others = draft.plan.sent_in.filter((_, at) => at !== draft.place);
    draft.type(null);
    if (entry.was) draft.edit({ sent_in: others });
  }

  // A part that has yet to be typed is no mistake.
  const problemWith = (part: "name" | "phrase" | "note") =>
    entry.now[part]?.trim() ? draft.problemWith("sent_in", part) : null;
  const lacks = !isBlank(entry.now) && !(name.trim() && phrase.trim());
  return (
    <>
      <Field
        name="name"
        label={t("plan.sent.name")}
        value={name}
        change={(name) => change({ name })}
      >
        <Problem refusal={problemWith("name")} field="name" />
      </Field>
      <Field
        name="phrase"
        label={t("plan.sent.phrase")}
        value={phrase}
        change={(phrase) => change({ phrase })}
        rows={2}
      >
        <Correction refusal={problemWith("phrase")} mend={mend} />
      </Field>
      <Field
        name="note"
        label={t("plan.sent.note")}
        value={note}
        change={(note) => change({ note })}
        rows={4}
      >
        <Problem refusal={problemWith("note")} field="evening" />
      </Field>
      {(["photo", "voice"] as const).map((kind) => (
        <div key={kind}>
          <Attachment
            slot={`${kind} ${entry.key}`}
            kind={kind}
            label={t(`plan.sent.${kind}`)}
            id={entry.now[kind]}
            set={(id) => void draft.attach(entry, { [kind]: id })}
          />
          <Problem refusal={draft.problemWith("sent_in", kind)} />
        </div>
      ))}
      <Tick name="kept" ticked={kept} toggle={(kept) => change({ kept })}>
        {t("plan.sent.kept")}
      </Tick>
      <Problem refusal={draft.problemWith("sent_in")} />
      <div class="buttons">
        <Button class="button" data-sent-done onClick={close}>
          {t("plan.sent.done")}
        </Button>
        <Button
          class="button quiet"
          meaning={asking}
          data-sent-remove
          onClick={() => (asking || isBlank(entry.now) ? takeOut() : setAsking(true))}
        >
          {t(asking ? "plan.sent.remove.sure" : "plan.sent.remove")}
        </Button>
      </div>
      {lacks && <p class="soft">{t("plan.sent.lacks")}</p>}
    </>
  );
}

/** Where they will come up, and how many there is time for. */
function Room({ draft, programme: { acts, room_for } }: InPlan) {
  const { length } = draft.plan.sent_in;
  const count = acts.find((each) => each.kind === "circle")?.sent_in ?? 0;
  const hasALength = acts[0]?.kind !== "stage";
  const lines = [
    hasALength &&
      t(length > room_for ? "plan.sent.too_many" : "plan.sent.room", { count: room_for }),
    count > 0 && t("plan.sent.in_the_circle", { count }),
    length > count && t("plan.sent.read_out", { count: length - count }),
  ];
  return (
    <p class="soft" data-room-for>
      {lines.filter(Boolean).join(" ")}
    </p>
  );
}

/** What to ask them for. Plain HTTP has no clipboard, but a selection can still be copied. */
function Message({ draft, programme: { acts, themes } }: InPlan) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState(false);
  const { occasion, honoree_name: name } = draft.plan;
  const theme = themes.find((each) => acts[each.act ?? -1]?.kind === "circle")?.shown;
  const message = [
    occasion === "celebration" && name ? t("plan.message.for", { name }) : t("plan.message.hello"),
    theme ? t("plan.message.on_theme", { theme }) : t("plan.message.any_theme"),
    t("plan.message.more"),
  ].join(" ");

  function copy(): void {
    field.current?.select();
    setCopied(document.execCommand("copy"));
  }

  return (
    <details class="message">
      <summary>{t("plan.message")}</summary>
      <div class="stack">
        <textarea
          ref={field}
          class="field"
          rows={7}
          aria-label={t("plan.message")}
          readOnly
          value={message}
        />
        <Button class="button" onClick={copy}>
          {t(copied ? "plan.message.copied" : "plan.message.copy")}
        </Button>
      </div>
    </details>
  );
}
