import "../shared/layout/base.css";
import "../shared/controls/controls.css";
import "../shared/forms/tick.css";
import "../shared/pieces/pieces.css";
import "../shared/pieces/boxes.css";
import "../shared/pieces/motion.css";
import "../shared/help/lesson.css";
import "../shared/help/rules.css";
import "../shared/time/countdown.css";
import "../shared/evening/leaders.css";
import "../shared/faces/faces.css";
import "../shared/media/media.css";
import "../shared/album/album.css";
import "./sheet/sheet.css";
import "./album/album.css";
import "./lobby/lobby.css";
import "./notices/notices.css";
import "./duel/play/play.css";
import "./album/told.css";
import "./circle/circle.css";
import "./evening/evening.css";
import "./tribute/tribute.css";
import "./sofa/sofa.css";
import "./wide.css";
import { mount } from "../shared/browser/redraw";
import { textReady } from "../shared/text/catalogue";
import { codeInAddress, hostKey } from "../shared/wire/tokens";
import { Device } from "./device/device";
import { Phone } from "./Phone";

const code = codeInAddress();
const device = code ? new Device(code) : null;
const hosting = hostKey() !== null;
textReady.then(() =>
  mount(() => {
    device?.follow();
    return <Phone device={device} hosting={hosting} />;
  }),
);
