import "../shared/layout/base.css";
import { mount } from "../shared/browser/redraw";
import { microphone } from "../shared/recording/microphone";
import { textReady } from "../shared/text/catalogue";
import { Connection, hostKey } from "../shared/wire";
import { pickVosByRegion } from "../shared/wire/partyLanguage";
import { Host } from "./Host";

const key = hostKey();
const link = key ? new Connection(null, key) : null;
if (link) {
  microphone.follow(link);
  pickVosByRegion(link);
}
textReady.then(() => mount(() => <Host link={link} />));
