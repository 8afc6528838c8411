//! The dungeon page. The dungeon stays in the worker, and the page hears only of visited places.

use std::{cell::RefCell, collections::BTreeMap};

use tumbledown_dungeon_app::play::{
    AdventureAction, AdventureGame, AdventurePresenter, AdventureView, DungeonRequest,
};
use tumbledown_request::{
    Failure, Result,
    save::{Resumable, Saving},
    wording::grouped,
};

use crate::{
    browser::PROGRESS,
    calls::Calls,
    held_game::{Resumed, Save, held},
    query::Query,
};

/// The most locations that the page makes a dungeon of, to stay within a phone's memory.
const MOST_LOCATIONS: u64 = 4_000_000;

thread_local! {
    static GAME: RefCell<Option<AdventurePresenter>> = const { RefCell::new(None) };
}

pub(crate) fn calls(calls: &mut impl Calls) {
    calls.add("dungeon.begin", begin);
    calls.add("dungeon.resume", resume);
    calls.add("dungeon.act", act);
    calls.add("dungeon.again", again);
    calls.add("dungeon.symbols", symbols);
}

fn enter(game: AdventureGame) -> Result<AdventureView> {
    let mut presenter = AdventurePresenter::new(game);
    let view = presenter.view()?;
    GAME.set(Some(presenter));
    Ok(view)
}

fn begin(query: Query) -> Result<AdventureView> {
    let (play, host) = query.read::<DungeonRequest>()?;
    if play.world.recipe.grid()?.locations() > MOST_LOCATIONS {
        let most = grouped(MOST_LOCATIONS);
        return Err(
            Failure::wrong(format!("this page plays up to {most} locations")).with_hint(
                "use fewer rows or columns; the tumbledown program plays larger dungeons",
            ),
        );
    }
    enter(AdventureGame::begin(&play, Saving::On, &host, PROGRESS)?)
}

fn resume(save: Save) -> Result<Resumed<AdventureView>> {
    let game = AdventureGame::resume(&save.text, &save.name)?;
    let settings = game.replay_settings();
    Ok(Resumed::new(enter(game)?, settings, None))
}

fn act(action: AdventureAction) -> Result<AdventureView> {
    held(&GAME, |presenter| presenter.act(&action))
}

fn again((): ()) -> Result<AdventureView> {
    enter(held(&GAME, |presenter| presenter.game().again(Saving::On))?)
}

#[allow(clippy::unnecessary_wraps, reason = "every call has this shape")]
fn symbols((): ()) -> Result<BTreeMap<&'static str, String>> {
    let symbols = tumbledown_maps::draw_symbols().into_iter();
    Ok(symbols
        .map(|(name, picture)| (name, picture.into_svg()))
        .collect())
}
