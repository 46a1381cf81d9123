fn main() -> std::process::ExitCode {
    minobox::run()
}
