//! Figures show what the solutions do, and stand up to any setting.

use mazewright::Dice;
use mazewright_book::figures::{draw, names};

use crate::between;

#[test]
fn figures_say_what_they_show() {
    for (request, says) in [
        ("digit walls=13", "8 + 4 + 0 + 1 = 13, which is written D."),
        ("neighbours at=0", "From (0, 0) you can step to (1, 0)."),
        ("search step=99", "Arrived: the goal is on top, and the stack is the path."),
        ("search maze=D5557D5557D5557D5557 step=99", "NoPath: the stack is empty."),
        ("rectangles orange=8.5,3.5", "Share a column? No. Share a row? Yes. Overlap? No."),
        (
            "rectangles orange=3.5,0.5 width=1",
            "Share a column? Yes. Share a row? Yes. Overlap? Yes.",
        ),
        ("look-at eye=10,-20 target=13,-16", "The matrix sends the target to (0, 0, −5)."),
        (
            "look-at eye=10,-20 target=10,-20",
            "look_at gives None: this camera has no right or left.",
        ),
        ("lens near=20 far=10", "perspective gives None: near must be less than far."),
        (
            "lens fov=90 aspect=2",
            "The camera sees 90° from bottom to top, and 127° from side to side.",
        ),
        ("stroll keys=iiiiiiiiiillll", "Heading 90°. Orbs collected: 1."),
    ] {
        assert_eq!(between(&draw(request).unwrap().html, "aria-live=\"polite\">", "</p>"), [says]);
    }
}

#[test]
fn every_figure_has_words_and_no_setting_breaks_it() {
    let odd = [
        "",
        "0",
        "-1",
        "1e30",
        "NaN",
        "inf,inf",
        "0,0",
        "-1e30,1e30",
        "<b>\"",
        "18446744073709551615",
    ];
    let mut dice = Dice::new(1);
    for name in names() {
        let mut request = name.to_owned();
        for _ in 0..40 {
            let html = draw(&request).unwrap().html;
            let words =
                [between(&html, "polite\">", "<"), between(&html, "\"img\" aria-label=\"", "\"")];
            assert!(words.concat().concat().len() > 15, "{request} has no text alternative");
            assert!(!["NaN", "inf", "<b>", "\n"].iter().any(|bad| html.contains(bad)), "{request}");

            let buttons = between(&html, "data-set=\"", "\"");
            let mut settings =
                [between(&html, " name=\"", "\""), between(&html, "data-drag=\"", "\"")].concat();
            settings.extend(buttons.iter().filter_map(|button| button.split('=').next()));
            let Some(setting) = dice.pick(&settings) else { break };
            let [x, y] = [(); 2].map(|()| dice.roll(-40..=40));
            request += &match dice.roll(0..=3) {
                0 => format!(" {setting}={}", dice.pick(&odd).unwrap()),
                1 => format!(" {setting}={x},{y}"),
                2 => format!(" {setting}={}", x * 4),
                _ => format!(" {}", dice.pick(&buttons).unwrap_or_default()),
            };
        }
    }
}
