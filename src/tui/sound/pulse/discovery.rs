//! Finds the server and its cookie where libpulse does.
//!
//! The `pulseaudio` crate's own search misses most of these places.
//!
//! The game uses the first of these that is set:
//!
//! 1. `PULSE_SERVER`, or else `default-server` in `client.conf`. This is a list of sockets with spaces between
//!    them, each written as `/path`, `unix:/path` or `{machine-id}unix:/path`. A server over TCP is not supported.
//! 2. `$PULSE_RUNTIME_PATH/native`, `$XDG_RUNTIME_DIR/pulse/native`, or else `PulseAudio`'s runtime folder in
//!    `~/.config/pulse`. If no server answers there, the game tries the system's `/var/run/pulse/native`.
//!
//! The cookie is read from `PULSE_COOKIE`, `cookie-file` in `client.conf`, `pulse/cookie` in the configuration
//! folder, or `~/.pulse-cookie`.

use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::{env, fs};

const SYSTEM_SOCKET: &str = "/var/run/pulse/native";
const COOKIE_BYTES: usize = 256;

#[derive(Debug, PartialEq, Eq)]
pub enum Address {
    Local(PathBuf),
    Tcp,
}

pub struct Environment {
    pub variables: HashMap<OsString, OsString>,
    /// The folder that holds `etc`, `proc` and `var`.
    pub root: PathBuf,
}

impl Environment {
    pub fn current() -> Self {
        Self { variables: env::vars_os().collect(), root: "/".into() }
    }

    /// In the order in which to try them. A server that is named replaces the usual ones.
    pub fn addresses(&self) -> Vec<Address> {
        let from_variable = self.variable("PULSE_SERVER").map(|list| list.display().to_string());
        if let Some(list) = from_variable.or_else(|| self.setting("default-server")) {
            return list.split_whitespace().filter_map(|entry| self.parse(entry)).collect();
        }
        let own_socket = self.runtime_folder().map(|folder| folder.join("native"));
        own_socket.into_iter().chain([SYSTEM_SOCKET.into()]).map(Address::Local).collect()
    }

    /// All zeros if there is none, since a server refuses a cookie of any other length.
    pub fn cookie(&self) -> Vec<u8> {
        let in_config = |path: &Path| Some(self.config_folder().unwrap_or_default().join(path));
        let files = [
            self.variable("PULSE_COOKIE").and_then(in_config),
            self.setting("cookie-file").and_then(|path| in_config(path.as_ref())),
            self.config_folder().map(|folder| folder.join("cookie")),
            self.in_home(".pulse-cookie"),
        ];
        let read = |file| Some(fs::read(file).ok()?.get(..COOKIE_BYTES)?.to_vec());
        files.into_iter().flatten().find_map(read).unwrap_or_else(|| vec![0; COOKIE_BYTES])
    }

    /// `None` if the entry's `{prefix}` names another machine.
    fn parse(&self, entry: &str) -> Option<Address> {
        let mut address = entry;
        if let Some(prefixed) = entry.strip_prefix('{') {
            let (machine, rest) = prefixed.split_once('}')?;
            if !self.machine_names().any(|name| name == machine) {
                return None;
            }
            address = rest;
        }
        Some(match address.strip_prefix("unix:") {
            Some(path) => Address::Local(path.into()),
            None if address.starts_with('/') => Address::Local(address.into()),
            None => Address::Tcp,
        })
    }

    /// The machine ID, if there is one, and then the host name.
    fn machine_names(&self) -> impl Iterator<Item = String> {
        ["etc/machine-id", "var/lib/dbus/machine-id", "proc/sys/kernel/hostname"]
            .into_iter()
            .filter_map(|file| fs::read_to_string(self.root.join(file)).ok())
            .map(|text| text.trim().to_owned())
            .filter(|name| !name.is_empty())
    }

    fn runtime_folder(&self) -> Option<PathBuf> {
        if let Some(folder) = self.variable("PULSE_RUNTIME_PATH") {
            return Some(folder.into());
        }
        if let Some(folder) = self.variable("XDG_RUNTIME_DIR") {
            return Some(folder.join("pulse"));
        }
        let old_folder = self.in_home(".pulse").filter(|folder| folder.is_dir());
        let folder = old_folder.or_else(|| self.config_folder())?;
        Some(folder.join(format!("{}-runtime", self.machine_names().next()?)))
    }

    fn config_folder(&self) -> Option<PathBuf> {
        match self.variable("XDG_CONFIG_HOME") {
            Some(folder) => Some(folder.join("pulse")),
            None => self.in_home(".config/pulse"),
        }
    }

    /// The last value that `client.conf` and its drop-in files give to the key.
    fn setting(&self, key: &str) -> Option<String> {
        let main_file = self.client_conf()?;
        let drop_ins = drop_in_files(&main_file);
        let files = [main_file].into_iter().chain(drop_ins);
        let texts: Vec<_> = files.filter_map(|file| fs::read_to_string(file).ok()).collect();
        let value = texts.iter().flat_map(|text| text.lines()).rev().find_map(|line| {
            let (name, value) = line.split(['#', ';']).next()?.split_once('=')?;
            (name.trim() == key).then_some(value.trim())
        })?;
        (!value.is_empty()).then(|| value.to_owned())
    }

    fn client_conf(&self) -> Option<PathBuf> {
        if let Some(file) = self.variable("PULSE_CLIENTCONFIG") {
            return Some(file.into());
        }
        // libpulse ignores `XDG_CONFIG_HOME` for this file.
        let folders = [
            self.in_home(".pulse"),
            self.in_home(".config/pulse"),
            Some(self.root.join("etc/pulse")),
        ];
        folders.iter().flatten().map(|folder| folder.join("client.conf")).find(|file| file.exists())
    }

    fn in_home(&self, path: &str) -> Option<PathBuf> {
        Some(self.variable("HOME")?.join(path))
    }

    fn variable(&self, name: &str) -> Option<&Path> {
        self.variables.get(OsStr::new(name)).filter(|value| !value.is_empty()).map(Path::new)
    }
}

/// `client.conf.d/*.conf`, in alphabetical order.
fn drop_in_files(main_file: &Path) -> Vec<PathBuf> {
    let mut folder = main_file.as_os_str().to_owned();
    folder.push(".d");
    let Ok(entries) = fs::read_dir(folder) else {
        return Vec::new();
    };
    let mut files: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "conf"));
    files.sort();
    files
}
