import { useState } from "preact/hooks";
import { Problem } from "../controls";
import { useDraft } from "../drafts/hooks";
import { Start, submitted } from "../forms";
import { t } from "../text/catalogue";
import { headcount, type Plan, useAnswer, useSender, useView } from "../wire";
import { Questions } from "./Questions";
import { whatStartCloses } from "./StartPlan";
import type { InSetUp } from "./setUp";

type Choices = Pick<Plan, "occasion" | "minutes" | "pack">;

/** Starts an evening from a few answers, and leaves the saved plan as it is. */
export function OneOffEvening({ setUp }: InSetUp) {
  const [view, { send, busy, refusal, clear }] = [useView(), useSender()];
  const [plan, setPlan] = useState<Choices>({ occasion: "party", minutes: 45, pack: null });
  const [{ programme = null }] = useAnswer("programme", plan, [headcount(view)]);
  const title = useDraft("title beside", view.door.code, clear);
  const honoree = useDraft("honoree_name beside", view.door.code, clear);
  const closes = whatStartCloses(view);

  async function start(): Promise<void> {
    const names = { title: title.now(), honoree_name: honoree.now() };
    if (!(await send({ type: "start_evening", ...plan, ...names }))) return;
    title.forget();
    honoree.forget();
  }

  return (
    <form class="stack" onSubmit={submitted(start)}>
      <p class="soft">{t("plan.beside.hint")}</p>
      <Questions
        setUp={setUp}
        plan={plan}
        programme={programme}
        choose={(changes) =>
          setPlan({ ...plan, ...(changes.occasion && { pack: null }), ...changes })
        }
        title={title}
        honoree={honoree}
      >
        {closes && <p class="notice plain">{closes}</p>}
        <Problem refusal={refusal} field="evening" />
        <Start action="start_evening" busy={busy} whyNot={t("plan.too_few")}>
          {t("plan.begin")}
        </Start>
      </Questions>
    </form>
  );
}
