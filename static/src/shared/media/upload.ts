/** Sends a photo or a voice note. The server trusts nothing of what is done here. */

import type { Answer } from "../wire/answer";
import { OFFLINE } from "../wire/answer";

const LONGEST_SIDE = 1600;
// A phone's largest camera takes 200 million. More than this could end the page.
const MOST_PIXELS = 250e6;

export async function upload(token: string | null, file: Blob): Promise<Answer> {
  const headers = { Authorization: `Bearer ${token}` };
  return fetch("/media", { method: "POST", headers, body: file })
    .then((reply) => reply.json())
    .catch(() => OFFLINE);
}

/** Scales a photo down and turns it upright, or returns it as it is if it cannot be read. */
export async function downscaled(file: Blob): Promise<Blob> {
  // A browser that lacks this would draw a photo sideways, and drop the note that it is.
  if (!CSS.supports("image-orientation", "from-image")) return file;
  const image = new Image();
  image.src = URL.createObjectURL(file);
  await new Promise((settled) => {
    image.onload = image.onerror = settled;
  });
  URL.revokeObjectURL(image.src);
  const { naturalWidth: width, naturalHeight: height } = image;
  if (width === 0 || width * height > MOST_PIXELS) return file;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [Math.ceil(width * scale), Math.ceil(height * scale)];
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((done) => canvas.toBlob((jpeg) => done(jpeg ?? file), "image/jpeg", 0.92));
}
