//! The course's matrices, beside GLU's and glam's.

use mazewright::{Degrees, Dice, Feet, Map, Mat4, Pose, Screen, Vec3, Vec4};
use mazewright_solutions::play::{camera::Camera, shapes::Shapes};
use mazewright_solutions::walker::layout::starting_pose;
use mazewright_solutions::walker::project::to_screen;
use mazewright_solutions::walker::{look_at::look_at, perspective::perspective};

use crate::support::between;

/// The arguments and results of GLU's cases for one function.
fn glu(function: &str) -> Vec<(Vec<f32>, Vec<f32>)> {
    let numbers = |text: &str| text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let lines = include_str!("glu.txt").lines();
    let cases = lines.filter_map(|line| line.strip_prefix(function)?.split_once('='));
    let cases = Vec::from_iter(cases.map(|(given, result)| (numbers(given), numbers(result))));
    assert_eq!(cases.len(), 151);
    cases
}

fn point(numbers: &[f32]) -> Vec3 {
    Vec3::new(numbers[0], numbers[1], numbers[2])
}

fn view(numbers: &[f32]) -> Mat4 {
    look_at(point(numbers), point(&numbers[3..]), point(&numbers[6..])).unwrap()
}

fn lens(numbers: &[f32]) -> Mat4 {
    perspective(Degrees(numbers[0]), numbers[1], Feet(numbers[2]), Feet(numbers[3])).unwrap()
}

/// GLU takes `f64`. Rounding a distant eye to `f32` turns the line of sight by up to this much.
fn blur(given: &[f32]) -> f32 {
    let (eye, target) = (point(given), point(&given[3..]));
    1e-5 + f32::EPSILON * eye.length() / (target - eye).length()
}

/// The tolerance is absolute for numbers under 1, and relative above.
#[track_caller]
fn assert_close(ours: &[f32], theirs: &[f32], tolerance: f32, given: &[f32]) {
    for (ours, theirs) in ours.iter().zip(theirs) {
        let gap = (ours - theirs).abs() / theirs.abs().max(1.0);
        assert!(gap <= tolerance, "{ours} is {gap} from {theirs}, over {tolerance}, for {given:?}");
    }
}

#[test]
fn the_matrices_are_glus() {
    for (given, matrix) in glu("perspective") {
        assert_close(&lens(&given).column_major(), &matrix, 1e-5, &given);
    }
    for (given, matrix) in glu("look_at") {
        let ours = view(&given).column_major();
        let (blur, range) = (blur(&given), point(&given).length());
        assert_close(&ours[..12], &matrix[..12], blur, &given);
        assert_close(
            &[12, 13, 14, 15].map(|i| ours[i] - matrix[i]),
            &[0.0; 4],
            blur * range,
            &given,
        );
    }
}

#[test]
fn points_land_where_glu_projects_them() {
    for (given, window) in glu("project") {
        let [left, bottom, width, height] = given[13..17].try_into().unwrap();
        let seen = lens(&given[9..]) * (view(&given) * Vec4::point(point(&given[17..])));
        let pixel = to_screen(seen, Screen::new(width, height));
        let gaps = [left + pixel.x - window[0], bottom + height - pixel.y - window[1]];
        assert_close(&gaps, &[0.0; 2], 0.05 + blur(&given) * height, &given);
        assert_close(&[(seen.z / seen.w + 1.0) / 2.0], &window[2..], 1e-4, &given);
    }
}

#[test]
fn the_matrices_are_glams_on_random_cameras() {
    let dice = &mut Dice::new(1);
    for _ in 0..10_000 {
        let given = [(1.0, 170.0), (0.2, 5.0), (0.01, 5.0), (6.0, 1000.0)];
        let given @ [fov, aspect, near, far] = given.map(|(low, high)| between(dice, low, high));
        let theirs = glam::Mat4::perspective_rh_gl(fov.to_radians(), aspect, near, far);
        assert_close(&lens(&given).column_major(), &theirs.to_cols_array(), 1e-5, &given);

        let given = [(); 9].map(|()| between(dice, -100.0, 100.0));
        let [eye, target, up] = [0, 3, 6].map(|index| glam::Vec3::from_slice(&given[index..]));
        let theirs = glam::Mat4::look_at_rh(eye, target, up);
        assert_close(&view(&given).column_major(), &theirs.to_cols_array(), 1e-3, &given);
    }
}

#[test]
fn the_walkers_camera_is_the_assignments() {
    let pose = Pose { position: Vec3::new(7.5, -12.5, 0.0), heading: Degrees(90.0) };
    let (ours, our_lens) = Camera::default().matrices(pose).unwrap();
    let level_and_east = view(&[7.5, -12.5, 5.0, 8.5, -12.5, 5.0, 0.0, 0.0, 1.0]);
    assert_close(&ours.column_major(), &level_and_east.column_major(), 1e-5, &[]);
    let (given, matrix) = &glu("perspective")[0];
    assert_eq!(given, &[60.0, 1.0, 0.1, 110.0]);
    assert_close(&our_lens.column_major(), matrix, 1e-6, given);
}

const ODD: [f32; 10] =
    [0.0, -1.0, 1e-40, 1e-20, 1.0, 180.0, 1e20, f32::MAX, f32::INFINITY, f32::NAN];

fn has_no_nan(matrix: Option<Mat4>) -> bool {
    !matrix.is_some_and(|matrix| matrix.column_major().iter().any(|entry| entry.is_nan()))
}

#[test]
fn a_degenerate_camera_is_none_and_never_nan() {
    let north = Vec3::new(0.0, 1.0, 0.0);
    assert_eq!(look_at(north, north, Vec3::UP), None);
    assert_eq!(look_at(Vec3::ZERO, north, Vec3::ZERO), None);
    assert_eq!(look_at(Vec3::ZERO, north, -north), None);
    for [fov, aspect, near, far] in [
        [0., 1., 1., 2.],
        [180., 1., 1., 2.],
        [60., 0., 1., 2.],
        [60., 1., 0., 2.],
        [60., 1., 2., 2.],
    ] {
        assert_eq!(perspective(Degrees(fov), aspect, Feet(near), Feet(far)), None);
    }

    let dice = &mut Dice::new(1);
    for _ in 0..100_000 {
        let given @ [fov, aspect, near, far, ..] = [(); 9].map(|()| dice.pick(&ODD).unwrap());
        assert!(has_no_nan(perspective(Degrees(fov), aspect, Feet(near), Feet(far))), "{given:?}");
        let [eye, target, up] = [0, 3, 6].map(|index| point(&given[index..]));
        assert!(has_no_nan(look_at(eye, target, up)), "{given:?}");
    }
}

#[test]
fn a_window_with_no_height_shows_nothing() {
    let (map, shapes) = (Map::from_rows(&["#", ".", "X"]), Shapes::load(None).unwrap());
    let lines = |height| {
        let camera = Camera { screen: Screen::new(800.0, height), ..Camera::default() };
        camera.frame(&map, &shapes, starting_pose(&map).unwrap()).strokes.len()
    };
    assert!(lines(1.0) > 0 && lines(0.0) == 0);
}
