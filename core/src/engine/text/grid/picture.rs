//! A picture in which a dark pixel is a wall.

use std::io::Cursor;
use std::prelude::v1::*;

use super::sides;
use crate::engine::text::quoted;
use crate::problems::grid::BitMap;

type Bits = BitMap<Vec<u64>>;

/// The map, or `None` if `bytes` are no picture.
#[inline(never)]
pub fn read(bytes: &[u8]) -> Option<Result<Bits, String>> {
    let other = |kind| Err(format!("it is a {kind} picture; save it as PNG or PGM"));
    Some(match bytes {
        [0x89, b'P', b'N', b'G', ..] => png(bytes),
        [b'P', b'2', rest @ ..] => Pgm(rest).read(Pgm::plain_row),
        [b'P', b'5', rest @ ..] => Pgm(rest).read(Pgm::raw_row),
        [b'P', b'1' | b'4', ..] => other("PBM"),
        [b'P', b'3' | b'6', ..] => other("PPM"),
        [0xff, 0xd8, 0xff, ..] => other("JPEG"),
        [b'G', b'I', b'F', b'8', ..] => other("GIF"),
        _ => return None,
    })
}

pub fn is_picture(bytes: &[u8]) -> bool {
    matches!(bytes, [0x89, b'P', b'N', b'G', ..] | [b'P', b'2' | b'5', ..])
}

/// A map of this size from rows that may fail. After the first that does, no more are read.
fn from_rows(
    width: usize,
    height: usize,
    fill: &mut dyn FnMut(&mut [bool]) -> Result<(), String>,
) -> Result<Bits, String> {
    let (width, height) = sides(width, height)?;
    let mut result = Ok(());
    let map = BitMap::from_rows(width, height, &mut |_, row| {
        if result.is_ok() {
            result = fill(row);
        }
    });
    result.and(map.map_err(|error| error.to_string()))
}

#[inline(never)]
fn png(bytes: &[u8]) -> Result<Bits, String> {
    let broken = |error: png::DecodingError| format!("the PNG picture is damaged or cut short: {error}");
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let header = decoder.read_header_info().map_err(broken)?;
    let width = header.width as usize;
    let height = header.height as usize;
    sides(width, height)?;
    let mut reader = decoder.read_info().map_err(broken)?;
    let samples = reader.output_color_type().0.samples();

    // The rows of an interlaced picture are not known until its end.
    let mut whole = Vec::new();
    if reader.info().interlaced {
        let size = reader.output_buffer_size().unwrap_or(usize::MAX);
        whole.try_reserve_exact(size).map_err(|_| "the system has too little memory for the picture")?;
        whole.resize(size, 0);
        reader.next_frame(&mut whole).map_err(broken)?;
    }
    let mut whole_rows = whole.chunks(width * samples);
    let map = from_rows(width, height, &mut |free| {
        let pixels = match whole_rows.next() {
            Some(pixels) => pixels,
            None => reader.next_row().map_err(broken)?.ok_or("the PNG picture is cut short")?.data(),
        };
        for (free, pixel) in free.iter_mut().zip(pixels.chunks_exact(samples)) {
            *free = is_light(pixel);
        }
        Ok(())
    })?;
    reader.finish().map_err(broken)?;
    Ok(map)
}

/// Whether a pixel on white paper is at least half as bright as the paper.
fn is_light(pixel: &[u8]) -> bool {
    let luma = |red: u8, green: u8, blue: u8| {
        (299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue)) / 1000
    };
    let (brightness, opacity) = match *pixel {
        [grey] => (grey.into(), 255),
        [grey, alpha] => (grey.into(), alpha),
        [red, green, blue] => (luma(red, green, blue), 255),
        [red, green, blue, alpha] => (luma(red, green, blue), alpha),
        _ => (255, 0),
    };
    2 * (255 - brightness) * u32::from(opacity) < 255 * 255
}

/// What is left of a PGM file.
struct Pgm<'a>(&'a [u8]);

const PGM_IS_SHORT: &str = "the PGM picture is cut short";

impl Pgm<'_> {
    fn read(mut self, row: fn(&mut Self, u32, &mut [bool]) -> Result<(), String>) -> Result<Bits, String> {
        let width = self.number()?;
        let height = self.number()?;
        let white = self.number()?;
        if !(1..=65_535).contains(&white) {
            return Err(format!("the PGM picture's greatest grey is {white}; it must be from 1 to 65535"));
        }
        // One character ends the header.
        self.0.split_off_first();
        let map = from_rows(width as usize, height as usize, &mut |free| row(&mut self, white, free))?;
        self.skip_comments();
        if !self.0.is_empty() {
            return Err(format!("the PGM picture has more pixels than its {width} x {height}"));
        }
        Ok(map)
    }

    fn plain_row(&mut self, white: u32, free: &mut [bool]) -> Result<(), String> {
        for free in free {
            let grey = self.number()?;
            if grey > white {
                return Err(format!("the PGM picture has a grey of {grey}, above its greatest, {white}"));
            }
            *free = 2 * grey >= white;
        }
        Ok(())
    }

    fn raw_row(&mut self, white: u32, free: &mut [bool]) -> Result<(), String> {
        let depth = if white < 256 { 1 } else { 2 };
        let pixels = self.0.split_off(..depth * free.len()).ok_or(PGM_IS_SHORT)?;
        for (free, pixel) in free.iter_mut().zip(pixels.chunks_exact(depth)) {
            *free = 2 * pixel.iter().fold(0, |grey, &byte| grey << 8 | u32::from(byte)) >= white;
        }
        Ok(())
    }

    fn skip_comments(&mut self) {
        self.0 = self.0.trim_ascii_start();
        while self.0.starts_with(b"#") {
            let end = self.0.iter().position(|byte| b"\r\n".contains(byte)).unwrap_or(self.0.len());
            self.0 = self.0[end..].trim_ascii_start();
        }
    }

    fn number(&mut self) -> Result<u32, String> {
        self.skip_comments();
        let end = self.0.iter().position(|&byte| byte.is_ascii_whitespace() || byte == b'#');
        let (word, rest) = self.0.split_at(end.unwrap_or(self.0.len()));
        self.0 = rest;
        crate::parse::number(word).ok_or_else(|| match word {
            [] => PGM_IS_SHORT.into(),
            _ => format!("the PGM picture has {} for a number", quoted(&String::from_utf8_lossy(word))),
        })
    }
}
