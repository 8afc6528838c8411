//! Where the workspace is, and running the tools that work on it.

use std::{
    env,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::LazyLock,
};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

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

/// Returns the cargo that started this task, set to run in the workspace.
pub(crate) fn cargo() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.current_dir(root());
    cargo
}

/// Runs `command`, which must succeed, and returns its standard output.
pub(crate) fn output(command: &mut Command) -> Result<String> {
    let started = command.stderr(Stdio::inherit()).output();
    let output = started.with_context(|| format!("cannot start {command:?}"))?;
    ensure!(
        output.status.success(),
        "{command:?} ended with {}",
        output.status
    );
    Ok(String::from_utf8(output.stdout)?)
}

/// Runs `command`, which must succeed, and lets it print.
pub(crate) fn run(command: &mut Command) -> Result<()> {
    let status = command.status();
    let status = status.with_context(|| format!("cannot start {command:?}"))?;
    ensure!(status.success(), "{command:?} ended with {status}");
    Ok(())
}

/// Builds the program for release, and returns its path.
pub(crate) fn release_build() -> Result<PathBuf> {
    let arguments = "build --release --package tumbledown --message-format json-render-diagnostics";
    let messages = output(cargo().args(arguments.split(' ')))?;
    let executable = messages.lines().find_map(|line| {
        let message: Value = serde_json::from_str(line).ok()?;
        message["executable"].as_str().map(PathBuf::from)
    });
    executable.context("cargo built no executable")
}

/// Returns the members of the workspace.
pub(crate) fn packages() -> Result<Vec<Package>> {
    let metadata = output(cargo().args(["metadata", "--no-deps", "--format-version=1"]))?;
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
