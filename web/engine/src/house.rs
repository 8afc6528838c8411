//! The form of house rules.

use tumbledown_craps_app::house::{HouseForm, HouseRule, SideBetForm, SideBetPrice};
use tumbledown_request::Result;

use crate::{
    calls::{Calls, HAS_PAGES},
    query::Query,
};

pub(crate) fn calls(calls: &mut impl Calls) {
    calls.add("house.form", form);
    if HAS_PAGES {
        calls.add("rules.write", write);
        calls.add("rules.side_bet", side_bet);
    }
}

fn form(house: Query) -> Result<HouseForm> {
    Ok(HouseForm::of(&house.rules()?))
}

fn write((edited, side_bets): (Vec<HouseRule>, Vec<SideBetForm>)) -> Result<String> {
    HouseForm::write(&edited, &side_bets)
}

fn side_bet((bet, crapless): (SideBetForm, bool)) -> Result<SideBetPrice> {
    bet.price(crapless)
}
