import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSize } from "./sizes";
import "./fit.css";

interface Props {
  /** The largest and smallest font size, in rem. */
  most: number;
  least: number;
  /** Whether the text starts at the top, and is not centred in the frame. */
  top?: boolean;
  look?: string;
  children: ComponentChildren;
}

/** Fills its parent with text as large as will fit, since the board never scrolls. */
export function Fit({ most, least, top, look = "", children }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(frame);
  const [hasFonts, setHasFonts] = useState(false);
  const fitted = useRef("");

  useLayoutEffect(() => void document.fonts.ready.then(() => setHasFonts(true)), []);
  useLayoutEffect(() => {
    const inner = frame.current?.firstElementChild as HTMLElement;
    // Measuring is slow, so it is done only when the text, its icons or its room have changed.
    const icons = inner.querySelectorAll("svg").length;
    const now = [inner.textContent, icons, width, height, most, least, hasFonts].join();
    if (now === fitted.current) return;
    fitted.current = now;
    inner.classList.add("measuring");
    shrink(inner, most, least, () => inner.offsetHeight <= height && inner.scrollWidth <= width);
    inner.classList.remove("measuring");
  });
  return (
    <div class={`fit ${top ? "top" : ""} ${look}`} ref={frame}>
      <div>{children}</div>
    </div>
  );
}

function shrink(text: HTMLElement, most: number, least: number, fits: () => boolean): void {
  // A word is broken only when even the smallest size cannot hold it.
  for (const wrap of ["normal", "break-word"]) {
    text.style.overflowWrap = wrap;
    for (let size = most; size >= least; size *= 0.94) {
      text.style.fontSize = `${size}rem`;
      if (fits()) return;
    }
  }
}
