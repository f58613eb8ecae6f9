//! A program in a real pseudo-terminal, and the screen that a person would see.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

pub struct Terminal {
    pub screen: vt100::Parser,
    pub child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    _master: Box<dyn MasterPty + Send>,
}

impl Terminal {
    /// Starts a program on a screen of 80 by 24.
    pub fn start(program: &str, folder: &Path, variables: &[(&str, &str)]) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(program);
        command.cwd(folder);
        variables.iter().for_each(|(name, value)| command.env(name, value));
        let child = pty.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) =
            (pty.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        let keys = pty.master.take_writer().unwrap();
        Self { screen: vt100::Parser::default(), child, keys, output, _master: pty.master }
    }

    pub fn press(&mut self, keys: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
    }

    pub fn text(&self) -> String {
        self.screen.screen().contents()
    }

    #[track_caller]
    pub fn wait_for(&mut self, words: &str) {
        self.wait_until(|screen| screen.contents().contains(words));
    }

    #[track_caller]
    pub fn wait_until(&mut self, is_ready: impl Fn(&vt100::Screen) -> bool) {
        while !is_ready(self.screen.screen()) {
            let Ok(bytes) = self.output.recv_timeout(Duration::from_secs(120)) else {
                panic!("it never came. The screen is:\n{}", self.text());
            };
            if bytes.windows(4).any(|code| code == b"\x1b[6n") {
                self.press("\x1b[1;1R"); // The program asks where the cursor is.
            }
            self.screen.process(&bytes);
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}
