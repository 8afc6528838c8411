//! Requests that are read from names and values, as a link or a call gives them.

use tumbledown_craps_app::replay::ReplayRequest;
use tumbledown_dungeon::Wrap;
use tumbledown_dungeon_app::world::World;
use tumbledown_request::Request;

#[test]
fn a_link_gives_the_settings_that_flags_would() {
    let world = World::read([("rows", "1,000"), ("wrap", ""), ("seed", "friday")]).unwrap();
    assert_eq!(world.recipe.rows, Some(1_000));
    assert_eq!(world.recipe.wrap, Some(Wrap::Both));
    assert_eq!(world.seed.unwrap().as_str(), "friday");
}

#[test]
fn a_wrong_setting_is_named_with_the_way_out() {
    let refusal = |settings: &[(&str, &str)]| {
        let read = ReplayRequest::read(settings.iter().copied());
        read.unwrap_err().to_string()
    };
    let molly = ("strategy", "three-point-molly");
    for (settings, words) in [
        (&[molly, ("bankrol", "5")][..], "did you mean `bankroll`?"),
        (
            &[molly, ("rolls", "0")],
            "'0' for --rolls: it must be at least 1",
        ),
        (
            &[molly, ("rolls", "1"), ("rolls", "2")],
            "--rolls is given twice",
        ),
        (
            &[molly, ("dice", "a"), ("seed", "1")],
            "--dice cannot be used with --seed",
        ),
        (&[molly, ("session", "2")], "--session needs --seed"),
        (&[], "no strategy is given"),
    ] {
        assert!(refusal(settings).contains(words), "{}", refusal(settings));
    }
}
