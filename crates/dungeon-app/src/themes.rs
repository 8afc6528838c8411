//! `dungeon themes`, and finding the theme that `--theme` names.

use std::{ffi::OsStr, io::Write};

use serde::Serialize;
use tumbledown_plans::Theme;
use tumbledown_request::{
    Failure, Flag, Host, Lines, MIB, Outputs, Progress, Question, Report, Request, Result,
    Subcommand, Wanted, input, object, spelling, write_json,
};

pub(crate) const COMMAND: Subcommand = Subcommand::question::<Themes>(
    "dungeon themes",
    "List the built-in themes of a floor plan, or print one as a starting point",
)
.with_examples(&["tumbledown dungeon themes crypt > barrow.toml"]);

/// Asks for the list of built-in themes, or for one of them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Themes {
    name: Option<&'static str>,
}

impl Request for Themes {
    fn flags() -> Vec<Flag<Self>> {
        let help = "The theme to print [default: list them all]";
        let names = Theme::names().map(|name| (name, name, ""));
        let name = Flag::choice("name", "NAME", help, names, |ask: &mut Self, name| {
            ask.name = Some(name)
        });
        vec![name.operand()]
    }
}

impl Question for Themes {
    fn answer(
        self,
        _: &dyn Host,
        _: &mut dyn Outputs,
        _: Progress<'_>,
    ) -> Result<impl Report + Send + 'static> {
        Ok(self)
    }
}

#[derive(Serialize)]
struct ThemeReport {
    name: &'static str,
    description: &'static str,
    text: &'static str,
}

impl ThemeReport {
    fn of(name: &'static str) -> Self {
        let text = Theme::source(name).unwrap_or_default();
        let first_line = text.lines().next().unwrap_or_default();
        Self {
            name,
            description: first_line.trim_start_matches("# "),
            text,
        }
    }
}

impl Report for Themes {
    fn json(&self, out: &mut dyn Write) -> Result {
        let themes = Vec::from_iter(Theme::names().map(ThemeReport::of));
        match self.name {
            Some(name) => write_json(out, ThemeReport::of(name)),
            None => write_json(out, object! { themes }),
        }
    }

    fn tell(&self, out: &mut dyn Lines) -> Result {
        if let Some(name) = self.name {
            return out.say(ThemeReport::of(name).text.trim_end());
        }
        let width = Theme::names().map(str::len).max().unwrap_or_default();
        let mut themes = Theme::names().map(ThemeReport::of);
        themes
            .try_for_each(|theme| out.say(format!("{:width$}  {}", theme.name, theme.description)))
    }
}

/// Reads a built-in theme or a file.
pub(super) fn load(name: &OsStr, host: &dyn Host) -> Result<Theme> {
    let typed = name.to_string_lossy();
    if let Some(theme) = Theme::built_in(&typed) {
        return Ok(theme);
    }
    if input::extension(name).is_none() && !host.has(name) {
        let names = Vec::from_iter(Theme::names()).join(", ");
        let otherwise = format!("use {names}, or the path of a .toml file");
        return Err(Failure::wrong(format!("there is no theme `{typed}`"))
            .with_hint(spelling::suggestion(&typed, Theme::names(), &otherwise)));
    }
    let text = host.text(Wanted {
        name,
        what: "theme",
        most_bytes: 4 * MIB,
    })?;
    Theme::from_toml(&text).map_err(|error| {
        Failure::wrong(format!("cannot load the theme {typed}: {error}"))
            .with_hint("mend the file; `tumbledown dungeon themes stronghold` prints a sound one")
    })
}
