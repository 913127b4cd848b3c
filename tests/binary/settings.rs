use std::fs;
use std::path::PathBuf;

use tempfile::{TempDir, tempdir};

use crate::piped::run_in;
use crate::pty::{DOWN, Pty, RIGHT};

struct Home(TempDir);

impl Home {
    fn holding(contents: impl AsRef<[u8]>) -> Self {
        let home = Self(tempdir().unwrap());
        fs::create_dir_all(home.file().parent().unwrap()).unwrap();
        fs::write(home.file(), contents).unwrap();
        home
    }

    fn file(&self) -> PathBuf {
        self.0.path().join("racegame/config.toml")
    }

    fn start(&self, args: &str) -> Pty {
        let mut game =
            Pty::start_with(args, |command| command.env("XDG_CONFIG_HOME", self.0.path()));
        game.sees(" quit");
        game
    }
}

#[test]
fn the_file_sets_the_game_and_a_flag_beats_it() {
    let home = Home::holding(
        "\u{feff}name = \"Ada\"\r\n[highway]\r\nlanes = 2\r\n[keys]\r\npause = [\"P\", \"X\"]\r\n",
    );
    home.start("highway")
        .send("xi")
        .sees("driven by Ada")
        .send(&"\x1b[6~".repeat(9))
        .sees("Lane 4");
    home.start("highway --name Bo").send("pi").sees("driven by Bo");
    home.start("").send("5").sees("◂    2    ▸");
    assert!(run_in(home.0.path(), "highway --countdown 0", "").stdout.contains("driven by Player"));
}

#[test]
fn a_change_is_saved_without_the_flags_and_with_the_comments() {
    let home = Home::holding("mouse = true # mine\nlater = 1\n");
    let mut game = home.start("--ascii");
    game.send("9")
        .send(&DOWN.repeat(7))
        .send(RIGHT)
        .until("no mouse", |game| game.output().contains("?1000l"));
    assert_eq!(game.send("q").finish(), 0);
    assert_eq!(fs::read_to_string(home.file()).unwrap(), "mouse = false # mine\nlater = 1\n");
    assert!(!home.start("").output().contains("?1000h"));
}

#[test]
fn config_prints_the_path_and_what_reads_back_the_same() {
    let home = Home::holding("ascii = true\nmose = false");
    let first = run_in(home.0.path(), "config", "");
    assert!(
        first.stdout.starts_with(&format!("# {}\n", home.file().display()))
            && first.stdout.contains("ascii = true")
    );
    assert!(
        first.status == Some(0) && first.stderr.contains("line 2: \"mose\""),
        "{}",
        first.stderr
    );
    fs::write(home.file(), &first.stdout).unwrap();
    assert_eq!(run_in(home.0.path(), "config", "").stdout, first.stdout);
}

#[test]
fn a_file_with_a_fault_is_reported_and_never_overwritten() {
    let huge = "#".repeat(1_000_001);
    for (contents, fault) in
        [("\nmouse = 1", "config.toml, line 2: mouse: use true or false"), (&huge, "over 1 MB")]
    {
        let home = Home::holding(contents);
        let run = run_in(home.0.path(), "config", "");
        assert!(run.status == Some(1) && run.stderr.contains(fault), "{}", run.stderr);
        let mut game = home.start("");
        game.sees("have a mistake")
            .send("9")
            .send(DOWN)
            .send(RIGHT)
            .sees("Could not save the settings");
        assert_eq!(game.send("q").finish(), 0);
        assert!(fs::read_to_string(home.file()).unwrap() == contents);
    }
}

#[test]
fn a_linked_file_is_saved_with_no_litter_and_a_read_only_one_is_left() {
    let home = Home::holding("");
    let dotfiles = tempdir().unwrap();
    let target = dotfiles.path().join("racegame.toml");
    fs::rename(home.file(), &target).unwrap();
    std::os::unix::fs::symlink(&target, home.file()).unwrap();
    let change_theme = || {
        let mut game = home.start("");
        game.send("9").send(DOWN).send(RIGHT).send("q").finish();
        game
    };
    change_theme();
    assert_eq!(fs::read_dir(dotfiles.path()).unwrap().count(), 1);
    fs::set_permissions(&target, std::os::unix::fs::PermissionsExt::from_mode(0o444)).unwrap();
    assert!(change_theme().output().contains("the file is read-only"));
    assert_eq!(fs::read_to_string(target).unwrap(), "theme = \"daylight\"\n");
}
