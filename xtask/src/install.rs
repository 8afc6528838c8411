//! Installs the program and the Python package as a stranger would, and tries them.

use std::{env::consts::EXE_SUFFIX, path::Path};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::workspace::{self, cargo};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Commands that between them need everything built into the program, and a sign that each worked.
const TRIALS: [(&str, &str); 6] = [
    ("craps play --name Ada --seed 7", "you've won"),
    (
        "craps analyze iron-cross --shooters 1 --chart chart.png --json",
        "p_ahead",
    ),
    ("dungeon walk --seed 7 --json", "collected"),
    ("dungeon export --seed 7 --output map.pdf", ""),
    ("completions bash", "complete"),
    ("man", ".TH"),
];
const WRITTEN: [(&str, &[u8]); 2] = [("chart.png", b"\x89PNG"), ("map.pdf", b"%PDF")];

const PYTHON_TRIAL: &str = "
import importlib.metadata, tumbledown as td
td.Dungeon(seed=7).export('map.pdf', force=True)
print(td.analyze('iron-cross', shooters=1).results[0].method, *importlib.metadata.files('tumbledown'))";

/// The system's Python, and the folder of a virtual environment's programs.
const PYTHON: &str = if cfg!(windows) { "py" } else { "python3" };
const PROGRAMS: &str = if cfg!(windows) { "Scripts" } else { "bin" };

/// Checks every way of installing, in a folder outside the workspace. Git sees only what is committed.
pub(crate) fn check() -> Result<()> {
    let (outside, root) = (tempfile::tempdir()?, workspace::root());
    let sh = &workspace::shell(&outside)?;
    sh.set_var("CARGO_TARGET_DIR", root.join("target/install-check"));
    let url = format!("file://{}", root.display());
    let from_git = ["--locked", "--git", &url, "tumbledown"];
    cargo_install(sh, "git", &from_git.map(String::from))?;
    cargo_install(sh, "packages", &unpack(sh)?)?;

    cmd!(sh, "{PYTHON} -m venv builder").run()?;
    let pip = outside.path().join("builder").join(PROGRAMS).join("pip");
    cmd!(sh, "{pip} wheel --wheel-dir wheels {root}").read()?;
    let wheel = sh.read_dir("wheels")?.pop().context("pip built no wheel")?;
    pip_install(sh, "a wheel", &wheel.to_string_lossy())?;
    pip_install(sh, "a Git URL", &format!("git+{url}"))
}

/// Packages each crate and unpacks it where `sh` stands. Returns the arguments that install from there.
fn unpack(sh: &Shell) -> Result<Vec<String>> {
    let (inside, cargo, outside) = (workspace::shell("")?, cargo(), sh.current_dir());
    let unpublished = ["xtask", "tumbledown-web", "tumbledown-python"];
    cmd!(inside, "{cargo} package --workspace --target-dir {outside}")
        .args(["--no-verify", "--allow-dirty"])
        .args(unpublished.map(|name| format!("--exclude={name}")))
        .run()?;
    let mut arguments = Vec::new();
    for package in workspace::packages()?.iter().filter(|it| it.is_published) {
        let name = package.name.as_str();
        cmd!(sh, "tar -xzf package/{name}-{VERSION}.crate").run()?;
        let path = outside.join(format!("{name}-{VERSION}"));
        arguments.push(match name {
            "tumbledown" => format!("--path={}", path.display()),
            _ => format!("--config=patch.crates-io.{name}.path='{}'", path.display()),
        });
    }
    Ok(arguments)
}

fn cargo_install(sh: &Shell, way: &str, arguments: &[String]) -> Result<()> {
    // The dependencies are kept between checks. Our own crates are not: cargo can take a build of
    // one copy of them for a build of another.
    let (cargo, manifest) = (cargo(), workspace::root().join("Cargo.toml"));
    let clean = cmd!(sh, "{cargo} clean --release --workspace");
    clean.arg("--manifest-path").arg(manifest).run()?;
    cmd!(sh, "{cargo} install {arguments...} --root {way}").run()?;

    let installed = sh.read_dir(format!("{way}/bin"))?;
    ensure!(installed.len() == 1, "more than one program was installed");
    let (alone, name) = (tempfile::tempdir()?, format!("tumbledown{EXE_SUFFIX}"));
    sh.copy_file(format!("{way}/bin/{name}"), &alone)?;
    try_program(&alone.path().join(name), way)
}

/// Installs `source` in a virtual environment of its own.
fn pip_install(sh: &Shell, way: &str, source: &str) -> Result<()> {
    let environment = sh.current_dir().join(way.replace(' ', "-"));
    let program = |name| environment.join(PROGRAMS).join(name);
    let (pip, python) = (program("pip"), program("python"));
    cmd!(sh, "{PYTHON} -m venv {environment}").run()?;
    cmd!(sh, "{pip} install {source}").read()?;
    let printed = cmd!(sh, "{python} -c {PYTHON_TRIAL}").read()?;
    for sign in ["exact", "py.typed", "LICENSE-MIT", "OFL.txt"] {
        ensure!(
            printed.contains(sign),
            "the package from {way} shows no {sign}"
        );
    }
    try_program(&program("tumbledown"), &format!("{way} by pip"))
}

fn try_program(program: &Path, way: &str) -> Result<()> {
    let alone = tempfile::tempdir()?;
    let sh = workspace::shell(&alone)?;
    for (arguments, sign) in TRIALS {
        let trial = sh.cmd(program).args(arguments.split(' ')).env_clear();
        ensure!(
            trial.read()?.contains(sign),
            "`tumbledown {arguments}` printed no {sign:?}"
        );
    }
    for (file, magic) in WRITTEN {
        let bytes = sh.read_binary_file(file)?;
        ensure!(bytes.starts_with(magic), "{file} is not what its name says");
    }
    println!("Installed from {way}: it plays, analyses and exports.");
    Ok(())
}
