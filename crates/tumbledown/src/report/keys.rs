//! The names that scripts see in JSON. They can never change.

use tumbledown_craps::{analysis::RemarkKind, session::Ending};

pub(super) fn ending(ending: Ending) -> &'static str {
    match ending {
        Ending::Shooters => "shooters",
        Ending::Rolls => "rolls",
        Ending::StopWin => "stop_win",
        Ending::StopLoss => "stop_loss",
        Ending::Stopped => "stopped",
        Ending::OutOfMoney => "out_of_money",
        Ending::Stalled => "stalled",
        Ending::RollLimit => "roll_limit",
        Ending::MoneyLimit => "money_limit",
        Ending::EndOfLog => "end_of_log",
        _ => "other",
    }
}

pub(super) fn remark(kind: RemarkKind) -> &'static str {
    match kind {
        RemarkKind::NeverMade => "never_made",
        RemarkKind::ShortOfCash => "short_of_cash",
        RemarkKind::UnderMinimum => "under_minimum",
        RemarkKind::NotUp => "not_up",
        RemarkKind::Forbidden => "forbidden",
        RemarkKind::Cut => "cut",
        RemarkKind::Uneven => "uneven",
        _ => "other",
    }
}
