//! A display of a test's own, and a walker's window on it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use crate::support::{Folder, succeeded};

/// A process that ends when it is dropped.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

pub struct Display {
    pub folder: Folder,
    name: String,
    _server: Running,
}

/// All that is on a display: its width, and its pixels row after row.
#[derive(PartialEq)]
pub struct Shot(pub usize, pub Vec<[u8; 3]>);

impl Shot {
    /// The x and y of every pixel whose colour passes a test.
    pub fn find(&self, test: fn([u8; 3]) -> bool) -> Vec<(usize, usize)> {
        let found = self.1.iter().enumerate().filter(|(_, colour)| test(**colour));
        found.map(|(index, _)| (index % self.0, index / self.0)).collect()
    }
}

impl Display {
    pub fn new(size: &str) -> Self {
        let (folder, screen) = (Folder::new(), format!("{size}x24"));
        let arguments =
            ["-displayfd", "1", "-fbdir", ".", "-nocursor", "-noreset", "-screen", "0", &screen];
        let server = folder.command("Xvfb", &arguments).stderr(Stdio::null()).spawn();
        let mut server = Running(server.expect("these tests need Xvfb"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next();
        Self { folder, name: format!(":{}", number.unwrap().unwrap()), _server: server }
    }

    pub fn command(&self, program: &str, arguments: &[&str]) -> Command {
        let mut command = self.folder.command(program, arguments);
        command.env("DISPLAY", &self.name);
        command
    }

    /// Starts a walker, waits for its first frame, and gives it the keyboard.
    pub fn open(&self, command: &mut Command) -> Running {
        let walker = Running(command.spawn().unwrap());
        self.wait_for("a first frame", |shot| !shot.find(|[red, ..]| red > 100).is_empty());
        self.xdotool("search --name Mazewright windowfocus --sync");
        walker
    }

    pub fn xdotool(&self, words: &str) -> String {
        let output = self.command("xdotool", &Vec::from_iter(words.split(' '))).output();
        succeeded(output.expect("these tests need xdotool"))
    }

    /// Reads the frame buffer, which Xvfb keeps as an XWD file that ends with the pixels.
    pub fn shot(&self) -> Shot {
        let file = self.folder.read("Xvfb_screen0");
        let [width, height] =
            [4, 5].map(|field| u32::from_be_bytes(file.as_chunks().0[field]) as usize);
        let pixels = file[file.len() - 4 * width * height..].as_chunks().0;
        Shot(width, pixels.iter().map(|&[blue, green, red, _]| [red, green, blue]).collect())
    }

    /// Watches the display until it passes a test.
    #[track_caller]
    pub fn wait_for(&self, what: &str, test: impl Fn(&Shot) -> bool) -> Shot {
        let began = Instant::now();
        while began.elapsed() < Duration::from_secs(60) {
            let shot = self.shot();
            if test(&shot) {
                return shot;
            }
            std::thread::sleep(Duration::from_millis(20));
        }
        panic!("the display never showed {what}");
    }

    /// The picture, once it has stopped changing.
    pub fn still(&self) -> Shot {
        self.wait_for("a still picture", |shot| {
            std::thread::sleep(Duration::from_millis(400));
            *shot == self.shot()
        })
    }
}
