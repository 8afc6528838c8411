//! Text files in any usual encoding.

use std::{
    fs::File,
    io::{self, ErrorKind, Read},
    path::Path,
};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::failure::{self, Failure, Result};

/// A mebibyte, the unit of limits on files.
pub const MIB: u64 = 1 << 20;

/// Reads the text file at `path`, of at most `most_bytes`, as [`decode`] does. Messages call it
/// `what`, such as "dice log".
pub fn read_text(path: &Path, what: &str, most_bytes: u64) -> Result<String> {
    let file = format!("the {what} {}", path.display());
    let bytes = read_bytes(path, most_bytes).map_err(|error| {
        let unreadable = format!("cannot read {file}: {}", failure::cause(&error));
        match error.kind() {
            ErrorKind::FileTooLarge => Failure::wrong(format!(
                "{file} is larger than the limit of {} MiB",
                most_bytes / MIB
            ))
            .help("check that it is the right file, or shorten it"),
            ErrorKind::NotFound
            | ErrorKind::IsADirectory
            | ErrorKind::NotADirectory
            | ErrorKind::InvalidFilename => Failure::wrong(unreadable).help("check the path"),
            ErrorKind::PermissionDenied => Failure::wrong(unreadable),
            _ => Failure::other(unreadable),
        }
    })?;
    let text = decode(bytes);
    if text.contains('\0') || text.starts_with(r"{\rtf") {
        return Err(Failure::wrong(format!("{file} is not plain text"))
            .help("save it as plain text, or from a spreadsheet as CSV"));
    }
    Ok(text)
}

fn read_bytes(path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    if size > most_bytes {
        return Err(ErrorKind::FileTooLarge.into());
    }
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(usize::try_from(size).unwrap_or(usize::MAX))?;
    // A pipe or a device has no size, and may have no end.
    if file.take(most_bytes + 1).read_to_end(&mut bytes)? as u64 > most_bytes {
        return Err(ErrorKind::FileTooLarge.into());
    }
    Ok(bytes)
}

/// Decodes UTF-8, UTF-16 or, failing those, Windows-1252. The text has no byte-order mark, and
/// every line end in it is a line feed.
pub fn decode(bytes: Vec<u8>) -> String {
    let mut text = match utf16(&bytes) {
        Some(encoding) => encoding.decode(&bytes).0.into_owned(),
        None => String::from_utf8(bytes)
            .unwrap_or_else(|error| WINDOWS_1252.decode(error.as_bytes()).0.into_owned()),
    };
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    // MS-DOS and its heirs end a file with Ctrl-Z.
    text.truncate(text.trim_end_matches('\u{1a}').len());
    with_line_feeds(text)
}

/// Turns CRLF and CR into LF without copying the text, which may be hundreds of megabytes.
fn with_line_feeds(text: String) -> String {
    if !text.contains('\r') {
        return text;
    }
    let mut bytes = text.into_bytes();
    let mut after_return = false;
    bytes.retain_mut(|byte| {
        let repeats = after_return && *byte == b'\n';
        after_return = *byte == b'\r';
        if after_return {
            *byte = b'\n';
        }
        !repeats
    });
    String::from_utf8(bytes).expect("only ASCII was changed")
}

/// Recognises UTF-16 by its byte-order mark, or else by the zero half of its ASCII characters.
pub(crate) fn utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return [UTF_16LE, UTF_16BE].contains(&encoding).then_some(encoding);
    }
    let (units, _) = bytes[..bytes.len().min(4096)].as_chunks::<2>();
    let zeros = |half: usize| units.iter().filter(|unit| unit[half] == 0).count();
    let mostly = |half: usize| zeros(half) > units.len() / 4 + 4 * zeros(1 - half);
    [(1, UTF_16LE), (0, UTF_16BE)]
        .into_iter()
        .find_map(|(half, encoding)| mostly(half).then_some(encoding))
}
