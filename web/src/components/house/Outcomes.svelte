<!-- @component Each way that a side bet can end, and its chance. -->
<script lang="ts">
  const { outcomes }: { outcomes: [string, string][] } = $props();
</script>

<details class="small">
  <summary>How it ends</summary>
  <ul class="bare muted">
    {#each outcomes as [what, chance], place (place)}<li>{what}: {chance}</li>{/each}
  </ul>
</details>
