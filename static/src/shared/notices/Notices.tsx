import type { ComponentChildren } from "preact";
import { Action, Confirm } from "../controls";
import { t } from "../text/catalogue";
import { type Desk, useNames } from "../wire";

interface Props {
  desk: Desk;
  /** How many requests for a seat there is room for. */
  most?: number;
  /** Whether to leave out what can wait, since a game is on this screen. */
  onlyUrgent?: boolean;
  children?: ComponentChildren;
}

/** What the host should see, on the desk and on the laptop's own board. */
export function Notices({ desk, most = 1, onlyUrgent, children }: Props) {
  const names = useNames();
  return (
    <aside class={`notices ${desk.claims.length ? "urgent" : ""}`} aria-live="polite">
      {desk.notices
        .filter((kind) => kind !== "leftovers" || desk.leftovers.plans + desk.leftovers.themes > 0)
        .filter((kind) => !onlyUrgent || kind === "not_saved")
        .map((kind) => (
          <Notice key={kind} kind={kind} desk={desk} />
        ))}
      {desk.claims.slice(-most).map(({ number, player }) => (
        <div class="notice" key={number}>
          <p>{t("notice.claim", { name: names([player]), number })}</p>
          <Action command={{ type: "approve", claim: number }}>{t("notice.approve")}</Action>
          <Action command={{ type: "deny", claim: number }}>{t("notice.deny")}</Action>
        </div>
      ))}
      {children}
    </aside>
  );
}

function Notice({ kind, desk }: { kind: Desk["notices"][number]; desk: Desk }) {
  return (
    <div class="notice" data-notice={kind}>
      <p>{t(`notice.${kind}`)}</p>
      {kind === "leftovers" && <Leftovers desk={desk} />}
      {kind === "resumed" && <NewParty desk={desk} />}
      {kind !== "not_saved" && (
        <Action
          command={{ type: "dismiss", party: desk.party }}
          look="quiet bare"
          label={t("close")}
          icon="close"
        />
      )}
    </div>
  );
}

export function NewParty({ desk, look = "" }: { desk: Desk; look?: string }) {
  return (
    <Confirm command={{ type: "new_party", party: desk.party }} text="new_party" look={look} />
  );
}

/** Offers the plan and the themes that this party's file holds, if it holds any. */
export function Leftovers({ desk: { leftovers } }: { desk: Desk }) {
  return (
    <>
      {leftovers.plans > 0 && (
        <Action command={{ type: "take_leftovers", what: "plan" }}>{t("leftovers.plan")}</Action>
      )}
      {leftovers.themes > 0 && (
        <Action command={{ type: "take_leftovers", what: "themes" }}>
          {t("leftovers.themes", { count: leftovers.themes })}
        </Action>
      )}
      <Confirm command={{ type: "drop_leftovers" }} text="leftovers.drop" />
    </>
  );
}
