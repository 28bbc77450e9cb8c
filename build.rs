//! Rebuilds when an embedded folder changes, which Cargo can't tell from the source.

fn main() {
    println!("cargo::rerun-if-changed=templates");
    println!("cargo::rerun-if-changed=lessons");
}
