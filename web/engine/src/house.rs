//! The form of house rules.

use tumbledown_craps_app::house::{HouseForm, HouseRule};
use tumbledown_request::Result;

use crate::{calls::Calls, query::Query};

pub(crate) fn calls(calls: &mut impl Calls) {
    calls.add("house.form", form);
    calls.add("house.write", write);
}

fn form(house: Query) -> Result<HouseForm> {
    Ok(HouseForm::of(&house.rules()?))
}

fn write(edited: Vec<HouseRule>) -> Result<String> {
    HouseForm::write(&edited)
}
