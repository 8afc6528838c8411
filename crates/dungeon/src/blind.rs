//! Players who never see the map.

use crate::{
    Advice, Clues, Command, Deduction, Dungeon, Error, Event, Game, Gems, Hazard, Loot, Outcome,
    Reasoning, Refusal, limits::MAX_BLIND_LOCATIONS, memory,
};

/// A game that visits every place but the pits, takes every gem and leaves, with no guess. It comes
/// from [`Dungeon::solve_blind`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BlindWin {
    commands: Vec<Command>,
    moves: u64,
    dilemmas: u64,
    deductions: Vec<(usize, Deduction)>,
}

impl BlindWin {
    /// Returns the commands, of which the last is to leave.
    pub fn commands(&self) -> &[Command] {
        &self.commands
    }

    /// Returns the number of steps, which is the dungeon's par.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// Returns the number of [dilemmas](Clues::dilemmas) met on the way.
    pub fn dilemmas(&self) -> u64 {
        self.dilemmas
    }

    /// In a puzzle, returns each deduction that takes more than one clue, with the number of
    /// commands that come before it.
    pub fn deductions(&self) -> &[(usize, Deduction)] {
        &self.deductions
    }
}

impl Dungeon {
    /// Plays without the map, by taking everything and following [hints](Clues::hint).
    ///
    /// # Errors
    ///
    /// Returns [`Error::GuessNeeded`] if that leaves a place unvisited, [`Error::GemsInPit`] if it
    /// leaves only gems, and [`Error::TooLarge`] past a million locations. A dungeon made with
    /// [`no_guess`](crate::Builder::no_guess) gives none of these.
    pub fn solve_blind(&self) -> Result<BlindWin, Error> {
        self.grid().at_most(MAX_BLIND_LOCATIONS)?;
        let mut player = BlindPlayer::enter(self)?;
        let mut deductions = Vec::new();
        loop {
            let hint = player.clues.hint();
            let real = hint
                .deduction()
                .filter(|it| it.reasoning() != Reasoning::OneClue);
            deductions.extend(real.map(|it| (player.commands.len(), it.clone())));
            if matches!(hint.advice(), Advice::Leave | Advice::Guess) {
                // Even the way out may lead past a thief, so the game may have to go on.
                let Some(commands) = player.clues.commands_to_leave() else {
                    break;
                };
                player.follow(&commands)?;
            } else {
                player.follow(hint.commands())?;
            }
            if player.game.outcome() != Outcome::Unfinished {
                break;
            }
        }
        // The map is opened only now, to judge the game.
        let floors = self
            .maze()
            .count(|cell| cell.exits().count() > 0 && !cell.holds(Hazard::Pit));
        let unvisited = floors - player.game.explored().count() as u64;
        if unvisited > 0 || player.game.outcome() != Outcome::Won {
            return Err(Error::GuessNeeded { unvisited });
        }
        let holds_gems = |&pit: &_| self.gems_at(self.grid().index(pit)) != Gems::default();
        if let Some(pit) = self.hazards(Hazard::Pit).find(holds_gems) {
            return Err(Error::GemsInPit(pit));
        }
        Ok(BlindWin {
            commands: player.commands,
            moves: player.game.player().moves(),
            dilemmas: player.clues.dilemmas(),
            deductions,
        })
    }

    /// Returns the game of a bot that sees only what a player sees, and wants only to get out.
    ///
    /// It takes everything, follows [hints](Clues::hint) to step or shoot, takes the smallest risk
    /// when it must, and leaves as soon as it can. The game is unfinished only if proven pits bar
    /// every way.
    ///
    /// # Errors
    ///
    /// Fails only if memory runs out.
    pub fn play_bot(&self) -> Result<Game, Error> {
        let mut bot = BlindPlayer::enter(self)?;
        while bot.game.outcome() == Outcome::Unfinished {
            let hint = bot.clues.hint();
            let commands = match hint.advice() {
                _ if bot.game.here().is_end() => vec![Command::Leave],
                Advice::Step | Advice::Shoot | Advice::Take => hint.commands().to_vec(),
                Advice::Chase | Advice::Leave | Advice::Guess => match bot.clues.best_guess() {
                    Some(steps) => steps.into_iter().map(Command::Move).collect(),
                    None => break,
                },
            };
            bot.follow(&commands)?;
        }
        Ok(bot.game)
    }
}

/// A game, with the clues and the commands of its player.
struct BlindPlayer {
    game: Game,
    clues: Clues,
    commands: Vec<Command>,
}

impl BlindPlayer {
    fn enter(dungeon: &Dungeon) -> Result<Self, Error> {
        let game = Game::new(dungeon, "Bot");
        let mut player = Self {
            clues: Clues::new(&game),
            game,
            commands: Vec::new(),
        };
        player.gather()?;
        Ok(player)
    }

    /// Plays `commands` and takes what it passes, but stops to think again after meeting a thief.
    fn follow(&mut self, commands: &[Command]) -> Result<(), Error> {
        for &command in commands {
            let events = self.play(command)?;
            self.gather()?;
            if events.len() > 1 && events.last() != Some(&Event::NothingToSteal) {
                break;
            }
        }
        Ok(())
    }

    fn gather(&mut self) -> Result<(), Error> {
        if self.game.outcome() == Outcome::Unfinished && self.game.here().has_loot() {
            self.play(Command::Take(Loot::Everything))?;
        }
        Ok(())
    }

    fn play(&mut self, command: Command) -> Result<Vec<Event>, Error> {
        let events = self.game.apply(command).map_err(|refusal| match refusal {
            Refusal::OutOfMemory => Error::OutOfMemory,
            _ => Error::NoWin,
        })?;
        self.clues.note(command, &events, &self.game);
        memory::push(&mut self.commands, command)?;
        Ok(events)
    }
}
