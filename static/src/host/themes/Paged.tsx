import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../../shared/controls/Button";
import { t } from "../../shared/text/catalogue";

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
  const last = Math.min(first + PAGE, items.length);

  function turnTo(start: number): void {
    setWanted(start);
    turned?.();
    list.current?.scrollIntoView();
  }

  return (
    <>
      <ul class="theme-rows" ref={list}>
        {items.slice(first, last).map(children)}
      </ul>
      {items.length > PAGE && (
        <div class="buttons pager">
          <p class="soft">{t("import.range", { first: first + 1, last, count: items.length })}</p>
          <Button class="button" disabled={first === 0} onClick={() => turnTo(first - PAGE)}>
            {t("import.previous")}
          </Button>
          <Button class="button" disabled={last === items.length} onClick={() => turnTo(last)}>
            {t("import.next")}
          </Button>
        </div>
      )}
    </>
  );
}
