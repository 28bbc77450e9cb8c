//! The `ubao` command.

fn main() -> std::process::ExitCode {
    ubao::main()
}
