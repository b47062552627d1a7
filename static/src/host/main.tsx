import "../shared/base.css";
import "../shared/controls.css";
import "../shared/pieces.css";
import "../shared/lesson.css";
import "./desk.css";
import { Connection } from "../shared/connection";
import { mount } from "../shared/redraw";
import { hostKey } from "../shared/tokens";
import { Host } from "./Host";

const key = hostKey();
const link = key ? new Connection(null, key) : null;
mount(() => <Host link={link} />);
