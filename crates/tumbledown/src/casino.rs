//! A visit to the casino, for either view: the table, its history and its save.

use serde::{Deserialize, Serialize};
use tumbledown_craps::{
    Decision, Point, Roll,
    session::Casino,
    table::{Event, Money, Rules},
};
use tumbledown_dice::Seed;

use crate::{
    failure::{Failure, Result},
    save::{self, Kind, SaveFile, Saveable},
    text::Name,
    wording,
};

/// The command that throws the dice. Every other is a statement of the strategy language.
pub(crate) const ROLL: &str = "roll";

/// Everything that the game needs to begin, in either view. A resumed game needs only `save`.
#[derive(Clone, Debug)]
pub(crate) struct Settings {
    pub(crate) name: Option<Name>,
    pub(crate) rules: Rules,
    pub(crate) bankroll: Money,
    pub(crate) seed: Seed,
    pub(crate) save: save::Plan,
}

impl Settings {
    /// The bankroll when none is given.
    pub(crate) const BANKROLL: Money = Money::dollars(500);
}

#[derive(Debug)]
pub(crate) struct Visit {
    game: Game,
    file: Option<SaveFile>,
}

/// What came of a command.
#[derive(Debug)]
pub(crate) struct Reply {
    pub(crate) roll: Option<(Roll, Decision)>,
    pub(crate) events: Vec<Event>,
    /// Whether the save has this command. If not, the earlier save is whole.
    pub(crate) saved: Result,
}

impl Visit {
    pub(crate) fn open(settings: Settings) -> Result<Self> {
        let stored = Stored {
            name: settings.name,
            bankroll_cents: settings.bankroll.cents(),
            table: settings
                .rules
                .to_toml()
                .lines()
                .map(str::to_owned)
                .collect(),
        };
        let begin = || Game::begin(stored.clone(), &settings.seed);
        let (game, file) = match &settings.save {
            save::Plan::Unsaved => (begin()?, None),
            save::Plan::Save(path, existing) => {
                let game = begin()?;
                let file = SaveFile::create(path, *existing, &stored, &settings.seed, &game)?;
                (game, Some(file))
            }
            save::Plan::Resume(path) => {
                SaveFile::resume(path).map(|(game, file)| (game, Some(file)))?
            }
        };
        Ok(Self { game, file })
    }

    /// Carries out [`ROLL`] or a statement, and saves it. A failure changes nothing.
    pub(crate) fn act(&mut self, command: &str) -> Result<Reply> {
        let mut reply = self.game.act(command)?;
        let refused = |event: &Event| matches!(event, Event::Refused { .. });
        if let Some(file) = &mut self.file
            && (reply.roll.is_some() || !reply.events.iter().all(refused))
        {
            reply.saved = file.record(command, &self.game);
        }
        Ok(reply)
    }

    pub(crate) fn casino(&self) -> &Casino {
        &self.game.casino
    }

    /// Returns whether nothing is on the table and cash is under its minimum.
    pub(crate) fn is_broke(&self) -> bool {
        let table = self.casino().table();
        table.on_table() == Money::ZERO && table.cash() < table.rules().minimum()
    }

    pub(crate) fn name(&self) -> Option<&Name> {
        self.game.name.as_ref()
    }

    pub(crate) fn seed(&self) -> &Seed {
        &self.game.seed
    }

    /// Returns the player's worth at the start and after each roll.
    pub(crate) fn history(&self) -> &[Money] {
        &self.game.history
    }

    pub(crate) fn file(&self) -> Option<&SaveFile> {
        self.file.as_ref()
    }
}

#[derive(Debug)]
struct Game {
    casino: Casino,
    name: Option<Name>,
    seed: Seed,
    history: Vec<Money>,
}

impl Game {
    fn act(&mut self, command: &str) -> Result<Reply> {
        let (roll, events) = if command == ROLL {
            let (roll, decision, events) = self.casino.roll().map_err(Failure::wrong)?;
            self.history.push(self.casino.table().worth());
            (Some((roll, decision)), events)
        } else {
            let events = self.casino.say(command).map_err(|mistake| {
                let failure = Failure::wrong(mistake.message());
                mistake.help().into_iter().fold(failure, Failure::help)
            })?;
            (None, events)
        };
        Ok(Reply {
            roll,
            events,
            saved: Ok(()),
        })
    }
}

/// The settings as a save holds them.
#[derive(Clone, Serialize, Deserialize)]
struct Stored {
    name: Option<Name>,
    bankroll_cents: i64,
    /// The lines of a table file that states every rule.
    table: Vec<String>,
}

impl Saveable for Game {
    const KIND: Kind = Kind::Casino;

    type Settings = Stored;

    fn begin(stored: Stored, seed: &Seed) -> Result<Self> {
        let rules = Rules::from_toml("table", &stored.table.join("\n"));
        let rules = rules.map_err(|mistake| Failure::wrong(mistake.message()))?;
        let bankroll = Money::from_cents(stored.bankroll_cents);
        Ok(Self {
            casino: Casino::new(&rules, bankroll, seed).map_err(Failure::wrong)?,
            name: stored.name,
            seed: seed.clone(),
            history: vec![bankroll],
        })
    }

    fn replay(&mut self, command: &str) -> Result {
        self.act(command).map(drop)
    }

    fn state(&self) -> String {
        let table = self.casino.table();
        let point = table.point().map_or(0, Point::get);
        let bets = table.bets().map(|(bet, stake)| {
            format!(
                ";{bet} {} {}",
                stake.cents(),
                wording::table::call(table.call_on(bet))
            )
        });
        let mut bets: Vec<String> = bets.collect();
        bets.sort();
        format!(
            "{} {point} {}{}",
            self.casino.rolls(),
            table.cash().cents(),
            bets.concat()
        )
    }
}
