use crate::piped::run;

#[test]
fn a_wrong_value_names_its_flag_and_what_is_allowed() {
    for (args, allowed) in [
        ("--roll 0", "1 to 1000"),
        ("--roll 1001", "1 to 1000"),
        ("dice --roll x", "1 to 1000"),
        ("--seed -1", "0 to 18446744073709551615"),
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
