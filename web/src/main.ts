import "./styles/tokens.css";
import "./styles/base.css";

import { mount } from "svelte";

import { nextTask } from "./browser/tasks";
import App from "./shell/App.svelte";

// The players' window has none of the site round it, since the menu remembers a map's settings.
const [, players] = /^#\/players\/(\w+)$/.exec(location.hash) ?? [];
if (players) {
  void import("./pages/map/Screen.svelte").then(({ default: Screen }) =>
    mount(Screen, { target: document.body, props: { id: players } }),
  );
} else {
  void nextTask().then(() => mount(App, { target: document.body }));
}
