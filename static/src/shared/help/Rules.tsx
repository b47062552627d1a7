import { useState } from "preact/hooks";
import { Dialog, IconButton } from "../controls";
import { Tile } from "../pieces";
import { type Key, language, linesOf, t } from "../text/catalogue";
import { SPECIALS, type Special, useLink } from "../wire";
import "./rules.css";

/** The rules, one tap from every screen. */
export function Rules() {
  const [open, setOpen] = useState(false);
  const view = useLink()?.view;
  const inCircle = Boolean(view?.circle && !view.me.duel);
  const steps = linesOf(inCircle ? "rules.circle" : "rules.steps");
  if (inCircle && view?.evening?.kind.is_ranked !== false) steps.push(t("rules.circle.points"));
  const effectOf = (tile: Special): Key =>
    inCircle && tile !== "CONSONANT" && tile !== "VOWEL"
      ? `circle.tile.${tile}`
      : `tile.${tile}.does`;
  return (
    <>
      <IconButton icon="question" label={t("rules")} data-rules onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t("rules")} close={() => setOpen(false)}>
          <div class="columns rules" key={language() + inCircle} translate>
            <ol>
              {steps.map((step) => (
                <li key={step}>{step}</li>
              ))}
            </ol>
            <ul>
              {SPECIALS.map((tile) => (
                <li key={tile} class="row">
                  <Tile face={tile} />
                  <p>
                    <b>{t(`tile.${tile}`)}.</b> {t(effectOf(tile))}
                  </p>
                </li>
              ))}
            </ul>
          </div>
        </Dialog>
      )}
    </>
  );
}
