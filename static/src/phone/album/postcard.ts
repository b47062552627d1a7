/** Draws one phrase as a picture for a chat app. A phone has the fonts for its owner's script. */

import { colourOf, GOLD, INK, OUTLINE, PAPER, SIDE, shapesOf } from "../../shared/faces/drawing";
import { dayInWords } from "../../shared/text/catalogue";
import type { AlbumEntry, Face } from "../../shared/wire/types";

type Pen = CanvasRenderingContext2D;

interface Style {
  weight: 600 | 800;
  /** The largest size of the letters. They shrink until the text fits. */
  size: number;
  colour: string;
}

// Square, since chat apps crop any other shape in their previews.
const SIZE = 1080;
const MIDDLE = SIZE / 2;
const TEXT_WIDTH = 860;
const LEADING = 1.2;
const TABLE = "#14211f";
const SOFT = "#6b5d4c";
const RED = "#b23c18";

export async function drawPostcard(card: AlbumEntry, photoAt: string | null): Promise<Blob> {
  const photo = photoAt && (await loaded(photoAt));
  // With no Wi-Fi any more, the phone's own font will do.
  await Promise.all([600, 800].map((each) => document.fonts.load(font(each, 20)).catch(String)));
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = SIZE;
  const pen = canvas.getContext("2d") as Pen;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.lineCap = pen.lineJoin = "round";

  box(pen, TABLE, 0, 0, SIZE, SIZE, 0);
  box(pen, colourOf(card.face), 50, 64, SIZE - 100, 880, 44);
  box(pen, PAPER, 50, 50, SIZE - 100, 876, 44);
  if (photo) withPhoto(pen, card, photo);
  else wordsAlone(pen, card);

  logo(pen, 50, 984);
  const occasion = [card.title, dayInWords(card.day)].filter(Boolean).join("\n");
  pen.textAlign = "right";
  write(pen, occasion, 970, 84, { weight: 600, size: 32, colour: PAPER }, SIZE - 50, 580);
  return new Promise((resolve) => canvas.toBlob((png) => resolve(png as Blob)));
}

function wordsAlone(pen: Pen, card: AlbumEntry): void {
  write(pen, card.theme, 90, 120, { weight: 800, size: 44, colour: RED });
  write(pen, card.text, 220, card.note ? 300 : 490, { weight: 800, size: 116, colour: INK });
  if (card.note) write(pen, card.note, 530, 190, { weight: 600, size: 42, colour: SOFT });
  portrait(pen, card.face, MIDDLE - 60, 730, 120);
  write(pen, card.name, 854, 56, { weight: 800, size: 46, colour: INK });
}

/** Draws the card's photo, uncropped and as large as fits, and its words underneath. */
function withPhoto(pen: Pen, card: AlbumEntry, photo: HTMLImageElement): void {
  const room = card.note ? 470 : 580;
  const scale = Math.min(900 / photo.width, room / photo.height);
  const [width, height] = [photo.width * scale, photo.height * scale];
  pen.drawImage(photo, MIDDLE - width / 2, 90 + (room - height) / 2, width, height);
  write(pen, card.text, room + 102, 140, { weight: 800, size: 68, colour: INK });
  if (card.note) write(pen, card.note, 716, 110, { weight: 600, size: 32, colour: SOFT });
  portrait(pen, card.face, 90, 832, 76);
  pen.textAlign = "left";
  write(pen, card.name, 840, 60, { weight: 800, size: 40, colour: INK }, 180, 780);
  pen.textAlign = "center";
}

/** Loads an image. It gives null if the photo has been removed or the laptop is out of reach. */
function loaded(path: string): Promise<HTMLImageElement | null> {
  return new Promise((done) => {
    const image = Object.assign(new Image(), { src: path });
    image.onload = () => done(image);
    image.onerror = () => done(null);
  });
}

const font = (weight: number, size: number): string => `${weight} ${size}px Nunito, sans-serif`;

/** Writes a text as large as fits, centred in the band from `top` that is `height` high. */
function write(
  pen: Pen,
  text: string,
  top: number,
  height: number,
  style: Style,
  x = MIDDLE,
  width = TEXT_WIDTH,
): void {
  const fits = (line: string): boolean => pen.measureText(line).width <= width;
  const words = text.split(/\s+/);
  for (let size = style.size; ; size *= 0.95) {
    pen.font = font(style.weight, size);
    const lines = text.split(/\n+/).flatMap((paragraph) => wrapped(paragraph, fits));
    const spare = height - lines.length * size * LEADING;
    // A word is broken only if keeping it whole would take less than half the size.
    if (spare >= 0 && (words.every(fits) || size < style.size / 2)) {
      pen.fillStyle = style.colour;
      lines.forEach((line, row) => {
        pen.fillText(line, x, top + spare / 2 + (row + 0.5) * size * LEADING);
      });
      return;
    }
  }
}

function wrapped(text: string, fits: (line: string) => boolean): string[] {
  const pieces = text.split(/( )/).flatMap((word) => (fits(word) ? word : Array.from(word)));
  const lines = [""];
  for (const piece of pieces) {
    const longer = lines[lines.length - 1] + piece;
    if (piece === " " || fits(longer)) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines.map((line) => line.trim());
}

function portrait(pen: Pen, face: Face, left: number, top: number, side: number): void {
  const scale = side / SIDE;
  pen.strokeStyle = INK;
  pen.lineWidth = OUTLINE;
  for (const { d, fill, outlined, at } of shapesOf(face, "calm")) {
    const path = new Path2D(d);
    pen.setTransform(scale * at[2], 0, 0, scale, left + scale * at[0], top + scale * at[1]);
    pen.fillStyle = fill ?? "transparent";
    pen.fill(path);
    if (outlined) pen.stroke(path);
  }
  pen.resetTransform();
}

function logo(pen: Pen, left: number, top: number): void {
  Array.from("SALOMÉ").forEach((letter, place) => {
    const x = left + place * 60;
    box(pen, letter === "É" ? GOLD : PAPER, x, top, 54, 54, 10);
    write(pen, letter, top + 2, 54, { weight: 800, size: 38, colour: INK }, x + 27);
  });
}

function box(pen: Pen, fill: string, x: number, y: number, w: number, h: number, r: number): void {
  pen.fillStyle = fill;
  pen.beginPath();
  pen.moveTo(x + r, y);
  pen.arcTo(x + w, y, x + w, y + h, r);
  pen.arcTo(x + w, y + h, x, y + h, r);
  pen.arcTo(x, y + h, x, y, r);
  pen.arcTo(x, y, x + w, y, r);
  pen.fill();
}
