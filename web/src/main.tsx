import { MatchFound } from "./online/MatchFound";
import { startOnline } from "./online/start";
import { start } from "./start";

start(<MatchFound />);
startOnline();
