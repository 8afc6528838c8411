//! Starts each game in the view that was picked for it.

use crate::{console::Console, failure::Result, line, options::View};

pub(crate) fn menu(console: &mut Console) -> Result {
    console.say("Run `tumbledown --help` for the games.")
}

pub(crate) fn classic(settings: line::classic::Play, _view: View, console: &mut Console) -> Result {
    line::classic::play(settings, console)
}

pub(crate) fn simulation(
    settings: line::classic::Simulation,
    _view: View,
    console: &mut Console,
) -> Result {
    line::classic::simulate(settings, console)
}

pub(crate) fn casino(
    settings: line::casino::Settings,
    _view: View,
    console: &mut Console,
) -> Result {
    line::casino::play(settings, console)
}

pub(crate) fn dungeon(
    settings: line::dungeon::Settings,
    _view: View,
    console: &mut Console,
) -> Result {
    line::dungeon::play(settings, console)
}
