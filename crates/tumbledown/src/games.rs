//! The commands that the terminal plays, in full screen or a line at a time.

use tumbledown_craps_app::{casino, classic};
use tumbledown_dungeon_app::play;
use tumbledown_request::{GivenFlags, Host, Request, Result};

use crate::{
    console::Console,
    files::Disk,
    line, progress,
    save::{Kept, SaveChoice},
    screen::{
        self, casino::CasinoScreen, classic::Classic, dungeon::DungeonScreen,
        simulation::SimulationScreen,
    },
    switches::Switches,
};

/// How a command is played.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Interactive {
    pub(crate) can_be_saved: bool,
    pub(crate) start: fn(&GivenFlags, Switches<'_>, &mut Console) -> Result,
}

impl Interactive {
    /// Returns how the command called `name` is played, unless it only answers a question.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let game = |start, can_be_saved| {
            Some(Self {
                can_be_saved,
                start,
            })
        };
        match name {
            "craps play" => game(classic, false),
            "craps simulate" => game(simulation, false),
            "craps casino" => game(casino, true),
            "dungeon play" => game(dungeon, true),
            _ => None,
        }
    }
}

fn is_full_screen(switches: Switches<'_>, console: &Console) -> bool {
    console.can_fill_screen() && !switches.is_on("plain")
}

fn classic(flags: &GivenFlags, switches: Switches<'_>, console: &mut Console) -> Result {
    let settings = classic::Play::read(flags.iter().cloned())?.settings(&Disk)?;
    match is_full_screen(switches, console) {
        true => screen::show(Classic::new(settings), console),
        false => line::classic::play(settings, console),
    }
}

/// With the number of games given there is nothing to ask, so the report goes straight to the shell.
fn simulation(flags: &GivenFlags, switches: Switches<'_>, console: &mut Console) -> Result {
    let classic::Simulate { games, seed } = Request::read(flags.iter().cloned())?;
    let seed = Disk.seed(seed.as_ref())?;
    match is_full_screen(switches, console) && games.is_none() {
        true => screen::show(SimulationScreen::new(seed), console),
        false => line::classic::simulate(games, seed, console),
    }
}

fn casino(flags: &GivenFlags, switches: Switches<'_>, console: &mut Console) -> Result {
    let settings = casino::TakeSeat::read(flags.iter().cloned())?.settings(&Disk)?;
    let game = Kept::sit(settings, &switches.save_choice())?;
    match is_full_screen(switches, console) {
        true => screen::show(CasinoScreen::new(game), console),
        false => line::casino::play(game, console),
    }
}

/// A dungeon that the flags describe is made first, so that a wrong flag is an ordinary error.
fn dungeon(flags: &GivenFlags, switches: Switches<'_>, console: &mut Console) -> Result {
    let play = play::DungeonRequest::read(flags.iter().cloned())?;
    let save = switches.save_choice();
    let is_settled = play.is_settled() || matches!(save, SaveChoice::Resume(_));
    if is_full_screen(switches, console) && !is_settled {
        return screen::show(DungeonScreen::asking(play, save), console);
    }
    let game = progress::with_bar(|progress| Kept::enter(&play, &save, progress))?;
    match is_full_screen(switches, console) {
        true => screen::show(DungeonScreen::playing(game), console),
        false => line::dungeon::play(game, console),
    }
}
