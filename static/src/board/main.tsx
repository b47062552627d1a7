import "../shared/layout/base.css";
import { mount } from "../shared/browser/redraw";
import { microphone } from "../shared/recording/microphone";
import { textReady } from "../shared/text/catalogue";
import { Connection, codeInAddress, hostKey } from "../shared/wire";
import { pickVosByRegion } from "../shared/wire/partyLanguage";
import { Board } from "./Board";

const [code, key] = [codeInAddress(), hostKey()];
const link = code || key ? new Connection(code, key) : null;
if (link && key) {
  microphone.follow(link);
  pickVosByRegion(link);
}
textReady.then(() => mount(() => <Board link={link} />));
