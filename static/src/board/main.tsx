import "../shared/layout/base.css";
import "../shared/controls/controls.css";
import "../shared/pieces/pieces.css";
import "../shared/pieces/boxes.css";
import "../shared/pieces/motion.css";
import "../shared/help/lesson.css";
import "./table.css";
import "./lobby.css";
import "./duel.css";
import "./stories.css";
import "./tables.css";
import { mount } from "../shared/browser/redraw";
import { Connection } from "../shared/wire/connection";
import { codeInAddress, hostKey } from "../shared/wire/tokens";
import { Board } from "./Board";

const [code, key] = [codeInAddress(), hostKey()];
const link = code || key ? new Connection(code, key) : null;
mount(() => <Board link={link} />);
