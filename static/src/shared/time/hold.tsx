import { Action } from "../controls";
import { t } from "../text/catalogue";
import { type Names, useView, type View } from "../wire";

/** The guests whose sleeping phones the room is waiting for. */
export const calledIn = ({ evening, circle }: View): string[] => (evening ?? circle)?.calling ?? [];

/** What the party is waiting for while its time stands still, as a title and a line. */
export function holdInWords(view: View, names: Names): [title: string, line: string] | null {
  const { hold } = view.party;
  if (hold === null) return null;
  const called = calledIn(view);
  // More names would push the sheet, or the desk's buttons, down the screen.
  const count = called.length;
  const values = { name: count > 2 ? t("hold.people", { count }) : names(called), count };
  return [t(`hold.${hold}`, values), t(`hold.${hold}.note`, values)];
}

/** Stops waiting for sleeping phones. Guests get this button only once the call is overdue. */
export function GoOn({ look }: { look: string }) {
  const calling = calledIn(useView());
  return (
    <Action command={{ type: "go_on", calling }} look={look}>
      {t("hold.go_on")}
    </Action>
  );
}
