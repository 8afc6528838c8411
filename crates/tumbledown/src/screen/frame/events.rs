//! Keys, signals and a hang-up, in one queue that the program can sleep on.

use std::{
    io,
    sync::mpsc::{self, Receiver, RecvTimeoutError, SendError, Sender},
    thread,
    time::{Duration, Instant},
};

use crossterm::event::{self, Event};

use crate::signals::{self, Stop};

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
        hear_signals(sender.clone());
        #[cfg(unix)]
        watch_hang_up(sender.clone())?;
        thread::Builder::new().spawn(move || read_terminal(&sender))?;
        Ok(Self(receiver))
    }

    /// Sleeps until something happens, or until `deadline` if there is one.
    pub(in crate::screen) fn wait(&self, deadline: Option<Instant>) -> Message {
        let patience = deadline.map_or(Duration::MAX, |due| {
            due.saturating_duration_since(Instant::now())
        });
        self.0
            .recv_timeout(patience)
            .unwrap_or_else(|error| match error {
                RecvTimeoutError::Timeout => Message::Deadline,
                RecvTimeoutError::Disconnected => Message::Stop(Stop::HANG_UP),
            })
    }
}

fn read_terminal(sender: &Sender<Message>) -> Result<(), SendError<Message>> {
    while let Ok(event) = event::read() {
        sender.send(Message::Terminal(event))?;
    }
    sender.send(Message::Stop(Stop::HANG_UP))
}

fn hear_signals(sender: Sender<Message>) {
    signals::before_ending(move |stop| {
        // The screen ends the process in good order, unless it is closed or stuck in a write.
        if sender.send(Message::Stop(stop)).is_ok() {
            thread::sleep(Duration::from_secs(5));
            let _ = crossterm::terminal::disable_raw_mode();
        }
    });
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
