//! Any text is a number or an error, and a number reads back once written.
#![no_main]

use tumbledown_craps_app::money::dollars;
use tumbledown_request::{numbers, numbers::MOST_CENTS, wording::grouped};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let count = numbers::count::<u64>(0..=u64::MAX);
    if let Ok(number) = count(text) {
        assert_eq!(count(&grouped(number)), Ok(number));
    }
    let cents = numbers::cents::<i64>(0..=MOST_CENTS);
    if let Ok(amount) = cents(text) {
        assert_eq!(cents(&dollars(amount)), Ok(amount));
    }
    if let Ok(percent) = numbers::percent::<u64>(text) {
        assert!(percent <= 100);
    }
    if let Ok((_, denominator)) = numbers::fraction(text) {
        assert!(denominator > 0);
    }
});
