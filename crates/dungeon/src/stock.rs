//! How many gems and arrows lie where a cell's flag says that there are some.

use std::collections::HashMap;

use tumbledown_dice::{Seed, Streams};

use crate::{Error, Gem, Gems};

/// Something that lies about in heaps.
pub(crate) trait Heap: Copy + Default {
    /// The label of the streams that size generated heaps.
    const LABEL: &str;

    /// Returns the generated heap of the location `index`.
    fn draw(streams: &Streams, index: u32) -> Self;
}

impl Heap for Gems {
    const LABEL: &str = "gems";

    fn draw(streams: &Streams, index: u32) -> Self {
        use Gem::{Diamond, Ruby, Sapphire};
        let mut stream = streams.stream(index.into());
        let mut gems = Self::default();
        for _ in 0..=stream.up_to(4) {
            gems[[Diamond, Ruby, Ruby, Sapphire, Sapphire, Sapphire][stream.up_to(5) as usize]] +=
                1;
        }
        gems
    }
}

/// A number of arrows.
impl Heap for u64 {
    const LABEL: &str = "arrow counts";

    fn draw(streams: &Streams, index: u32) -> Self {
        1 + streams.stream(index.into()).up_to(1)
    }
}

/// The heaps of one kind. Generated ones are worked out on demand, so they take no memory.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stock<T> {
    generated: Option<Streams>,
    placed: HashMap<u32, T>,
}

impl<T: Heap> Stock<T> {
    pub(crate) fn generated(seed: &Seed) -> Self {
        Self {
            generated: Some(seed.streams(T::LABEL)),
            placed: HashMap::new(),
        }
    }

    /// Returns the heap of a location whose flag is set.
    pub(crate) fn get(&self, index: u32) -> T {
        let drawn = || self.generated.map(|streams| T::draw(&streams, index));
        self.placed
            .get(&index)
            .copied()
            .or_else(drawn)
            .unwrap_or_default()
    }

    pub(crate) fn set(&mut self, index: u32, heap: T) -> Result<(), Error> {
        self.placed.try_reserve(1)?;
        self.placed.insert(index, heap);
        Ok(())
    }
}
