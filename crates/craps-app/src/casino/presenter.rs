//! A game at the table, for a view that only sends actions and draws what comes back.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tumbledown_craps::{
    session::Ending,
    strategy::BuiltIn,
    table::{Money, Rules},
};
use tumbledown_request::{
    Result, save,
    wording::{counted, sentence},
};

use super::{
    chips::{Gesture, Rack},
    coach::CoachView,
    felt::{ChipFace, FeltPrint, TableView, bet_named},
    game::{CasinoGame, ROLL, Reply, UNDO},
    happening::{Happening, StripView},
    watch::WatchedSession,
};
use crate::money;

/// The rolls that a graph of the bankroll looks back over.
const GRAPHED_ROLLS: usize = 240;

/// The names of flags and their values, or of files and their contents.
type Named<Name> = Vec<(Name, String)>;

/// Something that the player does at the table.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum CasinoAction {
    /// Throws the dice.
    Roll,
    /// Picks up a chip of the rack.
    Hold {
        /// Counted from 0.
        chip: usize,
    },
    /// Handles the chips on a spot.
    Handle {
        /// What the hands do.
        gesture: Gesture,
        /// The spot.
        bet: String,
    },
    /// Puts back the bets that last came down.
    Repeat,
    /// Makes the bets that the coach advises.
    Follow,
    /// Takes back the latest change to the bets, or roll of the player's own dice.
    Undo,
    /// Speaks to the dealer, or gives a roll of the player's own dice.
    Say {
        /// In the strategy language, or as in `dice 3-4`.
        statement: String,
    },
}

/// A player's game and their rack of chips.
#[derive(Debug)]
pub struct CasinoPresenter {
    game: CasinoGame,
    rack: Rack,
}

/// All that a player sees from their seat.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct CasinoView {
    name: Option<String>,
    seed: String,
    print: FeltPrint,
    table: TableView,
    strip: StripView,
    /// Why each spot that takes no bet at the moment is closed.
    closed: BTreeMap<String, String>,
    chips: Vec<ChipFace>,
    held: usize,
    can_repeat: bool,
    can_undo: bool,
    is_broke: bool,
    /// The dollars that the player came with.
    bankroll: f64,
    /// The player's worth in dollars after each of the latest rolls.
    history: Vec<f64>,
    /// What the last action brought about.
    happening: Happening,
    /// What came before, the oldest first, when a game has just been taken up.
    earlier: Vec<Happening>,
    coach: Option<CoachView>,
    /// The text of the save.
    save: String,
}

impl CasinoPresenter {
    /// Sits down at `game`, which must keep a save.
    pub fn new(game: CasinoGame) -> Self {
        let rack = Rack::new(game.table().rules());
        Self { game, rack }
    }

    /// Returns the game.
    pub fn game(&self) -> &CasinoGame {
        &self.game
    }

    /// Returns the flags that open a table like this one, with the text of any file that they name.
    pub fn settings(&self) -> (Named<&'static str>, Named<String>) {
        const FILE: &str = "house.toml";
        let settings = self.game.settings();
        let is_alike = |name: &&str| Rules::preset(name).as_ref() == Some(&settings.rules);
        let preset = Rules::presets().find(is_alike);
        let coach = settings.coach.as_ref();
        let own = coach.filter(|system| BuiltIn::named(system.name()).is_none());
        let files = [
            preset
                .is_none()
                .then(|| (FILE.into(), settings.rules.to_toml())),
            own.map(|system| (system.name().into(), system.text().into())),
        ];
        let flags = [
            ("name", settings.name.map(|name| name.to_string())),
            ("bankroll", Some(money::shortest(settings.bankroll))),
            ("table", Some(preset.unwrap_or(FILE).to_owned())),
            ("seed", Some(settings.seed.as_str().to_owned())),
            ("coach", coach.map(|system| system.name().to_owned())),
        ];
        let given = flags.into_iter();
        (
            Vec::from_iter(given.filter_map(|(name, value)| Some((name, value?)))),
            files.into_iter().flatten().collect(),
        )
    }

