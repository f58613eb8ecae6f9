//! Capital letters made of lines, like everything else in the walker.

/// The height of a letter, in the units of its grid. It is 4 wide.
pub const HEIGHT: f32 = 8.0;

/// From the left of one letter to the left of the next.
pub const PITCH: f32 = 6.4;

/// The lines of a character, each as the x and y of its two ends, with y running down.
pub fn lines(character: char) -> impl Iterator<Item = [(f32, f32); 2]> {
    let point = |digits: &[u8]| (f32::from(digits[0] - b'0'), f32::from(digits[1] - b'0'));
    pen_strokes(character.to_ascii_uppercase()).split(' ').flat_map(move |stroke| {
        stroke.as_bytes().windows(4).step_by(2).map(move |ends| [point(ends), point(&ends[2..])])
    })
}

/// Each word is one stroke of the pen, through points that are a digit of x and a digit of y.
fn pen_strokes(character: char) -> &'static str {
    match character {
        'A' => "0802204248 0545",
        'B' => "08003041433404 3445473808",
        'C' => "4130100107183847",
        'D' => "00204246280800",
        'E' => "40000848 0434",
        'F' => "400008 0434",
        'G' => "41301001071838474424",
        'H' => "0008 4048 0444",
        'I' => "1030 2028 1838",
        'J' => "204047381807",
        'K' => "0008 401448 0414",
        'L' => "000848",
        'M' => "0800244048",
        'N' => "08004840",
        'O' | '0' => "100107183847413010",
        'P' => "08003041443505",
        'Q' => "100107183847413010 2649",
        'R' => "08003041433404 2448",
        'S' => "413010010314344547381807",
        'T' => "0040 2028",
        'U' => "000718384740",
        'V' => "002840",
        'W' => "0018243840",
        'X' => "0048 4008",
        'Y' => "002440 2428",
        'Z' => "00400848",
        '1' => "122028 1838",
        '2' => "0110304143070848",
        '3' => "01103041433424 344547381807",
        '4' => "38300646",
        '5' => "400003334447381807",
        '6' => "30200207183847443303",
        '7' => "004018",
        '8' => "140301103041433414050718384745 3445",
        '9' => "18284641301001041545",
        '.' => "2728",
        ':' => "2223 2627",
        '-' => "0444",
        '=' => "0343 0646",
        '/' => "4008",
        '°' => "1001122110",
        _ => "",
    }
}
