//! JSON text that will stand inside other JSON.

use std::io::{self, Write};

/// Collects JSON, indenting its lines. Running out of memory is an error, as a level is large.
#[derive(Debug)]
pub struct Nested {
    bytes: Vec<u8>,
    indent: usize,
}

impl Nested {
    /// Starts the text of a value that lies `depth` objects deep.
    pub fn new(depth: usize) -> Self {
        let (bytes, indent) = (Vec::new(), 2 * depth);
        Self { bytes, indent }
    }

    /// Returns all that was written.
    pub fn into_string(self) -> String {
        String::from_utf8(self.bytes).expect("JSON is written in UTF-8")
    }
}

impl Write for Nested {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for line in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.bytes.try_reserve(line.len() + self.indent)?;
            self.bytes.extend(line);
            if line.ends_with(b"\n") {
                self.bytes.resize(self.bytes.len() + self.indent, b' ');
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
