import "../shared/layout/base.css";
import "../shared/controls/controls.css";
import "../shared/controls/tick.css";
import "../shared/pieces/pieces.css";
import "../shared/pieces/boxes.css";
import "../shared/pieces/motion.css";
import "../shared/help/lesson.css";
import "../shared/help/rules.css";
import "../shared/time/countdown.css";
import "../shared/evening/evening.css";
import "../shared/faces/faces.css";
import "../shared/media/media.css";
import "../shared/album/album.css";
import "./sheet.css";
import "./album/album.css";
import "./faces.css";
import "./moderated.css";
import "./play.css";
import "./story.css";
import "./circle/circle.css";
import "./evening/evening.css";
import "./tribute/tribute.css";
import "./sofa/sofa.css";
import "./wide.css";
import { mount } from "../shared/browser/redraw";
import { textReady } from "../shared/text/catalogue";
import { codeInAddress, hostKey } from "../shared/wire/tokens";
import { Device } from "./device";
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
