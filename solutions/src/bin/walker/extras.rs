//! The demo's flags.

use lexopt::{Parser, ValueExt};
use mazewright::{DARK, Feet, Screen, WALKING, program};
use mazewright_solutions::play::options::{Options, number};
use mazewright_solutions::play::window::{FPS, IN_BROWSER, LINE_WIDTH};

const HELP: &str = "
The demo. The arrow keys work too, and most flags have a key in the window:

  --demo                  overlay, minimap, tour and solid, in a wide window at 60 frames a second
  --overlay            h  show the keys and the orbs left
  --minimap            m  show the map and the view cone
  --tour               t  walk to every orb
  --solid              s  fill and shade the polygons; a screenshot of this needs a display
  --lab                c  show the camera's matrices; hold 1 or 2 for the field of view
  --near FEET        3 4  the near plane (default 0.1)
  --far FEET         5 6  the far plane (default 110); 0 resets the camera
  --dungeon            d  a fresh dungeon, made from the seed
  --maze               n  a fresh maze, made from the seed
  --speed FEET       - =  the walking pace, in feet a second, from 1 to 40 (default 5)
  --fps N              p  the most frames a second (default 20)
  --line-width PIXELS  w  from 1 to 10 (default 1.5); lines also thicken in a tall window
  --fullscreen         f  fill the display
  --size WIDTHxHEIGHT     the size of the window or the screenshot (default 800x800)
  --frames N              quit after so many frames, and print how many there were a second
";

/// The slowest and the fastest walk, in feet a second.
pub const SPEEDS: (f32, f32) = (1.0, 40.0);

/// The frames a second of `--demo`.
pub const SMOOTH: f32 = 60.0;

/// A kind of map that the walker can make for itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fresh {
    Dungeon,
    Maze,
}

/// All that the full walker adds to the assignment's. By default, nothing.
#[derive(Clone, Debug)]
pub struct Extras {
    /// Go on to a fresh map whenever a tour ends.
    pub endless: bool,
    pub overlay: bool,
    pub minimap: bool,
    pub tour: bool,
    pub solid: bool,
    pub lab: bool,
    pub fullscreen: bool,
    pub fresh: Option<Fresh>,
    pub speed: Feet,
    pub fps: f32,
    pub line_width: f32,
    pub frames: Option<u32>,
}

impl Default for Extras {
    fn default() -> Self {
        Self {
            endless: false,
            overlay: IN_BROWSER, // A page has no --help to tell of the keys.
            minimap: IN_BROWSER,
            tour: false,
            solid: false,
            lab: false,
            fullscreen: false,
            fresh: None,
            speed: WALKING,
            fps: FPS,
            line_width: LINE_WIDTH,
            frames: None,
        }
    }
}

/// Reads the command line. `None` means that it asked for help, and has had it.
pub fn read() -> program::Result<Option<(Options, Extras)>> {
    if IN_BROWSER {
        return Ok(Some((Options { seed: 1, ..Options::default() }, Extras::default())));
    }
    let mut extras = Extras::default();
    let (mut near, mut far, mut size, mut speed, mut fps) = (None, None, None, None, None);
    let options = Options::read_with(HELP, |flag, arguments| {
        match flag {
            "demo" => extras.endless = true,
            "overlay" => extras.overlay = true,
            "minimap" => extras.minimap = true,
            "tour" => extras.tour = true,
            "solid" => extras.solid = true,
            "lab" => extras.lab = true,
            "fullscreen" => extras.fullscreen = true,
            "dungeon" => extras.fresh = Some(Fresh::Dungeon),
            "maze" => extras.fresh = Some(Fresh::Maze),
            "line-width" => extras.line_width = number(arguments, 1.0, 10.0)?,
            "frames" => extras.frames = Some(number(arguments, 1.0, 1e6)? as u32),
            "near" => near = Some(Feet(number(arguments, 0.01, DARK.0)?)),
            "far" => far = Some(Feet(number(arguments, 0.02, DARK.0)?)),
            "speed" => speed = Some(Feet(number(arguments, SPEEDS.0, SPEEDS.1)?)),
            "fps" => fps = Some(number(arguments, 2.0, 10_000.0)?),
            "size" => size = Some(read_size(arguments)?),
            _ => return Ok(false),
        }
        Ok(true)
    })?;
    let Some(mut options) = options else { return Ok(None) };

    let camera = &mut options.camera;
    if extras.endless {
        extras = Extras { overlay: true, minimap: true, tour: true, solid: true, ..extras };
        (extras.speed, extras.fps) = (Feet(8.0), SMOOTH);
        camera.screen = Screen::new(1280.0, 720.0);
    }
    extras.speed = speed.unwrap_or(extras.speed);
    extras.fps = fps.unwrap_or(extras.fps);
    camera.screen = size.unwrap_or(camera.screen);
    camera.near = near.unwrap_or(camera.near);
    camera.far = far.unwrap_or(camera.far);
    if camera.near >= camera.far {
        return Err("--near must be less than --far".into());
    } else if extras.fresh.is_some() && options.map.is_some() {
        return Err("--dungeon and --maze make a map of their own: leave out the file".into());
    }
    Ok(Some((options, extras)))
}

fn read_size(arguments: &mut Parser) -> program::Result<Screen> {
    let text = arguments.value()?.string()?;
    match text.split_once(['x', 'X', '×']).map(|(x, y)| (x.parse::<u16>(), y.parse::<u16>())) {
        Some((Ok(x @ 100..=8000), Ok(y @ 100..=8000))) => Ok(Screen::new(x.into(), y.into())),
        _ => Err("a size is width by height, such as 1280x720, each from 100 to 8000".into()),
    }
}
