//! Any bytes are rolls or an error, and rolls read back once written.
#![no_main]

use tumbledown_dice_log::{LogOptions, Reading, Recorded, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = tumbledown_request::decode(bytes.to_vec());
    for reading in [None, Some(Reading::Totals), Some(Reading::Pairs)] {
        let options = LogOptions {
            reading,
            ..LogOptions::default()
        };
        match read(&text, &options).map(|log| log.recorded) {
            Ok(Recorded::Rolls(rolls)) => {
                let written: String = rolls.iter().map(|roll| format!("{roll}\n")).collect();
                let again = read(&written, &LogOptions::default()).unwrap();
                assert_eq!(again.recorded, Recorded::Rolls(rolls));
            }
            Ok(Recorded::Tally(_)) => {}
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
});
