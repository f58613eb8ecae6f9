//! How much room the display has for a window. macroquad cannot say, so this asks the system.

#![allow(unsafe_code, reason = "the system's own libraries are written in C")]

use mazewright::Screen;

/// The size of the main display, or `None` if there is no display.
#[cfg(target_os = "linux")]
pub fn size() -> Option<Screen> {
    use macroquad::miniquad::native::module::Module;
    use std::ffi::{c_char, c_int, c_void};

    type Open = unsafe extern "C" fn(*const c_char) -> *mut c_void;
    type Measure = unsafe extern "C" fn(*mut c_void, c_int) -> c_int;

    // The connection stays open: an X server may reset itself when its last client leaves.
    let x11 = std::mem::ManuallyDrop::new(Module::load("libX11.so.6").ok()?);
    let open: Open = x11.get_symbol("XOpenDisplay").ok()?;
    let width: Measure = x11.get_symbol("XDisplayWidth").ok()?;
    let height: Measure = x11.get_symbol("XDisplayHeight").ok()?;
    // SAFETY: the types are Xlib's, a null name means `$DISPLAY`, and every display has a screen 0.
    unsafe {
        let display = open(std::ptr::null());
        (!display.is_null())
            .then(|| Screen::new(width(display, 0) as f32, height(display, 0) as f32))
    }
}

/// The size of the main display.
#[cfg(windows)]
pub fn size() -> Option<Screen> {
    #[link(name = "user32")]
    unsafe extern "system" {
        safe fn GetSystemMetrics(index: i32) -> i32;
    }
    let [width, height] = [0, 1].map(|index| GetSystemMetrics(index) as f32);
    Some(Screen::new(width, height))
}

/// No limit: macOS shrinks a window to fit, and on the web the page decides.
#[cfg(not(any(target_os = "linux", windows)))]
pub fn size() -> Option<Screen> {
    Some(Screen::new(f32::MAX, f32::MAX))
}
