/** A worker that is sent a HEIC's bytes, and answers with its upright pixels, or with null. */

interface HeifImage {
  get_width(): number;
  get_height(): number;
  display(onto: ImageData, done: (pixels: ImageData | null) => void): void;
}

declare function importScripts(address: string): void;
declare function libheif(options: { wasmBinary: ArrayBuffer }): {
  HeifDecoder: new () => { decode(bytes: Uint8Array): HeifImage[] };
};

async function decode(bytes: Uint8Array): Promise<ImageData | null> {
  importScripts("/static/libheif.js");
  const wasmBinary = await (await fetch("/static/libheif.wasm")).arrayBuffer();
  const [image] = new (libheif({ wasmBinary }).HeifDecoder)().decode(bytes);
  if (!image) return null;
  // The library applies no colour profile. An iPhone's is Display P3, which it names in UTF-16.
  const head = String.fromCharCode(...bytes.subarray(0, 16384).filter(Boolean));
  const colorSpace = head.includes("Display P3") ? "display-p3" : "srgb";
  const pixels = new ImageData(image.get_width(), image.get_height(), { colorSpace });
  return new Promise((done) => image.display(pixels, done));
}

addEventListener("message", async ({ data }) => {
  const pixels = await decode(new Uint8Array(data)).catch(() => null);
  postMessage(pixels, { transfer: pixels ? [pixels.data.buffer] : [] });
});
