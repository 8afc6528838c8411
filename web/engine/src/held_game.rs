//! What the games that a worker holds have in common.

use std::{cell::RefCell, thread::LocalKey};

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use tumbledown_request::{Failure, Result};

use crate::query::FILE_PREFIX;

/// A saved game, and what messages call it.
#[derive(Deserialize, TS)]
pub(crate) struct Save {
    pub(crate) name: String,
    pub(crate) text: String,
}

/// A game that was taken up again.
#[derive(Serialize, TS)]
pub(crate) struct Resumed<View> {
    view: View,
    /// The flags of a link to its start.
    flags: Vec<(String, String)>,
}

impl<View> Resumed<View> {
    /// `files` are the name and the text of each file that the `settings` name.
    pub(crate) fn new(
        view: View,
        settings: Vec<(&str, String)>,
        files: impl IntoIterator<Item = (String, String)>,
    ) -> Self {
        let files = files
            .into_iter()
            .map(|(name, text)| (format!("{FILE_PREFIX}{name}"), text));
        let settings = settings
            .into_iter()
            .map(|(name, value)| (name.to_owned(), value));
        let flags = settings.chain(files).collect();
        Self { view, flags }
    }
}

/// Lends the `game` that this worker holds to `work`.
pub(crate) fn held<Game, Answer>(
    game: &'static LocalKey<RefCell<Option<Game>>>,
    work: impl FnOnce(&mut Game) -> Result<Answer>,
) -> Result<Answer> {
    let missing = || Failure::unmet("no game is open").with_hint("reload the page");
    game.with_borrow_mut(|game| work(game.as_mut().ok_or_else(missing)?))
}
