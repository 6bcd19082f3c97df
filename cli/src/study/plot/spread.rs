//! Moves markers and lines a few pixels apart where one would hide another.

/// The side of a marker, with a little room. All lengths are in pixels of the SVG.
const MARKER: i32 = 14;
/// Lines that are nearer than this look like one.
const TRACK: i32 = 3;

/// Where a point is drawn.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub x: i32,
    pub y: i32,
    /// The ends of its error bar, the lesser first.
    pub bar: Option<(i32, i32)>,
}

/// How far a point is drawn from its place.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Shift {
    /// The marker and its bar, to the right.
    pub sideways: i32,
    /// The line to the next point, downwards. Markers keep their height, so that they can be read off.
    pub track: i32,
}

/// A series' marks, with none where its line has a gap.
pub(super) type Line = Vec<Option<Mark>>;

/// Which point of which series.
type Index = (usize, usize);

/// A shift for each point of each line. With `is_grouped`, all marks of one x stand side by side, as bars would.
pub(super) fn shifts(lines: &[Line], is_grouped: bool) -> Vec<Vec<Shift>> {
    let mut shifts: Vec<Vec<Shift>> = lines.iter().map(|line| vec![Shift::default(); line.len()]).collect();
    let mut marks: Vec<(Index, Mark)> = Vec::new();
    for (series, line) in lines.iter().enumerate() {
        marks.extend(line.iter().enumerate().filter_map(|(point, mark)| Some(((series, point), (*mark)?))));
    }
    marks.sort_by_key(|(_, mark)| mark.x);
    let columns: Vec<_> = marks.chunk_by(|(_, a), (_, b)| a.x == b.x).collect();
    let least_gap = columns.windows(2).map(|pair| pair[1][0].1.x - pair[0][0].1.x).min();
    let room = least_gap.map_or(i32::MAX, |gap| gap * 3 / 4);
    // Where the columns are close, a moved marker seems to belong to the next. So only one that is all
    // but hidden is moved.
    let reach = if room < MARKER { TRACK / 2 } else { MARKER / 2 };

    for crowd in columns.iter().flat_map(|column| crowds(column, reach, is_grouped)) {
        let step = MARKER.min(room / (crowd.len() as i32 - 1).max(1));
        for (place, &(series, point)) in crowd.iter().enumerate() {
            shifts[series][point].sideways = centred(place, crowd.len(), step);
        }
    }
    for column in columns {
        let mut segments: Vec<Segment> =
            column.iter().filter_map(|&(start, _)| Segment::leaving(start, lines, &shifts)).collect();
        segments.sort_by_key(|segment| (segment.heights[0] + segment.heights[1], segment.start));
        for bundle in segments.chunk_by(Segment::runs_along) {
            for (place, Segment { start: (series, point), .. }) in bundle.iter().enumerate() {
                shifts[*series][*point].track = centred(place, bundle.len(), TRACK);
            }
        }
    }
    shifts
}

/// The line from one point to the next.
struct Segment {
    start: Index,
    /// Its heights at the true x of its two points, once those have been moved sideways.
    heights: [i32; 2],
}

impl Segment {
    fn leaving(start @ (series, point): Index, lines: &[Line], shifts: &[Vec<Shift>]) -> Option<Self> {
        let from = lines[series][point]?;
        let to = (*lines[series].get(point + 1)?)?;
        let left = from.x + shifts[series][point].sideways;
        let right = to.x + shifts[series][point + 1].sideways;
        let height_at = |x: i32| from.y + (to.y - from.y) * (x - left) / (right - left).max(1);
        Some(Self { start, heights: [from.x, to.x].map(height_at) })
    }

    fn runs_along(&self, other: &Self) -> bool {
        self.heights.iter().zip(other.heights).all(|(own, other)| (own - other).abs() <= TRACK)
    }
}

impl Mark {
    fn top(&self, reach: i32) -> i32 {
        self.bar.map_or(i32::MAX, |(top, _)| top).min(self.y - reach)
    }

    fn bottom(&self, reach: i32) -> i32 {
        self.bar.map_or(i32::MIN, |(_, bottom)| bottom).max(self.y + reach)
    }
}

/// The marks of a column in groups that overlap, each in the legend's order. A marker covers `reach`
/// above and below its point.
fn crowds(column: &[(Index, Mark)], reach: i32, is_grouped: bool) -> Vec<Vec<Index>> {
    let mut from_top = column.to_vec();
    from_top.sort_by_key(|(_, mark)| mark.top(reach));
    let mut crowds: Vec<Vec<Index>> = Vec::new();
    let mut bottom = i32::MIN;
    for (index, mark) in &from_top {
        match crowds.last_mut() {
            Some(crowd) if is_grouped || mark.top(reach) < bottom => crowd.push(*index),
            _ => crowds.push(vec![*index]),
        }
        bottom = bottom.max(mark.bottom(reach));
    }
    crowds.iter_mut().for_each(|crowd| crowd.sort_unstable());
    crowds
}

/// The offset of one of `count` things that are `step` apart, around 0.
fn centred(place: usize, count: usize, step: i32) -> i32 {
    place as i32 * step - (count as i32 - 1) * step / 2
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_would_be_hidden_is_moved() {
        let level = |y| [0, 200].map(|x| Some(Mark { x, y, bar: None })).to_vec();
        let shifts = shifts(&[level(50), level(300), level(50)], false);
        assert_eq!(shifts[1], [Shift::default(); 2]);
        assert_eq!(shifts[2][0].sideways - shifts[0][0].sideways, MARKER);
        assert_eq!(shifts[2][0].track - shifts[0][0].track, TRACK);
    }
}
