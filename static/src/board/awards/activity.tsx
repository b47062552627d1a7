import { titleOf } from "../../shared/evening/words";
import { t } from "../../shared/text/catalogue";
import type { View } from "../../shared/wire/types";
import { Announcement } from "../layout/Announcement";
import { Heading } from "../layout/Heading";
import { Ceremony, Nominees } from "./Awards";

export const awards = {
  awards: ({ evening }: View) =>
    evening && (
      <div class="evening">
        <Heading note={titleOf(evening)} />
        {evening.step === "keeping" && (
          <Announcement title={t("evening.keeping")} line={t("evening.keeping.why")} />
        )}
        {evening.step === "voting" && <Nominees evening={evening} />}
        {evening.step === "results" && <Ceremony evening={evening} />}
      </div>
    ),
};
