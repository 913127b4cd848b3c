use crate::piped::run;

#[test]
fn two_positions_give_both_moves_to_six_decimals() {
    let stdout = run("odds 0 0", "").stdout;
    let lines: Vec<_> = stdout.lines().collect();
    assert!(
        matches!(lines[..], [one, other] if one.starts_with("regular win ") && other.starts_with("double win "))
    );
    assert!(
        stdout.contains(" win 0.436803 tie 0.179451 lose 0.383746 best\n")
            && stdout.matches("best").count() == 1
    );
    assert_eq!(
        run("odds 10 19", "").stdout,
        "regular win 0.000000 tie 0.000000 lose 1.000000\ndouble win 0.000000 tie 0.166667 lose 0.833333 best\n"
    );
    assert!(
        run("odds 0 0 --roll 6", "")
            .stdout
            .starts_with("regular win 0.000000 tie 1.000000 lose 0.000000 best\n")
    );
}

#[test]
fn the_grid_has_a_labelled_row_for_each_of_your_positions() {
    let stdout = run("odds", "").stdout;
    let rows: Vec<Vec<_>> =
        stdout.lines().skip(3).map(|line| line.split_whitespace().collect()).collect();
    assert!(rows.len() == 21 && rows.iter().all(|row| row.len() == 21));
    assert_eq!([rows[0][0], rows[0][20], rows[11][0]], ["you", "19", "10"]);
    assert_eq!([rows[11][20], rows[20][11]], ["D", "R"]);
}
