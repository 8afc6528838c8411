//! What is exported, and the scenes that it makes.

use tumbledown_dungeon::Dungeon;
use tumbledown_plans::Plan;

use crate::{
    grid, plan,
    scene::{Scene, Sight},
    size::MapSize,
};

/// What is exported. A `&Dungeon` or a `&Plan` turns into one.
#[derive(Clone, Copy, Debug)]
pub enum Subject<'a> {
    /// A dungeon as it is.
    Dungeon(&'a Dungeon),
    /// One or more, laid out on squares.
    Plan(&'a Plan),
}

impl<'a> Subject<'a> {
    pub(crate) fn size(self) -> MapSize {
        match self {
            Self::Dungeon(dungeon) => dungeon.grid().into(),
            Self::Plan(plan) => plan.into(),
        }
    }

    /// Returns the scene of one floor, counted from 1.
    pub(crate) fn scene(self, floor: u32, sight: Sight) -> Scene<'a> {
        match self {
            Self::Dungeon(dungeon) => grid::caves::scene(dungeon, sight),
            Self::Plan(plan) => plan::rooms::scene(plan, floor, sight),
        }
    }
}

impl<'a> From<&'a Dungeon> for Subject<'a> {
    fn from(dungeon: &'a Dungeon) -> Self {
        Self::Dungeon(dungeon)
    }
}

impl<'a> From<&'a Plan> for Subject<'a> {
    fn from(plan: &'a Plan) -> Self {
        Self::Plan(plan)
    }
}
