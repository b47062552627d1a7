import type { Activity } from "../activities";
import { DuelScene } from "./DuelScene";
import { Tables } from "./tables/Tables";

const featured: Activity["duel"] = ({ duel }, moment) =>
  duel && <DuelScene key={duel.id} duel={duel} moment={moment} />;

export const duels: Activity = {
  tables: ({ tables }) => <Tables tables={tables ?? []} />,
  duel: featured,
  stories: featured,
};
