import type { Duel } from "../../shared/wire/types";
import { FaceOff } from "./FaceOff";
import type { Moment } from "./moments";
import { Stories } from "./Stories";
import { Table } from "./Table";
import { Verdict } from "./Verdict";

export function DuelScene({ duel, moment }: { duel: Duel; moment: Moment | undefined }) {
  if (moment === "suspense" || moment === "solved")
    return <Verdict key={moment} duel={duel} moment={moment} />;
  if (moment === "face_off" || duel.step === null) return <FaceOff duel={duel} />;
  return duel.phase === "story" ? <Stories duel={duel} /> : <Table duel={duel} />;
}
