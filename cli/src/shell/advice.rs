//! What to type instead, for a command line that clap has refused.

use std::ffi::OsString;

use clap::Command;
use clap::builder::StyledStr;
use clap::error::{ContextKind, ContextValue, Error, ErrorKind};

/// Adds what the command does take, and shows its examples in place of its grammar.
pub fn add_to(error: &mut Error, command_line: fn() -> Command, words: &[OsString]) {
    if !error.use_stderr() {
        return;
    }
    let mut root = command_line();
    root.build();
    let command = reached(&root, words);
    let tip = match error.kind() {
        ErrorKind::InvalidSubcommand => {
            let tip = owners_of(&refused(error, ContextKind::InvalidSubcommand), command);
            if tip.is_some() {
                // The word is spelt right, so one that looks like it is no help.
                error.remove(ContextKind::SuggestedSubcommand);
            }
            tip.or_else(|| Some(commands_of(command)))
        }
        ErrorKind::UnknownArgument if refused(error, ContextKind::InvalidArg).starts_with('-') => {
            options_of(command, &root)
        }
        ErrorKind::UnknownArgument | ErrorKind::MissingRequiredArgument => None,
        _ => return,
    };
    if let Some(tip) = tip {
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    if let Some(examples) = examples_of(command) {
        error.insert(ContextKind::Usage, ContextValue::StyledStr(examples));
    }
}

fn refused(error: &Error, kind: ContextKind) -> String {
    error.get(kind).map(ContextValue::to_string).unwrap_or_default()
}

/// The innermost command that `words` name before they go wrong.
fn reached<'a>(root: &'a Command, words: &[OsString]) -> &'a Command {
    let mut command = root;
    let mut may_be_value = false;
    for word in words.iter().skip(1) {
        let is_option = word.as_encoded_bytes().starts_with(b"-");
        match command.find_subcommand(word) {
            Some(inner) => command = inner,
            None if is_option || may_be_value => {}
            None => break,
        }
        may_be_value = is_option;
    }
    command
}

fn subcommands(command: &Command) -> impl Iterator<Item = &Command> {
    command.get_subcommands().filter(|inner| inner.get_name() != "help")
}

fn commands_of(command: &Command) -> String {
    let names: Vec<&str> = subcommands(command).map(Command::get_name).collect();
    format!("the commands are {}", names.join(", "))
}

/// For a verb that was typed before its problem, as in `thimble play gomoku`.
fn owners_of(verb: &str, command: &Command) -> Option<String> {
    let owners = subcommands(command).filter(|inner| inner.find_subcommand(verb).is_some());
    let names: Vec<&str> = owners.map(Command::get_name).collect();
    (!names.is_empty()).then(|| format!("'{verb}' comes after one of {}", names.join(", ")))
}

/// Leaves out the options that every command has.
fn options_of(command: &Command, root: &Command) -> Option<String> {
    let is_shared = |name: &str| root.get_arguments().any(|shared| shared.get_long() == Some(name));
    let shown = command.get_arguments().filter(|option| !option.is_hide_set());
    let own = shown.filter_map(|option| option.get_long()).filter(|name| !is_shared(name));
    let names: Vec<String> = own.map(|name| format!("--{name}")).collect();
    (!names.is_empty()).then(|| format!("'{}' takes {}", command.get_name(), names.join(", ")))
}

/// The paragraph of its help that holds them.
fn examples_of(command: &Command) -> Option<StyledStr> {
    let help = command.get_after_help()?.to_string();
    let paragraph = help.split("\n\n").find(|paragraph| paragraph.starts_with("Example"))?;
    Some(paragraph.to_owned().into())
}
