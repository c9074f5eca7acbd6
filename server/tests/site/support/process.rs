//! The real program, on a real port.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

const PROGRAM: &str = env!("CARGO_BIN_EXE_hanoi-server");
/// Only so that a failing test ends.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Server {
    pub child: Child,
    /// As in `127.0.0.1:3000`.
    pub address: String,
}

/// Runs a command that ends by itself.
pub fn run(folder: &Path, arguments: &[&str]) -> Output {
    Command::new(PROGRAM)
        .args(arguments)
        .env("HANOI_DATA", folder)
        .output()
        .unwrap()
}

pub fn until_closed(stream: TcpStream) -> String {
    std::io::read_to_string(stream).unwrap()
}

impl Server {
    pub fn start(folder: &Path, arguments: &[&str]) -> Self {
        Self::start_after(":", folder, arguments)
    }

    /// `setup` is a shell command to run first, in the same process.
    pub fn start_after(setup: &str, folder: &Path, arguments: &[&str]) -> Self {
        let mut child = Command::new("sh")
            .args(["-c", &format!("{setup}; exec \"$@\""), "sh", PROGRAM])
            .args(["--addr", "127.0.0.1:0", "--data"])
            .arg(folder)
            .args(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let ready = BufReader::new(child.stdout.take().unwrap()).lines().next();
        let address = ready
            .unwrap()
            .unwrap()
            .split_once("http://")
            .unwrap()
            .1
            .into();
        Self { child, address }
    }

    pub fn client(&self) -> Client {
        let config = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .timeout_global(Some(PATIENCE))
            .proxy(None);
        Client {
            agent: config.build().into(),
            address: self.address.clone(),
            cookie: String::new(),
            secret: String::new(),
        }
    }

    /// A connection that has sent `text`.
    pub fn open(&self, text: &str) -> TcpStream {
        let mut stream =
            TcpStream::connect_timeout(&self.address.parse().unwrap(), PATIENCE).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.write_all(text.as_bytes()).unwrap();
        stream
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.child.id());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
    }

    /// Waits for a clean exit, and gives the log.
    pub fn log(mut self) -> String {
        let log = std::io::read_to_string(self.child.stderr.take().unwrap()).unwrap();
        assert!(self.child.wait().unwrap().success(), "{log}");
        log
    }

    pub fn stop(self) -> String {
        self.signal("TERM");
        self.log()
    }
}

/// This is `kill -9`.
impl Drop for Server {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

pub struct Client {
    agent: ureq::Agent,
    address: String,
    pub cookie: String,
    /// A class's key, or a pupil's token.
    pub secret: String,
}

impl Client {
    /// None if the server has gone.
    pub fn post(&mut self, route: &str, body: Value) -> Option<(u16, Value)> {
        let request = self
            .agent
            .post(format!("http://{}/api/v1/{route}", self.address));
        let mut answer = request
            .header("cookie", &self.cookie)
            .header("authorization", format!("Bearer {}", self.secret))
            .send(body.to_string())
            .ok()?;
        if let Some(cookie) = answer.headers().get("set-cookie") {
            self.cookie = cookie.to_str().unwrap().split(';').next().unwrap().into();
        }
        let text = answer.body_mut().read_to_string().ok()?;
        Some((
            answer.status().as_u16(),
            serde_json::from_str(&text).unwrap_or_default(),
        ))
    }

    pub fn get(&self, path: &str) -> Value {
        serde_json::from_slice(&self.bytes(path)).unwrap_or_default()
    }

    pub fn bytes(&self, path: &str) -> Vec<u8> {
        let request = self.agent.get(format!("http://{}{path}", self.address));
        let mut answer = request
            .header("cookie", &self.cookie)
            .header("authorization", format!("Bearer {}", self.secret))
            .call()
            .unwrap();
        assert_eq!(answer.status(), 200, "{path}");
        answer.body_mut().read_to_vec().unwrap()
    }

    pub fn join(&mut self) -> String {
        self.post("profile", json!({})).unwrap().1["code"]
            .as_str()
            .unwrap()
            .into()
    }

    pub fn bests(&self) -> Vec<[u64; 3]> {
        super::bests_in(&self.get("/api/v1/scores"))
    }

    /// The same person, once the server has started again.
    pub fn at(&self, server: &Server) -> Self {
        Self {
            cookie: self.cookie.clone(),
            secret: self.secret.clone(),
            ..server.client()
        }
    }
}
