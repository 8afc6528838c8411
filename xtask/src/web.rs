//! The browser page: its engine, its types and its bundle.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, bail, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::{
    wasm::Toolchain,
    workspace::{self, output, run},
};

/// The oldest Node.js that the bundler runs on.
const LEAST_NODE: [u32; 2] = [20, 19];

/// Each build of the engine, and its features. Each has all that the one before it has.
const MODULES: [(&str, &str); 3] = [("core", ""), ("pages", "pages"), ("press", "press")];

/// Builds `web/dist`, as `flags` ask.
pub(crate) fn build(flags: &[&str]) -> Result<()> {
    if let Some(unknown) = flags
        .iter()
        .find(|flag| !["--dev", "--serve"].contains(flag))
    {
        bail!("there is no flag {unknown}\n  help: use --dev or --serve");
    }
    check_node()?;
    let toolchain = Toolchain::get()?;
    install_packages()?;

    let for_development = flags.contains(&"--dev");
    if for_development {
        // One build that has everything stands in for all.
        let [smaller @ .., (largest, features)] = MODULES;
        bind(&engine(&toolchain, "dev", features)?, largest)?;
        for (name, _) in smaller {
            for ending in [".js", ".d.ts", "_bg.wasm", "_bg.wasm.d.ts"] {
                let file = |name| generated().join(format!("{name}{ending}"));
                fs::copy(file(largest), file(name))?;
            }
        }
    } else {
        for (name, features) in MODULES {
            bind(&engine(&toolchain, "web", features)?, name)?;
        }
    }
    run(Command::new("node").arg(folder().join("build/declare.js")))?;
    let script = if for_development {
        "build:site"
    } else {
        "build"
    };
    run(npm().args(["run", "--silent", script]))?;
    println!("Wrote {}.", folder().join("dist").display());

    if flags.contains(&"--serve") {
        run(npm().args(["run", "--silent", "serve"]))?;
    }
    Ok(())
}

fn folder() -> PathBuf {
    workspace::root().join("web")
}

fn generated() -> PathBuf {
    folder().join("generated")
}

fn npm() -> Command {
    let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    npm.current_dir(folder());
    npm
}

fn check_node() -> Result<()> {
    let [major, minor] = LEAST_NODE;
    let help = format!("help: install Node.js {major}.{minor} or later, with npm");
    let version = output(Command::new("node").arg("--version"));
    let version = version.with_context(|| format!("Node.js is missing\n  {help}"))?;
    let version = version.trim();
    let parts = version.trim_start_matches('v').split('.');
    let parts = parts.map_while(|part| part.parse::<u32>().ok());
    ensure!(
        parts.ge(LEAST_NODE),
        "Node.js {version} is too old\n  {help}"
    );
    output(npm().arg("--version")).with_context(|| format!("npm is missing\n  {help}"))?;
    Ok(())
}

/// Installs the npm packages, unless those of this very lock file are there.
fn install_packages() -> Result<()> {
    let lock = fs::read(folder().join("package-lock.json"))?;
    let installed = folder().join("node_modules/.installed-lock.json");
    if fs::read(&installed).ok().as_ref() != Some(&lock) {
        run(npm().arg("ci")).context("the npm packages could not be installed")?;
        fs::write(installed, lock)?;
    }
    Ok(())
}

/// Compiles the engine, and returns the path of its module.
fn engine(toolchain: &Toolchain, profile: &str, features: &str) -> Result<PathBuf> {
    let mut build = toolchain.cargo("build")?;
    build.args([
        "--package",
        "tumbledown-web",
        "--profile",
        profile,
        "--features",
        features,
    ]);
    let messages = output(build.args(["--message-format", "json-render-diagnostics"]))?;
    let module = messages.lines().rev().find_map(|line| {
        let message: serde_json::Value = serde_json::from_str(line).ok()?;
        let mut files = message["filenames"].as_array()?.iter();
        files.find_map(|file| {
            file.as_str()
                .filter(|file| file.ends_with(".wasm"))
                .map(PathBuf::from)
        })
    });
    module.context("cargo built no WebAssembly module")
}

/// Writes `module` and the JavaScript that calls it, under `name`.
fn bind(module: &Path, name: &str) -> Result<()> {
    Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate(generated())
}
