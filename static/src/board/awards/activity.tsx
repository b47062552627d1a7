import { titleOf } from "../../shared/evening/words";
import type { View } from "../../shared/wire";
import { Heading } from "../layout";
import { Ceremony, Nominees } from "./Awards";

export const awards = {
  awards: ({ evening }: View) =>
    evening && (
      <div class="headed evening">
        <Heading note={titleOf(evening)} />
        {evening.step === "voting" && <Nominees evening={evening} />}
        {evening.step === "results" && <Ceremony evening={evening} />}
      </div>
    ),
};
