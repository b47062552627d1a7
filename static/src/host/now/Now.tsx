import { OpenCircle } from "../../shared/circle/hosting";
import { Action, Confirm, Problem } from "../../shared/controls";
import { NextStep, Rehearse } from "../../shared/evening/hosting";
import { isFestive, isOver, partOf } from "../../shared/evening/words";
import { HonoreePicker } from "../../shared/plan/Honoree";
import { StartEvening } from "../../shared/plan/Starting";
import { microphone } from "../../shared/recording/microphone";
import { Mishaps, RecordSwitch } from "../../shared/recording/Switch";
import { SpeakerNote } from "../../shared/sound";
import { type Key, t } from "../../shared/text/catalogue";
import { Countdown } from "../../shared/time/Countdown";
import { calledIn, GoOn, holdInWords } from "../../shared/time/hold";
import type { Command, Desk, Evening, Names, View } from "../../shared/wire";
import { headcount, useNames, useSender, useView } from "../../shared/wire";
import { Report } from "../files/downloads";
import { ACTIVITIES, type Status } from "./activities";

/** What is going on, one large next step, and who is holding things up. */
export function Now({ desk }: { desk: Desk }) {
  const view = useView();
  const { party, circle, evening } = view;
  const names = useNames();
  const held = holdInWords(view, names);
  const status = ACTIVITIES.map((activity) => activity(view, names)).find(Boolean) ?? null;
  return (
    <section class="card stack now">
      <h2>{held?.[0] ?? titleOf(view, status)}</h2>
      {evening && <Countdown of={circle?.countdown ? circle : evening} counted />}
      {party.paused ? (
        <Action command={{ type: "pause", paused: false }} look="primary">
          {t("resume")}
        </Action>
      ) : party.hold ? (
        <GoOn look="primary" />
      ) : party.podium ? (
        <Action command={{ type: "podium", podium: false }} look="primary">
          {t("host.podium.back")}
        </Action>
      ) : (
        (status?.next ?? (evening && <NextStep evening={evening} look="primary" />))
      )}
      {evening?.kind.is_moderated && isOver(evening) && (
        <Report party={desk.party} code={view.door.code} label={t("host.report.save")} />
      )}
      <StartEvening look={party.paused ? "" : "primary"} aside="" />
      <div class="buttons">
        <Rehearse look="" />
        {!evening && <OpenCircle look="" />}
        {!party.paused && (
          <Action command={{ type: "pause", paused: true }}>{t("host.pause")}</Action>
        )}
        {evening && !isOver(evening) && evening.step !== "results" && <Steer evening={evening} />}
      </div>
      {evening?.honoree_name && !isOver(evening) && <Honoree evening={evening} />}
      {circle?.voice && <SpeakerNote isDue />}
      {microphone.trouble && <RecordSwitch look="" />}
      <Mishaps />
      {party.blank && (
        <Reminder
          says="host.is_blank"
          undo={{ type: "blank", blank: false }}
          label="host.unblank"
        />
      )}
      {party.locked && (
        <Reminder
          says="host.is_locked"
          undo={{ type: "lock", locked: false }}
          label="host.unlock"
        />
      )}
      {/* Last, so that its changing length moves no button. */}
      <p class="soft" role="status">
        {newsOf(view, desk, status, names)}
      </p>
    </section>
  );
}

/** Says that a switch which is easy to forget is on, and offers to turn it off. */
function Reminder({ says, undo, label }: { says: Key; undo: Command; label: Key }) {
  return (
    <div class="notice">
      <p>{t(says)}</p>
      <Action command={undo} shortcut>
        {t(label)}
      </Action>
    </div>
  );
}

function Honoree({ evening }: { evening: Evening }) {
  const { send, refusal } = useSender();
  return (
    <>
      <HonoreePicker
        picked={evening.honoree}
        agrees={evening.honoree_kept}
        pick={(player, honoree_kept) => send({ type: "set_honoree", player, honoree_kept })}
      />
      <Problem refusal={refusal} />
    </>
  );
}

function Steer({ evening }: { evening: Evening }) {
  const { act, seconds } = evening;
  const clocked = evening.countdown && !evening.is_a_show;
  return (
    <>
      {!evening.is_for_two && (clocked || !isFestive(evening)) && (
        <Action command={{ type: "add_time", act, seconds }}>
          {t(clocked ? "host.evening.more_now" : "host.evening.more")}
        </Action>
      )}
      <Confirm command={{ type: "next_act", act }} text="host.evening.skip" />
      <Confirm command={{ type: "stop_evening" }} text="host.evening.stop" />
    </>
  );
}

function titleOf({ party, evening }: View, status: Status | null): string {
  if (party.podium) return t("podium.thanks");
  if (status?.title) return status.title;
  return evening ? partOf(evening) : t(party.planned ? "host.planned" : "host.free_play");
}

function newsOf(view: View, desk: Desk, status: Status | null, names: Names): string {
  const { evening, party } = view;
  if (party.hold && party.hold !== "host")
    return t(`host.hold.${party.hold}`, { name: names(calledIn(view)) });
  if (status) return status.news;
  if (desk.to_review) return t("host.review.waiting");
  const count = headcount(view);
  if (!evening && count === 0) return t("host.people.none");
  if (!evening) return t(party.planned ? "host.planned.news" : "host.free_play.news", { count });
  if (desk.awaited.length) return t("host.evening.awaited", { name: names(desk.awaited) });
  return t(isOver(evening) ? "host.evening.over" : "host.evening.runs_itself");
}
