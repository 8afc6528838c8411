//! The dialogs that close a game.

use tumbledown_dungeon::Outcome;
use tumbledown_dungeon_app::{play::AdventureGame, wording};
use tumbledown_request::text;

use crate::screen::{
    frame::theme,
    widgets::{Dialog, shorten_in},
};

#[derive(Clone, Copy, Debug)]
pub(super) enum EndingChoice {
    SameAgain,
    NewDungeon,
    Stay,
    Back,
}

/// Says how the game went, if it is over.
pub(super) fn dialog(adventure: &AdventureGame) -> Option<Dialog<EndingChoice>> {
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
        .button(wording::sequel(adventure), 'n', EndingChoice::NewDungeon)
        .button("Same again", 'r', EndingChoice::SameAgain)
        .button("Stop", 'q', EndingChoice::Back);
    Some(dialog)
}

pub(super) fn giving_up() -> Dialog<EndingChoice> {
    Dialog::new("Give up?", theme::ACCENT)
        .say("This game is not saved.", theme::PLAIN)
        .button("Give up", 'q', EndingChoice::Back)
        .button("Stay", 'n', EndingChoice::Stay)
}
