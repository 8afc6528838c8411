//! Every call of the engine.

use crate::{
    analyze,
    calls::{Calls, HAS_PAGES},
    casino, classic, commands, dungeon, files, house, log, map, odds, optimize, strategy, track,
    trip,
};

pub(crate) fn calls(calls: &mut impl Calls) {
    analyze::calls(calls);
    house::calls(calls);
    strategy::calls(calls);
    if HAS_PAGES {
        casino::calls(calls);
        classic::calls(calls);
        commands::calls(calls);
        dungeon::calls(calls);
        files::calls(calls);
        log::calls(calls);
        map::calls(calls);
        odds::calls(calls);
        optimize::calls(calls);
        track::calls(calls);
        trip::calls(calls);
    }
}
