//! The four kinds of map.

use png::{BitDepth, ColorType};
use serde_json::json;

use super::{MAZE, OCTILE, cost, path};

/// Past the wall in the middle of the top row.
const ROUND: &str = "--from 0,0 --to 2,0";

#[test]
fn a_moving_ai_map_has_eight_ways_and_water_joins_only_water() {
    assert_eq!(cost(OCTILE, "--from 0,1 --to 1,0"), 2f64.sqrt());
    assert_eq!(cost(OCTILE, "--from 0,1 --to 1,0 --ways 4"), 2);
    assert_eq!(cost(OCTILE.replace("octile", "tile"), "--from 0,1 --to 1,0"), 2);
    assert_eq!(cost(OCTILE.replace('\n', "\r\n"), "--from 3,1 --to 4,2"), 2);
    assert_eq!(cost(OCTILE, "--from 3,1 --to 3,2"), json!(null));
}

#[test]
fn a_maze_is_read_however_it_is_dressed() {
    let spaced: String = MAZE
        .replace(' ', ".")
        .lines()
        .flat_map(|row| row.chars().flat_map(|cell| [cell, ' ']).chain(['\n']))
        .collect();
    for maze in [
        MAZE.replace('#', "%").replace('S', "P").replace('G', "E"),
        MAZE.replace(' ', "."),
        format!("\u{feff}\n{}\n\n", MAZE.replace('\n', "  \r\n")),
        format!("Maze 1\n\n{MAZE}"),
        format!("Maze [1]\n{MAZE}"),
        spaced.replace(' ', ",").replace(",\n", "\n"),
        spaced.replace(' ', ", "),
        spaced.replace(" \n", "\n").replace(' ', ",").replace('.', ""),
        spaced.replace(" \n", "\n").replace(' ', "\t").replace('.', ""),
        format!(
            "maze = [['{}']]",
            spaced.trim_end().replace(" \n", "\n").replace(' ', "', '").replace('\n', "'],\n['")
        ),
        format!("maze = [\n    \"{}\",\n]\n", MAZE.trim_end().replace('\n', "\",\n    \"")),
        spaced.replace('.', " "),
        spaced.replace(' ', "  "),
        format!(" {}", spaced.replace('\n', "\n ")),
        spaced,
    ] {
        assert_eq!(cost(maze, ""), 6);
    }
    assert!(path(format!("Maze 1\n{MAZE}"), "").stderr.contains("'Maze 1' is taken for a title"));
    assert_eq!(cost("S# \n # \nG# \n", "--from 2,0 --to 2,2"), 2);
    assert_eq!(cost("S#G\n   \n", ""), 4);
    assert_eq!(cost("S,#,G\n,,\n#,#,.\n", ""), 4);
    assert_eq!(cost("Maze\n\"\"\nS,#,G\n,,\n", ""), 4);
    assert_eq!(cost("\t\t#\nS\t#\tG\n\t\t\n", ""), 4);
    assert_eq!(cost("# # # # #\n# S     #\n# # # # #\n# G     #\n", ""), json!(null));
}

#[test]
fn the_nearest_of_several_goals_is_reached() {
    assert_eq!(path("G...S..E", "--json").record()["to"], json!([7, 0]));
}

#[test]
fn a_table_holds_the_cost_of_entering() {
    for table in [
        "1 9 1\n1 2 1\n",
        "191\n121\n",
        "a,b,c\n1,9,1\n1,2,1\n",
        "[[1, 9, 1], [1, 2, 1]]",
        "# Costs\n5 0 1\n1 2 1\n",
    ] {
        assert_eq!(cost(table, ROUND), 5, "{table}");
    }
    assert_eq!(cost("1 9 0.1\n0.1 0.1 0.25\n", ROUND), 0.55);
    assert_eq!(cost("1;9;0,1\n0,1;0,1;0,25\n", ROUND), 0.55);
    assert_eq!(cost("1 2\n3 4\n", "--from 0,0 --to 1,1 --ways 8"), 4.0 * 2f64.sqrt());
    let rounded = path("1 0.3333333333333333 1\n1 1 1\n", &format!("{ROUND} --json"));
    assert!(rounded.record()["cost"] == 1.333333333 && rounded.stderr.contains("rounded to 9 decimals"));
}

#[test]
fn ida_star_finds_the_cheapest_path_among_heavy_cells() {
    let options = "--from 0,0 --to 1,1 --ways 8 --algorithm ida --json";
    let record = path("10000000 4140000\n10000000 10000000\n", options).record();
    assert!(record["cost"] == 14_140_000 && record["optimal"] == true, "{record}");
}

