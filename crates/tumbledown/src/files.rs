//! Reading files, and writing them whole or not at all.

mod drafts;
mod read;
mod temporary;
mod write;

pub use drafts::Drafts;
pub use read::{Disk, read};
pub use temporary::Existing;
pub(crate) use temporary::discard_all;
pub use write::Draft;
