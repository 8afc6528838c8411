//! A number in a strategy or a table file is read as it was meant, or refused with both readings.

use tumbledown_craps::table::Rules;

use crate::support::{dollars, mistake, play, rules};

#[test]
fn a_number_that_could_be_read_two_ways_is_refused_with_both_spellings() {
    let cases = [
        ("bet min(cash, 1,500) on pass", "`1500` or `1, 500`"),
        ("bet min(cash,1,500) on pass", "`1500` or `1, 500`"),
        ("bet max(2,500, cash) on pass", "`2500` or `2, 500`"),
        (
            "bet min(cash, 1,250,000) on pass",
            "`1250000` or `1, 250, 000`",
        ),
        ("bet min(cash, 12,50) on pass", "`1250` or `12.50`"),
        ("bet 1,500 on pass", "`1500` or `1, 500`"),
        ("param goal = 1,500", "`1500` or `1, 500`"),
        ("if profit >= 1,500: stop", "`1500` or `1, 500`"),
        ("if cash in 500, 1,500: stop", "`1500` or `1, 500`"),
        ("say cash,1,500", "`1500` or `1, 500`"),
        ("list steps = 500, 1,500", "`1500` or `1, 500`"),
        ("list steps = 500,1,000", "`1000` or `1, 000`"),
        ("list steps = $500,$1,500", "`$1500` or `$1, 500`"),
        ("list steps = 5,min(cash,1,500)", "`1500` or `1, 500`"),
        ("if profit >= 1.500: stop", "`1500` or `1.5`"),
        ("if profit <= -$2.125: stop", "`2125` or `2.1250`"),
        ("bet 2 * 1.000 on pass", "`1000` or `1`"),
        (
            "param goal = 1.125\nif cash > goal: stop",
            "`1125` or `1.1250`",
        ),
    ];
    for (text, spellings) in cases {
        let mistake = mistake(text);
        assert!(mistake.help().unwrap().ends_with(spellings), "{mistake}");
    }
    for value in ["5.000", "'5.000'", "$5.000", "“$5.000”"] {
        let mistake = Rules::from_toml("house", &format!("maximum = {value}")).unwrap_err();
        assert_eq!(mistake.help(), Some("write `5000` or `5`"), "{value}");
    }
    assert!(Rules::from_toml("house", "pays.fire_6 = 1.000").is_err());
}

#[test]
fn a_number_is_read_where_thousands_cannot_be_meant() {
    let cases = [
        ("list steps = 25,50,100,200\nbet steps[2] on pass", 100),
        ("for n in 100,200: bet n on pass", 100),
        ("bet min(5 * 2,500) on pass", 10),
        ("bet min(cash, 20, 500) on pass # 1,500, or so", 20),
        ("bet 80 * 1.125 on pass", 90),
        ("param growth = 1.125\nbet growth * 80 on pass", 90),
        ("bet 1.125% * cash on pass", 112),
        ("bet 0.125 * 80 on pass", 10),
        ("bet 1.5k on pass", 1_500),
        ("bet 2e3 on pass", 2_000),
    ];
    for (text, stake) in cases {
        assert_eq!(play(text, "2-2").stake("pass"), dollars(stake), "{text}");
    }
    assert!(
        mistake("param k = 5\nbet 2k on pass")
            .help()
            .unwrap()
            .contains("`*`")
    );
    assert_eq!(
        rules("maximum = 2k\nchip = 0.500\ncommission = 4%\npays.fire_6 = 1,000"),
        rules("maximum = 2000\nchip = 0.5\ncommission = '4%'\npays.fire_6 = '1000:1'")
    );
}

#[test]
fn a_rate_that_a_variable_would_round_is_refused() {
    for text in [
        "var rate = 2.5%",
        "var rate = -0.025",
        "var share = 1 / 8",
        "list rates = 5%, 7.5%",
        "param start = 2.5%\nvar rate = start",
        "var rate = 2%\nif won(pass): rate = min(rate + 0.5%, 10%)",
        "var rate = 5%\nif lost(pass): rate = rate / 2",
        "var rate = 5%\nrate = 1.5 * rate",
        "list rates = 5%\nadd 2.5% to rates",
    ] {
        assert!(mistake(text).help().unwrap().contains("`param`"), "{text}");
    }
    let money =
        "var rate = 2%\nrate = rate * 2\nvar wager = 2.5% * 1001\nbet wager + rate * 100 on pass";
    assert_eq!(play(money, "2-2").stake("pass"), dollars(29));
}
