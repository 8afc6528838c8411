//! Takes over the terminal, and gives it back however the program ends.

use std::{
    io::{self, BufWriter, Stdout},
    mem::ManuallyDrop,
    panic,
    sync::{
        Once,
        atomic::{AtomicBool, Ordering},
    },
};

use crossterm::{
    cursor::Show,
    event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture},
    execute, queue,
    style::ResetColor,
    terminal::{
        BeginSynchronizedUpdate, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
        disable_raw_mode, enable_raw_mode,
    },
};
use ratatui::{Frame, backend::CrosstermBackend};

static TAKEN: AtomicBool = AtomicBool::new(false);

/// The whole terminal. It is restored when this is dropped, and before a panic's message is shown.
#[derive(Debug)]
pub struct Terminal {
    /// Its own drop only shows the cursor, and panics if the terminal has hung up.
    inner: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
}

impl Terminal {
    /// Switches to raw keys, the mouse and the alternate screen.
    ///
    /// # Errors
    ///
    /// Fails, and leaves the terminal as it was, if it cannot be set up.
    pub fn open() -> io::Result<Self> {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let report = panic::take_hook();
            panic::set_hook(Box::new(move |panic| {
                restore();
                report(panic);
            }));
        });
        let out = BufWriter::with_capacity(1 << 16, io::stdout());
        let inner = ManuallyDrop::new(ratatui::Terminal::new(CrosstermBackend::new(out))?);
        let mut terminal = Self { inner };
        terminal.take()?;
        Ok(terminal)
    }

    fn take(&mut self) -> io::Result<()> {
        enable_raw_mode()?;
        TAKEN.store(true, Ordering::SeqCst);
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
        // Without this, pasted text merely arrives as keys.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        self.forget()
    }

    /// Makes the next frame paint everything, in case another program wrote on the screen.
    pub(in crate::screen) fn forget(&mut self) -> io::Result<()> {
        let size = self.inner.size()?;
        self.inner.resize(size.into())
    }

    /// Shows one frame, all at once.
    pub(in crate::screen) fn draw(&mut self, paint: impl FnOnce(&mut Frame)) -> io::Result<()> {
        // A panic on another thread gives the terminal back, and its message must stay readable.
        if !TAKEN.load(Ordering::SeqCst) {
            return Err(io::Error::other("the screen was closed"));
        }
        queue!(self.inner.backend_mut(), BeginSynchronizedUpdate)?;
        self.inner.draw(paint)?;
        execute!(self.inner.backend_mut(), EndSynchronizedUpdate)
    }

    /// Hands the terminal to the shell, as Ctrl-Z does, until the shell hands it back.
    pub(in crate::screen) fn suspend(&mut self) -> io::Result<()> {
        restore();
        #[cfg(unix)]
        signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)?;
        self.take()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Undoes as much as it can. A terminal that has hung up refuses every step, and needs none.
fn restore() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout();
        let _ = execute!(out, DisableBracketedPaste);
        let _ = execute!(out, DisableMouseCapture, EndSynchronizedUpdate, ResetColor);
        let _ = execute!(out, LeaveAlternateScreen, Show);
        let _ = disable_raw_mode();
    }
}
