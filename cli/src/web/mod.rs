//! `thimble web`: serves the page on loopback, and answers its requests with the native engine.

mod guard;
mod reply;
mod server;

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::thread;

use serde_json::json;

use crate::shell::parse::whole;
use crate::shell::{Context, Exit, Failure, Result, interrupt};

/// Links to a position keep working as long as the port is the same.
const USUAL_PORT: u16 = 8642;

#[derive(clap::Args)]
pub struct Arguments {
    /// The port to listen on; 0 picks a free one [default: 8642, or a free one if that is taken]
    #[arg(long, value_name = "N", value_parser = whole(0..=u16::MAX))]
    port: Option<u16>,

    /// Only print the address, and open no browser
    #[arg(long)]
    no_open: bool,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<Exit> {
    let listener = listen(arguments.port)?;
    let port = listener.local_addr().map_err(Failure::environment)?.port();
    let query = context.known_seed().map(|seed| format!("?seed={seed}")).unwrap_or_default();
    let address = format!("http://127.0.0.1:{port}/{query}");
    context.report(|| json!({"address": address, "port": port}), || address.clone())?;
    note!("Serving the page to this computer only. Ctrl-C ends it.");
    if !arguments.no_open {
        open_browser(address);
    }
    let Err(error) = interrupt::while_waiting(|| server::serve(listener, port, context.limits));
    Err(Failure::environment(format!("cannot serve the page: {error}")))
}

fn listen(port: Option<u16>) -> Result<TcpListener> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let wanted = port.unwrap_or(USUAL_PORT);
    let listener = match bind(wanted) {
        Err(error) if port.is_none() && error.kind() == ErrorKind::AddrInUse => bind(0),
        listener => listener,
    };
    listener.map_err(|error| {
        Failure::environment(format!("cannot listen on port {wanted}: {error}; --port 0 picks a free one"))
    })
}

/// In a thread, since some openers wait until the browser is closed.
fn open_browser(address: String) {
    thread::spawn(move || {
        if open::that(&address).is_err() {
            note!("No browser could be started. Open {address} in yours.");
        }
    });
}
