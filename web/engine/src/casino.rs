//! The casino page: a seat at the table, or a strategy to watch. A worker holds one of each.

use std::cell::RefCell;

use serde::Deserialize;
use ts_rs::TS;
use tumbledown_craps_app::{
    casino,
    casino::{
        CasinoAction, CasinoGame, CasinoPresenter, CasinoView, FeltPrint, TakeSeat, WatchView,
        WatchedSession,
    },
    house::House,
    replay::ReplayRequest,
};
use tumbledown_request::{
    Result,
    save::{Resumable, Saving},
};

use crate::{
    calls::Calls,
    held_game::{Resumed, Save, held},
    query::Query,
};

thread_local! {
    static GAME: RefCell<Option<CasinoPresenter>> = const { RefCell::new(None) };
    static WATCHED: RefCell<Option<WatchedSession>> = const { RefCell::new(None) };
}

pub(crate) fn calls(calls: &mut impl Calls) {
    calls.add("casino.felt", felt);
    calls.add("casino.begin", begin);
    calls.add("casino.resume", resume);
    calls.add("casino.act", act);
    calls.add("casino.price", price);
    calls.add("casino.watch", watch);
    calls.add("casino.step", step);
}

fn felt(query: Query) -> Result<FeltPrint> {
    let (house, host) = query.read::<House>()?;
    Ok(FeltPrint::of(&house.rules(&host)?))
}

fn sit(presenter: CasinoPresenter) -> Result<CasinoView> {
    let view = presenter.view()?;
    GAME.set(Some(presenter));
    Ok(view)
}

fn begin(query: Query) -> Result<CasinoView> {
    let (play, host) = query.read::<TakeSeat>()?;
    sit(CasinoPresenter::new(CasinoGame::begin(
        play.settings(&host)?,
        Saving::On,
    )?))
}

fn resume(save: Save) -> Result<Resumed<CasinoView>> {
    let presenter = CasinoPresenter::new(CasinoGame::resume(&save.text, &save.name)?);
    let (settings, files) = presenter.settings();
    Ok(Resumed::new(sit(presenter)?, settings, files))
}

fn act(action: CasinoAction) -> Result<CasinoView> {
    held(&GAME, |presenter| presenter.act(&action))
}

/// A bet at the table where the player sits.
#[derive(Deserialize, TS)]
struct PriceOf {
    bet: String,
}

fn price(PriceOf { bet }: PriceOf) -> Result<Option<String>> {
    held(&GAME, |presenter| {
        casino::price(presenter.game().table().rules(), &bet)
    })
}

fn watch(query: Query) -> Result<WatchView> {
    let (replay, host) = query.read::<ReplayRequest>()?;
    let session = replay.watch(&host)?;
    let view = WatchView::of(&session);
    WATCHED.set(Some(session));
    Ok(view)
}

fn step((): ()) -> Result<WatchView> {
    held(&WATCHED, WatchView::after_step)
}
