//! A progress bar on standard error, for a terminal only.

use std::{ops::ControlFlow, sync::Mutex, time::Duration};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tumbledown_request::Progress;

/// Work that ends sooner than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(300);

/// What the work has found, until the bar has shown it.
static NEWS: Mutex<Option<String>> = Mutex::new(None);

/// Has the bar show `news` on a line above it.
pub(crate) fn announce(news: &str) {
    if let Ok(mut latest) = NEWS.lock() {
        *latest = Some(format!("{}\n", tumbledown_request::text::fit(news, 160)));
    }
}

/// Does `work` behind a bar, and wipes the bar afterwards. It never cancels.
pub(crate) fn with_bar<T>(work: impl FnOnce(Progress<'_>) -> T) -> T {
    let style = ProgressStyle::with_template("{prefix}Working {wide_bar} {percent:>3}%{msg}")
        .expect("the template is well formed");
    let bar = ProgressBar::no_length()
        .with_style(style)
        .with_finish(ProgressFinish::AndClear);
    let hidden = bar.is_hidden();
    work(&|done, total| {
        if !hidden && bar.elapsed() > PATIENCE {
            if let Some(news) = NEWS.lock().ok().and_then(|mut news| news.take()) {
                bar.set_prefix(news);
            }
            bar.set_length(total);
            bar.set_position(done);
            // Until some of the work has been timed there is nothing to go by.
            if done >= total / 100 && bar.eta() >= Duration::from_secs(1) {
                bar.set_message(format!(", {:#} left", indicatif::HumanDuration(bar.eta())));
            }
        }
        ControlFlow::Continue(())
    })
}
