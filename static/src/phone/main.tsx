import "../shared/base.css";
import "../shared/controls.css";
import "../shared/pieces.css";
import "../shared/boxes.css";
import "../shared/motion.css";
import "../shared/lesson.css";
import "./sheet.css";
import "./play.css";
import "./story.css";
import "./wide.css";
import { mount } from "../shared/redraw";
import { codeInAddress, hostKey } from "../shared/tokens";
import { Device } from "./device";
import { Phone } from "./Phone";

const code = codeInAddress();
const device = code ? new Device(code) : null;
const hosting = hostKey() !== null;
mount(() => <Phone device={device} hosting={hosting} />);
