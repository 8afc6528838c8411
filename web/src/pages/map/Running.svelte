<!-- @component Running an adventure: it keeps the players' window up to date with what has been revealed. -->
<script lang="ts">
  import type { ClickableFloor } from "$engine/types";

  import Notice from "../../components/Notice.svelte";
  import { Latest } from "../../engine/latest.svelte";
  import { ask } from "../../engine/pool";
  import type { Adventure } from "./adventure.svelte";
  import { showOnScreen } from "./kept";
  import { shownFloor } from "./settings.svelte";

  type Spot = [x: number, y: number];

  let {
    adventure,
    squares,
    chosen = $bindable(),
  }: { adventure: Adventure; squares: ClickableFloor; chosen: Spot | undefined } = $props();

  const doors = $derived(
    squares.symbols.flatMap((row, y) =>
      [...row.matchAll(/S/g)].map(({ index }): Spot => [index, y]),
    ),
  );
  const isAt = (one: Spot) => (other: Spot) => one[0] === other[0] && one[1] === other[1];

  const screen = Latest.following(async (run) => {
    const [id, floor, found] = [adventure.kept?.id, shownFloor(), adventure.found];
    const query = await adventure.query();
    // Looking ahead at a floor that the players have not reached leaves their window as it is.
    if (id === undefined || adventure.kept?.found[floor] === undefined) return;
    const svg = await ask("map.reveal", { query, floor, ...found }, run);
    if (!run.signal.aborted) await showOnScreen(id, svg ?? "");
  });

  function toggle(door: Spot) {
    void adventure.reveal(({ rooms, doors }) => ({
      rooms,
      doors: doors.some(isAt(door))
        ? doors.filter((other) => !isAt(door)(other))
        : [...doors, door],
    }));
  }

  /** Takes a click on a square. A room is hidden again only by its button, so that a second look at its key is safe. */
  export function pick(spot: Spot) {
    const room = squares.rooms[spot[1]]?.[spot[0]];
    chosen = spot;
    if (doors.some(isAt(spot))) toggle(spot);
    else if (room)
      void adventure.reveal((found) => ({
        ...found,
        rooms: [...found.rooms.filter((other) => other !== room), room],
      }));
  }
</script>

<Notice problem={screen.problem} />
<p class="small muted">
  Click a room or a secret door to show it to the players. What they see is tinted green.
</p>
<div class="row" role="group" aria-label="Secret doors">
  {#each doors as door (door.join())}
    {const isFound = $derived(adventure.found.doors.some(isAt(door)))}
    <button
      class={["button", { primary: isFound }]}
      aria-pressed={isFound}
      onclick={() => toggle(door)}
    >
      Secret door at {door.join(",")}
    </button>
  {/each}
</div>
