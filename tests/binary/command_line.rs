use crate::piped::{run, run_in};

#[test]
fn a_wrong_value_names_its_flag_and_what_is_allowed() {
    for (args, allowed) in [
        ("--roll 0", "1 to 1000"),
        ("--roll 1001", "1 to 1000"),
        ("dice --roll x", "1 to 1000"),
        ("--seed -1", "0 to 18446744073709551615"),
        ("highway --lanes 0", "1 to 12"),
        ("highway --lanes -3", "1 to 12"),
        ("highway --tick-length 0.2", "0.001 to 0.1"),
        ("highway --tick-length NaN", "0.001 to 0.1"),
        ("highway --countdown 2401", "0 to 2400"),
        ("highway --traffic 1", "less than 1"),
        ("highway --coins -0.1", "at least 0"),
        ("highway --name a\tb", "1 to 24"),
        ("highway --difficulty mad", "easy, normal, hard"),
        ("--theme pink", "sunset, daylight, contrast, colorblind"),
        ("--graphics 3d", "rich, simple"),
        ("highway --camera top", "side, chase"),
        ("--color pink", "auto, always, never"),
    ] {
        let run = run(args, "");
        let flag = args.split(' ').find(|arg| arg.starts_with("--")).unwrap();
        assert_eq!((run.status, &*run.stdout), (Some(2), ""), "{args}");
        assert!(
            run.stderr.contains(flag) && run.stderr.contains(allowed),
            "{args}: {}",
            run.stderr
        );
    }
}

#[test]
fn options_that_cannot_go_together_are_refused_with_the_reason() {
    for (args, reason) in [
        ("--coach --two-players", "only the computer's way of playing"),
        ("--coach dice --two-players", "only the computer's way of playing"),
        ("--seed 1 highway --daily", "the date is the seed"),
        ("highway --daily --lanes 3", "--lanes"),
        ("--roll 3 highway", "dice race's options"),
        ("odds 3", "COMPUTER"),
        ("odds 20 0", "0 to 19"),
        ("odds 0 24 --track strip", "0 to 23"),
        ("dice --track nowhere", "meadow, strip"),
        ("dice --track meadow --roll 3", "go round for ever"),
        ("odds --rival chaser --roll 2", "stand still"),
        ("dice --rival gambler --two-players", "a person drives"),
        ("cup", "needs the full screen"),
    ] {
        let run = run(args, "");
        assert!(run.status == Some(2) && run.stderr.contains(reason), "{args}: {}", run.stderr);
    }
}

#[test]
fn a_wrong_argument_is_quoted_as_text() {
    for args in ["--roll \x1b[2J", "--\x1b[2J", "\x1b[2J"] {
        let run = run(args, "");
        assert!(
            run.stderr.contains(r"\u{1b}[2J") && !run.stderr.contains('\x1b'),
            "{}",
            run.stderr
        );
    }
}

#[test]
fn the_version_is_that_of_the_package() {
    assert_eq!(run("--version", "").stdout, format!("racegame {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn every_example_in_the_help_runs() {
    let help = run("--help", "").stdout;
    let examples: Vec<_> = help
        .lines()
        .filter_map(|line| line.strip_prefix("  racegame")?.split("  ").next())
        .collect();
    assert!(examples.len() >= 5, "{help}");
    let home = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(home.path().join("racegame/replays")).unwrap();
    for file in ["run.txt", "racegame/replays/last.txt"] {
        run_in(home.path(), &format!("tour 1 --record {file}"), "");
    }
    for args in examples {
        assert_eq!(
            run_in(home.path(), args, format!("-1{}", " 1 2 3 4 5 6".repeat(500))).status,
            Some(0),
            "{args}"
        );
    }
}

#[test]
fn the_manual_and_the_completions_know_every_option() {
    let helps = ["dice", "rally", "highway", "tour", "odds", "records"]
        .map(|command| run(&format!("{command} --help"), "").stdout)
        .concat();
    let options: Vec<_> =
        helps.split_whitespace().filter_map(|word| word.strip_prefix("--")).collect();
    assert!(options.contains(&"tick-length"));
    for args in
        ["man", "completions bash", "completions zsh", "completions fish", "completions powershell"]
    {
        let text = run(args, "").stdout.replace("\\-", "-");
        assert!(options.iter().all(|option| text.contains(option)), "{args}");
    }
    assert!(run("completions zsh", "").stdout.contains("gorge neon random daily"));
}

#[test]
fn the_manual_gives_values_and_the_usual_sections_and_bash_no_files_for_numbers() {
    let page = run("man", "").stdout;
    for text in [r"[\-\-lanes\ <N>]", ".SH FILES", ".SH ENVIRONMENT", ".SH \"EXIT STATUS\""] {
        assert!(page.contains(text), "{text}");
    }
    let script = run("completions bash", "").stdout;
    let case =
        |option: &str| script.split_once(option).unwrap().1.split_once(";;").unwrap().0.to_owned();
    assert!(!case("--lanes)").contains("compgen -f") && case("--record)").contains("compgen -f"));
    assert_eq!(script.matches("compopt +o default").count(), 2);
}
