use super::*;
use crate::Random;

const BOARD: &str = "1 2 3/4 0 6/7 5 8";

/// Each entry as `line: board` or `line: ! line of the fault`.
fn read(text: &str) -> Vec<String> {
    let show = |entry: Entry| match entry.board {
        Ok(board) => format!("{}: {board}", entry.line),
        Err(fault) => format!("{}: ! {}", entry.line, fault.line),
    };
    entries(text).map(show).collect()
}

#[test]
fn every_way_to_write_a_board_reads_the_same() {
    for text in [
        BOARD,
        "1 2 3 4 0 6 7 5 8",
        "1,2,3,4,_,6,7,5,8  # a comment",
        "1;2;3;4;X;6;7;5;8",
        "1 2 3; 4 . 6; 7 5 8",
        "123406758",
        "3 1 2 3 4 0 6 7 5 8",
        "[[1,2,3],[4,0,6],[7,5,8]]",
        "((1, 2, 3), (4, 0, 6), (7, 5, 8))",
        "[[1. 2. 3.]\n [4. 0. 6.]\n [7. 5. 8.]]",
        "[\n  [1, 2, 3],\n  [4, 0, 6],\n  [7, 5, 8]\n]",
        "[\n[\n1,\n2,\n3\n],\n[\n4,\n0,\n6\n],\n[\n7,\n5,\n8\n]\n]",
        "{\"board\":\"1 2 3/4 0 6/7 5 8\"}",
        "1\t2\t3\n4\tx\t6\n7\t5\t8\n",
        "\"1\",\"2\",\"3\"\n\"4\",\"0\",\"6\"\n\"7\",\"5\",\"8\"\n,,\n",
        "+-+-+-+\n|1|2|3|\n+-+-+-+\n|4|_|6|\n+-+-+-+\n|7|5|8|\n+-+-+-+",
        "1 2 3\n\n4 0 6\n\n7 5 8\n\n",
        "1 2 3\n4 0 6\n# the last row\n7 5 8",
        "3\n\n1 2 3\n4 0 6\n7 5 8",
        "3,,\n1,2,3\n\n4,0,6\n\n7,5,8",
        "3\n1 2 3 4 0 6 7 5 8",
        "3 3\n1 2 3\n4 0 6\n7 5 8",
        "3X3\n1 2 3\n4 0 6\n7 5 8",
        "3 1 2 3\n4 0 6\n7 5 8",
        "3 1 2 3\n\n4 0 6\n\n7 5 8",
        "123/406/758",
        "(1 2 3) / (4 0 6) / (7 5 8)",
        "1|2|3;4|0|6;7|5|8",
        "7. 123406758",
        "1,2,3,4,,6,7,5,8",
        "3,,\n1,2,3\n4,,6\n7,5,8",
        "1,0;2,0;3,0\n4,0;0,0;6,0\n7,0;5,0;8,0",
        ",0,1,2\n0,1,2,3\n1,4,0,6\n2,7,5,8",
        "1 2 3 // 4 0 6 // 7 5 8",
        "Puzzle 1\n3\n1 2 3\n4 0 6\n7 5 8",
        "My 8-puzzle, from week 2\n\n1 2 3\n4 0 6\n7 5 8",
    ] {
        assert_eq!(one_board(text).map(|board| board.value.to_string()).as_deref(), Ok(BOARD), "{text}");
    }
}

#[test]
fn a_semicolon_at_one_line_end_does_not_join_the_other_lines() {
    assert_eq!(
        read("[[1,2,3,4\n5,6,7,8;\n9,10,11,12\n13,14,15,x]]"),
        ["1: 1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0"]
    );
}

#[test]
fn seeded_batches_of_every_size_and_layout_read_back() {
    let mut random = Random::new(1);
    for round in 0..3000 {
        let layout = round % 7;
        let boards: Vec<Board> = (0..3)
            .map(|_| {
                let [width, height] =
                    [(); 2].map(|()| 2 + random.below(if round % 5 == 0 { 9 } else { 3 }) as u8);
                let goal =
                    Board::blank_first(width, if matches!(layout, 0 | 2 | 4) { height } else { width })
                        .unwrap();
                if random.below(4) == 0 { goal } else { goal.shuffled(&mut random) }
            })
            .collect();
        let write = |board: &Board| {
            let text = board.to_string();
            let width = board.width();
            match layout {
                0 => format!("{text}\n"),
                1 => format!("{}\n", text.replace('/', " ")),
                2 => format!("{}\n\n", text.replace('/', "\n")),
                3 => format!("{width}\n{}\n", text.replace('/', "\n")),
                4 => format!("Board one\n{}\n", text.replace('/', "\n\n")),
                5 => format!("{width}\n{}\n", text.replace('/', " ")),
                _ => format!("{width} {}\n\n", text.replace('/', "\n")),
            }
        };
        let text: String = boards.iter().map(write).collect();
        assert_eq!(
            entries(&text).map(|entry| entry.board).collect::<Result<Vec<_>, _>>(),
            Ok(boards),
            "{text}"
        );
    }
}

