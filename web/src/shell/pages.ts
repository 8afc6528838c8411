import type { Component } from "svelte";

import type { Belonging } from "../browser/following.svelte";

/** A page of the site. Its code is fetched when it is first opened. */
export interface Page {
  /** What follows `#/` in its address. Links are kept, so a path never changes. */
  path: string;
  /** Its word in the menu. */
  name: string;
  /** Its name in the browser's tab and history. */
  title: string;
  /**
   * What follows the user here. The menu also brings back the other settings of a page that has
   * this. A game has none, since its bare address goes on with the game.
   */
  takes?: Belonging[];
  load: () => Promise<{ default: Component }>;
}

export const HOME: Page = {
  path: "",
  name: "Home",
  title: "Exact craps odds and dungeon maps",
  load: () => import("../pages/home/Home.svelte"),
};

/** The pages of the menu, in its order. */
export const PAGES: Page[] = [
  {
    path: "analyze",
    name: "Analyze",
    title: "What a system does to a bankroll",
    takes: ["systems", "table", "bankroll"],
    load: () => import("../pages/analyze/Analyze.svelte"),
  },
  {
    path: "advise",
    name: "Advise",
    title: "What should I play?",
    takes: ["table", "bankroll"],
    load: () => import("../pages/advise/Advise.svelte"),
  },
  {
    path: "trip",
    name: "Trip",
    title: "What a whole trip costs",
    takes: ["systems", "table", "bankroll"],
    load: () => import("../pages/trip/Trip.svelte"),
  },
  {
    path: "optimize",
    name: "Optimize",
    title: "The best chance of reaching a goal",
    takes: ["table", "bankroll"],
    load: () => import("../pages/optimize/Optimize.svelte"),
  },
  {
    path: "log",
    name: "Log",
    title: "Backtest and audit your own rolls",
    takes: ["systems", "table", "bankroll"],
    load: () => import("../pages/log/Log.svelte"),
  },
  {
    path: "track",
    name: "Track",
    title: "Record a night at a real table",
    load: () => import("../pages/track/Track.svelte"),
  },
  {
    path: "casino",
    name: "Casino",
    title: "Play craps at the table",
    load: () => import("../pages/casino/Casino.svelte"),
  },
  {
    path: "craps",
    name: "Craps",
    title: "The classic game and its simulation",
    load: () => import("../pages/craps/Craps.svelte"),
  },
  {
    path: "odds",
    name: "Odds",
    title: "Every bet and its house edge",
    takes: ["table"],
    load: () => import("../pages/odds/Odds.svelte"),
  },
  {
    path: "dungeon",
    name: "Dungeon",
    title: "Explore a dungeon",
    load: () => import("../pages/dungeon/Dungeon.svelte"),
  },
  {
    path: "map",
    name: "Map",
    title: "Make a dungeon map",
    takes: [],
    load: () => import("../pages/map/MapMaker.svelte"),
  },
];
