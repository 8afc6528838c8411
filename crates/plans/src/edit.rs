//! Changing one thing in a plan, and proving afterwards that it can still be finished.

mod command;
mod contents;
mod shifts;
mod squares;

pub use command::{Edit, RoomPart};
use contents::Editor;
use tumbledown_dice::Seed;

use crate::{
    error::Error,
    plan::Plan,
    stocking::Stocker,
    theme::{Theme, ThemeOrigin},
};

impl Plan {
    /// Makes one edit on a `floor`, counted from 1, and says what it did. Anything random is drawn
    /// from `seed`. No other room's words, contents or squares change, except that a new lock's key
    /// is put in one.
    ///
    /// ```
    /// use tumbledown_plans::{Edit, Layout, Planner};
    ///
    /// let mut plan = Planner::new(Layout::Rooms).adventure(12, 1, "friday")?;
    /// plan.edit(1, &Edit::parse(&["rename", "7", "The larder"])?, "any")?;
    /// assert_eq!(plan.floors()[0].rooms()[6].name(), "The larder");
    /// # Ok::<(), tumbledown_plans::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`Error::Refused`], and changes nothing, if the edit names what is not there, or would
    /// cut off a room, a thing or the end, or put a key behind its lock.
    pub fn edit(
        &mut self,
        floor: usize,
        edit: &Edit,
        seed: impl Into<Seed>,
    ) -> Result<String, Error> {
        let count = self.floors.len();
        let index = floor.checked_sub(1).filter(|&index| index < count);
        let index = index.ok_or_else(|| {
            Error::Refused(format!(
                "there is no floor {floor}: the floors are 1 to {count}"
            ))
        })?;
        let theme = match &self.theme {
            ThemeOrigin::BuiltIn(name) => Theme::built_in(name).unwrap_or_default(),
            ThemeOrigin::Toml(text) => Theme::from_toml(text).map_err(|error| Error::Damaged {
                place: "theme_toml".to_owned(),
                problem: error.to_string(),
            })?,
        };
        let tables = theme.tables(&self.cast);
        let mut stocker = Stocker::new(&tables, self.party, seed.into().stream("edit"));
        self.floors.iter().for_each(|floor| stocker.avoid(floor));
        let mut editor = Editor {
            floor: self.floors[index].clone(),
            stocker,
        };
        let done = match edit {
            Edit::Title(text) => {
                self.title.clone_from(text);
                Ok("Changed the title.".to_owned())
            }
            Edit::Hook(text) => {
                self.hook.clone_from(text);
                Ok("Changed the hook.".to_owned())
            }
            Edit::Reroll(room, part) => editor.reroll(*room, *part),
            Edit::RerollAll => editor.reroll_all(),
            Edit::Remove(room, part) => editor.remove(*room, *part),
            Edit::Pin(room, is_pinned) => editor.pin(*room, *is_pinned),
            Edit::Rename(room, part, text) => editor.reword(*room, *part, Some(text), None),
            Edit::Describe(room, part, text) => editor.reword(*room, *part, None, Some(text)),
            Edit::Note(room, text) => editor.note(*room, text),
            Edit::Door(spot, kind) => editor.door(*spot, *kind),
            Edit::Dig(bounds) => editor.dig(*bounds),
            Edit::Fill(bounds) => editor.fill(*bounds),
            Edit::Move(from, to) => editor.shift(*from, *to),
        };
        let (done, mut floor) = (done.map_err(Error::Refused)?, editor.floor);
        floor.survey();
        floor
            .prove()
            .map_err(|problem| Error::Refused(format!("after that edit, {problem}")))?;
        self.floors[index] = floor;
        Ok(done)
    }
}
