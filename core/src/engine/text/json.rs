//! Records as JSON objects. `json!` would compile the filling of a map anew for each key.

use serde::Serialize;
use serde_json::Value;

/// What may stand under a key.
pub trait Field {
    fn to_value(&self) -> Value;
}

impl<T: Serialize> Field for T {
    fn to_value(&self) -> Value {
        // Only a map whose keys are not text would fail, and no record has one.
        serde_json::to_value(self).unwrap_or_default()
    }
}

pub fn object(fields: &[(&str, &dyn Field)]) -> Value {
    let mut record = Value::Object(serde_json::Map::new());
    add(&mut record, fields);
    record
}

/// A key that `record` has already keeps its place.
#[inline(never)]
pub fn add(record: &mut Value, fields: &[(&str, &dyn Field)]) {
    for &(key, field) in fields {
        record[key] = field.to_value();
    }
}

/// Adds `keys` with no value.
pub fn add_nulls(record: &mut Value, keys: &[&str]) {
    for key in keys {
        add(record, &[(key, &Value::Null)]);
    }
}