#[test]
fn a_fault_names_its_line_and_cause() {
    for (text, line, words) in [
        ("1 2 3\n4 5 5\n7 8 0", 2, "tile 5 appears twice, and tile 6 is missing"),
        ("1 2 3\n4 5 6\n7 8 9", 3, "tile 9 is too large (a 3x3 board has the tiles 1 to 8), and the blank"),
        ("1 2 3\n4 5\n7 8 0", 2, "row 2 has 2 numbers, where the others have 3"),
        ("1 2\n4 5 6\n7 8 0", 1, "row 1 has 2 numbers"),
        ("1 2 3 4 0 6 7 8", 1, "tile 5 is missing"),
        ("1 2 3 4 5 0", 1, "put / between the rows"),
        ("4\n1 2 3\n4 5 6\n7 8 0", 2, "the size on line 1 is 4x4"),
        ("3\n1 2 3\n4 5 0", 1, "2 of 3 rows"),
        ("3\n1 2 3\n4 5 6\n7 8 0\n8", 5, "this row is left over"),
        ("1 2 3\n4 5 6\n7 8 0\n8", 4, "row 4 has 1 number"),
        ("11\n1 2 3", 1, "11x11"),
        ("1 2 3\n4 five 6\n7 8 0", 2, "'five' is not a tile"),
        ("1 2 3/4 -1 6/7 5 8", 1, "'-1' is not a tile"),
        ("1 2 3/4 0 6/7 5 8.5", 1, "'8.5' is not a tile"),
        ("[[1,2,3],[4,5,0]", 1, "brackets"),
        ("hello", 1, "'hello' is not a board"),
    ] {
        let faults: Vec<Fault> = entries(text).map(|entry| entry.board.unwrap_err()).collect();
        assert!(
            matches!(&faults[..], [fault] if fault.line == line && fault.cause.contains(words)),
            "{text}: {faults:?}"
        );
    }
}

#[test]
fn a_bad_board_costs_its_neighbours_nothing() {
    let flat = BOARD.replace('/', " ");
    for bad in [
        "1 1 3 4 0 6 7 5 8",
        "1 2 3 4 0 6 7 5",
        "1 2 3 4 0 6 7 5 8 9",
        "1 2 three 4",
        "90 91 92",
        "5",
        "12345678",
        "l23406758",
        "[[1,2,3],[4,0,6],[7,5,8",
        "1 1/2 0",
        "no board",
    ] {
        let expected = [format!("1: {BOARD}"), "2: ! 2".into(), format!("3: {BOARD}")];
        assert_eq!(read(&format!("{flat}\n{bad}\n{flat}\n")), expected, "{bad}");
        assert_eq!(read(&format!("{BOARD}\n{bad}\n{BOARD}\n")), expected, "{bad}");
        let after = [format!("2: {BOARD}"), format!("3: {BOARD}")];
        assert!(read(&format!("{bad}\n{flat}\n{flat}\n")).ends_with(&after), "{bad}");
    }
    assert_eq!(read("1 1 3 4 0 6 7 5 8\n1 2 3 4 0 6 7 5 5"), ["1: ! 1", "2: ! 2"]);
    assert_eq!(read("1 2 3 0\n1 1 3 0\n3 1 2 0"), ["1: 1 2/3 0", "2: ! 2", "3: 3 1/2 0"]);
    let block = BOARD.replace('/', "\n");
    let text = format!("{block}\n\n1 2 3\n4 4 6\n7 5 0\n\n{block}");
    assert_eq!(read(&text), [format!("1: {BOARD}"), "5: ! 6".into(), format!("9: {BOARD}")]);
}

#[test]
fn headings_in_a_list_are_titles() {
    let boards = |lines: [usize; 3]| lines.map(|line| format!("{line}: {BOARD}"));
    assert_eq!(read(&format!("Easy\n{BOARD}\n{BOARD}\nHard\n{BOARD}")), boards([2, 3, 5]));
    assert_eq!(read(&format!("{BOARD}\n{BOARD}\n\nHard\n{BOARD}")), boards([1, 2, 5]));
    assert_eq!(read(&format!("{BOARD}\n{BOARD}\nHard\n{}", BOARD.replace('/', "\n"))), boards([1, 2, 4]));
}

#[test]
fn a_board_past_the_limit_is_one_fault() {
    let row = |row: u32| (0..11).map(|column| (row * 11 + column).to_string()).collect::<Vec<_>>().join(" ");
    let text = (0..11).map(row).collect::<Vec<_>>().join("\n");
    assert!(one_board(&text).unwrap_err().contains("11x11"));
    assert_eq!(entries(&text).count(), 1);
}
