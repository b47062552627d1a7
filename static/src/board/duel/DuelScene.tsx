import type { Duel } from "../../shared/wire/types";
import { FaceOff } from "./FaceOff";
import type { Moment } from "./moments";
import { Stories } from "./Stories";
import { Table } from "./Table";
import { Solved, Suspense } from "./Verdict";

export function DuelScene({ duel, moment }: { duel: Duel; moment: Moment | undefined }) {
  if (moment === "suspense") return <Suspense duel={duel} />;
  if (moment === "solved") return <Solved duel={duel} />;
  if (moment === "face_off" || duel.step === null) return <FaceOff duel={duel} />;
  return duel.phase === "story" ? <Stories duel={duel} /> : <Table duel={duel} />;
}
