//! What a call is to whoever lists them.

use serde::{Serialize, de::DeserializeOwned};
use ts_rs::TS;
use tumbledown_request::Result;

/// Whatever goes through the list of calls.
pub(crate) trait Calls {
    /// Takes note of one call.
    fn add<Request, Answer>(&mut self, name: &'static str, run: fn(Request) -> Result<Answer>)
    where
        Request: DeserializeOwned + TS + 'static,
        Answer: Serialize + TS + 'static;
}

/// Whether this build has more than the analyser's first answer needs. The smallest has only the
/// calls named `analyze.NAME`, `house.NAME` and `strategy.NAME`.
pub(crate) const HAS_PAGES: bool = cfg!(feature = "pages");

/// Whether this build can make PNG and PDF. A call that does is named `press.NAME`, and is added
/// only if this is true, so that the linker leaves its code out of the other builds.
pub(crate) const HAS_PRESS: bool = cfg!(feature = "press");
