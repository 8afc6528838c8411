<!-- @component Figures down the side, and systems along the top. -->
<script lang="ts">
  interface Props {
    labels: string[];
    /** A name and a cell for each system, or the heading of a group alone. */
    rows: string[][];
  }

  const { labels, rows }: Props = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div class="figures" role="region" aria-label="Every figure" tabindex="0">
  <table class="small">
    <thead>
      <tr>
        <td></td>
        {#each labels as label, place (place)}<th scope="col">{label}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as [label, ...cells], row (row)}
        <tr>
          {#if cells.length === 0}
            <th class="eyebrow" colspan={labels.length + 1}>{label}</th>
          {:else}
            <th scope="row">{label}</th>
            {#each cells as cell, place (place)}<td>{cell}</td>{/each}
          {/if}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .figures {
    overflow-x: auto;
    margin-top: 0.5rem;
  }

  td,
  thead th {
    text-align: right;
    white-space: nowrap;
  }

  th[scope="row"] {
    min-width: 9rem;
    font-weight: 400;
  }

  th.eyebrow {
    padding-top: 1.1rem;
  }

  tbody th::first-letter {
    text-transform: uppercase;
  }
</style>
