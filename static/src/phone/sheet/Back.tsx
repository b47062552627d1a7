import { useBack } from "../../shared/browser/back";
import { Button } from "../../shared/controls/Button";

interface Props {
  label: string;
  leave: () => void;
  look?: string;
}

/** The way out of a screen. While it shows, the browser's Back does the same. */
export function Back({ label, leave, look = "" }: Props) {
  useBack(leave);
  return (
    <Button look={look} onClick={leave}>
      {label}
    </Button>
  );
}
