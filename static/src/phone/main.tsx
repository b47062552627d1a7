import "../shared/layout/base.css";
import { mount } from "../shared/browser/redraw";
import { textReady } from "../shared/text/catalogue";
import { codeInAddress, hostKey } from "../shared/wire";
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
