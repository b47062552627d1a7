import type { View } from "../../shared/wire/types";
import { DuelScene } from "./DuelScene";
import type { Moment } from "./moments";
import { Tables } from "./tables/Tables";

const featured = ({ duel }: View, moment?: Moment) =>
  duel && <DuelScene key={duel.id} duel={duel} moment={moment} />;

export const duels = {
  tables: ({ tables }: View) => <Tables tables={tables ?? []} />,
  duel: featured,
  stories: featured,
};
