//! The browser page: its engine, its types and its bundle.

use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

use crate::{
    wasm::{self, TARGET},
    workspace,
};

const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

/// The oldest Node.js that the bundler runs on.
const LEAST_NODE: [u32; 2] = [20, 19];

/// Each build of the engine, and its features. Each has all that the one before it has.
const MODULES: [(&str, &str); 3] = [("core", ""), ("pages", "pages"), ("press", "press")];

/// Builds `web/dist`, as `flags` ask.
pub(crate) fn build(flags: &[&str]) -> Result<()> {
    let is_known = |flag: &str| ["--dev", "--serve"].contains(&flag);
    if let Some(unknown) = flags.iter().find(|flag| !is_known(flag)) {
        bail!("there is no flag {unknown}\n  help: use --dev or --serve");
    }
    let (sh, rust) = (workspace::shell("web")?, workspace::shell("")?);
    check_node(&sh)?;
    let cargo = wasm::cargo(&rust)?;
    install_packages(&sh)?;

    // Compiles the engine, and writes its module and the JavaScript that calls it under `name`.
    let engine = |name: &str, profile: &str, features: &str| {
        let build = cmd!(rust, "{cargo} build --locked --package tumbledown-web")
            .args(["--target", TARGET, "--profile", profile])
            .args(["--features", features]);
        Bindgen::new()
            .input_path(workspace::built(build, ".wasm")?)
            .out_name(name)
            .web(true)?
            .typescript(true)
            .omit_default_module_path(true)
            .remove_name_section(true)
            .generate(sh.current_dir().join("generated"))
    };
    let script = if flags.contains(&"--dev") {
        // One build that has everything stands in for all.
        let [smaller @ .., (largest, features)] = MODULES;
        engine(largest, "dev", features)?;
        for (name, _) in smaller {
            for ending in [".js", ".d.ts", "_bg.wasm", "_bg.wasm.d.ts"] {
                let file = |name| format!("generated/{name}{ending}");
                sh.copy_file(file(largest), file(name))?;
            }
        }
        "build:site"
    } else {
        for (name, features) in MODULES {
            engine(name, "web", features)?;
        }
        "build"
    };
    cmd!(sh, "node build/declare.js").run()?;
    cmd!(sh, "{NPM} run --silent {script}").run()?;
    println!("Wrote {}.", sh.current_dir().join("dist").display());

    if flags.contains(&"--serve") {
        // The server stops when its input ends, and a `Cmd` would give it none.
        let status = Command::from(cmd!(sh, "{NPM} run --silent serve")).status()?;
        ensure!(status.success(), "the server ended with {status}");
    }
    Ok(())
}

fn check_node(sh: &Shell) -> Result<()> {
    let [major, minor] = LEAST_NODE;
    let help = format!("help: install Node.js {major}.{minor} or later, with npm");
    let version = cmd!(sh, "node --version").read();
    let version = version.with_context(|| format!("Node.js is missing\n  {help}"))?;
    let parts = version.trim_start_matches('v').split('.');
    let parts = parts.map_while(|part| part.parse::<u32>().ok());
    ensure!(
        parts.ge(LEAST_NODE),
        "Node.js {version} is too old\n  {help}"
    );
    (cmd!(sh, "{NPM} --version").read()).with_context(|| format!("npm is missing\n  {help}"))?;
    Ok(())
}

/// Installs the npm packages, unless those of this very lock file are there.
fn install_packages(sh: &Shell) -> Result<()> {
    let (lock, installed) = ("package-lock.json", "node_modules/.installed-lock.json");
    if sh.read_file(installed).ok() != Some(sh.read_file(lock)?) {
        (cmd!(sh, "{NPM} ci").run()).context("the npm packages could not be installed")?;
        sh.copy_file(lock, installed)?;
    }
    Ok(())
}
