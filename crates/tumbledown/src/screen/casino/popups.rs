//! The dialogs that open over the table.

use std::path::PathBuf;

use tumbledown_craps::{
    strategy::{BuiltIn, Strategy},
    table::{Bet, Money, Rules, Table},
};
use tumbledown_craps_app::wording;
use tumbledown_request::{Failure, Host, MIB, Result, Wanted};

use super::board::Board;
use crate::{
    files::Disk,
    screen::{
        frame::{CellCanvas, theme},
        widgets::{Dialog, Field, Form, Picker, files_in},
    },
};

#[derive(Debug)]
pub(super) enum Popup {
    MoreBets(Picker<Bet>),
    /// A field, and the words that go before whatever is typed in it.
    Statement(Form, &'static str),
    Strategies(Picker<Source>),
    Question(Dialog<PopupChoice>),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum PopupChoice {
    Stay,
    StartAgain,
    Leave,
}

/// Where a strategy is written.
#[derive(Debug)]
pub(super) enum Source {
    BuiltIn(BuiltIn),
    File(PathBuf),
}

impl Source {
    pub(super) fn name(&self) -> String {
        match self {
            Self::BuiltIn(known) => known.name().to_owned(),
            Self::File(path) => path.file_name().unwrap_or_default().display().to_string(),
        }
    }

    pub(super) fn read(&self, rules: &Rules) -> Result<Strategy> {
        let text = match self {
            Self::BuiltIn(known) => known.text().to_owned(),
            Self::File(path) => Disk.text(Wanted {
                name: path.as_os_str(),
                what: "strategy",
                most_bytes: MIB,
            })?,
        };
        Strategy::parse_for(&self.name(), &text, rules).map_err(Failure::wrong)
    }
}

impl Popup {
    /// Lists the bets that have no spot of their own, and those that share one with their odds.
    pub(super) fn more_bets(board: &mut Board, table: &Table) -> Self {
        let layout = &board.layout;
        let spotless = |&bet: &Bet| layout.spots[layout.spot_of(bet)].bet != Some(bet);
        let live = |&bet: &Bet| table.stake(bet) > Money::ZERO || table.takes(bet).is_ok();
        let bets: Vec<Bet> = table.rules().bets().filter(spotless).filter(live).collect();
        let items = bets.into_iter().map(|bet| {
            let name = match table.stake(bet) {
                Money::ZERO => bet.to_string(),
                _ => wording::standing(table, bet),
            };
            (bet, name, board.price(table.rules(), bet).to_owned())
        });
        Self::MoreBets(Picker::new("More bets", items))
    }

    pub(super) fn statement() -> Self {
        let note =
            "Such as: bet 12 on place 6, press place 6 by 6, call place off, remove everything";
        Self::Statement(
            Form::new("Tell the dealer", [Field::text("Say", "", note)]),
            "",
        )
    }

    pub(super) fn dice() -> Self {
        let field = Field::text("Dice", "", "What your own dice show, such as 3-4");
        Self::Statement(Form::new("Enter a roll", [field]), "dice ")
    }

    /// Lists the strategy files in the current folder, and the built-in ones.
    pub(super) fn strategies(rules: &Rules) -> Self {
        let own = files_in(".".as_ref())
            .filter(|path| path.extension().is_some_and(|end| end == "craps"));
        let own = own.map(Source::File).map(|file| {
            let description = match file.read(rules).as_ref().map(Strategy::description) {
                Ok("") => "A file in this folder.".to_owned(),
                Ok(comment) => comment.to_owned(),
                Err(_) => "This file has a mistake; choose it to see where.".to_owned(),
            };
            (file, description)
        });
        let known =
            BuiltIn::all().map(|known| (Source::BuiltIn(known), known.description().to_owned()));
        let items = own.chain(known).map(|(source, description)| {
            let name = source.name();
            (source, name, description)
        });
        Self::Strategies(Picker::new("Watch a strategy", items))
    }

    pub(super) fn leaving(summary: String) -> Self {
        let dialog = Dialog::new("Leave the table?", theme::ACCENT)
            .say(summary, theme::PLAIN)
            .say("This game is not saved.", theme::PLAIN);
        Self::Question(dialog.button("Leave", 'q', PopupChoice::Leave).button(
            "Stay",
            'n',
            PopupChoice::Stay,
        ))
    }

    pub(super) fn broke(summary: String) -> Self {
        let dialog = Dialog::new("You are broke", theme::BAD)
            .say(summary, theme::PLAIN)
            .button("Start again", 'y', PopupChoice::StartAgain);
        Self::Question(dialog.button("Stay", 's', PopupChoice::Stay).button(
            "Leave",
            'n',
            PopupChoice::Leave,
        ))
    }

    pub(super) fn draw(&self, canvas: &mut CellCanvas) {
        match self {
            Self::MoreBets(picker) => {
                picker.draw(canvas);
                canvas.hints = &[
                    ("Enter", "add a chip"),
                    ("x", "take down"),
                    ("↑↓", "move"),
                    ("Esc", "back"),
                ];
            }
            Self::Statement(form, _) => form.draw(canvas, canvas.body),
            Self::Strategies(picker) => picker.draw(canvas),
            Self::Question(dialog) => dialog.draw(canvas, canvas.body),
        }
    }
}
