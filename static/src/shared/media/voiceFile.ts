/** Turns whatever sound this browser can play into the WAV of which the server makes an MP3. */

const RATE = 24_000;
export const MOST_SECONDS = 600;

/** The samples of a file's sound in one channel, or null if the browser cannot decode it. */
export async function samplesOf(file: Blob): Promise<Float32Array | null> {
  const Context: typeof OfflineAudioContext =
    window.OfflineAudioContext ?? Reflect.get(window, "webkitOfflineAudioContext");
  const sound = await new Promise<AudioBuffer | null>((done, fail) => {
    const decode = (bytes: ArrayBuffer) =>
      new Context(1, 1, RATE).decodeAudioData(bytes, done, fail);
    file.arrayBuffer().then(decode).catch(fail);
  }).catch(() => null);
  if (!sound) return null;
  const left = sound.getChannelData(0);
  const right = sound.numberOfChannels > 1 ? sound.getChannelData(1) : left;
  return left.map((sample, at) => (sample + (right[at] ?? 0)) / 2);
}

export const secondsOf = (samples: Float32Array): number => samples.length / RATE;

/** A WAV of these pieces, one after another, cut off at `MOST_SECONDS`. */
export function asWav(pieces: Float32Array[]): Blob {
  const as16Bits = (sample: number): number => 32767 * Math.max(-1, Math.min(1, sample));
  const whole = new Blob(pieces.map((piece) => new Int16Array(piece.map(as16Bits))));
  const pcm = whole.slice(0, 2 * RATE * MOST_SECONDS);
  const [word, long] = [(n: number) => Uint16Array.of(n), (n: number) => Uint32Array.of(n)];
  // PCM in one channel: the samples and the bytes of a second, then the bytes and bits of a sample.
  const format = [word(1), word(1), long(RATE), long(2 * RATE), word(2), word(16)];
  const header = ["RIFF", long(36 + pcm.size), "WAVEfmt ", long(16), ...format];
  return new Blob([...header, "data", long(pcm.size), pcm], { type: "audio/wav" });
}

/** Whether the browser finds moving pictures in a file. */
export async function isAVideo(file: Blob): Promise<boolean> {
  const video = document.createElement("video");
  video.preload = "metadata";
  video.src = URL.createObjectURL(file);
  await new Promise((settled) => {
    video.onloadedmetadata = video.onerror = settled;
    setTimeout(settled, 3000);
  });
  URL.revokeObjectURL(video.src);
  return video.videoWidth > 0;
}
