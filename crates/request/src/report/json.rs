//! JSON that is safe to show on a terminal.

use std::io::{self, BufWriter, Write};

use serde::Serialize;
use serde_json::{Serializer, ser::Formatter};

use crate::{failure::Result, text};

/// Makes a value that is written as a JSON object with these keys, in this order. As in a struct
/// expression, a key that stands alone takes the variable of that name.
#[macro_export]
macro_rules! object {
    ($($key:ident $(: $value:expr)?),+ $(,)?) => {{
        #[allow(non_camel_case_types, reason = "the type of each field is named for its key")]
        let object = {
            #[derive(::serde::Serialize)]
            struct Object<$($key),+> { $($key: $key),+ }
            Object { $($key $(: $value)?),+ }
        };
        object
    }};
}

/// Writes `value` as one line, with nothing in it that a terminal would obey.
pub fn write_json(out: &mut dyn Write, value: impl Serialize) -> Result {
    // A report may have millions of small parts, and each call of `out` is indirect.
    let mut out = BufWriter::new(out);
    let written = value.serialize(&mut Serializer::with_formatter(&mut out, Escaping));
    written.map_err(io::Error::from)?;
    writeln!(out)?;
    Ok(out.flush()?)
}

/// Escapes the characters that JSON allows in a string but that a terminal would obey.
struct Escaping;

impl Formatter for Escaping {
    fn write_string_fragment<W>(&mut self, out: &mut W, mut fragment: &str) -> io::Result<()>
    where
        W: ?Sized + Write,
    {
        while let Some((at, found)) = fragment.char_indices().find(|&(_, c)| text::is_unsafe(c)) {
            write!(out, "{}\\u{:04x}", &fragment[..at], u32::from(found))?;
            fragment = &fragment[at + found.len_utf8()..];
        }
        out.write_all(fragment.as_bytes())
    }
}
