//! The dialogs that close a game.

use tumbledown_dungeon::Outcome;
use tumbledown_dungeon_app::{play::AdventureGame, wording};
use tumbledown_request::text;

use crate::screen::{
    frame::theme,
    widgets::{Dialog, shorten_in},
};

#[derive(Clone, Copy, Debug)]
pub(super) enum Choice {
    SameAgain,
    NewDungeon,
    Stay,
    Back,
}

/// Says how the game went, if it is over.
pub(super) fn dialog(adventure: &AdventureGame) -> Option<Dialog<Choice>> {
    let (ending, game) = (adventure.ending()?, adventure.game());
    let title = match game.outcome() {
        Outcome::Won => "You win",
        Outcome::Dead(_) | Outcome::Unfinished => "You die",
    };
    let (tone, verdict) = wording::verdict(game);
    let tally = wording::closing_figures(adventure, Some(&ending)).into_iter();
    let tally = Vec::from_iter(tally.map(|(label, figure)| format!("{label}: {figure}.")));
    let mut dialog = Dialog::new(title, theme::tone(tone)).say(
        shorten_in(&verdict, game.player().name()),
        theme::tone(tone),
    );
    if let Some(hindsight) = ending.hindsight {
        dialog = dialog.say(hindsight, theme::PLAIN);
    }
    let again = || text::fit(&adventure.replay_command(), 200);
    let dialog = dialog
        .say(tally.join(" "), theme::PLAIN)
        .say(ending.share.unwrap_or_else(again), theme::QUIET)
        .button("New dungeon", 'n', Choice::NewDungeon)
        .button("Same again", 'r', Choice::SameAgain)
        .button("Stop", 'q', Choice::Back);
    Some(dialog)
}

pub(super) fn giving_up() -> Dialog<Choice> {
    Dialog::new("Give up?", theme::ACCENT)
        .say("This game is not saved.", theme::PLAIN)
        .button("Give up", 'q', Choice::Back)
        .button("Stay", 'n', Choice::Stay)
}
