import "../shared/base.css";
import "../shared/controls.css";
import "../shared/pieces.css";
import "../shared/boxes.css";
import "./sheet.css";
import "./play.css";
import { Connection } from "../shared/connection";
import { recall, remember } from "../shared/memory";
import { mount } from "../shared/redraw";
import { codeInAddress, isToken, newToken } from "../shared/tokens";
import { Phone } from "./Phone";

function tokenFor(code: string): string {
  const kept = recall(`seat:${code}`);
  const token = isToken(kept) ? kept : newToken();
  remember(`seat:${code}`, token);
  return token;
}

const code = codeInAddress();
const link = code ? new Connection(code, tokenFor(code)) : null;
function startOver(): void {
  remember(`seat:${code}`, null);
  location.reload();
}
mount(() => <Phone link={link} startOver={startOver} />);
