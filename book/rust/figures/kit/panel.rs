//! One SVG picture, drawn in units of the figure's choosing.
//!
//! A `style` is a list of classes from `theme/figures.css`, so that colours follow the reader's
//! theme: a tone (`ink`, `grey`, `faint`, `blue`, `orange`, `green`, `red`, `purple`), and a manner
//! (`thick`, `dash`, `solid`, `tint`, `wash` for shapes; `start`, `end`, `mono`, `big` for text).

use mazewright::Picture;

use super::escape;

/// A place on a panel, in the panel's units.
pub type Xy = (f32, f32);

/// A picture of up to about 360 pixels across, which is as much as a phone can show legibly.
pub struct Panel {
    size: Xy,
    origin: Xy,
    scale: Xy,
    title: String,
    marks: String,
    /// What the reader can press or drag. It lies on top, in an order that never changes.
    grips: String,
}

impl Panel {
    /// A panel of this size, whose units are pixels from its top left corner.
    pub fn new(width: f32, height: f32) -> Self {
        let (title, marks, grips) = Default::default();
        Self { size: (width, height), origin: (0.0, 0.0), scale: (1.0, 1.0), title, marks, grips }
    }

    /// Puts (0, 0) at the pixel `origin`, with so many pixels to a unit. A negative y runs upwards.
    pub fn units(self, origin: Xy, scale: Xy) -> Self {
        Self { origin, scale, ..self }
    }

    /// Adds a few words above the panel.
    pub fn titled(self, title: impl Into<String>) -> Self {
        Self { title: title.into(), ..self }
    }

    /// A frame of the walker, in its own colours on black.
    pub fn of_picture(picture: &Picture) -> Self {
        let mut panel = Panel::new(picture.screen.width, picture.screen.height);
        panel.rect((0.0, 0.0), panel.size, "night");
        for run in picture.strokes.chunk_by(|a, b| a.colour == b.colour) {
            let lines = run.iter().map(|stroke| panel.trace(&stroke.ends.map(|at| (at.x, at.y))));
            let (path, colour) = (String::from_iter(lines), run[0].colour);
            panel.marks += &format!("<path class=\"lit\" stroke=\"{colour}\" d=\"{path}\"/>");
        }
        panel
    }

    /// Lines through these points.
    pub fn line(&mut self, points: &[Xy], style: &str) {
        self.path(self.trace(points), style);
    }

    /// Many separate lines in one style.
    pub fn lines(&mut self, lines: impl IntoIterator<Item = [Xy; 2]>, style: &str) {
        self.path(lines.into_iter().map(|ends| self.trace(&ends)).collect(), style);
    }

    /// A closed shape.
    pub fn polygon(&mut self, points: &[Xy], style: &str) {
        self.path(self.trace(points) + "Z", style);
    }

    /// An upright rectangle.
    pub fn rect(&mut self, corner: Xy, size: Xy, style: &str) {
        self.rects([(corner, size)], style);
    }

    /// Many rectangles in one style, each as its corner and size.
    pub fn rects(&mut self, rects: impl IntoIterator<Item = (Xy, Xy)>, style: &str) {
        self.path(rects.into_iter().map(|(at, size)| self.outline(at, size)).collect(), style);
    }

    /// A circle, with its radius in pixels.
    pub fn dot(&mut self, at: Xy, radius: f32, style: &str) {
        let (x, y) = self.pixel(at);
        self.marks += &format!("<circle class=\"{style}\" cx=\"{x}\" cy=\"{y}\" r=\"{radius}\"/>");
    }

    /// A line with a head at `to`.
    pub fn arrow(&mut self, from: Xy, to: Xy, tone: &str) {
        let (dx, dy) = ((to.0 - from.0) * self.scale.0, (to.1 - from.1) * self.scale.1);
        let length = dx.hypot(dy);
        if length < 4.0 {
            return;
        }
        let (dx, dy) = (dx / length, dy / length);
        let barb = |side: f32| self.nudge(to, (-9.0 * dx - side * dy, -9.0 * dy + side * dx));
        let (neck, head) = (barb(0.0), [to, barb(4.0), barb(-4.0)]);
        self.line(&[from, neck], &format!("{tone} firm"));
        self.polygon(&head, &format!("{tone} solid"));
    }

