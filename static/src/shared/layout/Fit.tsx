import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useFontsLoaded, useSize } from "./sizes";
import "./fit.css";

interface Props {
  /** The largest and smallest font size, in rem. */
  most: number;
  least: number;
  /** Changes whenever the content does. */
  content: unknown;
  look?: string;
  children: ComponentChildren;
}

/** Fills its parent with text as large as will fit, since the board never scrolls. */
export function Fit({ most, least, content, look = "", children }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(frame);
  const fonts = useFontsLoaded();
  useLayoutEffect(() => {
    const inner = frame.current?.firstElementChild as HTMLElement;
    inner.classList.add("measuring");
    shrink(inner, most, least, () => inner.offsetHeight <= height && inner.scrollWidth <= width);
    inner.classList.remove("measuring");
  }, [width, height, most, least, content, fonts]);
  return (
    <div class={`fit ${look}`} ref={frame}>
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
