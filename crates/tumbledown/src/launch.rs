//! Starts each game in the view that was picked for it.

use crate::{
    adventure::Session,
    casino::{self, Visit},
    console::Console,
    failure::Result,
    line,
    options::View,
    progress,
    save::Plan,
    screen::{
        self, casino::Casino, classic::Classic, dungeon::Dungeon, menu::Menu,
        simulation::Simulation,
    },
};

pub(crate) fn menu(console: &mut Console) -> Result {
    screen::show(Menu::default(), console)
}

pub(crate) fn classic(settings: line::classic::Play, view: View, console: &mut Console) -> Result {
    match view {
        View::Screen => screen::show(Classic::new(settings), console),
        View::Line => line::classic::play(settings, console),
    }
}

/// With the number of games given there is nothing to ask, so the report goes straight to the shell.
pub(crate) fn simulation(
    settings: line::classic::Simulation,
    view: View,
    console: &mut Console,
) -> Result {
    match (view, settings.games) {
        (View::Screen, None) => screen::show(Simulation::new(settings.seed), console),
        _ => line::classic::simulate(settings, console),
    }
}

pub(crate) fn casino(settings: casino::Settings, view: View, console: &mut Console) -> Result {
    match view {
        View::Screen => screen::show(Casino::new(Visit::open(settings)?), console),
        View::Line => line::casino::play(settings, console),
    }
}

/// A dungeon that the flags describe is made first, so that a wrong flag is an ordinary error.
pub(crate) fn dungeon(
    settings: line::dungeon::Settings,
    view: View,
    console: &mut Console,
) -> Result {
    let settled = settings.world.is_given() || matches!(settings.save, Plan::Resume(_));
    match view {
        View::Screen if settled => {
            let session =
                progress::with_bar("Digging", |progress| Session::open(&settings, progress))?;
            screen::show(Dungeon::playing(session), console)
        }
        View::Screen => screen::show(Dungeon::asking(settings), console),
        View::Line => line::dungeon::play(settings, console),
    }
}
