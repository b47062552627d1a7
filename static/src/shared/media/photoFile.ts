/** Makes a picked photo small and upright before it is sent. The server trusts none of this. */

const LONGEST_SIDE = 1600;
// A phone's largest camera takes 200 million. More than this could end the page.
const MOST_PIXELS = 250e6;

type Picture = HTMLImageElement | ImageBitmap;

/** A JPEG of the photo. What this browser cannot draw is returned as it is, for the server. */
export async function asJpeg(file: Blob): Promise<Blob> {
  // A browser that lacks this would draw a photo sideways, and drop the note that it is.
  if (!CSS.supports("image-orientation", "from-image") || scramblesItsCanvas()) return file;
  const picture = (await decoded(file)) ?? (await decodedAsHeic(file));
  if (!picture || picture.width * picture.height > MOST_PIXELS) return file;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const pen = blankSheet(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, pen.canvas.width, pen.canvas.height);
  return new Promise((done) => pen.canvas.toBlob((jpeg) => done(jpeg ?? file), "image/jpeg", 0.92));
}

function blankSheet(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.fillStyle = "#fdfdfd";
  pen.fillRect(0, 0, width, height);
  return pen;
}

/** Whether the browser hands back noise for what was drawn, as some do against fingerprinting. */
function scramblesItsCanvas(): boolean {
  const { data } = blankSheet(4, 4).getImageData(0, 0, 4, 4);
  return data.some((tone, at) => at % 4 < 3 && Math.abs(tone - 0xfd) > 1);
}

async function decoded(file: Blob): Promise<Picture | null> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  await new Promise((settled) => {
    image.onload = image.onerror = settled;
  });
  URL.revokeObjectURL(image.src);
  return image.naturalWidth ? image : null;
}

async function decodedAsHeic(file: Blob): Promise<Picture | null> {
  // Safari 14 lacks this, and so could not draw what the worker decodes.
  if (!("createImageBitmap" in window)) return null;
  if (!/^ftyp(hei|hev|mif|msf)/.test(await file.slice(4, 12).text())) return null;
  const [worker, bytes] = [new Worker("/static/heic.js"), await file.arrayBuffer()];
  const pixels = await new Promise<ImageData | null>((done) => {
    worker.onmessage = ({ data }) => done(data);
    worker.onerror = () => done(null);
    worker.postMessage(bytes, [bytes]);
  });
  worker.terminate();
  return pixels && createImageBitmap(pixels);
}
