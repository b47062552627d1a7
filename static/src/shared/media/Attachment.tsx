import { redraw } from "../browser/redraw";
import { Button, Icon, Problem } from "../controls";
import { t } from "../text/catalogue";
import { type Answer, useLink } from "../wire";
import { Photo, Voice } from "./Photo";
import { Upload, whileSending } from "./upload";
import "./media.css";

interface Props {
  /** Tells this one from any other. Its first word is the field of the command that it fills. */
  slot: string;
  kind?: "photo" | "voice";
  label: string;
  id: string | null;
  set(id: string | null): Promise<Answer> | undefined;
}

export const ACCEPTED = {
  // Android offers its camera only if a type that is no image's is listed too.
  photo: "image/*,.heic,.heif,android/allowCamera",
  // iOS goes by the endings alone.
  voice: "audio/*,video/*,.aac,.flac,.m4a,.mov,.mp3,.mp4,.oga,.ogg,.opus,.qta,.wav,.webm",
};

interface State {
  /** The file input, which Safari would discard if it left the screen while its picker is open. */
  input?: EventTarget | null;
  upload?: Upload;
  refusal?: Answer;
  lostItsPictures?: boolean;
}

// The game goes on meanwhile, and may take the control off the screen, so its state is kept here.
const states = new Map<string, State>();

/** Adds one photo or voice note, shows it, and takes it off. */
export function Attachment({ slot, kind = "photo", label, id, set }: Props) {
  const { token } = useLink();
  const { upload, refusal = null, lostItsPictures } = states.get(slot) ?? {};

  function show(state: State): void {
    states.set(slot, state);
    redraw();
  }

  async function attach(id: string | null, lostItsPictures = false): Promise<void> {
    const answer = await set(id);
    show(answer?.ok === false ? { refusal: answer } : { lostItsPictures });
  }

  async function send({ currentTarget }: Event): Promise<void> {
    const input = currentTarget as HTMLInputElement;
    const [file, upload] = [input.files?.[0], new Upload(token, redraw)];
    if (!file) return;
    show({ input, upload });
    const answer = await upload[kind](file);
    input.value = "";
    if (upload.isCancelled) return;
    if (answer.id) await attach(answer.id, upload.lostItsPictures);
    else show({ refusal: answer });
  }

  function cancel(): void {
    upload?.cancel();
    show({});
  }

  return (
    <div class="stack tight attachment">
      {kind === "photo" ? <Photo id={id} /> : <Voice id={id} />}
      {lostItsPictures && <p role="status">{t("voice.from_a_video")}</p>}
      {upload ? (
        <Sending share={upload.share} cancel={cancel} />
      ) : id ? (
        <Button look="quiet" data-take-off onClick={() => attach(null)}>
          {t(`${kind}.take_off`)}
        </Button>
      ) : (
        <label class="button upload">
          <Icon name={kind === "photo" ? "picture" : "mic"} />
          {label}
          <input
            type="file"
            accept={ACCEPTED[kind]}
            data-field={slot.split(" ")[0]}
            onClick={({ currentTarget }) => states.set(slot, { input: currentTarget })}
            onChange={(event) => whileSending(() => send(event))}
          />
        </label>
      )}
      <Problem refusal={refusal} />
    </div>
  );
}

/** A bar that fills as something is sent, and the button that cancels it. */
export function Sending({ share, cancel }: { share: number | undefined; cancel(): void }) {
  return (
    <div class="inline sending">
      <label>
        {t("photo.sending")}
        {/* A bar with no value sweeps to and fro. Only a new element can go back to having none. */}
        <progress key={share === undefined} value={share} />
      </label>
      <Button look="quiet" data-cancel-upload onClick={cancel}>
        {t("upload.cancel")}
      </Button>
    </div>
  );
}
