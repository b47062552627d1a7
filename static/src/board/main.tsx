import "../shared/base.css";
import "../shared/controls.css";
import "../shared/pieces.css";
import "../shared/boxes.css";
import "../shared/motion.css";
import "../shared/lesson.css";
import "./table.css";
import "./lobby.css";
import "./duel.css";
import "./stories.css";
import "./tables.css";
import { Connection } from "../shared/connection";
import { mount } from "../shared/redraw";
import { codeInAddress, hostKey } from "../shared/tokens";
import { Board } from "./Board";

const [code, key] = [codeInAddress(), hostKey()];
const link = code || key ? new Connection(code, key) : null;
mount(() => <Board link={link} />);
