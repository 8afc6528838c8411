//! Craps and a dungeon crawl in the terminal, on fair, replayable dice.
