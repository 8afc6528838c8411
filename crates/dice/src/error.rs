//! Why a die, a cup or a seed could not be made.

/// Why a die, a cup or a seed could not be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A die was asked for with no sides.
    #[error("a die needs at least one side, not 0")]
    NoSides,
    /// A script has no faces to roll.
    #[error("a script needs at least one face")]
    EmptyScript,
    /// A script holds a face that the die does not have.
    #[error("the script rolls {face}, but this die has faces 1 to {sides}")]
    FaceNotOnDie {
        /// The first such face in the script.
        face: u32,
        /// The sides of the die that was asked for.
        sides: u32,
    },
    /// The operating system gave no randomness.
    #[error("the system has no randomness to draw a seed from")]
    NoEntropy,
}
