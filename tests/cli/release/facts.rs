//! What a script may rely on in a line of JSON, as short statements that can be compared as text.
//!
//! | fact | says |
//! |---|---|
//! | `plies` | the key is there |
//! | `nodes:integer`, `walk[].row:integer` | the value, or that of an element, has this type |
//! | `length=31` | it has this value |

use serde_json::Value;

/// The strongest fact about each key, with values only for the keys that are `answers`.
pub fn promised(record: &Value, answers: &[&str]) -> Vec<String> {
    let mut facts = Vec::new();
    for (key, value) in record.as_object().expect("an object a line") {
        if answers.contains(&key.as_str()) {
            facts.push(format!("{key}={value}"));
        } else {
            describe(key, value, &mut facts);
        }
    }
    facts
}

fn describe(path: &str, value: &Value, facts: &mut Vec<String>) {
    match value {
        Value::Object(fields) => {
            fields.iter().for_each(|(key, field)| describe(&format!("{path}.{key}"), field, facts));
        }
        Value::Array(elements) if !elements.iter().all(Value::is_null) => {
            let given = elements.iter().filter(|element| !element.is_null());
            given.for_each(|element| describe(&format!("{path}[]"), element, facts));
        }
        _ => {
            let fact = types(value).first().map_or(path.to_owned(), |name| format!("{path}:{name}"));
            if !facts.contains(&fact) {
                facts.push(fact);
            }
        }
    }
}

/// Every fact that is true of `record`.
pub fn all(record: &Value) -> Vec<String> {
    let mut facts = Vec::new();
    for (key, value) in record.as_object().into_iter().flatten() {
        collect(key, value, &mut facts);
    }
    facts
}

fn collect(path: &str, value: &Value, facts: &mut Vec<String>) {
    facts.push(path.to_owned());
    facts.push(format!("{path}={value}"));
    facts.extend(types(value).iter().map(|name| format!("{path}:{name}")));
    for (key, field) in value.as_object().into_iter().flatten() {
        collect(&format!("{path}.{key}"), field, facts);
    }
    for element in value.as_array().into_iter().flatten() {
        collect(&format!("{path}[]"), element, facts);
    }
}

/// The narrowest first. Null has none, since a later version may have an answer there.
fn types(value: &Value) -> &'static [&'static str] {
    match value {
        Value::Null => &[],
        Value::Bool(_) => &["bool"],
        Value::Number(number) if number.is_f64() => &["number"],
        Value::Number(_) => &["integer", "number"],
        Value::String(_) => &["string"],
        Value::Array(_) => &["array"],
        Value::Object(_) => &["object"],
    }
}
