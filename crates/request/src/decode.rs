//! Text files in any usual encoding.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// Tells the detector to expect Windows-1252, which a text of a few letters cannot show.
const WESTERN_DOMAIN: &[u8] = b"uk";

/// Decodes a text file. The text has no byte-order mark, and every line end in it is a line feed.
pub fn decode(bytes: Vec<u8>) -> String {
    // A level may be gigabytes, so UTF-8 is taken as it is, without a copy.
    let mut text = match utf16(&bytes) {
        Some(encoding) => encoding.decode(&bytes).0.into_owned(),
        None => String::from_utf8(bytes).unwrap_or_else(|other| {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(other.as_bytes(), true);
            let encoding = detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Deny);
            encoding.decode(other.as_bytes()).0.into_owned()
        }),
    };
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    // MS-DOS and its heirs end a file with Ctrl-Z.
    text.truncate(text.trim_end_matches('\u{1a}').len());
    if text.contains('\r') {
        text = text.replace("\r\n", "\n");
        text = text.replace('\r', "\n");
    }
    text
}

/// Returns the kind of UTF-16 that `bytes` begin in, if any: they have its mark or an ASCII letter.
pub fn utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [0xFF, 0xFE, ..] | [1..=0xFF, 0, ..] => Some(UTF_16LE),
        [0xFE, 0xFF, ..] | [0, 1..=0xFF, ..] => Some(UTF_16BE),
        _ => None,
    }
}
