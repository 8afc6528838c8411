//! A request written out as a command line, for the user to copy.

use crate::{
    flag::{Flag, FlagValue},
    request::Request,
    text::shell_word,
};

/// Returns `settings` of the request `R` as a command line has them, each after a space.
pub fn command_flags<R: Request>(settings: &[(&str, String)]) -> String {
    let flags = R::flags();
    let word = |(name, value): &(&str, String)| {
        let spec = flags.iter().map(Flag::spec).find(|spec| spec.name == *name);
        let dashed = value.starts_with('-');
        match spec {
            Some(spec) if spec.is_operand && dashed => {
                format!(" {}", shell_word(&format!("./{value}")))
            }
            Some(spec) if spec.is_operand => format!(" {}", shell_word(value)),
            Some(spec) if spec.value == FlagValue::Nothing => format!(" --{name}"),
            // No shell makes anything of the comma in a position.
            Some(spec) if spec.placeholder == "ROW,COL" => format!(" --{name} {value}"),
            _ if dashed || spec.is_some_and(|spec| spec.implied.is_some()) => {
                format!(" --{name}={}", shell_word(value))
            }
            _ => format!(" --{name} {}", shell_word(value)),
        }
    };
    settings.iter().map(word).collect()
}
