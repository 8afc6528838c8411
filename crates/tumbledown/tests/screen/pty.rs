//! A terminal with a program in it.

use std::{
    io::{Read, Write},
    num::NonZeroU16,
    process::Command,
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

use crate::support::{PROGRAM, Sandbox};

pub(crate) const ESC: &str = "\x1b";
pub(crate) const ENTER: &str = "\r";

/// Only a test that is going to fail waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
const FRAME_START: &[u8] = b"\x1b[?2026h";
const FRAME_END: &[u8] = b"\x1b[?2026l";

/// Returns the command that runs `tumbledown` with `arguments` in `sandbox`.
pub(crate) fn command(sandbox: &Sandbox, arguments: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new(PROGRAM);
    command.args(shell_words::split(arguments).unwrap());
    command.cwd(sandbox.folder());
    command.env("TERM", "xterm-256color");
    command.env_remove("NO_COLOR");
    command
}

pub(crate) struct Pty {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    process: Process,
    parser: vt100::Parser,
    first_settings: String,
    /// Everything that the program has written.
    pub(crate) bytes: Vec<u8>,
}

struct Process(Box<dyn Child + Send + Sync>);

impl Process {
    fn wait(&mut self) -> ExitStatus {
        let deadline = Instant::now() + PATIENCE;
        loop {
            if let Some(status) = self.0.try_wait().unwrap() {
                return status;
            }
            assert!(Instant::now() < deadline, "the program is still running");
            thread::sleep(Duration::from_millis(10));
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.0.try_wait().is_ok_and(|status| status.is_none()) {
            let _ = self.0.kill();
        }
    }
}

fn side(cells: u16) -> NonZeroU16 {
    NonZeroU16::new(cells).unwrap()
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize {
        rows,
        cols,
        ..PtySize::default()
    }
}

impl Pty {
    pub(crate) fn run(sandbox: &Sandbox, arguments: &str) -> Self {
        Self::spawn(command(sandbox, arguments))
    }

    pub(crate) fn spawn(command: CommandBuilder) -> Self {
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let first_settings = format!("{:?}", pair.master.get_termios().unwrap());
        let process = Process(pair.slave.spawn_command(command).unwrap());
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                if sender.send(chunk[..length].to_vec()).is_err() {
                    break;
                }
            }
        });
        Self {
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            output,
            process,
            parser: vt100::Parser::new(side(24), side(80), 0),
            first_settings,
            bytes: Vec::new(),
        }
    }

    pub(crate) fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub(crate) fn text(&self) -> String {
        self.screen().contents()
    }

    pub(crate) fn id(&self) -> u32 {
        self.process.0.process_id().unwrap()
    }

    pub(crate) fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Clicks the left button on the first place that shows `words`.
    pub(crate) fn click(&mut self, words: &str) -> &mut Self {
        self.sees(words);
        let found = self
            .screen()
            .rows(0, 200)
            .zip(1..)
            .find_map(|(line, row)| Some((line[..line.find(words)?].chars().count() + 1, row)));
        let (column, row): (usize, usize) = found.unwrap();
        self.press(&format!("\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m"))
    }

    pub(crate) fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(side(rows), side(columns));
        self.master.resize(size(columns, rows)).unwrap();
        self
    }

    pub(crate) fn signal(&mut self, name: &str) -> &mut Self {
        let kill = format!("kill -s {name} {}", self.id());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
        self
    }

    /// Takes in the program's next output, if there is any within `time`.
    pub(crate) fn read(&mut self, time: Duration) -> Result<(), RecvTimeoutError> {
        let chunk = self.output.recv_timeout(time)?;
        self.parser.process(&chunk);
        self.bytes.extend(chunk);
        Ok(())
    }

    /// Waits for a whole frame that shows `words`.
    #[track_caller]
    pub(crate) fn sees(&mut self, words: &str) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while self.is_drawing() || !self.text().contains(words) {
            let left = deadline.saturating_duration_since(Instant::now());
            assert!(self.read(left).is_ok(), "no {words:?} in:\n{}", self.text());
        }
        self
    }

    fn is_drawing(&self) -> bool {
        let last = |mark: &[u8]| {
            self.bytes
                .windows(mark.len())
                .rposition(|part| part == mark)
        };
        last(FRAME_START) > last(FRAME_END)
    }

    /// Waits for the program to end, and checks that it left the terminal as it found it.
    #[track_caller]
    pub(crate) fn ends(&mut self) -> ExitStatus {
        let status = self.process.wait();
        while self.read(PATIENCE).is_ok() {}
        let screen = self.screen();
        assert!(!screen.alternate_screen(), "still on the alternate screen");
        assert!(!screen.hide_cursor(), "the cursor is hidden");
        assert!(!screen.bracketed_paste(), "pastes are still bracketed");
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(
            format!("{:?}", self.master.get_termios().unwrap()),
            self.first_settings
        );
        status
    }

    /// Closes the terminal, and waits for the program to end.
    pub(crate) fn hang_up(self) -> ExitStatus {
        let Self {
            master,
            mut keyboard,
            output,
            mut process,
            ..
        } = self;
        // The reading thread lets go of the terminal when it next has something to pass on.
        drop(output);
        keyboard.write_all(b"?").unwrap();
        drop((keyboard, master));
        process.wait()
    }
}
