//! Records, solving, matches and training from a shell.

fn main() -> std::process::ExitCode {
    tengen::cli::run()
}
