use super::*;
use crate::highway::Difficulty;
use crate::tui::input::{Action, PRESETS};

/// Every release must read this file. Never change it.
const VERSION_1: &str = include_str!("../../../tests/fixtures/config-v1.toml");

fn defaults() -> Config {
    Config::new(PlayerName::default())
}

#[track_caller]
fn read(source: &str) -> Config {
    let mut config = defaults();
    assert_eq!(config.read(source).mistake, None, "{source}");
    config
}

fn action(config: &Config, key: &str) -> Option<Action> {
    config.keymap.actions(key.parse().unwrap()).pop()
}

#[test]
fn the_first_format_is_read_whole_in_any_letter_case() {
    let capitals = VERSION_1.to_uppercase().replace("FALSE", "false").replace("TRUE", "true");
    for source in [VERSION_1, &VERSION_1.replace('\n', "\r\n\r\n"), &capitals.replace("ADA", "Ada")]
    {
        let config = read(source);
        let Config { mouse, animation, ascii, highway, .. } = &config;
        assert_eq!((*mouse, *animation, *ascii), (false, false, true));
        assert_eq!(
            (&**config.local_name(), highway.lanes, highway.difficulty),
            ("Ada", 3, Difficulty::Hard)
        );
        assert_eq!(
            ["x", "é", "ctrl-n", "up", "w", "q"].map(|key| action(&config, key)),
            [
                Some(Action::Pause),
                Some(Action::Up),
                Some(Action::Restart),
                Some(Action::Up),
                None,
                Some(Action::Coach)
            ]
        );
    }
}

#[test]
fn a_mistake_gets_its_line_and_what_is_allowed() {
    for (source, line, allowed) in [
        ("\nmouse = \"yes\"", 2, "true or false"),
        ("\n\nname = Ada", 3, "name = \"Ada\""),
        ("name = \"\\u001b[2J\"", 1, "no control characters"),
        ("[highway]\nlanes = 13", 2, "1 to 12"),
        ("[highway]\ndifficulty = 2", 2, "\"easy\", \"normal\", \"hard\""),
        ("[highway]\nlanes = \"3\"", 2, "3 without quotes"),
        ("\nname = “Ada”", 2, "curly quotes"),
        ("\nmouse\u{a0}= true", 2, "no-break space"),
        ("keys = 1", 1, "[keys]"),
        ("mouse = true\nMouse = false", 2, "twice"),
        ("[keys]\nmouse = false", 2, "top of the file"),
        ("[keys]\npause = \"pp\"", 2, "one character"),
        ("[keys]\npause = \"\\u001b\"", 2, "\\u{1b}"),
        ("[keys]\npause = [1]", 2, "in quotes"),
        ("[keys]\npause = \"Enter\"", 2, "always \"confirm\""),
        ("[keys]\npause = \"ctrl-c\"", 2, "the terminal"),
        ("[keys]\npause = \"1\"", 2, "digits"),
        ("[keys]\npause = \"x\"\nquit = \"X\"", 3, "already \"pause\""),
    ] {
        let mistake = defaults().read(source).mistake.expect(source);
        assert!(mistake.line == line && mistake.reason.contains(allowed), "{source}: {mistake:?}");
        assert_eq!(edit(source, &[]), Err(mistake));
    }
}

#[test]
fn the_settings_around_a_mistake_still_count() {
    let mut config = defaults();
    config.read("mouse = 1\nascii = true");
    assert!(config.ascii && config.mouse);
}

#[test]
fn saving_changes_a_value_and_nothing_else() {
    let source = "# Mine\r\nMouse = true  # clicks\r\nlater = 1\r\n\r\n[keys]\r\nfly = \"f\"\r\npause = \"p\" # two\r\n";
    let before = read(source);
    let mut after = read(source);
    after.mouse = false;
    after.keymap.bind(Action::Pause, vec!["u".parse().unwrap()]);
    assert_eq!(
        edit(source, &after.changes_since(&before)).unwrap(),
        source.replace("true", "false").replace("\"p\"", "[\"u\"]")
    );
    after = Config { ascii: true, ..defaults() };
    assert_eq!(
        edit("# Mine", &after.changes_since(&defaults())).unwrap(),
        "# Mine\nascii = true\n"
    );
}

#[test]
fn what_is_written_reads_back_the_same() {
    for preset in 0..PRESETS.len() {
        let config = Config { keymap: Keymap::preset(preset), ..read(VERSION_1) };
        assert!(
            Action::BINDABLE.iter().all(|bindable| !config.keymap.keys(bindable.action).is_empty())
        );
        assert_eq!(read(&config.to_toml()), config);
        assert_eq!(
            read(&edit(VERSION_1, &config.changes_since(&read(VERSION_1))).unwrap()),
            config
        );
    }
}

#[test]
fn of_two_windows_that_bind_one_key_the_later_wins() {
    let mut second = defaults();
    second.keymap.bind(Action::Restart, vec!["b".parse().unwrap()]);
    let saved = edit("[keys]\npause = \"b\"\n", &second.changes_since(&defaults())).unwrap();
    assert_eq!(saved, "[keys]\npause = [\"p\"]\nrestart = [\"b\"]\n");
}

#[test]
fn saving_a_list_keeps_the_comments_inside_it() {
    let source = "[keys]\npause = [\n\"p\", # mine\n\"x\", # left hand\n]\n";
    let mut after = read(source);
    after.keymap.bind(Action::Pause, vec!["p".parse().unwrap()]);
    assert_eq!(
        edit(source, &after.changes_since(&read(source))).unwrap(),
        "[keys]\npause = [\"p\" # mine\n # left hand\n]\n"
    );
}

/// Every release must read this file too.
#[test]
fn the_sound_settings_are_read_and_checked() {
    let config = read(include_str!("../../../tests/fixtures/config-v1-sound.toml"));
    assert_eq!((config.sound, config.volume, action(&config, "b")), (true, 3, Some(Action::Sound)));
    for volume in ["0", "11", "-1", "0.5", "\"loud\""] {
        let mistake = defaults().read(&format!("volume = {volume}")).mistake.unwrap();
        assert_eq!(mistake.reason, "volume: use a whole number from 1 to 10");
    }
}
