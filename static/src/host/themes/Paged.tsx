import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Pager } from "../../shared/controls";
import "./themes.css";

const PAGE = 25;

interface Props<Item> {
  items: Item[];
  children: (item: Item) => ComponentChildren;
  turned?: () => void;
}

/** A list that may have thousands of items, a page at a time. */
export function Paged<Item>({ items, children, turned }: Props<Item>) {
  const list = useRef<HTMLUListElement>(null);
  const [wanted, setWanted] = useState(0);
  const first = wanted < items.length ? wanted : 0;

  function turnTo(start: number): void {
    setWanted(start);
    turned?.();
    list.current?.scrollIntoView();
  }

  return (
    <>
      <ul class="list theme-rows" ref={list}>
        {items.slice(first, first + PAGE).map(children)}
      </ul>
      <Pager start={first} size={PAGE} total={items.length} turnTo={turnTo} />
    </>
  );
}
