//! `craps analyze`.

use serde_json::Value;

use crate::support::{Sandbox, run};

fn results(report: &Value, key: &str) -> Vec<Value> {
    report["results"]
        .as_array()
        .unwrap()
        .iter()
        .map(|result| result[key].clone())
        .collect()
}

#[test]
fn an_exact_answer_has_no_seed_and_leaves_next_to_nothing_unresolved() {
    let report = run("craps analyze pass-line --rolls 1 --json").json();
    let result = &report["results"][0];
    assert_eq!((report.get("seed"), result.get("sessions")), (None, None));
    assert_eq!(result["method"], "exact");
    assert!(result["unresolved"].as_f64().unwrap() < 1e-12);
    assert_eq!(result["distribution"][1]["net"], 10);
    assert!((result["distribution"][1]["p"].as_f64().unwrap() - 244.0 / 495.0).abs() < 1e-12);
}

#[test]
fn a_simulation_is_the_same_on_any_threads_and_one_session_has_no_interval() {
    let on = |threads: u8| {
        run(&format!("craps analyze iron-cross paroli --method simulate --sessions 3k --seed x --json --threads {threads}")).json()
    };
    assert_eq!(on(1), on(5));
    assert_eq!(on(2)["seed"], "x");
    let single = run("craps analyze paroli --method simulate --sessions 1 --json").json();
    assert_eq!(
        single["results"][0].get("mean_net_ci95"),
        Some(&Value::Null)
    );
}

#[test]
fn the_command_that_a_report_gives_replays_its_worst_session() {
    let analyze = "craps analyze martingale --method simulate --sessions 200 --seed='-a b' --table bubble \
                   --set unit=$7.50 --sweep bankroll=900 --shooters 3 --stop-win 40";
    let report = run(analyze).success();
    let (_, command) = report.split_once("Replay the worst: tumbledown ").unwrap();
    let worst = run(&format!("{analyze} --json")).json()["results"][0]["worst"]["net"].clone();
    assert_eq!(
        run(&format!("{} --json", command.trim())).json()["net"],
        worst
    );
}

#[test]
fn a_sweep_equals_separate_runs() {
    let sweep =
        run("craps analyze pass-line proportional --sweep unit=5,20 --rolls 4 --json").json();
    assert_eq!(
        results(&sweep, "strategy"),
        ["pass-line unit=5", "pass-line unit=20", "proportional"]
    );
    let alone = run("craps analyze pass-line --set unit=20 --rolls 4 --json").json();
    assert_eq!(
        results(&sweep, "distribution")[1],
        results(&alone, "distribution")[0]
    );
    let bankrolls = run("craps analyze pass-line --sweep bankroll=$20,1k --rolls 4 --json").json();
    assert_eq!(results(&bankrolls, "bankroll"), [20, 1_000]);
}

#[test]
fn a_bad_sweep_is_refused() {
    run("craps analyze pass-line --sweep bankroll=500,1,000").refused(&["always separates"]);
    run("craps analyze pass-line --sweep bankroll=0,5").refused(&["cannot be a bankroll"]);
    run("craps analyze pass-line --sweep odds=1,2").refused(&["param odds"]);
    run("craps analyze pass-line --sweep unit=5,6 --set unit=7").refused(&["both"]);
    run("craps analyze pass-line --sessions 10,000,000,001").refused(&["10,000,000,000"]);
}

#[test]
fn a_name_stays_text_in_a_spreadsheet_and_in_a_chart() {
    let sandbox = Sandbox::new();
    sandbox.write("=1+1,a&b.craps", "bet 10 on field");
    sandbox
        .run("craps analyze '=1+1,a&b.craps' --rolls 1 --csv out.csv --chart out.svg")
        .success();
    let sheet = sandbox.read("out.csv");
    let rows: Vec<&str> = sheet.lines().collect();
    assert_eq!(
        (rows[0], rows.len()),
        (
            "strategy,net,p,p_ahead,p_ran_out,p_lose_half,mean_net,remarks",
            4
        )
    );
    assert!(
        rows[1].starts_with("\"'=1+1,a&b.craps\",-10,0.5555555"),
        "{sheet}"
    );
    assert!(sandbox.read("out.svg").contains("a&amp;b"));
}

#[test]
fn a_failed_analysis_writes_nothing_and_replaces_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("old.csv", "mine");
    sandbox
        .run("craps analyze pass-line --csv old.csv")
        .refused(&["--force"]);
    sandbox.run("craps analyze pass-line --set unit=0 --stop-win 1 --csv old.csv --chart new.png --force").refused(&["first 16"]);
    assert_eq!(
        (sandbox.names(), sandbox.read("old.csv")),
        (vec!["old.csv".to_owned()], "mine".to_owned())
    );
}

#[test]
fn the_report_names_lines_and_says_when_sessions_were_cut_short() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "idle.craps",
        "if roll == 13: bet 5 on pass\nif shooter_rolls == 40: stop",
    );
    let report = sandbox
        .run("craps analyze idle.craps --stop-win 5 --method simulate --sessions 3 --seed 1")
        .success();
    assert!(
        report.contains("line 1, `bet 5 on pass`: never made its bet"),
        "{report}"
    );
    sandbox.write("rare.craps", "if shooter_rolls == 85: stop");
    let report = sandbox
        .run("craps analyze rare.craps --stop-win 5 --method simulate --sessions 16 --seed 1")
        .success();
    assert!(report.contains("cut short at 1,000,000 rolls"), "{report}");
}

#[cfg(target_os = "linux")]
#[test]
fn running_short_of_memory_gets_a_message_or_an_answer_and_never_an_abort() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "endless.craps",
        "var x = 1\nx = (13 * x + roll) mod 999_999_937\nbet 5 on pass",
    );
    let squeezed = |method: &str| {
        let script = format!(
            "ulimit -v 200000; exec \"$0\" craps analyze endless.craps --method {method} --sessions 8000 --threads 1"
        );
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, crate::support::PROGRAM]);
        shell.current_dir(sandbox.folder()).output().unwrap()
    };
    let exact = squeezed("exact");
    assert_eq!(exact.status.code(), Some(1), "{exact:?}");
    assert!(String::from_utf8_lossy(&exact.stderr).contains("not enough memory"));
    assert_eq!(squeezed("simulate").status.code(), Some(0));
}
