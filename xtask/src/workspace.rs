//! Where the workspace is, and running the tools that work on it.

use std::{
    env,
    ffi::OsString,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Cmd, Shell, cmd};

/// A member of the workspace.
pub(crate) struct Package {
    pub(crate) name: String,
    pub(crate) description: String,
    pub(crate) is_published: bool,
    /// The packages that it depends on, apart from those that only its tests use.
    pub(crate) uses: Vec<String>,
}

/// Returns the folder that holds the workspace's manifest.
pub(crate) fn root() -> &'static Path {
    // Cargo says where the task is as it runs it, which holds even if the checkout has been moved.
    static XTASK: LazyLock<PathBuf> = LazyLock::new(|| {
        env::var_os("CARGO_MANIFEST_DIR").map_or(env!("CARGO_MANIFEST_DIR").into(), PathBuf::from)
    });
    XTASK.parent().expect("xtask lies inside the workspace")
}

/// Returns a shell that stands in `folder` of the workspace.
pub(crate) fn shell(folder: impl AsRef<Path>) -> Result<Shell> {
    let shell = Shell::new()?;
    shell.change_dir(root().join(folder));
    Ok(shell)
}

/// Returns the cargo that started this task.
pub(crate) fn cargo() -> OsString {
    env::var_os("CARGO").unwrap_or_else(|| "cargo".into())
}

/// Runs a `cargo build`, and returns the last file that it made whose path has this `ending`.
pub(crate) fn built(build: Cmd<'_>, ending: &str) -> Result<PathBuf> {
    let build = build.arg("--message-format=json-render-diagnostics");
    let found = build.read()?.lines().rev().find_map(|line| {
        let message: Value = serde_json::from_str(line).ok()?;
        let mut files = message["filenames"]
            .as_array()?
            .iter()
            .flat_map(Value::as_str);
        files.find(|file| file.ends_with(ending)).map(PathBuf::from)
    });
    found.with_context(|| format!("cargo built no {ending}"))
}

/// Builds the program for release, and returns its path.
pub(crate) fn release_build() -> Result<PathBuf> {
    let (sh, cargo) = (shell("")?, cargo());
    let build = cmd!(sh, "{cargo} build --release --package tumbledown");
    built(build, &format!("tumbledown{}", env::consts::EXE_SUFFIX))
}

/// Returns the members of the workspace.
pub(crate) fn packages() -> Result<Vec<Package>> {
    let (sh, cargo) = (shell("")?, cargo());
    let metadata = cmd!(sh, "{cargo} metadata --no-deps --format-version=1").read()?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    let package = |json: &Value| Package {
        name: text(&json["name"]),
        description: text(&json["description"]),
        is_published: json["publish"].is_null(),
        uses: (json["dependencies"].as_array().into_iter().flatten())
            .filter(|dependency| dependency["kind"].is_null())
            .map(|dependency| text(&dependency["name"]))
            .collect(),
    };
    let packages = metadata["packages"].as_array();
    Ok(packages.into_iter().flatten().map(package).collect())
}
