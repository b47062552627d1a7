import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useBack } from "../../../shared/browser/back";
import { Button } from "../../../shared/controls";
import { submitted } from "../../../shared/forms";
import { Boxes } from "../../../shared/pieces";
import { t } from "../../../shared/text/catalogue";
import { type CommandWithout, type Sender, useCan, useSender, useView } from "../../../shared/wire";
import { GuessField } from "../../solving/GuessField";
import { type Pencil, usePencil } from "../../solving/pencil";
import type { InDuel } from "../props";

interface Props {
  pencil: Pencil;
  sender: Sender;
  board: string;
  /** The command, without its text. While it is not allowed, a guess can only be typed. */
  command: CommandWithout<"guess" | "predict", "text">;
  label: string;
  warning: string;
  close: () => void;
  /** Another move that can be made from here. */
  children?: ComponentChildren;
}

/** A guess, pencilled into the hidden boxes as it is typed. */
export function Guess({ pencil, sender, board, command, label, warning, close, children }: Props) {
  const { draft: guess, preview } = pencil;
  const allowed = useCan()(command.type);
  useBack(close);
  useLayoutEffect(() => {
    guess.focus();
    document.body.classList.add("guessing");
    return () => document.body.classList.remove("guessing");
  }, []);

  async function say(): Promise<void> {
    const text = await pencil.ready();
    if (text !== null && (await sender.send({ ...command, text }))) {
      pencil.erase();
      close();
    }
  }

  return (
    <form class="stack" onSubmit={submitted(allowed ? say : close)}>
      <div onPointerUp={guess.focus}>
        <Boxes boxes={board} pencil={preview?.boxes} cursor share={0.26} />
      </div>
      <GuessField pencil={pencil} refusal={sender.refusal} keys="Ñ_" />
      <div class="buttons moves">
        {allowed && (
          <Button type="submit" look="primary" data-action={command.type} disabled={sender.busy}>
            {label}
          </Button>
        )}
        <Button meaning={allowed} onClick={close}>
          {t(allowed ? "back" : "phone.pencil.done")}
        </Button>
      </div>
      {children}
      <p class="soft">{allowed ? warning : t("phone.pencil.how")}</p>
    </form>
  );
}

type SolveProps = Pick<Props, "pencil" | "sender" | "close" | "children"> & InDuel;

/** A player's guess at their own board, as opposed to a prediction from the audience. */
export function OwnGuess({ duel, side, ...rest }: SolveProps) {
  return (
    <Guess
      {...rest}
      board={duel.sides[side].board ?? ""}
      command={{ type: "guess", duel: duel.id, step: duel.step ?? 0 }}
      label={t("phone.guess.say")}
      warning={t(duel.last_guesses ? "phone.guess.last" : "phone.guess.risk")}
    />
  );
}

/** The pencil for a player's own board, and the sender that all of their moves share. */
export function useGuessing({ duel, side }: InDuel) {
  const [sender, { me }, { board, tried }] = [useSender(), useView(), duel.sides[side]];
  const clues = { board: board ?? "", tried, wrong: me.guesses };
  return { sender, pencil: usePencil("text", duel.id, clues, sender.clear) };
}
