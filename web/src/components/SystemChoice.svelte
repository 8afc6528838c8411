<!-- @component One system or none, from the user's own and the built-in ones. -->
<script lang="ts">
  import { isCarried } from "../browser/carried";
  import { following } from "../browser/following.svelte";
  import { Latest } from "../engine/latest.svelte";
  import { ask } from "../engine/pool";
  import Fault from "./Fault.svelte";

  interface Props {
    label: string;
    setting: string;
    /** The flags of a form. Those that carry the user's own systems are added to them. */
    fields: Record<string, string | undefined>;
  }

  let { label, setting, fields = $bindable() }: Props = $props();

  const builtIns = Latest.following(() => ask("strategy.built_ins", null));
  const files = following("systems").filter(([name]) => isCarried(name));
  const names = $derived(
    new Set([
      ...files.map(([name]) => name.replace("file.", "")),
      ...(builtIns.value ?? []).map(({ name }) => name),
      ...(fields[setting] ? [fields[setting]] : []),
    ]),
  );

  function pick(name: string) {
    const own = files.filter(([flag]) => flag === `file.${name}`);
    fields = { ...fields, [setting]: name, ...Object.fromEntries(own) };
  }
</script>

<label class="choice">
  <strong class="small">{label}</strong>
  <select bind:value={() => fields[setting] ?? "", pick}>
    <option value="">None</option>
    {#each names as name (name)}<option>{name}</option>{/each}
  </select>
</label>
<Fault {setting} {label} />
