//! The form of house rules, and the warnings about a table file.

use std::{cell::RefCell, ffi::OsStr};

use tumbledown_craps_app::house::{House, HouseForm, HouseRule};
use tumbledown_dice::Seed;
use tumbledown_request::{Host, Result, Wanted};

use crate::{calls::Calls, query::Query};

pub(crate) fn calls(calls: &mut impl Calls) {
    calls.add("house.form", form);
    calls.add("house.warnings", warnings);
    calls.add("house.write", write);
}

fn form(house: Query) -> Result<HouseForm> {
    Ok(HouseForm::of(&house.rules()?))
}

fn write(edited: Vec<HouseRule>) -> Result<String> {
    HouseForm::write(&edited)
}

fn warnings(house: Query) -> Result<Vec<String>> {
    let (house, files) = house.read::<House>()?;
    let warnings = RefCell::default();
    let host = Warned { files, warnings };
    house.rules(&host)?;
    Ok(host.warnings.into_inner())
}

/// The files of a link, and the warnings that reading them gave.
struct Warned {
    files: crate::query::LinkedFiles,
    warnings: RefCell<Vec<String>>,
}

impl Host for Warned {
    fn has(&self, name: &OsStr) -> bool {
        self.files.has(name)
    }

    fn bytes(&self, file: Wanted<'_>) -> Result<Vec<u8>> {
        self.files.bytes(file)
    }

    fn fresh_seed(&self) -> Result<Seed> {
        self.files.fresh_seed()
    }

    fn warn(&self, warning: &str) {
        self.warnings.borrow_mut().push(warning.to_owned());
    }
}
