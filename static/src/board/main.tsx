import "../shared/layout/base.css";
import { mount } from "../shared/browser/redraw";
import { textReady } from "../shared/text/catalogue";
import { Connection } from "../shared/wire/connection";
import { codeInAddress, hostKey } from "../shared/wire/tokens";
import { Board } from "./Board";

const [code, key] = [codeInAddress(), hostKey()];
const link = code || key ? new Connection(code, key) : null;
textReady.then(() => mount(() => <Board link={link} />));
