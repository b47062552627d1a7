import { language, t } from "../../shared/text/catalogue";
import { Download } from "./Download";

/** This copy has the host's own themes. */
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
