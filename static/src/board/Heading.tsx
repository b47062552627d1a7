import { Fit } from "../shared/layout/Fit";
import { Logo } from "../shared/pieces/Tile";
import { t } from "../shared/text/catalogue";
import type { Duel } from "../shared/wire/types";

export function Heading({ duel, note }: { duel?: Duel; note?: string }) {
  const theme = duel?.theme;
  const label = t(duel?.phase === "theme" ? "board.proposal" : "theme");
  return (
    <div class="heading">
      <h1>
        <Logo />
      </h1>
      <Fit most={2} least={0.7} content={`${note} ${theme} ${label}`} look="middle">
        <p>
          {theme && <span class="eyebrow">{label}</span>} <bdi>{theme ?? note}</bdi>
        </p>
      </Fit>
    </div>
  );
}
