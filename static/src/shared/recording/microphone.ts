/**
 * The laptop's microphone. It records while the view names a take, and is silent between takes.
 *
 * Whenever a take stops, the whole of it so far is sent. If its story goes on after a pause, it is
 * sent again, and the longer recording replaces the first.
 */
import { redraw } from "../browser/redraw";
import { Upload } from "../media/upload";
import { asWav, samplesOf } from "../media/voiceFile";
import type { Command, Connection } from "../wire";
import { TEMPORARY } from "../wire/drafts";

const RETRY_MS = 3000;
// Cancelling echoes and noise is meant for one person at the keyboard, and swallows a whole room.
const FOR_A_ROOM = { echoCancellation: false, noiseSuppression: false, autoGainControl: true };

/** A browser gives a microphone only to a page that is on the laptop itself. */
export const CAN_RECORD = Boolean(navigator.mediaDevices) && "MediaRecorder" in window;

type Trouble = "refused" | "none" | "lost";

interface Take {
  id: string;
  party: string;
  pieces: Promise<Blob>[];
}

/** Starts recording a stream. Its `blob` is there once it has been stopped. */
export function record(stream: MediaStream): { stop(): void; blob: Promise<Blob> } {
  const recorder = new MediaRecorder(stream);
  const blob = new Promise<Blob>((done) => {
    recorder.ondataavailable = ({ data }) => done(data);
  });
  recorder.start();
  return { stop: () => recorder.state === "inactive" || recorder.stop(), blob };
}

class Microphone {
  /** The microphone's sound while this page holds it. It is disabled outside a take. */
  track: MediaStreamTrack | null = null;
  trouble: Trouble | null = null;
  /** How many recordings the server has yet to take. */
  private unsent = 0;
  private link!: Connection;
  private take: Take | null = null;
  private stopRecording: (() => void) | null = null;
  private sending = Promise.resolve();
  private wasWanted = false;
  private isAsking = false;
  /** Whether it was turned off here, which holds even if the server cannot save that. */
  private isTurnedOff = false;

  /** Follows the host's views from now on. */
  follow(link: Connection): void {
    this.link = link;
    for (const event of ["view", "disconnect"]) link.socket.on(event, () => this.catchUp());
    addEventListener(
      "beforeunload",
      (event) => (this.unsent || this.stopRecording) && event.preventDefault(),
    );
  }

  async turnOn(): Promise<void> {
    if (this.isAsking) return;
    this.isAsking = true;
    this.isTurnedOff = false;
    this.trouble = null;
    this.track ??= await this.ask();
    const answer = this.track && (await this.link.ask("record", { recording: true }));
    if (answer && !answer.ok) this.release();
    this.isAsking = false;
    redraw();
  }

  turnOff(trouble: Trouble | null = null): void {
    this.release();
    this.isTurnedOff = true;
    this.trouble = trouble;
    this.link.ask("record", { recording: false }).then(redraw);
  }

  private async ask(): Promise<MediaStreamTrack | null> {
    try {
      const stream = await navigator.mediaDevices.getUserMedia({ audio: FOR_A_ROOM });
      const [track] = stream.getTracks();
      if (!track) return null;
      track.enabled = false;
      track.onended = () => this.turnOff("lost");
      return track;
    } catch (error) {
      this.trouble = (error as Error).name === "NotFoundError" ? "none" : "refused";
      return null;
    }
  }

  private release(): void {
    this.stop();
    this.track?.stop();
    this.track = null;
  }

  private catchUp(): void {
    const { view, online, socket } = this.link;
    const recorder = view?.desk?.recorder;
    if (!view || !recorder) return;
    if (this.wasWanted && !recorder.is_wanted) this.release();
    this.isTurnedOff &&= recorder.is_wanted;
    this.wasWanted = recorder.is_wanted;
    const isUnheld = recorder.is_wanted && recorder.microphone === null;
    if (isUnheld && online && CAN_RECORD && !this.trouble && !this.isTurnedOff) this.turnOn();

    const id = online && recorder.microphone === socket.id ? view.party.take : null;
    const isTheSame = id === this.take?.id && view.party.id === this.take.party;
    if (!isTheSame) this.stop();
    if (id === null || this.stopRecording || !this.track) return;
    if (!isTheSame || !this.take) this.take = { id, party: view.party.id, pieces: [] };
    this.track.enabled = true;
    const { stop, blob } = record(new MediaStream([this.track]));
    this.take.pieces.push(blob);
    this.stopRecording = stop;
  }

  private stop(): void {
    if (!this.stopRecording || !this.take) return;
    this.stopRecording();
    this.stopRecording = null;
    if (this.track) this.track.enabled = false;
    const take = { ...this.take, pieces: [...this.take.pieces] };
    this.unsent += 1;
    this.sending = this.sending.then(async () => {
      await this.send(take);
      this.unsent -= 1;
      redraw();
    });
  }

  private async send({ id, party, pieces }: Take): Promise<void> {
    const decoded = await Promise.all(pieces.map((piece) => piece.then(samplesOf)));
    const wav = asWav(decoded.filter((each) => each !== null));
    const isWanted = ({ view } = this.link): boolean =>
      view?.party.id === party && !view.desk?.recorder.dropped.includes(id);
    while (isWanted()) {
      const sent = await new Upload(this.link.token).send(wav);
      const command: Command = {
        type: "attach_voice",
        take: id,
        voice: sent.id ?? "",
        size: wav.size,
      };
      const { error } = sent.id ? await this.link.send(command, party) : sent;
      if (!TEMPORARY.includes(error)) return;
      await new Promise((later) => setTimeout(later, RETRY_MS));
    }
  }
}

export const microphone = new Microphone();
