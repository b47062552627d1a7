import { albumLink, useAlbumPage } from "../../shared/album/page";
import { Confirm } from "../../shared/controls";
import { Leftovers, NewParty } from "../../shared/notices/Notices";
import { dayInWords, t } from "../../shared/text/catalogue";
import { type Desk, type SavedParty, useView } from "../../shared/wire";
import { Report } from "../files/downloads";

export function Parties({ desk }: { desk: Desk }) {
  const { code } = useView().door;
  const [page] = useAlbumPage(0);
  return (
    <>
      <ul class="list">
        <li key={desk.party}>
          <b>{t("host.parties.this", { code })}</b>
          <Leftovers desk={desk} />
          <Erase party={desk.party} code={code} hasAPlan={desk.leftovers.plans > 0} />
        </li>
        {desk.parties.map((kept) => (
          <li key={kept.id}>
            <p>
              <b dir="auto">{kept.title ? `${kept.title} · ${kept.code}` : kept.code}</b>{" "}
              <span class="soft">{describe(kept)}</span>
            </p>
            {isReadable(kept) && page?.pdf && (
              <a
                class="button quiet"
                href={albumLink(page.pdf, { party: kept.id })}
                download=""
                data-album-pdf
              >
                {t("host.parties.album")}
              </a>
            )}
            {kept.has_record && (
              <Report party={kept.id} code={kept.code} label={t("host.report")} look="quiet" />
            )}
            {isReadable(kept) && (
              <Confirm
                command={{ type: "reopen", party: kept.id }}
                text="host.parties.reopen"
                values={{ code: kept.code }}
              />
            )}
            <Erase party={kept.id} code={kept.code} hasAPlan={kept.has_a_plan} />
          </li>
        ))}
      </ul>
      <NewParty desk={desk} />
      <p class="soft" data-folder>
        {t("host.parties.folder")} <bdi>{desk.folder}</bdi>
      </p>
    </>
  );
}

const isReadable = ({ state }: SavedParty): boolean => state === "good" || state === "unread";

function Erase({ party, code, hasAPlan }: { party: string; code: string; hasAPlan: boolean }) {
  return (
    <Confirm command={{ type: "erase", party }} text="host.parties.erase" values={{ code }}>
      {hasAPlan && <p class="notice plain">{t("host.parties.erase.warning.own_plan")}</p>}
    </Confirm>
  );
}

function describe({ state, active, players }: SavedParty): string {
  return t(`host.parties.${state}`, { when: dayInWords(active ?? 0, "short"), count: players });
}
