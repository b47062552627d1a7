import type { Duel, View } from "../../shared/wire";
import { FaceOff } from "./FaceOff";
import type { Moment } from "./moments";
import { Stories } from "./Stories";
import { Table } from "./Table";
import { Tables } from "./tables/Tables";
import { Verdict } from "./Verdict";

const featured = ({ duel }: View, moment?: Moment) =>
  duel && <DuelScene key={duel.id} duel={duel} moment={moment} />;

export const duels = {
  tables: ({ tables }: View) => <Tables tables={tables ?? []} />,
  duel: featured,
  stories: featured,
};

function DuelScene({ duel, moment }: { duel: Duel; moment: Moment | undefined }) {
  if (moment === "suspense" || moment === "solved")
    return <Verdict key={moment} duel={duel} moment={moment} />;
  if (moment === "face_off" || duel.step === null) return <FaceOff duel={duel} />;
  return duel.phase === "story" ? <Stories duel={duel} /> : <Table duel={duel} />;
}
