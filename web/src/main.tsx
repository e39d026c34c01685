import { effect } from "@preact/signals";
import { render } from "preact";
import { Home } from "./home/Home";
import { route } from "./route";
import { language, theme } from "./settings";
import { GameScreen } from "./table/GameScreen";
import { t } from "./text/language";
import "./styles/index.css";

function App() {
  const [screen, id] = route.value;
  return screen === "game" && id ? <GameScreen key={id} id={id} /> : <Home />;
}

effect(() => {
  const page = document.documentElement;
  page.lang = language.value;
  page.dir = language.value === "fa" ? "rtl" : "ltr";
  page.dataset.theme = theme.value;
  document.title = t("Samurai Duel");
});

render(<App />, document.body.appendChild(document.createElement("div")));
