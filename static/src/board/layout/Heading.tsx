import { Fit } from "../../shared/layout/Fit";
import { LogoHeading } from "../../shared/pieces";
import { t } from "../../shared/text/catalogue";
import type { Circle, Duel } from "../../shared/wire";
import "./layout.css";

interface Props {
  of?: Duel | Circle;
  note?: string;
  /** What stands before the theme. */
  caption?: string;
}

export function Heading({ of, note, caption }: Props) {
  const theme = of?.theme;
  const label = caption ?? t(of?.phase === "theme" ? "board.proposal" : "theme");
  return (
    <div class="row heading">
      <LogoHeading />
      <Fit most={2} least={0.7}>
        <p>
          {theme && <span class="eyebrow">{label}</span>} <bdi>{theme ?? note}</bdi>
        </p>
      </Fit>
    </div>
  );
}
