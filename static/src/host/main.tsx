import "../shared/layout/base.css";
import { mount } from "../shared/browser/redraw";
import { textReady } from "../shared/text/catalogue";
import { Connection } from "../shared/wire/connection";
import { hostKey } from "../shared/wire/tokens";
import { Host } from "./Host";

const key = hostKey();
const link = key ? new Connection(null, key) : null;
textReady.then(() => mount(() => <Host link={link} />));
