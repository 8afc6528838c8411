//! A compiler for WebAssembly, found or fetched.

use std::{
    env, iter,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, bail};

use crate::workspace::{self, output, run};

/// The target that browsers run.
const TARGET: &str = "wasm32-unknown-unknown";

/// A standard library works only with the compiler that built it, and conda-forge has none for the
/// workspace's `rust-version`. So it supplies both, at this version.
const CONDA_RUST: &str = "1.96.0";

/// The Rust that builds for [`TARGET`].
pub(crate) enum Toolchain {
    /// The one that is running this task.
    Installed,
    /// One from conda-forge, in this folder.
    Conda(PathBuf),
}

impl Toolchain {
    /// Returns a toolchain that has the target, asking rustup and then conda-forge if none does.
    pub(crate) fn get() -> Result<Self> {
        if has_target(Path::new("rustc")) {
            return Ok(Self::Installed);
        }
        let prefix = workspace::root().join("target/wasm-toolchain");
        let fetched = prefix.join("bin/rustc");
        if has_target(&fetched) {
            return Ok(Self::Conda(prefix));
        }
        let added = run(Command::new("rustup").args(["target", "add", TARGET]));
        if added.is_ok() && has_target(Path::new("rustc")) {
            return Ok(Self::Installed);
        }
        for installer in ["micromamba", "mamba", "conda"] {
            if create(installer, &prefix).is_ok() && has_target(&fetched) {
                return Ok(Self::Conda(prefix));
            }
        }
        bail!(
            "Rust's {TARGET} target is missing, and neither rustup nor conda-forge supplied it\n  \
             help: run `rustup target add {TARGET}`, or install micromamba and try again"
        )
    }

    /// Returns `cargo SUBCOMMAND`, set to work for the target.
    pub(crate) fn cargo(&self, subcommand: &str) -> Result<Command> {
        let mut cargo = match self {
            Self::Installed => workspace::cargo(),
            Self::Conda(prefix) => {
                let bin = prefix.join("bin");
                let path = env::var_os("PATH").unwrap_or_default();
                let path = env::join_paths(iter::once(bin.clone()).chain(env::split_paths(&path)));
                let mut cargo = Command::new(bin.join("cargo"));
                cargo
                    .current_dir(workspace::root())
                    .env("PATH", path.context("cannot extend PATH")?)
                    .env("RUSTC", bin.join("rustc"))
                    // Two compilers in one folder would keep rebuilding each other's macros.
                    .env("CARGO_TARGET_DIR", prefix.join("target"));
                cargo
            }
        };
        cargo.args([subcommand, "--locked", "--target", TARGET]);
        Ok(cargo)
    }
}

fn has_target(rustc: &Path) -> bool {
    let folder = output(Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]));
    folder.is_ok_and(|folder| Path::new(folder.trim()).is_dir())
}

fn create(installer: &str, prefix: &Path) -> Result<()> {
    let packages =
        ["rust", &format!("rust-std-{TARGET}")].map(|name| format!("{name}={CONDA_RUST}"));
    let options = "create --yes --quiet --override-channels --channel conda-forge --prefix";
    run(Command::new(installer)
        .args(options.split(' '))
        .arg(prefix)
        .args(packages))
}
