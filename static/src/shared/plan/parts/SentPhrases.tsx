import { useRef, useState } from "preact/hooks";
import { Button, Icon, Problem } from "../../controls";
import { Field } from "../../drafts/Field";
import { useSavedDraft } from "../../drafts/hooks";
import { Correction, Tick } from "../../forms";
import { Attachment } from "../../media/Attachment";
import { t } from "../../text/catalogue";
import { type CommandOf, type Entry, newToken, type SetUp, useLink, useSender } from "../../wire";
import { type InSetUp, occasionOf, slotOf } from "../setUp";

interface OnEntry extends InSetUp {
  entry: Entry;
}

const TEXTS = ["name", "phrase", "note"] as const;

const isBlank = ({ name, phrase, note, photo, voice }: Entry): boolean =>
  ![name, phrase, note, photo, voice].join("").trim();

/** The entries that have something in them, and cannot be played yet. */
export const unfinishedIn = ({ entries, faults }: SetUp): Entry[] =>
  entries.filter((each) => faults[each.key] && !isBlank(each));

/** The phrases of those who are far away or have no phone. One at a time is open for typing. */
export function SentPhrases({ setUp }: InSetUp) {
  const [{ drafts }, { send, busy, refusal }] = [useLink(), useSender()];
  const [open, setOpen] = useState(setUp.entries.length === 1 ? setUp.entries[0]?.key : null);
  const isRefused = ({ key }: Entry): boolean =>
    TEXTS.some((text) => drafts.refusalOf(slotOf(text, key)));

  async function add(): Promise<void> {
    const entry = newToken();
    if (await send({ type: "add_entry", plan: setUp.id, entry })) setOpen(entry);
  }

  return (
    <section class="stack">
      <p>{t("plan.sent.hint")}</p>
      {setUp.themes_are_fixed && <Message setUp={setUp} />}
      {setUp.entries.map((entry) => (
        <div key={entry.key} class="card stack sent-in">
          {entry.key === open || isRefused(entry) ? (
            <Unfolded
              setUp={setUp}
              entry={entry}
              stay={() => setOpen(entry.key)}
              close={() => setOpen(null)}
            />
          ) : (
            <Folded setUp={setUp} entry={entry} open={() => setOpen(entry.key)} />
          )}
        </div>
      ))}
      <Button data-add-sent disabled={busy} onClick={add} icon="envelope">
        {t("plan.sent.add")}
      </Button>
      <Problem refusal={refusal} />
      <Room setUp={setUp} />
    </section>
  );
}

function Folded({ setUp, entry, open }: OnEntry & { open(): void }) {
  const name = entry.name.trim() || t("plan.sent.nameless");
  return (
    <div class="inline">
      <p>
        <b dir="auto">{name}</b>{" "}
        {setUp.faults[entry.key] && <mark data-unfinished>{t("plan.sent.unfinished")}</mark>}
        <br />
        {entry.phrase && <q dir="auto">{entry.phrase}</q>} {entry.photo && <Icon name="picture" />}{" "}
        {entry.voice && <Icon name="mic" />}
      </p>
      <Button
        class="round"
        aria-label={t("plan.sent.edit", { name })}
        onClick={open}
        icon="pencil"
      />
    </div>
  );
}

function Unfolded({ setUp, entry, stay, close }: OnEntry & { stay(): void; close(): void }) {
  const [link, { send, refusal }] = [useLink(), useSender()];
  const [asking, setAsking] = useState(false);
  const named = { plan: setUp.id, entry: entry.key };
  const edit = (changes: Partial<CommandOf<"edit_entry">>) =>
    ({ ...changes, type: "edit_entry", ...named }) as const;
  const useText = (part: (typeof TEXTS)[number]) =>
    useSavedDraft(slotOf(part, entry.key), entry[part] ?? "", (text) => edit({ [part]: text }));
  const [name, phrase, note] = [useText("name"), useText("phrase"), useText("note")];

  // A part that has yet to be typed is no mistake.
  const fault = setUp.faults[entry.key];
  const faultIn = (part: (typeof TEXTS)[number]) =>
    fault?.part === part && entry[part]?.trim() ? fault : null;
  const isEmpty = isBlank({ ...entry, name: name.text, phrase: phrase.text, note: note.text });
  const hasAVoice = entry.kept && (entry.voice !== null || entry.here);
  const ticks = (["here", "last", "kept", "voice_kept"] as const).filter(
    (each) => each !== "voice_kept" || hasAVoice,
  );
  const takeOut = () => send({ type: "drop_entry", ...named });
  return (
    <div class="stack" onFocusCapture={stay}>
      <Field draft={name} label={t("plan.sent.name")}>
        <Problem refusal={faultIn("name")} field="name" />
      </Field>
      <Field draft={phrase} label={t("plan.sent.phrase")} rows={2}>
        <Correction refusal={faultIn("phrase")} mend={phrase.set} />
      </Field>
      <Field draft={note} label={t("plan.sent.note")} rows={4} prose>
        <Problem refusal={faultIn("note")} field="evening" />
      </Field>
      {(["photo", "voice"] as const).map((kind) => (
        <Attachment
          key={kind}
          slot={`${kind} ${entry.key}`}
          kind={kind}
          label={t(`plan.sent.${kind}`)}
          id={entry[kind]}
          set={(id) => link.sendOnceOnline(edit({ [kind]: id }))}
        />
      ))}
      {ticks.map((name) => (
        <Tick
          key={name}
          name={name}
          ticked={entry[name]}
          toggle={(on) => send(edit({ [name]: on }))}
        >
          {t(name === "voice_kept" && !entry.voice ? "plan.sent.recorded" : `plan.sent.${name}`)}
        </Tick>
      ))}
      <Problem refusal={refusal} />
      <div class="buttons">
        <Button onClick={close}>{t("plan.sent.done")}</Button>
        <Button
          look="quiet"
          meaning={asking}
          onClick={() => (asking || isEmpty ? takeOut() : setAsking(true))}
        >
          {t(asking ? "plan.sent.remove.sure" : "plan.sent.remove")}
        </Button>
      </div>
      {fault && !isBlank(entry) && <p class="soft">{t("plan.sent.lacks")}</p>}
    </div>
  );
}

/** Says where in the evening the sent-in phrases come up, and how many there is time for. */
function Room({ setUp: { entries, faults, programme } }: InSetUp) {
  const { acts, room_for } = programme;
  const { length } = entries.filter(({ key }) => !faults[key]);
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

/** A message to send to absent guests. Plain HTTP has no clipboard, so it copies a selection. */
function Message({ setUp }: InSetUp) {
  const { acts, themes } = setUp.programme;
  const field = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState(false);
  const name = setUp.plan.honoree_name;
  const theme = themes.find((each) => acts[each.act ?? -1]?.kind === "circle")?.shown;
  const message = [
    occasionOf(setUp).has_an_honoree && name
      ? t("plan.message.for", { name })
      : t("plan.message.hello"),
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
        <Button onClick={copy}>{t(copied ? "plan.message.copied" : "plan.message.copy")}</Button>
      </div>
    </details>
  );
}
