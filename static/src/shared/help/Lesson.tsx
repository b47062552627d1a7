import { Icon } from "../controls";
import { Bowl, Tile } from "../pieces";
import { language, t } from "../text/catalogue";
import "./lesson.css";
import "../pieces/boxes.css";

function Word({ boxes }: { boxes: string }) {
  return (
    <span class="word">
      {Array.from(boxes, (box, index) => (
        <span key={index} class={`box ${box === "_" ? "hidden" : "open"}`}>
          <b>{box === "_" ? "" : box}</b>
        </span>
      ))}
    </span>
  );
}

/** The game in four pictures.  */
export function Lesson() {
  const word = t("lesson.word");
  const letter = word.charAt(1);
  const halfSolved = Array.from(word, (each) => (each === letter ? each : "_")).join("");
  const pictures = {
    write: <Word boxes={word} />,
    draw: (
      <>
        <Bowl tiles={30} />
        <Tile face={letter} />
      </>
    ),
    guess: <Word boxes={halfSolved} />,
    tell: (
      <>
        <Icon name="speech" />
        <Icon name="heart" />
      </>
    ),
  };
  return (
    <ol class="lesson" key={language()}>
      {(["write", "draw", "guess", "tell"] as const).map((step) => (
        <li key={step}>
          <span class="row picture" aria-hidden="true">
            {pictures[step]}
          </span>
          <span translate>{t(`lesson.${step}`)}</span>
        </li>
      ))}
    </ol>
  );
}
