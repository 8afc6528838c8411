//! Requests, and reading one from names and values.

use std::ffi::OsStr;

use crate::{
    failure::{Failure, Result},
    flag::{Flag, FlagSpec},
    spelling, text,
};

/// Something that a user can ask for. Its default is what they get with no flags.
pub trait Request: Default + 'static {
    /// Returns its flags, in the order of its help.
    fn flags() -> Vec<Flag<Self>>;

    /// Returns its flags as those of a larger request, which holds this one as its `part`.
    fn flags_within<Whole: 'static>(
        part: fn(&mut Whole) -> &mut Self,
    ) -> impl Iterator<Item = Flag<Whole>> {
        Self::flags().into_iter().map(move |flag| flag.within(part))
    }

    /// Returns what a front end needs to know of its flags.
    fn specs() -> Vec<FlagSpec> {
        Self::flags().iter().map(Flag::spec).cloned().collect()
    }

    /// Returns the names of its flags.
    fn names() -> Vec<&'static str> {
        Self::flags().iter().map(|flag| flag.spec().name).collect()
    }

    /// Sets one flag, as a field of a dialog does. A failure speaks of the value as "it".
    fn set(&mut self, name: &str, typed: &str) -> Result {
        find(&Self::flags(), name)?.set(self, typed.as_ref())
    }

    /// Reads a whole request from the names and values of a link or a call.
    fn read<N: AsRef<str>, V: AsRef<OsStr>>(
        settings: impl IntoIterator<Item = (N, V)>,
    ) -> Result<Self> {
        let (flags, mut request) = (Self::flags(), Self::default());
        let mut given: Vec<&FlagSpec> = Vec::new();
        for (name, typed) in settings {
            let (flag, typed) = (find(&flags, name.as_ref())?, typed.as_ref());
            let spec = flag.spec();
            if !spec.is_repeatable && given.iter().any(|other| other.name == spec.name) {
                return Err(Failure::wrong(format!("--{} is given twice", spec.name))
                    .with_hint("leave one out"));
            }
            flag.set(&mut request, typed)
                .map_err(|failure| invalid(spec, typed, &failure))?;
            given.push(spec);
        }
        check_company(&flags, &given).map(|()| request)
    }
}

fn find<'a, R: 'static>(flags: &'a [Flag<R>], name: &str) -> Result<&'a Flag<R>> {
    let found = flags.iter().find(|flag| flag.spec().name == name);
    found.ok_or_else(|| {
        let names: Vec<&str> = flags.iter().map(|flag| flag.spec().name).collect();
        let otherwise = format!("the settings are {}", names.join(", "));
        Failure::wrong(format!("there is no setting `{}`", text::fit(name, 40)))
            .with_hint(spelling::suggestion(name, names, &otherwise))
            .about(name)
    })
}

fn invalid(spec: &FlagSpec, typed: &OsStr, why: &Failure) -> Failure {
    let (typed, name) = (text::fit(&typed.to_string_lossy(), 60), spec.name);
    let dashes = if spec.is_operand { "" } else { "--" };
    let message = format!(
        "invalid value '{typed}' for {dashes}{name}: {}",
        why.message()
    );
    let failure = (why.hint().into_iter()).fold(Failure::wrong(message), Failure::with_hint);
    failure.about(name)
}

/// Checks that the flags which were `given` are complete, and can stand together.
fn check_company<R: 'static>(flags: &[Flag<R>], given: &[&FlagSpec]) -> Result {
    let has = |name: &str| given.iter().any(|spec| spec.name == name);
    let mut specs = flags.iter().map(Flag::spec);
    if let Some(missing) = specs.find(|spec| spec.is_required && !has(spec.name)) {
        return Err(Failure::wrong(format!("no {} is given", missing.name)).about(missing.name));
    }
    for FlagSpec {
        name,
        conflicts,
        requires,
        ..
    } in given
    {
        if let Some(other) = conflicts.iter().find(|other| has(other)) {
            return Err(
                Failure::wrong(format!("--{name} cannot be used with --{other}"))
                    .with_hint("leave one out"),
            );
        }
        if let Some(other) = requires.filter(|other| !has(other)) {
            return Err(Failure::wrong(format!("--{name} needs --{other}")));
        }
    }
    Ok(())
}
