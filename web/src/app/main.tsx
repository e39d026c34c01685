// The phone app: the same page, over a worker instead of a server.

import { startWorker } from "../backend/worker/client";
import { start } from "../start";
import { Notices } from "./Notices";
import { keepUpToDate } from "./updates";
import "../styles/app.css";

if (document.getElementById("too-old")?.hidden) {
  startWorker();
  start(<Notices />);
  keepUpToDate();
}
