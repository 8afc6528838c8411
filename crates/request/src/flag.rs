//! One setting of a request, defined once for every front end.

use std::{
    ffi::{OsStr, OsString},
    fmt,
    sync::Arc,
};

use serde::Serialize;

use crate::failure::{Failure, Result};

/// What a front end needs to know to offer a flag.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct FlagSpec {
    /// As on the command line and in a link, such as `stop-win`.
    pub name: &'static str,
    /// The one letter that a command line can give instead.
    pub letter: Option<char>,
    /// One line about it, which ends with any default.
    pub help: &'static str,
    /// What follows the name.
    pub value: FlagValue,
    /// The word that stands for the value in help, such as `N`.
    pub placeholder: &'static str,
    /// The only values that it takes, if it has such a list.
    pub choices: Vec<Choice>,
    /// The value that it has when its name stands alone.
    pub implied: Option<&'static str>,
    /// The part of the help that it belongs in.
    pub heading: Option<&'static str>,
    /// Whether a command line gives its value without its name.
    pub is_operand: bool,
    /// Whether a request is incomplete without it.
    pub is_required: bool,
    /// Whether it can be given more than once.
    pub is_repeatable: bool,
    /// The flags that cannot be given with it.
    pub conflicts: Vec<&'static str>,
    /// The flag that must be given with it.
    pub requires: Option<&'static str>,
}

/// What follows the name of a flag.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum FlagValue {
    /// Nothing: it is on or off.
    #[default]
    Nothing,
    /// Text, such as a number or a name.
    Text,
    /// The name of a file that the host has.
    File,
    /// The name of a file to write.
    Output,
}

/// One of the values that a flag takes.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Choice {
    /// As it is typed.
    pub name: &'static str,
    /// What it means, or nothing if the name says it all.
    pub help: &'static str,
}

type Setter<R> = Arc<dyn Fn(&mut R, &OsStr) -> Result + Send + Sync>;

/// A flag of the request `R`: how it is offered, and what it changes.
pub struct Flag<R> {
    spec: FlagSpec,
    set: Setter<R>,
}

