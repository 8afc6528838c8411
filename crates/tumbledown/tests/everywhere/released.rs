//! What releases printed and saved, which every later one must still give.
//!
//! The programs of commits cc19f48 and 59bee80 made everything under `released`. Add to it, and never remake it.
//!
//! - `commands` holds arguments, input and the JSON that they printed.
//! - `files` holds the saves, the level and the other files that the commands read.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use serde_json::{Value, json};

use crate::support::{Run, Sandbox};

/// The last digits of a floating-point result may change, and so may a chance smaller than this.
const TOLERANCE: f64 = 1e-9;

/// The lists that a later release may add entries to.
const CATALOGUES: [&str; 3] = ["/bets", "/with_full_odds", "/strategies"];

fn folder(name: &str) -> PathBuf {
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/everywhere/released");
    released.join(name)
}

/// Returns the name and the text of each file in a folder under `released`.
fn files(name: &str) -> Vec<(String, String)> {
    let entries = fs::read_dir(folder(name)).unwrap().map(Result::unwrap);
    let read = entries.map(|entry| {
        let text = fs::read_to_string(entry.path()).unwrap();
        (entry.file_name().into_string().unwrap(), text)
    });
    read.collect()
}

fn cases(name: &str) -> impl Iterator<Item = (String, Value)> {
    let cases = files(name).into_iter();
    cases.map(|(name, text)| (name, serde_json::from_str(&text).unwrap()))
}

fn repeat(case: &Value) -> (Sandbox, Run) {
    let sandbox = Sandbox::new();
    for (name, text) in files("files") {
        sandbox.write(&name, text);
    }
    let [arguments, input] = ["arguments", "input"].map(|key| case[key].as_str().unwrap());
    let run = sandbox.run_with(arguments, input);
    (sandbox, run)
}

/// Describes the first part of `released` that `later` lacks. `place` is where both were found.
fn lacking(released: &Value, later: &Value, place: &str) -> Option<String> {
    let differs = || Some(format!("{place} was {released}, and is {later}"));
    match (released, later) {
        (Value::Object(released), Value::Object(later)) => {
            released.iter().find_map(|(key, value)| {
                let place = format!("{place}/{key}");
                match later.get(key) {
                    // A later estimate may be a better one, so it need only lie in the released interval.
                    Some(other)
                        if let Some(Value::Array(interval)) = released.get("mean_net_ci95") =>
                    {
                        match key.as_str() {
                            "mean_net_ci95" | "edge" | "within_noise" => None,
                            "mean_net" => (!(interval[0].as_f64()..=interval[1].as_f64())
                                .contains(&other.as_f64()))
                            .then(|| format!("{place} is {other}, outside {interval:?}")),
                            _ => lacking(value, other, &place),
                        }
                    }
                    Some(other) => lacking(value, other, &place),
                    None => Some(format!("{place} is gone")),
                }
            })
        }
        (Value::Array(released), Value::Array(later)) if CATALOGUES.contains(&place) => {
            let mut rest = later.iter();
            let mut kept = |entry| rest.any(|other| lacking(entry, other, "entry").is_none());
            let gone = released.iter().find(|&entry| !kept(entry))?;
            Some(format!("{place} no longer has {gone}"))
        }
        (Value::Array(released), Value::Array(later)) => {
            let (released, later) = (likely(released), likely(later));
            if released.len() != later.len() {
                return differs();
            }
            let mut pairs = released.into_iter().zip(later).enumerate();
            pairs.find_map(|(index, (old, new))| lacking(old, new, &format!("{place}/{index}")))
        }
        // A file is always written in the newest version of its format.
        (Value::Number(old), Value::Number(new)) if place.ends_with("/version") => {
            (new.as_u64() < old.as_u64()).then(differs)?
        }
        (Value::Number(old), Value::Number(new)) if old.is_f64() || new.is_f64() => {
            let (old, new) = (old.as_f64()?, new.as_f64()?);
            ((old - new).abs() > TOLERANCE * old.abs().max(1.0)).then(differs)?
        }
        // A built-in strategy can be reworded.
        (Value::String(old), Value::String(_))
            if place.ends_with("/text") && old.starts_with("# ") =>
        {
            None
        }
        _ => (released != later).then(differs)?,
    }
}

/// Leaves out the far tails of a distribution, which a solver may trim where it likes.
fn likely(entries: &[Value]) -> Vec<&Value> {
    let negligible = |entry: &Value| entry["p"].as_f64().is_some_and(|p| p < TOLERANCE);
    entries.iter().filter(|entry| !negligible(entry)).collect()
}

#[test]
fn every_command_still_prints_all_of_its_released_json() {
    let broken: Vec<String> = cases("commands")
        .filter_map(|(name, case)| {
            let lack = lacking(&case["output"], &repeat(&case).1.json(), "")?;
            Some(format!("{name}: {lack}"))
        })
        .collect();
    assert!(broken.is_empty(), "{}", broken.join("\n"));
}

#[test]
fn the_released_json_covers_every_command_and_resumes_every_save() {
    let arguments: Vec<String> = cases("commands")
        .map(|(_, case)| case["arguments"].as_str().unwrap().to_owned())
        .collect();
    let commands: BTreeSet<Vec<&str>> = arguments
        .iter()
        .map(|line| line.split(' ').take(2).collect())
        .collect();
    assert_eq!(commands.len(), 7 + 6, "{commands:?}");
    for save in [
        "save-casino",
        "save-generated",
        "save-level",
        "save-moves",
        "save-no-guess",
    ] {
        let resume = format!("--resume {save}.json");
        assert!(arguments.iter().any(|line| line.contains(&resume)));
    }
}

#[test]
fn later_output_may_add_keys_and_catalogue_entries_but_not_change_or_drop_any() {
    let released = json!({"net": 5, "rolls": [1, 2], "bets": [{"bet": "pass"}], "mean": 0.5});
    let with = |key: &str, value: Value| {
        let mut later = released.clone();
        later[key] = value;
        lacking(&released, &later, "")
    };
    assert_eq!(with("other", json!(1)), None);
    assert_eq!(with("mean", json!(0.500_000_000_001)), None);
    assert_eq!(with("bets", json!([{"bet": "a"}, {"bet": "pass"}])), None);
    assert!(with("mean", json!(0.500_001)).is_some());
    assert!(with("net", json!("5")).is_some());
    assert!(with("rolls", json!([1, 2, 3])).is_some());
    assert!(with("bets", json!([{"bet": "come"}])).is_some());
    assert!(lacking(&released, &json!({}), "").is_some());
}
