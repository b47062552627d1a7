import { Button, Problem } from "../controls";
import { submitted } from "../forms";
import { type Command, useSender, useView } from "../wire";
import { Field } from "./Field";
import { useDraft } from "./hooks";

interface Props {
  /** The slot of its draft. The first word is the field of the command that the text fills. */
  slot: string;
  /** What the text is about, such as a player's id. Its draft is offered for nothing else. */
  about?: string;
  start?: string;
  label: string;
  rows?: number;
  command(text: string): Command;
  button: string;
  /** The field whose wording of a refusal to use. */
  field: string;
  done?: () => void;
}

/** A form that sends one text. The text is kept in the browser until the server has taken it. */
export function TextForm(props: Props) {
  const { slot, about = "", start, label, rows, command, button, field, done } = props;
  const { send, busy, refusal, clear } = useSender();
  const draft = useDraft(slot, `${useView().party.id} ${about}`, clear, start);

  async function submit(): Promise<void> {
    if (!(await send(command(draft.now())))) return;
    draft.forget();
    done?.();
  }

  return (
    <form class="stack" onSubmit={submitted(submit)}>
      <Field draft={draft} label={label} rows={rows} />
      <Problem refusal={refusal} field={field} />
      <Button type="submit" data-action={command(draft.text).type} disabled={busy}>
        {button}
      </Button>
    </form>
  );
}
