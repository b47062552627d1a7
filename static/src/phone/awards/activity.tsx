import { isOver } from "../../shared/evening/words";
import type { View } from "../../shared/wire/types";
import { Awards, Ballot } from "./Close";

export const awards = ({ evening }: View) => {
  if (evening === null) return null;
  if (evening.step === "voting") return <Ballot evening={evening} />;
  return evening.step === "results" || isOver(evening) ? <Awards evening={evening} /> : null;
};
