//! The `tumbledown` program.

fn main() -> std::process::ExitCode {
    tumbledown::run()
}
