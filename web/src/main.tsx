import { Calls } from "./online/Calls";
import { startOnline } from "./online/start";
import { start } from "./start";

start(<Calls />);
startOnline();