#[test]
fn a_wall_in_a_table_is_not_dropped_as_a_comment() {
    for table in ["1,2,3\n#,#,4\n7,8,9\n", "# 2 3\n4 5 6\n7 8 9\n", "1 2 #\n4 5 #\n", "123\n#56\n789\n"] {
        path(table, "--from 0,0 --to 1,1").assert_refused(&["line ", "comment, or be a wall"]);
    }
    assert_eq!(cost("#\n# 9 9 9\n1 9 1 # 0\n1 2 1\n", ROUND), 5);
}

#[test]
fn a_table_of_zeros_and_ones_needs_to_be_told_its_wall() {
    path("1 0 1\n1 1 1\n", ROUND).assert_refused(&["--wall 0", "--wall 1"]);
    assert_eq!(cost("1 0 1\n1 1 1\n", &format!("{ROUND} --wall 0")), 4);
    assert_eq!(cost("0 1 0\n0 0 0\n", &format!("{ROUND} --wall 1")), 4);
    path("2 1 2\n2 2 2\n", &format!("{ROUND} --wall 1")).assert_refused(&["--wall 1", "costs"]);
    path(MAZE, "--wall 1").assert_refused(&["--wall"]);
}

fn png(colour: ColorType, depth: BitDepth, pixels: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 3, 2);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    if colour == ColorType::Indexed {
        encoder.set_palette(&[255, 255, 0, 0, 0, 255]);
    }
    encoder.write_header().unwrap().write_image_data(pixels).unwrap();
    file
}

#[test]
fn a_dark_pixel_is_a_wall() {
    let on = |light: &[u8], dark: &[u8]| [light, dark, light, light, light, light].concat();
    for picture in [
        png(ColorType::Grayscale, BitDepth::Eight, &on(&[128], &[127])),
        png(ColorType::Grayscale, BitDepth::One, &[0b1010_0000, 0b1110_0000]),
        png(ColorType::Grayscale, BitDepth::Sixteen, &on(&[200, 0], &[0, 200])),
        png(ColorType::Indexed, BitDepth::Eight, &on(&[0], &[1])),
        png(ColorType::Rgb, BitDepth::Eight, &on(&[0, 255, 0], &[255, 0, 0])),
        png(ColorType::Rgba, BitDepth::Eight, &on(&[0, 0, 0, 0], &[0, 0, 0, 255])),
        b"P2\n# By hand\n3 2\n15\n15 7 8\n9 15 15\n".into(),
        [b"P5 3 2 255\n", &on(&[128], b" ")[..]].concat(),
        [b"P5 3 2 1000\n", &on(&[2, 0], &[0, 255])[..]].concat(),
    ] {
        assert_eq!(cost(picture, ROUND), 4);
    }
}

#[test]
fn a_bad_map_is_refused_with_the_place_and_the_cause() {
    let picture = png(ColorType::Grayscale, BitDepth::Eight, &[255; 6]);
    for (map, words) in [
        (Vec::new(), &["empty"][..]),
        ("SXG\n...\n".into(), &["line 1, column 2", "'X'"]),
        ("Dear reader".into(), &["no map"]),
        (MAZE.replace("# # # #", "# # #").into(), &["line 3", "5 cells", "7"]),
        (MAZE.replace("# # # #", "# # # ##").into(), &["line 3", "8 cells", "7"]),
        (MAZE.replace("# # # #", "# X # #").into(), &["line 3, column 3", "'X'"]),
        (MAZE.replace("# # # #", "# █ # #").into(), &["line 3, column 3", "'█'"]),
        (".".repeat(16_385).into(), &["16385 x 1", "16384"]),
        (OCTILE.replace("S.TWW", "S.TW").into(), &["line 6", "4 cells", "width is 5"]),
        (OCTILE.replace("S.TWW", "S.?WW").into(), &["line 6, column 3", "'?'"]),
        (OCTILE.replace("height 3", "height 4").into(), &["height is 4", "3 rows"]),
        (OCTILE.replace("height 3", "height 2").into(), &["line 7", "more rows"]),
        (OCTILE.replace("height 3", "height 99999").into(), &["99999", "16384"]),
        (OCTILE.replace("width 5\n", "").into(), &["width N"]),
        ("1 2 3\n4 -5 6\n".into(), &["row 2, column 2", "negative"]),
        ("1 2 3\n4 5\n6 7 8\n".into(), &["line 2", "2 cells"]),
        ("1,2,3\n4,,6\n".into(), &["row 2, column 2", "empty"]),
        ("1 2 3\n4 1e12 6\n".into(), &["1e12", "limit"]),
        (picture[..picture.len() - 20].into(), &["PNG", "cut short"]),
        (b"P5 3 2 255\nabc".into(), &["PGM", "cut short"]),
        (b"P2 3 2 1\n1 1 1 1 1 1 1".into(), &["PGM", "more pixels"]),
        (b"P2 20000 2 255\n".into(), &["20000 x 2"]),
        (b"\xff\xd8\xff\xe0".into(), &["JPEG", "PNG"]),
    ] {
        path(map, ROUND).assert_refused(words);
    }
}
