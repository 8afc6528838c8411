import "./styles/tokens.css";
import "./styles/base.css";

import { mount } from "svelte";

import App from "./shell/App.svelte";

// The players' window has none of the site round it, since the menu remembers a map's settings.
const [, players] = /^#\/players\/(\w+)$/.exec(location.hash) ?? [];
if (players) {
  void import("./pages/map/Screen.svelte").then(({ default: Screen }) =>
    mount(Screen, { target: document.body, props: { id: players } }),
  );
} else {
  // In a task of its own, so that reading the script and building the page do not add up to a long
  // one. A message starts that at once, where a timer in a hidden tab would wait.
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => mount(App, { target: document.body });
  port2.postMessage(null);
}
