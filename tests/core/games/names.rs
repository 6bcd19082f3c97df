//! Levels, policies, shapes, moves, cells and colours as text.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use thimble_core::game::{Game, Level, MoveError, Policy};
use thimble_core::problems::cachex::{Cell, Colour};
use thimble_core::problems::gomoku::{AnyShape, ShapeError};
use thimble_core::problems::spin::{Move, Spin};

fn read_back<T: FromStr<Err: Debug> + Display + Debug + PartialEq>(values: impl IntoIterator<Item = T>) {
    for value in values {
        for text in [value.to_string(), format!(" {value}\n").to_uppercase()] {
            assert_eq!(text.parse::<T>().expect(&text), value);
        }
    }
}

#[test]
fn what_is_shown_reads_back_in_any_letter_case() {
    read_back([Level::Easy, Level::Medium, Level::Hard]);
    read_back([Policy::Uniform, Policy::WinAndBlock]);
    read_back([Colour::Red, Colour::Blue]);
    read_back([Cell::new(0, 0), Cell::new(4, 2), Cell::new(9999, u16::MAX)]);
    read_back(
        [(1, 1, 1), (7, 6, 4), (19, 19, 5)]
            .map(|(width, height, run)| AnyShape::new(width, height, run).unwrap()),
    );
    read_back(Spin::new().moves());
}

#[test]
fn short_forms_are_read() {
    assert_eq!(["r", "B"].map(str::parse), [Ok(Colour::Red), Ok(Colour::Blue)]);
    assert_eq!(["4,2", "4 2", "( 4, 2 )"].map(str::parse), [Ok(Cell::new(4, 2)); 3]);
    assert_eq!(["9", "9x9", "9:5"].map(str::parse), [Ok(AnyShape::new(9, 9, 5).unwrap()); 3]);
}

#[test]
fn a_refusal_names_its_cause() {
    for text in ["", "eas", "easy1"] {
        assert_eq!(
            text.parse::<Level>().unwrap_err().message(),
            "expected beginner, easy, medium, strong or hard"
        );
    }
    for text in ["", "4", "4,2,1", "-1,2", "(4,2"] {
        assert!(text.parse::<Cell>().unwrap_err().message().starts_with("expected"), "{text}");
    }
    for text in ["65536,0", "0,4294967297"] {
        assert!(text.parse::<Cell>().unwrap_err().message().contains("at most"), "{text}");
    }
    for text in ["", "7x", "7x7x7", "7:"] {
        assert!(text.parse::<AnyShape>().unwrap_err().message().starts_with("expected"), "{text}");
    }
    for (text, error) in [("20", ShapeError::Size), ("263", ShapeError::Size), ("3", ShapeError::Run)] {
        assert_eq!(text.parse::<AnyShape>().unwrap_err().message(), error.message());
    }
    assert_eq!(
        ["i-1-n", "4-d-n"].map(str::parse::<Move>),
        [MoveError::OffBoard, MoveError::Malformed].map(Err)
    );
}
