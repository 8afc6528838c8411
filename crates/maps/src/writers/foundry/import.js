// Creates the adventure's journal and scenes in a world that lacks them, and never changes one that is there.
Hooks.once("ready", async () => {
  if (!game.user?.isGM) return;
  const response = await fetch("modules/MODULE_ID/adventure.json");
  /** @type {{ journal: JournalEntry.CreateData[], scenes: Scene.CreateData[] }} */
  const adventure = await response.json();
  const journal = adventure.journal.filter(({ _id }) => !game.journal?.get(String(_id)));
  const scenes = adventure.scenes.filter(({ _id }) => !game.scenes?.get(String(_id)));
  if (journal.length > 0) await JournalEntry.createDocuments(journal, { keepId: true });
  if (scenes.length > 0) await Scene.createDocuments(scenes, { keepId: true });
});
