<!-- @component Asks what the player's own dice show. -->
<script lang="ts">
  import Dialog from "../../components/Dialog.svelte";
  import DicePad from "../../components/DicePad.svelte";
  import Notice from "../../components/Notice.svelte";
  import { Latest } from "../../engine/latest.svelte";

  interface Props {
    onroll: (roll: string) => Promise<void>;
    onclose: () => void;
  }

  const { onroll, onclose }: Props = $props();
  const entry = new Latest<unknown>();
</script>

<Dialog title="Your own dice" {onclose}>
  <DicePad onroll={(roll) => entry.busy || entry.run(() => onroll(roll).then(onclose))} />
  <Notice problem={entry.problem} />
</Dialog>
