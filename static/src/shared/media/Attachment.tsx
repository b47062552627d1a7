import { redraw } from "../browser/redraw";
import { Button } from "../controls/Button";
import { Icon } from "../controls/Icon";
import { Problem } from "../controls/Problem";
import { t } from "../text/catalogue";
import type { Answer } from "../wire/answer";
import { useLink } from "../wire/hooks";
import { useMediaLink } from "./links";
import { Photo } from "./Photo";
import { downscaled, upload } from "./upload";
import "./media.css";

interface Props {
  /** Tells this one from any other. Its first word is the field of the command that it fills. */
  slot: string;
  kind?: "photo" | "voice";
  label: string;
  id: string | null;
  set(id: string | null): Promise<Answer> | undefined;
}

const ACCEPTED = { photo: "image/*", voice: "audio/*,.ogg,.oga,.opus,.m4a,.mp3,.mp4" };
const UNPLAYABLE: Answer = { ok: false, error: "unreadable", cause: "here" };

// The game goes on while the picker is open, and may take this control off the screen. So what is
// under way is kept here, with the input itself, which Safari would otherwise discard.
const states = new Map<string, { input?: EventTarget | null; busy?: boolean; refusal?: Answer }>();

/** Adds one photo or voice note, shows it, and takes it off. */
export function Attachment({ slot, kind = "photo", label, id, set }: Props) {
  const { token } = useLink();
  const voice = useMediaLink(kind === "voice" ? id : null);
  const { busy, refusal = null } = states.get(slot) ?? {};

  function show(answer: Answer | undefined, busy = false): void {
    states.set(slot, { busy, refusal: answer?.ok ? undefined : answer });
    redraw();
  }

  async function send({ currentTarget }: Event): Promise<void> {
    const input = currentTarget as HTMLInputElement;
    const file = input.files?.[0];
    if (!file) return;
    show(undefined, true);
    const answer = await upload(token, kind === "photo" ? await downscaled(file) : file);
    input.value = "";
    show(answer.id ? await set(answer.id) : answer);
  }

  return (
    <div class="stack attachment">
      {kind === "photo" && <Photo id={id} />}
      {/* biome-ignore lint/a11y/useMediaCaption: its lines are typed beside it. */}
      {voice && <audio key={voice} controls src={voice} onError={() => show(UNPLAYABLE)} />}
      {id ? (
        <Button class="button quiet" data-take-off onClick={async () => show(await set(null))}>
          {t(`${kind}.take_off`)}
        </Button>
      ) : (
        <label class="button upload">
          <Icon name={kind === "photo" ? "picture" : "mic"} />
          {busy ? t("photo.sending") : label}
          <input
            type="file"
            accept={ACCEPTED[kind]}
            data-field={slot.split(" ")[0]}
            disabled={busy}
            onClick={({ currentTarget }) => states.set(slot, { input: currentTarget })}
            onChange={send}
          />
        </label>
      )}
      {kind === "photo" ? (
        <Problem refusal={refusal} />
      ) : (
        <Problem refusal={refusal} field="voice" />
      )}
    </div>
  );
}
