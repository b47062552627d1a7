import { language, t } from "../../shared/text/catalogue";
import { Download } from "./Download";

/** Downloads the printable game, with the host's own themes in it. */
export function Printable() {
  return (
    <>
      <p class="soft">{t("host.kit.hint")}</p>
      <div class="buttons">
        {(["a4", "letter"] as const).map((paper) => (
          <Download
            key={paper}
            path={`kit/${language()}/${paper}/salome.pdf`}
            name="salome.pdf"
            label={t(`host.kit.${paper}`)}
          />
        ))}
      </div>
    </>
  );
}
