import { isOver } from "../../shared/evening/words";
import type { Activity } from "../activities";
import { Awards, Ballot, Keeping } from "./Close";

export const awards: Activity = ({ evening }) => {
  if (evening === null) return null;
  if (evening.step === "keeping") return <Keeping />;
  if (evening.step === "voting") return <Ballot evening={evening} />;
  return evening.step === "results" || isOver(evening) ? <Awards evening={evening} /> : null;
};
