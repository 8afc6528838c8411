//! `#/odds`.

use tumbledown_craps_app::odds::{PriceBoard, PriceList, Prices};
use tumbledown_request::{Report, Result};

use crate::{calls::Calls, query::Query};

pub(crate) fn calls(calls: &mut impl Calls) {
    calls.add("odds.board", board);
    calls.add("odds.json", json);
}

fn prices(query: Query) -> Result<PriceList> {
    let (request, host) = query.read::<Prices>()?;
    request.run(&host)
}

fn board(query: Query) -> Result<PriceBoard> {
    Ok(prices(query)?.board())
}

fn json(query: Query) -> Result<String> {
    prices(query)?.to_json()
}
