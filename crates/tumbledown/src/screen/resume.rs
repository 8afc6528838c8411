//! Choosing a saved game.

use std::{
    cmp::Reverse,
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};

use tumbledown_dungeon_app::play::DungeonRequest;
use tumbledown_request::{Failure, Result};

use super::{
    casino::CasinoScreen,
    dungeon::DungeonScreen,
    frame::{CellCanvas, Help, Input, Screen, Step},
    widgets::{Answer, Field, Form, Picker, files_in, typed_path},
};
use crate::save::{Kept, SaveChoice, SavedGame};

const TITLE: &str = "Resume a saved game";

const HELP: Help = Help {
    about: "A casino or dungeon game is saved after every move once it has a file: fill in \
            \"Save as\" when it starts, or give --save FILE.\n\n\
            The list holds the saves in the current folder, newest first.",
    keys: &[("↑ ↓, Enter", "Choose a save"), ("Esc", "Go back")],
};

#[derive(Debug)]
pub(super) enum Resume {
    /// The last item has no path, and leads to typing one.
    Choosing(Picker<Option<PathBuf>>),
    Typing(Form),
}

impl Resume {
    pub(super) fn new(folder: &Path) -> Self {
        let mut saves: Vec<_> = files_in(folder)
            .filter(|path| might_be_a_save(path))
            .filter_map(|path| {
                let saved = fs::metadata(&path).ok()?.modified().ok();
                Some((saved, SavedGame::at(&path).ok()?, path))
            })
            .collect();
        if saves.is_empty() {
            return Self::typing(
                "This folder has no saved game. Type the path of one, or fill in \"Save as\" when \
                 you start a casino or dungeon game.",
            );
        }
        saves.sort_by_key(|(saved, ..)| Reverse(*saved));
        let saves = saves.into_iter().map(|(_, kind, path)| {
            let name = path.file_name().unwrap_or_default().display().to_string();
            let game = match kind {
                SavedGame::Casino => "A visit to the casino",
                SavedGame::Dungeon => "A dungeon",
            };
            (Some(path), name, game.to_owned())
        });
        let other = (None, "Another file…".to_owned(), "Type its path".to_owned());
        Self::Choosing(Picker::new(TITLE, saves.chain([other])))
    }

    fn typing(note: &'static str) -> Self {
        Self::Typing(Form::new(TITLE, [Field::text("File", "", note)]))
    }
}

/// Looks at the top of a file, so that a folder of large ones is quick to search.
fn might_be_a_save(path: &Path) -> bool {
    let mut top = Vec::new();
    let read = File::open(path).and_then(|file| file.take(128).read_to_end(&mut top));
    top.retain(|&byte| byte != 0);
    read.is_ok() && String::from_utf8_lossy(&top).contains("-save\"")
}

fn open(path: &Path) -> Result<Box<dyn Screen>> {
    // Reading a pipe or a device could wait for ever, with no key to stop it.
    if path.exists() && !path.is_file() {
        return Err(Failure::wrong(format!("{} is not a file", path.display())));
    }
    Ok(match SavedGame::at(path)? {
        SavedGame::Casino => Box::new(CasinoScreen::new(Kept::resume(path)?)),
        SavedGame::Dungeon => {
            let save = SaveChoice::Resume(path.to_owned());
            Box::new(DungeonScreen::digging(DungeonRequest::default(), save)?)
        }
    })
}

impl Screen for Resume {
    fn draw(&mut self, canvas: &mut CellCanvas) {
        canvas.title[0] = "Resume".into();
        match self {
            Self::Choosing(picker) => picker.draw(canvas),
            Self::Typing(form) => form.draw(canvas, canvas.body),
        }
    }

    fn handle(&mut self, input: &Input) -> Result<Step> {
        let answer = match self {
            Self::Choosing(picker) => picker.handle(input),
            Self::Typing(form) => form.handle(input),
        };
        if answer != Answer::Submitted {
            return Ok(answer.into());
        }
        let game = match self {
            Self::Choosing(picker) => match picker.chosen() {
                Some(path) => Some(open(path)?),
                None => Some(Box::new(Self::typing("Type the path of the save.")) as _),
            },
            Self::Typing(form) if form.value(0).is_empty() => None,
            Self::Typing(form) => form.parse(0, |path| open(&typed_path(path))),
        };
        Ok(game.map_or(Step::Stay, Step::Become))
    }

    fn help(&self) -> &'static Help {
        &HELP
    }
}
