//! A compiler for WebAssembly, found or fetched.

use std::{env, ffi::OsString, iter, path::Path};

use anyhow::{Result, bail};
use xshell::{Shell, cmd};

use crate::workspace;

/// The target that browsers run.
pub(crate) const TARGET: &str = "wasm32-unknown-unknown";

/// A standard library works only with the compiler that built it, and conda-forge has none for the
/// workspace's `rust-version`. So it supplies both, at this version.
const CONDA_RUST: &str = "1.96.0";

/// Returns a cargo that has the target, asking rustup and then conda-forge if none does, and sets
/// up `sh` to run it.
pub(crate) fn cargo(sh: &Shell) -> Result<OsString> {
    let prefix = workspace::root().join("target/wasm-toolchain");
    let (installed, fetched) = (Path::new("rustc"), &prefix.join("bin/rustc"));
    let has_target = |rustc: &Path| {
        let folder = cmd!(sh, "{rustc} --print target-libdir --target {TARGET}").read();
        folder.is_ok_and(|folder| Path::new(&folder).is_dir())
    };
    let add = || cmd!(sh, "rustup target add {TARGET}").run().is_ok() && has_target(installed);
    let fetch = |installer: &str| {
        let create = cmd!(sh, "{installer} create --yes --quiet --prefix {prefix}")
            .args(["--override-channels", "--channel", "conda-forge"])
            .arg(format!("rust={CONDA_RUST}"))
            .arg(format!("rust-std-{TARGET}={CONDA_RUST}"));
        create.run().is_ok() && has_target(fetched)
    };
    if has_target(installed) || !has_target(fetched) && add() {
        return Ok(workspace::cargo());
    }
    if !has_target(fetched) && !["micromamba", "mamba", "conda"].into_iter().any(fetch) {
        bail!(
            "Rust's {TARGET} target is missing, and neither rustup nor conda-forge supplied it\n  \
             help: run `rustup target add {TARGET}`, or install micromamba and try again"
        );
    }
    let path = env::var_os("PATH").unwrap_or_default();
    let path = iter::once(prefix.join("bin")).chain(env::split_paths(&path));
    sh.set_var("PATH", env::join_paths(path)?);
    sh.set_var("RUSTC", fetched);
    // Two compilers in one folder would keep rebuilding each other's macros.
    sh.set_var("CARGO_TARGET_DIR", prefix.join("target"));
    Ok(prefix.join("bin/cargo").into())
}
