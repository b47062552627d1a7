import "../shared/layout/base.css";
import "../shared/controls/controls.css";
import "../shared/pieces/pieces.css";
import "../shared/pieces/boxes.css";
import "../shared/pieces/motion.css";
import "../shared/help/lesson.css";
import "./sheet.css";
import "./play.css";
import "./story.css";
import "./wide.css";
import { mount } from "../shared/browser/redraw";
import { codeInAddress, hostKey } from "../shared/wire/tokens";
import { Device } from "./device";
import { Phone } from "./Phone";

const code = codeInAddress();
const device = code ? new Device(code) : null;
const hosting = hostKey() !== null;
mount(() => <Phone device={device} hosting={hosting} />);
