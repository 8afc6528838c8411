//! JSON text that will stand inside other JSON.

use std::io::{self, Write};

/// Collects JSON, indenting it one level. Running out of memory is an error, as a level is large.
#[derive(Debug, Default)]
pub(crate) struct Nested(Vec<u8>);

impl Nested {
    pub(crate) fn into_string(self) -> String {
        String::from_utf8(self.0).expect("JSON is written in UTF-8")
    }
}

impl Write for Nested {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for line in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.0.try_reserve(line.len() + 2)?;
            self.0.extend(line);
            if line.ends_with(b"\n") {
                self.0.extend(b"  ");
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
