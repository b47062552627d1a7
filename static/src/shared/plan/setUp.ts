/** The plan as the server has it. Each edit is a command that changes one field of it. */

import { useEffect, useState } from "preact/hooks";
import { useSavedDraft } from "../drafts/hooks";
import { type CommandOf, type Occasion, peopleIn, type SetUp, useLink, useView } from "../wire";

export interface InSetUp {
  setUp: SetUp;
}

export type Changes = Omit<CommandOf<"edit_plan">, "type" | "plan">;

/** The command that edits this plan. The server refuses it if the plan has been discarded. */
export const editOf = ({ id }: SetUp, changes: Changes): CommandOf<"edit_plan"> => ({
  type: "edit_plan",
  plan: id,
  ...changes,
});

/** What the server says of the occasion with that name, by default the plan's. */
export const occasionOf = ({ occasions, plan }: SetUp, name: string = plan.occasion): Occasion =>
  occasions.find((each) => each.name === name) as Occasion;

/** The slot of a draft of the plan's. `of` tells its field from others of that name. */
export const slotOf = (field: string, of: string | number = ""): string => `${field} plan ${of}`;

export const isPlanSlot = (slot: string): boolean => slot.split(" ")[1] === "plan";

/** Fetches the plan while it is `wanted`, and at each change. Null until the server answers. */
export function useSetUp(wanted: boolean): SetUp | null {
  const [link, view] = [useLink(), useView()];
  const [setUp, setSetUp] = useState<SetUp | null>(null);
  const { desk, door, album, party } = view;
  const people = peopleIn(view).map(({ id, name }) => id + name);
  const seen = [desk?.plan, desk?.packs, door.code, album.revision, party.moderated, people];
  useEffect(() => {
    if (wanted) link.ask("set_up", {}).then(({ set_up }) => set_up && setSetUp(set_up));
    else setSetUp(null);
  }, [wanted, JSON.stringify(seen), link.socket.id]);
  return setUp;
}

/** The draft of one of the plan's texts, which saves itself by editing that field. */
export function usePlanText(setUp: SetUp, field: "title" | "honoree_name" | "dedication") {
  return useSavedDraft(slotOf(field), setUp.plan[field] ?? "", (text) =>
    editOf(setUp, { [field]: text }),
  );
}