impl<R: 'static> Flag<R> {
    fn new(
        name: &'static str,
        (value, placeholder): (FlagValue, &'static str),
        help: &'static str,
        set: impl Fn(&mut R, &OsStr) -> Result + Send + Sync + 'static,
    ) -> Self {
        let spec = FlagSpec {
            name,
            help,
            value,
            placeholder,
            ..FlagSpec::default()
        };
        let set = Arc::new(set);
        Self { spec, set }
    }

    /// Makes a flag whose value `parse` reads and `store` puts in the request.
    pub fn value<T>(
        name: &'static str,
        placeholder: &'static str,
        help: &'static str,
        parse: impl Fn(&str) -> Result<T> + Send + Sync + 'static,
        store: impl Fn(&mut R, T) + Send + Sync + 'static,
    ) -> Self {
        let set = move |request: &mut R, typed: &OsStr| match typed.to_str() {
            Some(typed) => parse(typed).map(|value| store(request, value)),
            None => Err(Failure::wrong("it is not Unicode text")),
        };
        Self::new(name, (FlagValue::Text, placeholder), help, set)
    }

    /// Makes a flag that fills in a `field` which is otherwise `None`.
    pub fn optional<T: 'static>(
        name: &'static str,
        placeholder: &'static str,
        help: &'static str,
        parse: impl Fn(&str) -> Result<T> + Send + Sync + 'static,
        field: fn(&mut R) -> &mut Option<T>,
    ) -> Self {
        let store = move |request: &mut R, value| *field(request) = Some(value);
        Self::value(name, placeholder, help, parse, store)
    }

    /// Makes a flag that takes one of `choices`, each a value, its name and its help, in any case.
    pub fn choice<T: Copy + Send + Sync + 'static>(
        name: &'static str,
        placeholder: &'static str,
        help: &'static str,
        choices: impl IntoIterator<Item = (T, &'static str, &'static str)>,
        store: impl Fn(&mut R, T) + Send + Sync + 'static,
    ) -> Self {
        let choices = Vec::from_iter(choices);
        let offered = choices.iter().map(|&(_, name, help)| Choice { name, help });
        let offered = offered.collect();
        let parse = move |typed: &str| {
            let chosen = (choices.iter()).find(|choice| choice.1.eq_ignore_ascii_case(typed));
            chosen.map(|choice| choice.0).ok_or_else(|| {
                let names: Vec<&str> = choices.iter().map(|choice| choice.1).collect();
                Failure::wrong("it is not one of the choices")
                    .with_hint(format!("use one of {}", names.join(", ")))
            })
        };
        let mut flag = Self::value(name, placeholder, help, parse, store);
        flag.spec.choices = offered;
        flag
    }

    /// Makes a flag that takes no value. Where it is given one, as in a link, that is yes or no.
    pub fn switch(name: &'static str, help: &'static str, field: fn(&mut R) -> &mut bool) -> Self {
        let set = move |request: &mut R, typed: &OsStr| {
            *field(request) = match typed.to_ascii_lowercase().to_str() {
                Some("" | "true" | "yes" | "on" | "1") => true,
                Some("false" | "no" | "off" | "0") => false,
                _ => return Err(Failure::wrong("it must be true or false")),
            };
            Ok(())
        };
        Self::new(name, (FlagValue::Nothing, ""), help, set)
    }

    /// Makes a flag that names a file.
    pub fn file(
        name: &'static str,
        placeholder: &'static str,
        help: &'static str,
        field: fn(&mut R) -> &mut Option<OsString>,
    ) -> Self {
        let set = move |request: &mut R, file: &OsStr| {
            *field(request) = Some(file.to_owned());
            Ok(())
        };
        Self::new(name, (FlagValue::File, placeholder), help, set)
    }

    /// Makes a flag that names a file to write, which `store` puts in the request.
    pub fn output(name: &'static str, help: &'static str, store: fn(&mut R, OsString)) -> Self {
        let set = move |request: &mut R, file: &OsStr| {
            store(request, file.to_owned());
            Ok(())
        };
        Self::new(name, (FlagValue::Output, "FILE"), help, set)
    }

    /// Lets a command line give it by one `letter`.
    #[must_use]
    pub fn shortened_to(mut self, letter: char) -> Self {
        self.spec.letter = Some(letter);
        self
    }

    /// Makes it a flag of a larger request, which holds this one as its `part`.
    pub fn within<Whole: 'static>(self, part: fn(&mut Whole) -> &mut R) -> Flag<Whole> {
        let Self { spec, set } = self;
        let set = Arc::new(move |whole: &mut Whole, typed: &OsStr| set(part(whole), typed));
        Flag { spec, set }
    }

    /// Lets a command line give the value without the name.
    #[must_use]
    pub fn operand(mut self) -> Self {
        self.spec.is_operand = true;
        self
    }

    /// Makes a request incomplete without it.
    #[must_use]
    pub fn required(mut self) -> Self {
        self.spec.is_required = true;
        self
    }

    /// Lets it be given more than once.
    #[must_use]
    pub fn repeatable(mut self) -> Self {
        self.spec.is_repeatable = true;
        self
    }

    /// Lets the name stand alone, to mean `value`.
    #[must_use]
    pub fn implying(mut self, value: &'static str) -> Self {
        self.spec.implied = Some(value);
        self
    }

    /// Gives it other help, for a request in which it means something a little different.
    #[must_use]
    pub fn described(mut self, help: &'static str) -> Self {
        self.spec.help = help;
        self
    }

    /// Lists it under `heading` in help.
    #[must_use]
    pub fn under(mut self, heading: &'static str) -> Self {
        self.spec.heading = Some(heading);
        self
    }

    /// Refuses it together with any of `others`.
    #[must_use]
    pub fn conflicting_with(mut self, others: impl IntoIterator<Item = &'static str>) -> Self {
        self.spec.conflicts.extend(others);
        self
    }

    /// Refuses it without `other`.
    #[must_use]
    pub fn requiring(mut self, other: &'static str) -> Self {
        self.spec.requires = Some(other);
        self
    }

    /// Returns how it is offered.
    pub fn spec(&self) -> &FlagSpec {
        &self.spec
    }

    /// Gives `request` the value `typed`. A failure speaks of the value as "it".
    pub fn set(&self, request: &mut R, typed: &OsStr) -> Result {
        let implied = self.spec.implied.filter(|_| typed.is_empty());
        (self.set)(request, implied.map_or(typed, OsStr::new))
    }
}

impl<R> Clone for Flag<R> {
    fn clone(&self) -> Self {
        Self {
            spec: self.spec.clone(),
            set: Arc::clone(&self.set),
        }
    }
}

impl<R> fmt::Debug for Flag<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.spec.fmt(f)
    }
}
