fn main() -> std::process::ExitCode {
    boxshift::run()
}
