//! Links each image into a memory map no larger than its size limit.

use std::path::PathBuf;
use std::{env, fs, io};

include!("link/limits.rs");

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=link");
    let is_for = |triple: &str| env::var("TARGET").is_ok_and(|target| target.starts_with(triple));
    let map = if is_for("thumb") {
        "link/microbit.x"
    } else if is_for("riscv32") {
        "link/riscv.x"
    } else {
        return Ok(());
    };
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    for Limit { image, flash_kib, ram_kib } in LIMITS {
        let folder = out.join(image);
        let text = fs::read_to_string(map)?;
        let text = text.replace("FLASH_KIB", &flash_kib.to_string()).replace("RAM_KIB", &ram_kib.to_string());
        fs::create_dir_all(&folder)?;
        fs::write(folder.join("memory.x"), text)?;
        println!("cargo::rustc-link-arg-bin={image}=-L{}", folder.display());
    }
    // cortex-m-rt's script includes the map itself.
    if is_for("riscv32") {
        println!("cargo::rustc-link-arg-bins=-Tmemory.x");
    }
    println!("cargo::rustc-link-arg-bins=-Tlink.x");
    // Generic code often compiles to the same bytes for several types.
    println!("cargo::rustc-link-arg-bins=--icf=all");
    Ok(())
}
