//! Keys, signals and a hang-up, in one queue that the program can sleep on.

use std::{
    io, process,
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::Instant,
};

use crossterm::event::{self, Event};

const SIGHUP: i32 = 1;
const SIGINT: i32 = 2;

/// Why the program must end now: a signal, or something that stands for one.
#[derive(Clone, Copy, Debug)]
pub(in crate::screen) struct Stop(i32);

impl Stop {
    /// Ctrl-C, which raw mode delivers as a key.
    pub(in crate::screen) const INTERRUPT: Self = Self(SIGINT);
    const HANG_UP: Self = Self(SIGHUP);

    /// Ends the process as the signal would have, so that a shell sees why.
    pub(in crate::screen) fn exit(self) -> ! {
        #[cfg(unix)]
        let _ = signal_hook::low_level::emulate_default_handler(self.0);
        process::exit(128 + self.0)
    }
}

/// A reason to wake.
#[derive(Debug)]
pub(in crate::screen) enum Message {
    Terminal(Event),
    Stop(Stop),
    Deadline,
}

#[derive(Debug)]
pub(in crate::screen) struct Events(Receiver<Message>);

impl Events {
    /// Starts listening. From here on a signal no longer ends the process by itself.
    pub(in crate::screen) fn listen() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        #[cfg(unix)]
        {
            watch_signals(sender.clone())?;
            watch_hang_up(sender.clone())?;
        }
        read_terminal(sender)?;
        Ok(Self(receiver))
    }

    /// Sleeps until something happens, or until `deadline` if there is one.
    pub(in crate::screen) fn wait(&self, deadline: Option<Instant>) -> Message {
        let received = match deadline {
            Some(deadline) => self
                .0
                .recv_timeout(deadline.saturating_duration_since(Instant::now())),
            None => self.0.recv().map_err(RecvTimeoutError::from),
        };
        received.unwrap_or_else(|error| match error {
            RecvTimeoutError::Timeout => Message::Deadline,
            RecvTimeoutError::Disconnected => Message::Stop(Stop::HANG_UP),
        })
    }
}

fn read_terminal(sender: Sender<Message>) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        while let Ok(event) = event::read() {
            if sender.send(Message::Terminal(event)).is_err() {
                return;
            }
        }
        let _ = sender.send(Message::Stop(Stop::HANG_UP));
    })?;
    Ok(())
}

#[cfg(unix)]
fn watch_signals(sender: Sender<Message>) -> io::Result<()> {
    use signal_hook::{
        consts::{SIGQUIT, SIGTERM},
        iterator::Signals,
    };
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::Builder::new().spawn(move || {
        if let Some(stop) = signals.forever().next().map(Stop) {
            // The screen ends the process in good order, unless it is closed or stuck in a write.
            if sender.send(Message::Stop(stop)).is_ok() {
                thread::sleep(std::time::Duration::from_secs(5));
                let _ = crossterm::terminal::disable_raw_mode();
            }
            stop.exit();
        }
    })?;
    Ok(())
}

/// Only a terminal's own session gets SIGHUP, and crossterm reads a closed terminal for ever.
#[cfg(unix)]
fn watch_hang_up(sender: Sender<Message>) -> io::Result<()> {
    use rustix::{
        event::{PollFd, PollFlags, poll},
        io::retry_on_intr,
    };
    thread::Builder::new().spawn(move || {
        let stdin = io::stdin();
        let mut watched = [PollFd::new(&stdin, PollFlags::HUP)];
        if retry_on_intr(|| poll(&mut watched, None)).is_ok()
            && watched[0].revents().contains(PollFlags::HUP)
        {
            let _ = sender.send(Message::Stop(Stop::HANG_UP));
        }
    })?;
    Ok(())
}
