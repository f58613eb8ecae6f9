//! A figure's settings, and the controls that change them.
//!
//! Asking for a slider both adds it to the page and gives its value.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::str::FromStr;

use mazewright::{Grid, Square};

use super::{Xy, escape, tidy};

/// Settings written as `name=value name=value`. One that is missing or malformed has its default.
pub struct Knobs<'a> {
    values: HashMap<&'a str, &'a str>,
    /// The HTML of the controls asked for so far.
    pub controls: String,
}

impl<'a> Knobs<'a> {
    /// Reads the settings. Where a name comes twice, the later value wins.
    pub fn new(settings: &'a str) -> Self {
        let values = settings.split(' ').filter_map(|pair| pair.split_once('=')).collect();
        Self { values, controls: String::new() }
    }

    /// A setting that has no control of its own.
    pub fn get<T: FromStr>(&self, name: &str) -> Option<T> {
        self.values.get(name)?.parse().ok()
    }

    /// The place of a handle, kept between two corners.
    pub fn point(&self, name: &str, default: Xy, least: Xy, most: Xy) -> Xy {
        let given = self.values.get(name).and_then(|value| value.split_once(','));
        let (x, y) = given.and_then(|(x, y)| finite(x).zip(finite(y))).unwrap_or(default);
        (x.clamp(least.0, most.0), y.clamp(least.1, most.1))
    }

    /// The square of a grid that was pressed last: see [`super::Panel::square_buttons`].
    pub fn square<T>(&self, grid: &Grid<T>, default: Square) -> Square {
        self.get("at").and_then(|at| grid.squares().nth(at)).unwrap_or(default)
    }

    /// A slider.
    pub fn slider(
        &mut self,
        name: &str,
        label: &str,
        range: RangeInclusive<f32>,
        step: f32,
        default: f32,
    ) -> f32 {
        let (min, max) = range.into_inner();
        let given = self.values.get(name).and_then(|value| finite(value));
        let value = given.unwrap_or(default).clamp(min, max);
        self.controls += &format!(
            "<label><span>{label}</span><input type=\"range\" name=\"{name}\" min=\"{min}\" \
             max=\"{max}\" step=\"{step}\" value=\"{value}\"><b aria-hidden=\"true\">{}</b></label>",
            tidy(value, 2)
        );
        value
    }

    /// A count from 0 to `last`, which can be stepped through or played like a film.
    pub fn film(&mut self, label: &str, last: usize, default: usize) -> usize {
        let frame = self.slider("step", label, 0.0..=last as f32, 1.0, default as f32) as usize;
        self.controls += "<span>";
        self.button("Back", &format!("step={}", frame.saturating_sub(1)));
        self.button("Step", &format!("step={}", last.min(frame + 1)));
        self.controls += "<button type=\"button\" data-play>Play</button></span>";
        frame
    }

    /// A row of buttons, of which one is down. Gives its number.
    pub fn choice(&mut self, name: &str, labels: &[&str]) -> usize {
        let chosen = self.get(name).filter(|&number| number < labels.len()).unwrap_or(0);
        for (number, label) in labels.iter().enumerate() {
            self.controls += &format!(
                "<button type=\"button\" data-set=\"{name}={number}\" aria-pressed=\"{}\">{}</button>",
                number == chosen,
                escape(label)
            );
        }
        chosen
    }

    /// A box for the seed of the dice.
    pub fn seed(&mut self, default: u64) -> u64 {
        let seed = self.get("seed").unwrap_or(default);
        self.controls += &format!(
            "<label class=\"seed\"><span>Seed</span>\
             <input type=\"number\" name=\"seed\" min=\"0\" value=\"{seed}\"></label>"
        );
        self.button("Next seed", &format!("seed={}", seed.wrapping_add(1)));
        seed
    }

    /// A button that makes these settings.
    pub fn button(&mut self, label: &str, settings: &str) {
        self.controls +=
            &format!("<button type=\"button\" data-set=\"{settings}\">{label}</button>");
    }
}

fn finite(text: &str) -> Option<f32> {
    text.parse().ok().filter(|number: &f32| number.is_finite())
}
