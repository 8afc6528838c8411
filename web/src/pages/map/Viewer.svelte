<!-- @component A picture that pans and zooms by pointer, buttons and keys, and that can be clicked. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import Icon from "../../components/Icon.svelte";

  interface Props {
    svg: string;
    description: string;
    /** Hears a click, as shares of the picture's width and height. */
    onpick?: ((place: [number, number]) => void) | undefined;
    /** What is laid over the picture. */
    children?: Snippet;
  }

  const { svg, description, onpick, children }: Props = $props();

  const MOST_ZOOM = 12;
  const STEP = 1.5;
  /** A pointer that moves further than this many pixels is dragging, and not clicking. */
  const STEADY = 8;

  let width = $state(0);
  let height = $state(0);
  let zoom = $state(1);
  /** How far the middle of the picture is from the middle of the frame, in pixels. */
  let offset = $state({ x: 0, y: 0 });
  let source = $state<string>();
  let natural = $state({ width: 1, height: 1 });
  let sheet: HTMLElement;
  let pointers: PointerEvent[] = [];
  let travelled = 0;

  const scale = $derived(Math.min(width / natural.width, height / natural.height) * zoom);

  // As an image, the drawing can never be markup.
  $effect(() => {
    const address = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    source = address;
    return () => URL.revokeObjectURL(address);
  });

  function measure({ currentTarget: image }: Event) {
    if (image instanceof HTMLImageElement)
      natural = { width: image.naturalWidth, height: image.naturalHeight };
  }

  function pan(right: number, down: number) {
    const within = (length: number, side: number) => Math.max(-side, Math.min(side, length));
    offset = {
      x: within(offset.x + right, Math.max(0, natural.width * scale - width) / 2),
      y: within(offset.y + down, Math.max(0, natural.height * scale - height) / 2),
    };
  }

  /** Zooms about a point, which is measured from the middle of the frame. */
  function magnify(by: number, x = 0, y = 0) {
    const ratio = Math.max(1, Math.min(MOST_ZOOM, zoom * by)) / zoom;
    zoom *= ratio;
    pan((offset.x - x) * (ratio - 1), (offset.y - y) * (ratio - 1));
  }

  /** Brings a place, given as shares of the picture's width and height, to the middle. */
  export function show([across, down]: [number, number]) {
    zoom = Math.max(zoom, 2);
    offset = { x: 0, y: 0 };
    pan((0.5 - across) * natural.width * scale, (0.5 - down) * natural.height * scale);
  }

  /** The wheel alone scrolls the page. A pinch on a touchpad comes as the wheel with Control. */
  function onwheel(event: WheelEvent & { currentTarget: Element }) {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const { left, top } = event.currentTarget.getBoundingClientRect();
    magnify(
      Math.exp(-event.deltaY / 400),
      event.clientX - left - width / 2,
      event.clientY - top - height / 2,
    );
  }

  function onpointerdown(event: PointerEvent & { currentTarget: Element }) {
    event.currentTarget.setPointerCapture(event.pointerId);
    travelled = pointers.length > 0 ? Infinity : 0;
    pointers.push(event);
  }

  function onpointermove(event: PointerEvent) {
    const last = pointers.find(({ pointerId }) => pointerId === event.pointerId);
    if (!last) return;
    const other = pointers.find((pointer) => pointer !== last);
    const apart = (one: PointerEvent, two: PointerEvent) =>
      Math.hypot(one.clientX - two.clientX, one.clientY - two.clientY) || 1;
    travelled += apart(event, last);
    if (other) magnify(apart(event, other) / apart(last, other));
    pan(
      (event.clientX - last.clientX) / pointers.length,
      (event.clientY - last.clientY) / pointers.length,
    );
    pointers = pointers.map((pointer) => (pointer === last ? event : pointer));
  }

  function release(event: PointerEvent) {
    pointers = pointers.filter(({ pointerId }) => pointerId !== event.pointerId);
  }

  function onpointerup(event: PointerEvent) {
    const isClick = pointers.length === 1 && travelled <= STEADY && event.button === 0;
    release(event);
    const box = sheet.getBoundingClientRect();
    if (isClick)
      onpick?.([(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height]);
  }

  const KEYS: Partial<Record<string, () => void>> = {
    ArrowLeft: () => pan(60, 0),
    ArrowRight: () => pan(-60, 0),
    ArrowUp: () => pan(0, 60),
    ArrowDown: () => pan(0, -60),
    "+": () => magnify(STEP),
    "-": () => magnify(1 / STEP),
  };

  function onkeydown(event: KeyboardEvent) {
    const action = event.ctrlKey || event.metaKey || event.altKey ? undefined : KEYS[event.key];
    if (action) event.preventDefault();
    action?.();
  }
</script>

<div class="viewer" bind:clientWidth={width} bind:clientHeight={height}>
  <div
    class={["frame", { zoomed: zoom > 1, picking: onpick }]}
    role="presentation"
    {onwheel}
    {onpointerdown}
    {onpointermove}
    {onpointerup}
    onpointercancel={release}
  >
    <div
      class="sheet"
      bind:this={sheet}
      style:width="{natural.width * scale}px"
      style:height="{natural.height * scale}px"
      style:translate="calc({offset.x}px - 50%) calc({offset.y}px - 50%)"
    >
      <img src={source} alt={description} draggable="false" data-map onload={measure} />
      {@render children?.()}
    </div>
  </div>
  <div class="zooms">
    <button
      class="button"
      aria-label="Zoom in; the arrow keys then pan"
      {onkeydown}
      onclick={() => magnify(STEP)}
    >
      <Icon name="plus" />
    </button>
    <button class="button" aria-label="Zoom out" {onkeydown} onclick={() => magnify(1 / STEP)}>
      <Icon name="minus" />
    </button>
    <button class="button small" {onkeydown} onclick={() => magnify(0)}>Fit</button>
  </div>
</div>

<style>
  .viewer {
    position: relative;
    height: clamp(17rem, min(100svh - 17rem, 90vw), 44rem);
    overflow: hidden;
    border-radius: var(--radius);
    background: #2b2015;
    box-shadow: var(--shadow);
  }
  .frame {
    height: 100%;
    touch-action: pan-y;
    user-select: none;
  }
  .zoomed {
    cursor: grab;
    touch-action: none;
  }
  .picking {
    cursor: pointer;
  }
  .sheet {
    position: absolute;
    top: 50%;
    left: 50%;
  }
  img {
    display: block;
    width: 100%;
    height: 100%;
  }
  .zooms {
    position: absolute;
    right: 0.5rem;
    top: 0.5rem;
    display: flex;
    gap: 0.3rem;
  }
  .button {
    width: 2.5rem;
    padding: 0;
  }
</style>
