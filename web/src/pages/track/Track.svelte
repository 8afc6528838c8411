<!-- @component The tracker: one night at a real table, or the list of them all. -->
<script lang="ts">
  import { address } from "../../browser/address.svelte";
  import Night from "./Night.svelte";
  import Nights from "./Nights.svelte";
</script>

{#if address.get("night") === "all"}<Nights />{:else}<Night />{/if}
