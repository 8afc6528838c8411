//! Any bytes are rolls or an error, and rolls read back once written.
#![no_main]

use tumbledown_craps::dice_log::{Reading, parse};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = tumbledown_request::decode(bytes.to_vec());
    for reading in [None, Some(Reading::Totals), Some(Reading::Pairs)] {
        match parse(&text, reading) {
            Ok(rolls) => {
                let written: String = rolls.iter().map(|roll| format!("{roll}\n")).collect();
                assert_eq!(parse(&written, None), Ok(rolls));
            }
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
});
