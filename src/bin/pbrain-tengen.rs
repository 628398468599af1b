//! The engine, over the Gomocup protocol.

fn main() -> std::process::ExitCode {
    tengen::cli::run_engine()
}
