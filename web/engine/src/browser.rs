//! What the worker supplies.

use std::ops::ControlFlow;

use tumbledown_dice::Seed;
use tumbledown_request::Progress;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(share: f64);

    /// Tells the page what a call has found so far.
    #[wasm_bindgen(js_name = reportNews)]
    pub(crate) fn report_news(news: &str);

    #[wasm_bindgen(js_namespace = Math)]
    fn random() -> f64;
}

/// Tells the page how far a call has come. The page cancels one by ending its worker.
pub(crate) const PROGRESS: Progress<'static> = &|done, all| {
    report_progress(done as f64 / all.max(1) as f64);
    ControlFlow::Continue(())
};

/// Returns a seed that nobody chose, short enough to read out.
pub(crate) fn fresh_seed() -> Seed {
    Seed::from((random() * 1e9) as u64)
}