    /// An arrow that stops short of the handle at `to`.
    pub fn arrow_to_handle(&mut self, from: Xy, to: Xy, tone: &str) {
        let (dx, dy) = ((to.0 - from.0) * self.scale.0, (to.1 - from.1) * self.scale.1);
        let back = -7.0 / dx.hypot(dy).max(7.0);
        self.arrow(from, self.nudge(to, (dx * back, dy * back)), tone);
    }

    /// Text, centred on a place unless its style says `start` or `end`.
    pub fn text(&mut self, at: Xy, text: impl ToString, style: &str) {
        let ((x, y), text) = (self.pixel(at), escape(&text.to_string()));
        self.marks +=
            &format!("<text class=\"{style}\" x=\"{x}\" y=\"{y}\" dy=\".35em\">{text}</text>");
    }

    /// Text a few pixels away from the place that it names.
    pub fn label(&mut self, at: Xy, pixels: Xy, text: impl ToString, style: &str) {
        self.text(self.nudge(at, pixels), text, &format!("{style} halo"));
    }

    /// A spot that the reader drags, in whole `step`s, to change the setting `name`.
    pub fn handle(&mut self, name: &str, at: Xy, step: f32, tone: &str) {
        let ((x, y), (across, down)) = (self.pixel(at), self.scale);
        self.grips += &format!(
            "<g class=\"handle {tone}\" transform=\"translate({x} {y})\" tabindex=\"0\" \
             role=\"application\" aria-label=\"{name}: move with the arrow keys\" \
             data-drag=\"{name}\" data-at=\"{},{}\" data-scale=\"{across},{down}\" \
             data-step=\"{step}\"><circle r=\"18\"/><circle r=\"6\"/></g>",
            at.0, at.1
        );
    }

    /// An area that the reader presses to make some settings. Arrow keys lead from one to the next.
    pub fn button(&mut self, corner: Xy, size: Xy, label: &str, settings: &str) {
        let tab = if self.grips.contains("data-set") { -1 } else { 0 };
        self.grips += &format!(
            "<path class=\"press\" d=\"{}\" tabindex=\"{tab}\" role=\"button\" \
             aria-label=\"{label}\" data-set=\"{settings}\"/>",
            self.outline(corner, size)
        );
    }

    /// Has it anything to press or drag?
    pub fn has_grips(&self) -> bool {
        !self.grips.is_empty()
    }

    /// The panel as HTML, all on one line.
    pub fn to_html(&self, live: bool) -> String {
        let Self { size: (width, height), marks, title, .. } = self;
        let grips = if live { self.grips.as_str() } else { "" };
        format!(
            "<div class=\"panel\" style=\"--width:{width}\"><div class=\"title\">{}</div>\
             <svg viewBox=\"0 0 {width} {height}\"><g aria-hidden=\"true\">{marks}</g>\
             <g class=\"grips\">{grips}</g></svg></div>",
            escape(title)
        )
    }

    fn nudge(&self, at: Xy, pixels: Xy) -> Xy {
        (at.0 + pixels.0 / self.scale.0, at.1 + pixels.1 / self.scale.1)
    }

    fn pixel(&self, (x, y): Xy) -> Xy {
        let round = |pixels: f32| (pixels.clamp(-1e6, 1e6) * 10.0).round() / 10.0;
        (round(self.origin.0 + x * self.scale.0), round(self.origin.1 + y * self.scale.1))
    }

    fn trace(&self, points: &[Xy]) -> String {
        let pixels = points.iter().map(|&at| self.pixel(at)).enumerate();
        pixels.map(|(i, (x, y))| format!("{}{x} {y}", if i == 0 { 'M' } else { 'L' })).collect()
    }

    fn outline(&self, (x, y): Xy, (width, height): Xy) -> String {
        let ((left, top), (right, bottom)) =
            (self.pixel((x, y)), self.pixel((x + width, y + height)));
        format!("M{left} {top}H{right}V{bottom}H{left}Z")
    }

    fn path(&mut self, path: String, style: &str) {
        if path.len() > 1 {
            self.marks += &format!("<path class=\"{style}\" d=\"{path}\"/>");
        }
    }
}
