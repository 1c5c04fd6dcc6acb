//! Gives wasm the stack that a script at its limits needs, which elsewhere grows by itself.

fn main() {
    if std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        println!("cargo::rustc-link-arg-bins=-zstack-size={}", 32 << 20);
    }
}
