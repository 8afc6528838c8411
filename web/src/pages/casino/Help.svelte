<!-- @component How to play at the table. -->
<script lang="ts">
  import Dialog from "../../components/Dialog.svelte";
  import Keys from "../../games/Keys.svelte";

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="How to play" width="34rem" {onclose}>
  <p>
    Pick a chip, touch the felt to bet it, and roll. If craps is new to you, start with the
    <strong>pass line</strong>, and add <strong>odds</strong> behind it once there is a point. The
    rail says what the bet that you last touched pays and costs, and <a href="#/odds">Odds</a> lists them
    all.
  </p>
  <p>
    A touch on your chips picks them out, and each touch after that adds one. A faded spot is closed
    at the moment. A right click takes a chip off.
  </p>
  <Keys
    keys={[
      [["←", "↑", "↓", "→"], "Move between the spots, once Tab has reached the felt"],
      [["Enter", "+"], "Add a chip"],
      [["-"], "Take a chip off"],
      [["x"], "Take the bet down"],
      [["p"], "Press it: double the bet"],
      [["m"], "Put the most odds behind it"],
      [["o"], "Call it on or off"],
      [["1", "5"], "Pick up a chip, from the smallest to the largest"],
      [["Space"], "Roll"],
      [["r"], "Repeat the bets that last came down"],
      [["u"], "Undo the last bet, or roll of your own dice"],
      [["i"], "Do as the coach says. Choose a coach under New table."],
      [["d"], "Enter a roll of your own dice"],
      [["t"], "Type a bet"],
      [["w"], "Watch a system"],
    ]}
  />
</Dialog>
