//! The `racegame` binary.

fn main() -> std::process::ExitCode {
    racegame::run()
}
