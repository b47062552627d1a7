import "../shared/layout/base.css";
import "../shared/controls/controls.css";
import "../shared/pieces/pieces.css";
import "../shared/help/lesson.css";
import "../shared/time/countdown.css";
import "../shared/evening/starting.css";
import "../shared/faces/faces.css";
import "../shared/album/album.css";
import "./desk.css";
import "./review/review.css";
import { mount } from "../shared/browser/redraw";
import { textReady } from "../shared/text/catalogue";
import { Connection } from "../shared/wire/connection";
import { hostKey } from "../shared/wire/tokens";
import { Host } from "./Host";

const key = hostKey();
const link = key ? new Connection(null, key) : null;
textReady.then(() => mount(() => <Host link={link} />));
