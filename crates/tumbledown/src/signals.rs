//! Ending on a signal, with no temporary file left behind.

use std::{process, sync::OnceLock};

use crate::files;

const SIGHUP: i32 = 1;
const SIGINT: i32 = 2;

type Warning = Box<dyn Fn(Stop) + Send + Sync>;

static WARNING: OnceLock<Warning> = OnceLock::new();

/// Why the program must end now: a signal, or something that stands for one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stop(i32);

impl Stop {
    /// Ctrl-C, which raw mode delivers as a key.
    pub(crate) const INTERRUPT: Self = Self(SIGINT);
    pub(crate) const HANG_UP: Self = Self(SIGHUP);

    /// Ends the process as the signal would have, so that a shell sees why.
    pub(crate) fn exit(self) -> ! {
        files::discard_all();
        #[cfg(unix)]
        let _ = signal_hook::low_level::emulate_default_handler(self.0);
        process::exit(128 + self.0)
    }
}

/// Has `warn` called on a signal. The process ends when it returns.
pub(crate) fn before_ending(warn: impl Fn(Stop) + Send + Sync + 'static) {
    WARNING.get_or_init(|| Box::new(warn));
}

/// Starts listening. If there is no thread to be had for it, signals act as they always do.
#[cfg(unix)]
pub(crate) fn watch() {
    use std::{sync::mpsc, thread};

    use signal_hook::{
        consts::{SIGQUIT, SIGTERM, SIGXFSZ},
        iterator::Signals,
    };

    let (listening, wait) = mpsc::channel::<()>();
    let _ = thread::Builder::new()
        .stack_size(1 << 17)
        .spawn(move || -> Option<()> {
            let wanted = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ];
            let ignored = ignored();
            let mut signals =
                Signals::new(wanted.iter().filter(|it| !ignored.contains(it))).ok()?;
            drop(listening);
            // Once SIGXFSZ is caught, the write that raised it fails, and is reported as any other.
            let stop = Stop(signals.forever().find(|&signal| signal != SIGXFSZ)?);
            WARNING.get().inspect(|warn| warn(stop));
            stop.exit()
        });
    let _ = wait.recv();
}

#[cfg(not(unix))]
pub(crate) fn watch() {}

/// Returns the signals that the program was started with ignored, as by `nohup`.
///
/// Safe Rust cannot ask, but a shell inherits them, and POSIX lets it trap only the others.
#[cfg(unix)]
fn ignored() -> Vec<i32> {
    const PROBE: &str =
        "for n in 1 2 3 15; do left=$n; trap left= $n; kill -$n $$; echo $left; done";
    let shell = process::Command::new("/bin/sh")
        .args(["-c", PROBE])
        .env_clear()
        .output();
    let printed = shell.map(|output| output.stdout).unwrap_or_default();
    (String::from_utf8_lossy(&printed).lines())
        .filter_map(|number| number.parse().ok())
        .collect()
}
