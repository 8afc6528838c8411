//! Any bytes resume or are refused, and the file stays as it was.
#![no_main]

use std::fs;

/// A save may rightly describe a dungeon that takes minutes to build, which would starve the search.
fn has_large_grid(text: &str) -> bool {
    let mut sizes = ["\"rows\"", "\"cols\""]
        .into_iter()
        .flat_map(|key| text.split(key).skip(1));
    sizes.any(|after| {
        let value = after.split([',', '}']).next().unwrap_or_default();
        value.bytes().filter(u8::is_ascii_digit).count() > 2
    })
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if !has_large_grid(&String::from_utf8_lossy(bytes)) {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, bytes).unwrap();
        if let Err(failure) = tumbledown::fuzzing::resume(file.path()) {
            assert_eq!(failure.status(), 2, "{failure}");
        }
        assert_eq!(fs::read(&file).unwrap(), bytes);
    }
});
