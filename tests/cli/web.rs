//! `thimble web`, spoken to over its socket. hosts/web/tests has the page in browsers.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::Value;

use crate::support::{command, root, thimble};

const VIEW: &str = "game view nim 21";

struct Server {
    child: Child,
    /// What it printed.
    line: String,
    port: u16,
}

struct Reply {
    status: u16,
    head: String,
    body: String,
}

impl Server {
    fn start(options: &str) -> Self {
        Self::run(command(&format!("web --port 0 --no-open {options}")))
    }

    fn run(mut command: Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let (_, after_host) = line.split_once("http://127.0.0.1:").unwrap();
        let port = after_host.split('/').next().unwrap().parse().unwrap();
        Self { child, line, port }
    }

    fn host(&self) -> String {
        format!("Host: 127.0.0.1:{}\r\n", self.port)
    }

    fn begin(&self, bytes: &str) -> TcpStream {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
        stream.write_all(bytes.as_bytes()).unwrap();
        stream
    }

    fn send(&self, bytes: &str) -> Reply {
        Reply::read(self.begin(bytes))
    }

    fn get(&self, path: &str) -> Reply {
        self.send(&format!("GET {path} HTTP/1.1\r\n{}\r\n", self.host()))
    }

    fn post(&self, headers: &str, request: &str) -> Reply {
        self.send(&format!(
            "POST /ask HTTP/1.1\r\n{headers}Content-Length: {}\r\n\r\n{request}",
            request.len()
        ))
    }

    fn ask(&self, request: &str) -> Reply {
        self.post(&self.host(), request)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        self.child.wait().unwrap();
    }
}

