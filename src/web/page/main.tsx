import { render } from "preact";
import { start } from "./model/session.ts";
import { loadFirstWords } from "./model/words.ts";
import { App } from "./screens/app.tsx";

await loadFirstWords();
start();
render(<App />, document.body);
