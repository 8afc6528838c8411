//! A game in a dungeon, for a view that only sends actions and draws what comes back.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use tumbledown_dungeon::{Command, Event, Position, Shot};
use tumbledown_maps::draw_location;
use tumbledown_request::{Failure, Line, Result, save, wording::Tone};

use super::{aid_wording as aids, game::AdventureGame, typed::Typed, view::ExplorerView};
use crate::wording;

/// Something that the player does in the dungeon.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum AdventureAction {
    /// Gives one command.
    Command {
        /// As it is typed, such as `shoot east 2` or `hint`.
        command: String,
    },
    /// Walks to a visited place through visited places, and stops if anything happens on the way.
    Travel {
        /// The row of the place.
        row: u32,
        /// Its column.
        col: u32,
        /// A command to give on arriving.
        then: Option<String>,
    },
}

/// A game, and which of its places the view has pictures of.
#[derive(Debug)]
pub struct AdventurePresenter {
    game: AdventureGame,
    drawn: HashSet<Position>,
}

/// The picture of a place, as [`draw_location`] makes it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct PlacePicture {
    row: u32,
    col: u32,
    svg: String,
}

/// Where a game stands after an action.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct AdventureView {
    known: ExplorerView,
    /// The places in view that no earlier answer had a picture of.
    pictures: Vec<PlacePicture>,
    /// What the action brought about, apart from steps.
    news: Vec<Line>,
    /// In the first view of a resumed game, its story so far.
    earlier: Vec<Line>,
    /// Whether the action wounded a monster, so that the same shot would kill it.
    has_wounded: bool,
    seed: String,
    /// The text of the save.
    save: String,
}

impl AdventurePresenter {
    /// Takes up `game`, which must keep a save.
    pub fn new(game: AdventureGame) -> Self {
        let drawn = HashSet::new();
        Self { game, drawn }
    }

    /// Returns the game.
    pub fn game(&self) -> &AdventureGame {
        &self.game
    }

    /// Looks around, and says what the player is there to do, or has done so far.
    pub fn view(&mut self) -> Result<AdventureView> {
        let opening = (!self.game.is_puzzle()).then(|| wording::opening(self.game.game()));
        let opening = opening.into_iter().chain(aids::promise(&self.game));
        let opening = Vec::from_iter(opening.map(|words| Line::from((Tone::Plain, words))));
        if self.game.game().player().moves() == 0 && self.game.retold.is_empty() {
            return self.after(opening);
        }
        let retold = self.game.retold.iter().cloned().map(Line::from);
        let earlier = opening.into_iter().chain(retold).collect();
        Ok(AdventureView {
            earlier,
            ..self.after(Vec::new())?
        })
    }

    /// Carries out `action`. What the rules refuse is news, and no failure.
    pub fn act(&mut self, action: &AdventureAction) -> Result<AdventureView> {
        let parse = |typed: &String| typed.parse::<Command>().map_err(Failure::wrong);
        let commands = match action {
            AdventureAction::Command { command } => match command.parse()? {
                Typed::Aid(aid) => {
                    let news = self.game.aid(aid);
                    return self.after(news.into_iter().map(Line::from).collect());
                }
                _ => vec![parse(command)?],
            },
            AdventureAction::Travel { row, col, then } => {
                let then = then.as_ref().map(parse).transpose()?;
                let goal = Position::new(*row, *col);
                let visited = self.game.game().visited(goal);
                let Some(steps) = visited.and(self.game.route(goal)) else {
                    let words = "You know of no clear way there.".to_owned();
                    return self.after(vec![(Tone::Plain, words).into()]);
                };
                steps.into_iter().chain(then).collect()
            }
        };
        let (events, refusal) = self.game.follow(&commands);
        let news = wording::news(&events).chain(refusal.map(|why| (Tone::Plain, why)));
        Ok(AdventureView {
            has_wounded: events.contains(&Event::Shot(Shot::Wounded)),
            ..self.after(news.map(Line::from).collect())?
        })
    }

    fn after(&mut self, news: Vec<Line>) -> Result<AdventureView> {
        let game = self.game.game();
        let known = ExplorerView::of(&self.game);
        let in_view = (known.places.iter()).map(|place| Position::new(place.row, place.col));
        let undrawn = in_view.filter(|&position| self.drawn.insert(position));
        let pictures = undrawn.filter_map(|position| {
            Some(PlacePicture {
                row: position.row,
                col: position.col,
                svg: draw_location(&game.visited(position)?.0).into_svg(),
            })
        });
        Ok(AdventureView {
            pictures: pictures.collect(),
            known,
            news,
            earlier: Vec::new(),
            has_wounded: false,
            seed: self.game.seed().as_str().to_owned(),
            save: save::text_of(&self.game)?,
        })
    }
}

#[cfg(test)]
mod tests {
    use tumbledown_request::{InMemory, Request, UNWATCHED, save::Saving};

    use super::*;
    use crate::play::DungeonRequest;

    fn presenter() -> AdventurePresenter {
        let play = DungeonRequest::read([("seed", "friday")]).unwrap();
        let game = AdventureGame::begin(&play, Saving::On, &InMemory::new(0.into()), UNWATCHED);
        AdventurePresenter::new(game.unwrap())
    }

    #[test]
    fn travel_never_enters_a_place_that_is_not_visited() {
        let mut presenter = presenter();
        for Position { row, col } in presenter.game.game().grid().positions() {
            let then = None;
            (presenter.act(&AdventureAction::Travel { row, col, then })).unwrap();
        }
        assert_eq!(presenter.game.game().player().moves(), 0);
    }

    #[test]
    fn each_visited_place_is_drawn_once() {
        let mut presenter = presenter();
        let way = presenter.game.game().here().exits().iter().next().unwrap();
        let mut counts = vec![presenter.view().unwrap().pictures.len()];
        for way in [way, way.opposite()] {
            let command = way.to_string();
            let view = presenter.act(&AdventureAction::Command { command });
            counts.push(view.unwrap().pictures.len());
        }
        assert_eq!(counts, [1, 1, 0]);
    }
}