    /// Carries out `action`. A failure changes nothing.
    pub fn act(&mut self, action: &CasinoAction) -> Result<CasinoView> {
        let commands = match action {
            CasinoAction::Roll => vec![ROLL.to_owned()],
            CasinoAction::Undo => vec![UNDO.to_owned()],
            CasinoAction::Say { statement } => vec![statement.clone()],
            CasinoAction::Hold { chip } => {
                self.rack.hold(*chip);
                Vec::new()
            }
            CasinoAction::Handle { gesture, bet } => {
                let table = self.game.table();
                Vec::from_iter(
                    self.rack
                        .statement(table, *gesture, bet_named(table.rules(), bet)?),
                )
            }
            CasinoAction::Follow => {
                let now = &self.game.now;
                Vec::from_iter(now.coach.iter().flat_map(|it| it.statements(&now.casino)))
            }
            CasinoAction::Repeat => match self.game.repeats() {
                none if none.is_empty() => {
                    return self.after(Happening::remark("there is no bet to repeat"));
                }
                statements => statements,
            },
        };
        let mut all = Reply::default();
        for command in commands {
            let reply = self.game.act(&command)?;
            all.roll = reply.roll;
            all.events.extend(reply.events);
            all.remarks.extend(reply.remarks);
        }
        self.after(Happening::of(&all, self.game.history().len() - 1))
    }

    /// Looks at the table as it stands.
    pub fn view(&self) -> Result<CasinoView> {
        let replies = self.game.replies.iter();
        Ok(CasinoView {
            earlier: Vec::from_iter(replies.map(|(reply, rolls)| Happening::of(reply, *rolls))),
            ..self.after(Happening::default())?
        })
    }

    fn after(&self, happening: Happening) -> Result<CasinoView> {
        let (game, table) = (&self.game, self.game.table());
        let closed = table.rules().bets().filter_map(|bet| {
            let refusal = table.takes(bet).err()?;
            Some((bet.to_string(), refusal.to_string()))
        });
        Ok(CasinoView {
            name: game.name().map(ToString::to_string),
            seed: game.seed().as_str().to_owned(),
            print: FeltPrint::of(table.rules()),
            table: TableView::of(table, game.net()),
            strip: StripView::of(game.strip(), game.history().len() - 1),
            closed: closed.collect(),
            chips: self.rack.chips().map(ChipFace::from).into(),
            held: self.rack.held(),
            can_repeat: !game.repeats().is_empty(),
            can_undo: game.can_undo(),
            is_broke: game.is_broke(),
            bankroll: game.history()[0].to_f64(),
            history: graphed(game.history()),
            happening,
            earlier: Vec::new(),
            coach: (game.now.coach.as_ref()).map(|coach| coach.view(&game.now.casino)),
            save: save::text_of(game)?,
        })
    }
}

fn graphed(history: &[Money]) -> Vec<f64> {
    let latest = &history[history.len().saturating_sub(GRAPHED_ROLLS + 1)..];
    latest.iter().map(|worth| worth.to_f64()).collect()
}

/// All that an onlooker sees of a strategy at the table.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct WatchView {
    seed: String,
    session: u64,
    print: FeltPrint,
    table: TableView,
    strip: StripView,
    /// The dollars that the strategy came with.
    bankroll: f64,
    /// Its worth in dollars after each of the latest rolls.
    history: Vec<f64>,
    happening: Happening,
    roll_is_next: bool,
    /// How the session ended, once it has.
    ending: Option<String>,
}

impl WatchView {
    /// Looks at `session` as it stands.
    pub fn of(session: &WatchedSession) -> Self {
        let rolls = counted(session.history().len() - 1, "roll");
        let ending = |ending: Ending| sentence(format!("after {rolls}, {}", ending.words()));
        Self {
            seed: session.seed().as_str().to_owned(),
            session: session.number(),
            print: FeltPrint::of(session.table().rules()),
            table: TableView::of(session.table(), session.net()),
            strip: StripView::of(session.strip(), session.history().len() - 1),
            bankroll: session.history()[0].to_f64(),
            history: graphed(session.history()),
            happening: Happening::default(),
            roll_is_next: session.roll_is_next(),
            ending: session.ending().map(ending),
        }
    }

    /// Plays `session` on to the next step at which something happens.
    pub fn after_step(session: &mut WatchedSession) -> Result<Self> {
        while let Some(reply) = session.step()? {
            if reply.roll.is_some() || !reply.events.is_empty() || !reply.remarks.is_empty() {
                let happening = Happening::of(&reply, session.history().len() - 1);
                return Ok(Self {
                    happening,
                    ..Self::of(session)
                });
            }
        }
        Ok(Self::of(session))
    }
}
