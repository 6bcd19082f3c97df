//! The file that `gomoku train` writes and `learned:file=` reads.

use std::prelude::v1::*;

use crate::engine::text;
use crate::problems::gomoku::{FEATURE_NAMES, FEATURES, Weights};
use serde_json::Value;

const FORMAT: &str = "thimble-gomoku-weights";
const VERSION: u64 = 1;
const MEND: &str = "make the file with 'thimble gomoku train --out FILE'";

/// The file for `weights`. `training` says where the weights came from, and is not read back.
pub fn write_weights(weights: &Weights, training: Value) -> String {
    let mut named = Value::Null;
    for (&name, weight) in FEATURE_NAMES.iter().zip(weights.values()) {
        named[name] = weight.into();
    }
    let mut file = Value::Null;
    file["format"] = FORMAT.into();
    file["version"] = VERSION.into();
    file["weights"] = named;
    file["training"] = training;
    format!("{file:#}\n")
}

/// The weights in a file of any version so far.
#[inline]
pub fn read_weights(file: &str) -> Result<Weights, String> {
    let file: Value = file.parse().map_err(|error| format!("not JSON: {error}; {MEND}"))?;
    if file["format"] != FORMAT {
        return Err(format!("its \"format\" is not \"{FORMAT}\"; {MEND}"));
    }
    if file["version"].as_f64() != Some(VERSION as f64) {
        let version = text::quoted(&file["version"].to_string());
        return Err(format!(
            "its \"version\" is {version}, but this program reads version {VERSION}; {MEND}"
        ));
    }
    let named = file["weights"].as_object().ok_or(format!("it has no object \"weights\"; {MEND}"))?;
    if let Some(unknown) = named.keys().find(|name| !FEATURE_NAMES.contains(&name.as_str())) {
        return Err(format!(
            "{} is not a feature; they are {}",
            text::quoted(unknown),
            FEATURE_NAMES.join(", ")
        ));
    }
    let mut weights = [0; FEATURES];
    for (weight, name) in weights.iter_mut().zip(FEATURE_NAMES) {
        let number =
            named.get(name).and_then(Value::as_f64).filter(|&number| number == f64::from(number as i16));
        *weight = number
            .ok_or(format!("the weight \"{name}\" must be a whole number from -32768 to 32767"))?
            as i16;
    }
    Ok(Weights::new(weights))
}
