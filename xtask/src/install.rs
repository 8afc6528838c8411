//! Installs the program and the Python package as a stranger would, and tries them.

mod python;

use std::{env::consts::EXE_SUFFIX, fs, path::Path, process::Command};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use crate::workspace::{self, cargo, output};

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

/// Checks every way of installing. Git sees only what is committed.
pub(crate) fn check() -> Result<()> {
    let outside = TempDir::new()?;
    let url = format!("file://{}", workspace::root().display());
    install(
        outside.path(),
        "git",
        &["--locked", "--git", &url, "tumbledown"].map(String::from),
    )?;
    install(outside.path(), "packages", &unpack(outside.path())?)?;
    python::check(outside.path(), &url)
}

/// Packages each crate and unpacks it in `outside`. Returns the arguments that install from there.
fn unpack(outside: &Path) -> Result<Vec<String>> {
    let packaging = "package --workspace --exclude xtask --exclude tumbledown-web --exclude tumbledown-python --no-verify --allow-dirty --target-dir";
    output(cargo().args(packaging.split(' ')).arg(outside))?;
    let mut arguments = Vec::new();
    for package in workspace::packages()?.iter().filter(|it| it.is_published) {
        let name = package.name.as_str();
        let unpacked = format!("{name}-{VERSION}");
        let archive = format!("package/{unpacked}.crate");
        output(
            Command::new("tar")
                .args(["-xzf", &archive])
                .current_dir(outside),
        )?;
        arguments.extend(match name {
            "tumbledown" => ["--path".to_owned(), unpacked],
            _ => {
                let path = outside.join(unpacked);
                [
                    "--config".to_owned(),
                    format!("patch.crates-io.{name}.path='{}'", path.display()),
                ]
            }
        });
    }
    Ok(arguments)
}

fn install(outside: &Path, way: &str, arguments: &[String]) -> Result<()> {
    // The dependencies are kept between checks. Our own crates are not: cargo can take a build of
    // one copy of them for a build of another.
    let target = workspace::root().join("target/install-check");
    output(
        cargo()
            .args(["clean", "--release", "--workspace"])
            .env("CARGO_TARGET_DIR", &target),
    )?;
    let mut install = cargo();
    install.arg("install").args(arguments).args(["--root", way]);
    output(
        install
            .current_dir(outside)
            .env("CARGO_TARGET_DIR", &target),
    )?;

    let installed = outside.join(way).join("bin");
    ensure!(
        fs::read_dir(&installed)?.count() == 1,
        "more than one program was installed"
    );
    let alone = TempDir::new()?;
    let name = format!("tumbledown{EXE_SUFFIX}");
    let program = alone.path().join(&name);
    fs::copy(installed.join(&name), &program)?;
    try_program(&program, way)
}

fn try_program(program: &Path, way: &str) -> Result<()> {
    let alone = TempDir::new()?;
    for (arguments, sign) in TRIALS {
        let mut trial = Command::new(program);
        let printed = output(
            trial
                .args(arguments.split(' '))
                .current_dir(&alone)
                .env_clear(),
        )?;
        ensure!(
            printed.contains(sign),
            "`tumbledown {arguments}` printed no {sign:?}"
        );
    }
    for (file, magic) in WRITTEN {
        let bytes = fs::read(alone.path().join(file)).with_context(|| format!("no {file}"))?;
        ensure!(bytes.starts_with(magic), "{file} is not what its name says");
    }
    println!("Installed from {way}: it plays, analyses and exports.");
    Ok(())
}
