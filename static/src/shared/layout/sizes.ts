/** Measures an element, and works out how large a phrase's boxes can be in it. */

import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

interface Size {
  width: number;
  height: number;
}

export function useSize(element: RefObject<HTMLElement>): Size {
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const target = element.current as HTMLElement;
    const measure = (): void => setSize({ width: target.clientWidth, height: target.clientHeight });
    // A frame later, since a new size may change the height of what is being observed.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    measure();
    observer.observe(target);
    return () => observer.disconnect();
  }, [element]);
  return size;
}

/** The height of a row of boxes, as a share of the width of one. boxes.css agrees. */
const ROW = 1.26;

/** The widest box that lets these words wrap whole, in that room; `least` if none does. */
export function boxWidth(words: number[], room: Size, least: number, most: number): number {
  const longest = Math.max(...words);
  for (let columns = Math.ceil(room.width / most); room.width / columns > least; columns++) {
    const width = Math.floor(room.width / columns);
    // A word that could not fit even the smallest boxes has to break anyway.
    const whole = columns >= longest || longest * least > room.width;
    if (whole && rowsOf(words, columns) * width * ROW <= room.height) return width;
  }
  return Math.floor(least);
}

function rowsOf(words: number[], columns: number): number {
  let [rows, used] = [0, columns];
  for (const word of words) {
    if (used + word <= columns) used += word;
    else [rows, used] = [rows + Math.ceil(word / columns), Math.min(word, columns)];
  }
  return rows;
}
