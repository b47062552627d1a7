import { useView } from "../shared/link";
import { t } from "../shared/text";
import { OwnPhrase } from "./OwnPhrase";
import { type InDuel, Patience, ThemeLine, Title } from "./screen";

export function Waiting({ duel }: InDuel) {
  const ahead = useView().queue.findIndex((each) => each.id === duel.id);
  return (
    <>
      <div class="stack">
        <ThemeLine duel={duel} />
        <Title>{t("phone.queue.title")}</Title>
        <OwnPhrase />
      </div>
      <div class="dock">
        <Patience>
          {ahead > 0 ? t("phone.queue.ahead", { count: ahead }) : t("phone.queue.next")}
        </Patience>
      </div>
    </>
  );
}
