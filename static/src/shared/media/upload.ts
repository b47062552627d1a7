/** Sends a photo or a sound to the server, with its progress, and tries once more if that fails. */
import { redraw } from "../browser/redraw";
import { type Answer, OFFLINE } from "../wire";
import { asJpeg } from "./photoFile";
import { asWav, isAVideo, MOST_SECONDS, samplesOf, secondsOf } from "./voiceFile";

/** An upload that has sent nothing for so long has hung. */
const STALLED_MS = 20_000;
/** Larger files would take more memory to decode than a phone has. */
const MOST_MB = 300;

const unreadable = (cause: string): Answer => ({ ok: false, error: "unreadable", cause });

let underWay = 0;

/** Whether a photo or a sound is still on its way, and so is not saved yet. */
export const isSending = (): boolean => underWay > 0;

/** Counts the work of sending files and giving them their place as under way, until it is done. */
export async function whileSending(work: () => Promise<void>): Promise<void> {
  underWay += 1;
  redraw();
  try {
    await work();
  } finally {
    underWay -= 1;
    redraw();
  }
}

addEventListener("beforeunload", (event) => isSending() && event.preventDefault());

export class Upload {
  /** How much has been sent, from 0 to 1. It is undefined until the file has been prepared. */
  share: number | undefined;
  /** Whether the file was a video, of which only the sound is sent. */
  lostItsPictures = false;
  isCancelled = false;
  private request: XMLHttpRequest | undefined;

  constructor(
    private readonly token: string | null,
    private readonly progressed: () => void = () => {},
  ) {}

  async photo(picked: Blob): Promise<Answer> {
    const file = await inMemory(picked);
    if (!(file instanceof Blob))
      return picked.type.startsWith("video") ? unreadable("video") : file;
    const jpeg = await asJpeg(file);
    if (jpeg === file && (await isAVideo(file))) return unreadable("video");
    return this.send(jpeg, "/media?photo");
  }

  async voice(picked: Blob): Promise<Answer> {
    const file = await inMemory(picked);
    if (!(file instanceof Blob)) return file;
    const [samples, isVideo] = await Promise.all([samplesOf(file), isAVideo(file)]);
    if (!samples) {
      // Safari plays WhatsApp's format only in its latest versions, and other browsers always do.
      const isOgg = (await file.slice(0, 4).text()) === "OggS";
      const lacksOgg = isOgg && !new Audio().canPlayType('audio/ogg; codecs="opus"');
      return unreadable(isVideo ? "silent" : lacksOgg ? "here" : "voice");
    }
    if (secondsOf(samples) > MOST_SECONDS)
      return { ok: false, error: "too_big", cause: "minutes", limit: MOST_SECONDS / 60 };
    this.lostItsPictures = isVideo;
    return this.send(asWav([samples]));
  }

  async send(body: Blob, address = "/media"): Promise<Answer> {
    const answer = await this.post(body, address);
    return answer === OFFLINE || answer.cause === "cut" ? this.post(body, address) : answer;
  }

  cancel(): void {
    this.isCancelled = true;
    this.request?.abort();
  }

  private post(body: Blob, address: string): Promise<Answer> {
    if (this.isCancelled) return Promise.resolve(OFFLINE);
    // `fetch` cannot tell how much it has sent.
    const request = new XMLHttpRequest();
    let timer: number | undefined;
    const progress = (share: number): void => {
      clearTimeout(timer);
      // Once all is sent, the server may have others' photos to do first.
      timer = setTimeout(() => request.abort(), STALLED_MS * (share < 1 ? 1 : 3));
      this.share = share;
      this.progressed();
    };
    this.request = request;
    request.open("POST", address);
    request.setRequestHeader("Authorization", `Bearer ${this.token}`);
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => progress(loaded / total);
    request.send(body);
    progress(0);
    return new Promise((done) => {
      request.onloadend = () => {
        clearTimeout(timer);
        done(request.response ?? OFFLINE);
      };
    });
  }
}

/** The file's bytes, or why they cannot be had. Android cannot send one that is in a cloud drive. */
async function inMemory(file: Blob): Promise<Blob | Answer> {
  if (file.size > MOST_MB * 2 ** 20) return { ok: false, error: "too_big", limit: MOST_MB };
  return file.arrayBuffer().then(
    (bytes) => new Blob([bytes], { type: file.type }),
    () => unreadable("gone"),
  );
}
