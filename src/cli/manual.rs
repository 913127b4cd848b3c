//! The manual page and the shell completions, made from the same definition as the parser.

use std::io;

use clap::builder::PossibleValuesParser;
use clap::{Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;

use super::args::Cli;
use crate::highway::tour::Stage;

/// The sections that no option describes.
const REFERENCE: &str = include_str!("../../assets/manual.roff");

/// Generates into memory, because the generator panics if it cannot write.
pub fn completions(shell: Shell) -> Vec<u8> {
    let mut script = Vec::new();
    let mut command = Cli::command();
    command.build();
    // The parser also takes numbers, so it lists no names itself.
    let names = Stage::tour().iter().map(|stage| stage.name.as_str()).chain(["random", "daily"]);
    let names = PossibleValuesParser::new(names);
    let mut command =
        command.mut_subcommand("tour", |tour| tour.mut_arg("stage", |arg| arg.value_parser(names)));
    clap_complete::generate(shell, &mut command, env!("CARGO_PKG_NAME"), &mut script);
    if shell == Shell::Bash { without_file_names(&script) } else { script }
}

/// Where nothing matches, bash offers file names, which two of the subcommands do not take.
fn without_file_names(bash_script: &[u8]) -> Vec<u8> {
    const NO_FILE_NAMES: &str = "            compopt +o default +o bashdefault 2>/dev/null\n";
    let mut script = String::from_utf8_lossy(bash_script).into_owned();
    for name in ["odds", "tour"] {
        let case = format!(" racegame__subcmd__{name})\n");
        script = script.replace(&case, &format!("{case}{NO_FILE_NAMES}"));
    }
    script.into_bytes()
}

/// One page for all the subcommands, since only one is installed.
pub fn page() -> io::Result<Vec<u8>> {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let man = Man::new(command.clone());
    let mut page = Vec::new();
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    page.extend(format!(".SH SYNOPSIS\n{}", synopsis(&command)).bytes());
    man.render_options_section(&mut page)?;
    for subcommand in command.get_subcommands() {
        page.extend(subcommand_section(subcommand)?.bytes());
    }
    page.extend(examples_section(&command).bytes());
    page.extend(REFERENCE.bytes());
    Ok(page)
}

fn subcommand_section(subcommand: &Command) -> io::Result<String> {
    let man = Man::new(subcommand.clone());
    let mut parts = synopsis(subcommand).into_bytes();
    man.render_description_section(&mut parts)?;
    man.render_options_section(&mut parts)?;
    // The subcommand's sections become paragraphs under its heading.
    let parts = String::from_utf8_lossy(&parts);
    let lines = parts.lines().map(|line| if line.starts_with(".SH") { ".PP" } else { line });
    let body = lines.collect::<Vec<_>>().join("\n");
    Ok(format!(".SH \"RACEGAME {}\"\n{body}\n", subcommand.get_name().to_uppercase()))
}

fn examples_section(command: &Command) -> String {
    let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let examples = examples.trim_start_matches("Examples:\n").replace('-', "\\-");
    format!(".SH EXAMPLES\n.nf\n{examples}\n.fi\n")
}

/// The synopsis from `clap_mangen` leaves out the value that each option takes.
fn synopsis(command: &Command) -> String {
    let options = command.get_arguments().filter(|arg| !arg.is_positional());
    let words = options.map(|option| format!("[{option}]").replace(' ', "\\ "));
    let words = words
        .chain(command.get_positionals().map(ToString::to_string))
        .chain(command.has_subcommands().then(|| "[COMMAND]".to_owned()));
    let name = command.get_bin_name().unwrap_or(command.get_name());
    format!(
        ".nh\n.ad l\n\\fB{name}\\fR {}\n",
        words.collect::<Vec<_>>().join(" ").replace('-', "\\-")
    )
}
