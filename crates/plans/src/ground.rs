//! The squares of one floor, with the room that each belongs to.

use tumbledown_dungeon::Direction;

use crate::square::{Bounds, Spot, Square, turned};

/// All that is known of one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Plot {
    pub(crate) square: Square,
    /// Whether water made it, and not masons.
    pub(crate) natural: bool,
    /// Whether shaping the rock must leave it as it is.
    pub(crate) fixed: bool,
    /// The number of its room, or 0 outside every room.
    pub(crate) room: u32,
}

impl Plot {
    pub(crate) const ROCK: Self = Self {
        square: Square::Rock,
        natural: false,
        fixed: false,
        room: 0,
    };

    /// Returns whether it can be walked on, and is in no room.
    pub(crate) fn is_corridor(self) -> bool {
        self.room == 0 && !self.square.is_solid()
    }

    pub(crate) fn is_rock(self) -> bool {
        self.square == Square::Rock
    }
}

/// A rectangle of squares, with rock all round it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ground {
    pub(crate) width: u32,
    pub(crate) height: u32,
    plots: Vec<Plot>,
}

impl Ground {
    pub(crate) fn solid(width: u32, height: u32) -> Self {
        Self {
            width,
            height,
            plots: vec![Plot::ROCK; width as usize * height as usize],
        }
    }

    pub(crate) fn bounds(&self) -> Bounds {
        Bounds {
            x: 0,
            y: 0,
            width: self.width,
            height: self.height,
        }
    }

    pub(crate) fn at(&self, spot: Spot) -> Plot {
        if spot.x < self.width && spot.y < self.height {
            self.plots[self.index(spot)]
        } else {
            Plot::ROCK
        }
    }

    pub(crate) fn at_mut(&mut self, spot: Spot) -> &mut Plot {
        let index = self.index(spot);
        &mut self.plots[index]
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[Plot]> {
        self.plots.chunks(self.width as usize)
    }

    /// Makes `spot` floor, of `room` or of a corridor if that is 0.
    pub(crate) fn dig(&mut self, spot: Spot, room: u32, natural: bool) {
        let plot = self.at_mut(spot);
        (plot.square, plot.room, plot.natural) = (Square::Floor, room, natural);
    }

    /// Stands a pillar at `spot` if one can walk all round it, so that it cuts nothing off.
    pub(crate) fn raise_pillar(&mut self, spot: Spot) {
        let here = self.at(spot);
        let is_clear = |plot: Plot| plot.square == Square::Floor && plot.room == here.room;
        if !here.fixed && is_clear(here) && spot.around().iter().all(|&at| is_clear(self.at(at))) {
            self.at_mut(spot).square = Square::Pillar;
        }
    }

    /// Returns whether `spot` has at least `margin` squares between it and every edge.
    pub(crate) fn is_inside(&self, spot: Spot, margin: u32) -> bool {
        (margin..self.width.saturating_sub(margin)).contains(&spot.x)
            && (margin..self.height.saturating_sub(margin)).contains(&spot.y)
    }

    /// Returns the next spot, which past an edge is on the opposite one.
    pub(crate) fn step_round(&self, spot: Spot, way: Direction) -> Spot {
        if self.bounds().contains(spot.toward(way, 1)) {
            return spot.toward(way, 1);
        }
        let beyond = Spot::new(spot.x + self.width, spot.y + self.height).toward(way, 1);
        Spot::new(beyond.x % self.width, beyond.y % self.height)
    }

    /// Returns the smallest rectangle that holds all that is dug.
    pub(crate) fn extent(&self) -> Bounds {
        let dug = self
            .bounds()
            .spots()
            .filter(|&spot| !self.at(spot).is_rock());
        dug.fold(Bounds::default(), Bounds::including)
    }

    /// Puts `door` in a doorway, and walls up the rest of a wide one. Returns the squares that were
    /// plain floor before.
    pub(crate) fn fit_door(&mut self, spot: Spot, door: Square) -> Vec<Spot> {
        let gap = |way: Direction| {
            let side = |way| {
                (1..)
                    .map(move |step| spot.toward(way, step))
                    .take_while(|&at| !self.at(at).is_rock())
            };
            Vec::from_iter(side(way).chain(side(turned(way, 2))))
        };
        let (across, down) = (gap(Direction::East), gap(Direction::South));
        let mut changed = if across.len() < down.len() {
            across
        } else {
            down
        };
        for &jamb in &changed {
            *self.at_mut(jamb) = Plot::ROCK;
        }
        if std::mem::replace(&mut self.at_mut(spot).square, door) == Square::Floor {
            changed.push(spot);
        }
        changed
    }

    pub(crate) fn index(&self, spot: Spot) -> usize {
        spot.y as usize * self.width as usize + spot.x as usize
    }
}
