//! Keeps other sites out. Any page in the browser can send requests to loopback, and one whose name
//! resolves to 127.0.0.1 can also read the answers.

use hyper::header::{HOST, HeaderMap, HeaderValue, ORIGIN};
use hyper::http::Uri;

/// Whether a request is addressed to this server by one of its own names, and comes from no other site.
pub fn is_own(target: &Uri, headers: &HeaderMap, port: u16) -> bool {
    let mut hosts = headers.get_all(HOST).iter().map(text);
    let (Some(host), None) = (hosts.next(), hosts.next()) else {
        return false;
    };
    let own_origin = format!("http://{host}");
    is_own_host(&host, port)
        && target.authority().is_none_or(|authority| authority == host.as_str())
        && headers.get_all(ORIGIN).iter().all(|origin| text(origin) == own_origin)
}

fn is_own_host(host: &str, port: u16) -> bool {
    let (name, given_port) = host.split_once(':').unwrap_or((host, "80"));
    matches!(name, "127.0.0.1" | "localhost") && given_port == port.to_string()
}

fn text(value: &HeaderValue) -> String {
    String::from_utf8_lossy(value.as_bytes()).to_ascii_lowercase()
}
