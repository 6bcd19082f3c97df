//! What cuts a command short.

pub type Result<T> = std::result::Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    /// Bad usage or input. The message names the place, the cause and the mend.
    Input(String),
    /// The machine let us down, as a full disk does.
    Environment(String),
    /// Nobody reads the output any more.
    ClosedPipe,
    /// Ctrl-C, with nothing to show for the work in hand.
    Interrupted,
}

impl Failure {
    pub fn input(message: impl ToString) -> Self {
        Self::Input(message.to_string())
    }

    pub fn environment(message: impl ToString) -> Self {
        Self::Environment(message.to_string())
    }

    /// For one file of many, whose failure does not end the command.
    pub fn into_message(self) -> String {
        match self {
            Self::Input(message) | Self::Environment(message) => message,
            Self::ClosedPipe => "nobody reads the output".into(),
            Self::Interrupted => "stopped by Ctrl-C".into(),
        }
    }
}
