//! Where the faces of dice come from.

use std::{
    num::NonZeroU32,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use crate::{Error, Seed, Stream};

/// A generator or a script, and its count of rolls. Clones share both.
#[derive(Clone, Debug)]
pub(crate) struct FaceSupply(Arc<Mutex<SupplyState>>);

#[derive(Debug)]
struct SupplyState {
    faces: Faces,
    rolls: u64,
}

#[derive(Debug)]
enum Faces {
    Random(Stream),
    Scripted(Vec<u32>),
}

impl FaceSupply {
    pub(crate) fn seeded(seed: &Seed) -> Self {
        Self::new(Faces::Random(seed.stream("dice")))
    }

    pub(crate) fn scripted(script: Vec<u32>) -> Result<Self, Error> {
        if script.is_empty() {
            return Err(Error::EmptyScript);
        }
        Ok(Self::new(Faces::Scripted(script)))
    }

    /// Returns the one supply that all dice made without a cup share.
    #[cfg(feature = "entropy")]
    pub(crate) fn program_wide() -> Result<Self, Error> {
        static SUPPLY: std::sync::LazyLock<Result<FaceSupply, Error>> =
            std::sync::LazyLock::new(|| Seed::random().map(|seed| FaceSupply::seeded(&seed)));
        SUPPLY.clone()
    }

    fn new(faces: Faces) -> Self {
        Self(Arc::new(Mutex::new(SupplyState { faces, rolls: 0 })))
    }

    /// Checks that a die with `sides` can show everything that this supply will give it.
    pub(crate) fn admit(&self, sides: u32) -> Result<NonZeroU32, Error> {
        let admitted = NonZeroU32::new(sides).ok_or(Error::NoSides)?;
        if let Faces::Scripted(script) = &self.lock().faces
            && let Some(&face) = script.iter().find(|face| !(1..=sides).contains(face))
        {
            return Err(Error::FaceNotOnDie { face, sides });
        }
        Ok(admitted)
    }

    pub(crate) fn draw(&self, sides: NonZeroU32) -> u32 {
        let mut state = self.lock();
        let earlier = state.rolls;
        state.rolls += 1;
        match &mut state.faces {
            Faces::Random(stream) => stream.up_to(u64::from(sides.get() - 1)) as u32 + 1,
            Faces::Scripted(script) => script[(earlier % script.len() as u64) as usize],
        }
    }

    pub(crate) fn rolls(&self) -> u64 {
        self.lock().rolls
    }

    fn lock(&self) -> MutexGuard<'_, SupplyState> {
        // The state is valid between any two steps, so another thread's panic cannot spoil it.
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
