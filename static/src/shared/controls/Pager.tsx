import { t } from "../text/catalogue";
import { Button } from "./Button";

interface Props {
  /** The index of the first item that is shown. */
  start: number;
  size: number;
  total: number;
  turnTo: (start: number) => void;
}

/** The buttons that turn the pages of a long list. */
export function Pager({ start, size, total, turnTo }: Props) {
  const last = Math.min(start + size, total);
  if (start === 0 && last === total) return null;
  return (
    <div class="buttons pager">
      <p class="soft">{t("pager.range", { first: start + 1, last, count: total })}</p>
      <Button disabled={start === 0} onClick={() => turnTo(Math.max(0, start - size))}>
        {t("pager.previous")}
      </Button>
      <Button disabled={last === total} onClick={() => turnTo(last)}>
        {t("pager.next")}
      </Button>
    </div>
  );
}
