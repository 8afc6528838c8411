//! The `tumbledown` program.

/// musl's own allocator has one lock, on which the threads would queue.
#[cfg(target_env = "musl")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    tumbledown::run(std::env::args_os()).into()
}
