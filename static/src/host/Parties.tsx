import { pdfLink, useAlbumPage } from "../shared/album/page";
import { Confirm } from "../shared/controls/Confirm";
import { NewParty } from "../shared/controls/Notices";
import { language, t } from "../shared/text/catalogue";
import { useView } from "../shared/wire/hooks";
import type { Desk, SavedParty } from "../shared/wire/types";
import { Report } from "./Report";

export function Parties({ desk }: { desk: Desk }) {
  const { code } = useView().door;
  const [page] = useAlbumPage(0);
  return (
    <>
      <ul class="list">
        <li key={desk.party}>
          <b>{t("host.parties.this", { code })}</b>
          <Erase party={desk.party} code={code} />
        </li>
        {desk.parties.map((kept) => (
          <li key={kept.id}>
            <p>
              <b dir="auto">{kept.title ? `${kept.title} · ${kept.code}` : kept.code}</b>{" "}
              <span class="soft">{describe(kept)}</span>
            </p>
            {kept.state === "good" && page?.pdf && (
              <a class="button quiet" href={pdfLink(page.pdf, kept.id)} download="" data-album-pdf>
                {t("host.parties.album")}
              </a>
            )}
            {kept.has_record && (
              <Report party={kept.id} code={kept.code} label={t("host.report")} look="quiet" />
            )}
            {kept.state === "good" && (
              <Confirm
                command={{ type: "reopen", party: kept.id }}
                label={t("host.parties.reopen")}
                warning={t("host.parties.reopen_warning", { code: kept.code })}
              />
            )}
            <Erase party={kept.id} code={kept.code} />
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

function Erase({ party, code }: { party: string; code: string }) {
  return (
    <Confirm
      command={{ type: "erase", party }}
      label={t("host.parties.erase")}
      warning={t("host.parties.erase_warning", { code })}
    />
  );
}

function describe({ state, active, players }: SavedParty): string {
  const when = new Date((active ?? 0) * 1000).toLocaleDateString(language(), {
    day: "numeric",
    month: "short",
    year: "numeric",
  });
  return t(`host.parties.${state}`, { when, count: players });
}
