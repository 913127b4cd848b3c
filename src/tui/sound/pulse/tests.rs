//! Where the server is looked for, and what is said when it hangs up.

use std::fs;
use std::os::unix::net::UnixStream;
use std::path::PathBuf;

use tempfile::TempDir;

use super::discovery::{Address, Environment};
use super::{Playback, SharedMixer, describe};

/// A machine with the ID `1234` and the name `pit`, in a scratch folder.
struct Machine {
    environment: Environment,
    root: TempDir,
}

impl Machine {
    fn new() -> Self {
        let root = tempfile::tempdir().unwrap();
        let environment = Environment { variables: [].into(), root: root.path().into() };
        let mut machine = Self { environment, root };
        machine.set_path("HOME", "home");
        machine.write("etc/machine-id", "1234\n");
        machine.write("proc/sys/kernel/hostname", "pit\n");
        machine
    }

    fn path(&self, path: &str) -> PathBuf {
        self.root.path().join(path)
    }

    fn set(&mut self, name: &str, value: &str) -> &mut Self {
        self.environment.variables.insert(name.into(), value.into());
        self
    }

    fn set_path(&mut self, name: &str, path: &str) -> &mut Self {
        self.set(name, self.path(path).to_str().unwrap())
    }

    fn write(&mut self, file: &str, contents: impl AsRef<[u8]>) -> &mut Self {
        let file = self.path(file);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, contents).unwrap();
        self
    }

    fn addresses(&self) -> Vec<Address> {
        self.environment.addresses()
    }

    fn cookie(&self) -> Vec<u8> {
        self.environment.cookie()
    }
}

fn local(path: impl Into<PathBuf>) -> Address {
    Address::Local(path.into())
}

#[test]
fn a_named_server_replaces_the_usual_ones() {
    let mut machine = Machine::new();
    machine.set("XDG_RUNTIME_DIR", "/run");
    for (list, addresses) in [
        ("/a", vec![local("/a")]),
        ("unix:/a", vec![local("/a")]),
        (" unix:/a \t /b ", vec![local("/a"), local("/b")]),
        ("{1234}unix:/a {pit}/b", vec![local("/a"), local("/b")]),
        ("{other}unix:/a {1234/b {}/c", vec![]),
        ("{1234}tcp:pit:4713 /a", vec![Address::Tcp, local("/a")]),
        ("tcp4:pit tcp6:[::1] pit", vec![Address::Tcp, Address::Tcp, Address::Tcp]),
    ] {
        assert_eq!(machine.set("PULSE_SERVER", list).addresses(), addresses, "{list}");
    }
}

#[test]
fn the_usual_servers_are_the_players_own_and_then_the_systems() {
    let mut machine = Machine::new();
    let usual = |socket: PathBuf| [local(socket), local("/var/run/pulse/native")];
    assert_eq!(machine.addresses(), usual(machine.path("home/.config/pulse/1234-runtime/native")));
    machine.set("XDG_RUNTIME_DIR", "/run").set("PULSE_SERVER", "");
    assert_eq!(machine.addresses(), usual("/run/pulse/native".into()));
    machine.set("PULSE_RUNTIME_PATH", "/own");
    assert_eq!(machine.addresses(), usual("/own/native".into()));
}

#[test]
fn client_conf_can_name_the_server() {
    let mut machine = Machine::new();
    machine.write("etc/pulse/client.conf", "default-server = /a # shared\n; default-server = /x");
    assert_eq!(machine.addresses(), [local("/a")]);
    machine.write("etc/pulse/client.conf.d/2.conf", "default-server=/b");
    machine.write("etc/pulse/client.conf.d/1.conf", "default-server=/x");
    machine.write("etc/pulse/client.conf.d/3.old", "default-server=/x");
    assert_eq!(machine.addresses(), [local("/b")]);
    machine.write("home/.config/pulse/client.conf", "default-server = unix:/c");
    assert_eq!(machine.addresses(), [local("/c")]);
    machine.write("other", "default-server = /d").set_path("PULSE_CLIENTCONFIG", "other");
    assert_eq!(machine.addresses(), [local("/d")]);
    assert_eq!(machine.set("PULSE_SERVER", "/e").addresses(), [local("/e")]);
}

#[test]
fn the_cookie_is_the_first_whole_one() {
    let mut machine = Machine::new();
    assert_eq!(machine.cookie(), [0; 256]);
    assert_eq!(machine.write("home/.pulse-cookie", [1; 256]).cookie(), [1; 256]);
    assert_eq!(machine.write("home/.config/pulse/cookie", [2; 256]).cookie(), [2; 256]);
    machine.set_path("XDG_CONFIG_HOME", "config");
    assert_eq!(machine.write("config/pulse/cookie", [3; 256]).cookie(), [3; 256]);
    machine.write("etc/pulse/client.conf", "cookie-file = relative");
    assert_eq!(machine.write("config/pulse/relative", [4; 256]).cookie(), [4; 256]);
    machine.set_path("PULSE_COOKIE", "named");
    assert_eq!(machine.write("named", [5; 255]).cookie(), [4; 256]);
    assert_eq!(machine.write("named", [5; 257]).cookie(), [5; 256]);
}

#[test]
fn a_server_that_hangs_up_has_gone() {
    let (socket, server) = UnixStream::pair().unwrap();
    drop(server);
    let error = Playback::start(socket, vec![0; 256], &SharedMixer::default()).err().unwrap();
    assert_eq!(describe(error).to_string(), "the sound server has gone");
}