impl Reply {
    fn read(mut stream: TcpStream) -> Self {
        let mut bytes = Vec::new();
        // A server that leaves a request unread resets the connection after its reply.
        let ending = stream.read_to_end(&mut bytes);
        let text = String::from_utf8(bytes).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap_or_else(|| panic!("{ending:?}: {text}"));
        Self { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
    }
}

/// The paths of the files below `folder`, each after `prefix`.
fn files(folder: &Path, prefix: &str) -> Vec<String> {
    let mut paths = Vec::new();
    for entry in folder.read_dir().unwrap().map(Result::unwrap) {
        let path = format!("{prefix}/{}", entry.file_name().display());
        if entry.path().is_dir() {
            paths.extend(files(&entry.path(), &path));
        } else {
            paths.push(path);
        }
    }
    paths
}

#[test]
fn it_prints_its_address() {
    let plain = Server::start("");
    assert_eq!(plain.line, format!("http://127.0.0.1:{}/\n", plain.port));
    let seeded = Server::start("--json --seed 7");
    let record: Value = serde_json::from_str(&seeded.line).unwrap();
    assert_eq!(record["address"], format!("http://127.0.0.1:{}/?seed=7", seeded.port));
    assert_eq!(record["port"], seeded.port);
}

#[test]
fn a_taken_port_is_named() {
    let server = Server::start("");
    let second = thimble(&format!("web --no-open --port {}", server.port));
    assert_eq!((second.code, second.stdout.as_str()), (1, ""));
    assert!(second.stderr.contains(&format!("port {}", server.port)), "{}", second.stderr);
    thimble("web --no-open --port 65536").assert_refused(&["65,535"]);
}

#[test]
fn it_serves_the_files_of_the_page_and_no_other() {
    let mut in_the_project = command("web --port 0 --no-open");
    in_the_project.current_dir(root().join("hosts/web"));
    let server = Server::run(in_the_project);
    let page = root().join("hosts/web/page");
    for path in files(&page, "").iter().filter(|path| !path.ends_with(".d.ts")) {
        let reply = server.get(path);
        assert_eq!(reply.status, 200, "{path}");
        assert_eq!(reply.body, std::fs::read_to_string(page.join(&path[1..])).unwrap());
    }
    assert_eq!(server.get("/?seed=1").body, server.get("/index.html").body);
    assert!(server.get("/main.js").head.contains("content-type: text/javascript"));
    for path in
        ["/Cargo.toml", "/tests/browser.js", "/../tests/browser.js", "/%2e%2e/tests/browser.js", "/games"]
    {
        assert_eq!(server.get(path).status, 404, "{path}");
    }
    assert_eq!(server.get("/ask").status, 405);
    assert_eq!(server.send(&format!("DELETE / HTTP/1.1\r\n{}\r\n", server.host())).status, 405);
}

#[test]
fn the_engine_answers_or_says_why_not() {
    let server = Server::start("");
    let view: Value = serde_json::from_str(&server.ask(VIEW).body).unwrap();
    assert_eq!(view["legal"].as_array().unwrap().len(), 3);
    let refusal = server.ask("dance");
    assert_eq!((refusal.status, refusal.body.as_str()), (400, "there is no such request"));
}

#[test]
fn a_foreign_host_or_origin_is_refused() {
    let server = Server::start("");
    let port = server.port;
    let own = server.host();
    for headers in [
        format!("{own}Origin: http://127.0.0.1:{port}\r\n"),
        format!("Host: LocalHost:{port}\r\nOrigin: http://localhost:{port}\r\n"),
    ] {
        assert_eq!(server.post(&headers, VIEW).status, 200, "{headers}");
    }
    for headers in [
        String::new(),
        format!("Host: example.test:{port}\r\n"),
        format!("Host: 127.0.0.1.example.test:{port}\r\n"),
        format!("Host: example.test:{port}\r\nOrigin: http://example.test:{port}\r\n"),
        format!("{own}Host: example.test\r\n"),
        "Host: 127.0.0.1\r\n".into(),
        format!("{own}Origin: http://example.test\r\n"),
        format!("{own}Origin: null\r\n"),
        format!("{own}Origin: http://127.0.0.1:{}\r\n", port - 1),
        format!("{own}Origin: https://127.0.0.1:{port}\r\n"),
    ] {
        assert_eq!(server.post(&headers, VIEW).status, 403, "{headers}");
        assert_eq!(server.send(&format!("GET / HTTP/1.1\r\n{headers}\r\n")).status, 403, "{headers}");
    }
    assert_eq!(server.get("http://example.test/").status, 403);
}

#[cfg(target_os = "linux")]
#[test]
fn it_listens_on_loopback_only() {
    let server = Server::start("");
    let sockets = std::fs::read_to_string("/proc/net/tcp").unwrap();
    let listening = sockets.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
    let addresses: Vec<&str> = listening
        .filter(|fields| fields[3] == "0A" && fields[1].ends_with(&format!(":{:04X}", server.port)))
        .map(|fields| &fields[1][..8])
        .collect();
    assert_eq!(addresses, [format!("{:08X}", u32::from_ne_bytes([127, 0, 0, 1]))]);
}

#[test]
fn a_long_request_is_refused_before_it_has_arrived() {
    let server = Server::start("");
    let start = format!("POST /ask HTTP/1.1\r\n{}", server.host());
    let longest = format!("{VIEW}{}", " ".repeat((64 << 10) - VIEW.len()));
    assert_eq!(server.ask(&longest).status, 200);
    assert_eq!(server.send(&format!("{start}Content-Length: 65537\r\n\r\n")).status, 413);
    assert_eq!(
        server.send(&format!("{start}Transfer-Encoding: chunked\r\n\r\nfffff\r\n{longest} ")).status,
        413
    );
    assert_eq!(server.send(&format!("{start}Cookie: {}", "a".repeat(33 << 10))).status, 431);
}

#[test]
fn a_stalled_request_is_ended_and_holds_up_no_other() {
    let server = Server::start("");
    let mut silent = server.begin("GET / HT");
    let unfinished =
        server.begin(&format!("POST /ask HTTP/1.1\r\n{}Content-Length: 9\r\n\r\ngame", server.host()));
    assert_eq!(server.ask(VIEW).status, 200);
    assert_eq!(Reply::read(unfinished).status, 408);
    assert_eq!(silent.read(&mut [0]).unwrap(), 0);
}

#[cfg(target_os = "linux")]
#[test]
fn it_hands_its_address_to_the_browser() {
    // The opener is a script that fails after it has kept its argument. Then the command advises.
    let folder = tempfile::tempdir().unwrap();
    let script = "printf '#!/bin/sh\\necho \"$1\" >opened; exit 1' >xdg-open; chmod +x xdg-open";
    assert!(Command::new("sh").args(["-c", script]).current_dir(&folder).status().unwrap().success());
    let mut web = command("web --port 0");
    web.current_dir(&folder).env("PATH", folder.path());
    let mut server = Server::run(web);
    let mut notes = BufReader::new(server.child.stderr.take().unwrap()).lines().map(Result::unwrap);
    assert!(notes.any(|note| note.contains("No browser") && note.contains(server.line.trim())));
    assert_eq!(std::fs::read_to_string(folder.path().join("opened")).unwrap(), server.line);
}
