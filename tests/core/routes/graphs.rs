//! The readers of graphs, and exact costs.

use proptest::prelude::*;
use thimble_core::engine::text::graph::{Options, Zero, read};
use thimble_core::problems::graph::{Amount, Builder, Direction, Error};

type Edges = Vec<(String, String, String)>;

fn edges_with(text: &str, zero: Option<Zero>) -> Result<(Edges, usize), String> {
    let mut options = Options::default();
    options.directed = true;
    options.zero = zero;
    let reading = read(text, options)?;
    let graph = &reading.value;
    let name = |node| graph.name(node).to_string();
    let leaving = |from| graph.edges(from).map(move |(to, cost)| (name(from), name(to), cost.to_string()));
    let mut edges: Edges = graph.nodes().flat_map(leaving).collect();
    edges.sort();
    Ok((edges, reading.notes.len()))
}

/// As `a>b:1 b>c:2`, and the number of notes.
fn summary(text: &str) -> (String, usize) {
    let (edges, notes) = edges_with(text, None).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    (edges.iter().map(|(from, to, cost)| format!("{from}>{to}:{cost}")).collect::<Vec<_>>().join(" "), notes)
}

#[test]
fn amounts_are_exact() {
    let shown = |text: &str| text.parse::<Amount>().map(|amount| amount.to_string());
    for (text, plain) in
        [("007", "7"), ("1.50", "1.5"), (".05", "0.05"), ("2.5E-3", "0.0025"), ("1e3", "1000"), ("-0.0", "0")]
    {
        assert_eq!(shown(text), Ok(plain.into()));
    }
    for text in ["", ".", "e5", "1e", "1.2.3", "nan", "inf", "--1"] {
        assert_eq!(shown(text), Err(Error::NotANumber), "{text}");
    }
    assert_eq!(
        ["-0.1", "1e30", "1e-31"].map(shown),
        [Error::Negative, Error::TooManyDigits, Error::TooManyDigits].map(Err)
    );
}

#[test]
fn one_graph_is_read_in_many_forms() {
    for (text, notes) in [
        ("a,b,1.5\nb,c,2", 0),
        ("# roads\n\na b 1,5 # short\n  b   c   2\n", 0),
        ("sep=;\nMy roads;;\n;;\nvon;nach;km\na;b;1,5\nb;c;2,0", 2),
        ("| from | to | cost |\n|---|---|--:|\n| a | b | 1.5 |\n| b | c | 2 |", 1),
        (",source,target,weight\n0,a,b,1.5\n1,b,c,2.0", 1),
        ("Weight,Type,Target,Source\n1.5,road,b,a\n2,road,c,b", 2),
        (",,a,b,15e-1,\n,,b,c,2,", 0),
        (",a,b,c\na,,1.5,\nb,,,2\nc,,,", 1),
        ("a b c\na 0 1.5 -\nb inf 0 2\nc - - 0", 1),
        ("Table 1\nfrom\tc\tb\ta\na\t-\t1.5\t0\nb\t2\t0\t-\nc\t0\t-\t-", 2),
    ] {
        assert_eq!(summary(text), ("a>b:1.5 b>c:2".into(), notes), "{text}");
    }
    for (text, edges, notes) in [
        ("c two arcs\np sp 3 2\na 1 2 7\nc more\na 2 3 0", "1>2:7 2>3:0", 0),
        ("1 2\n2 3\n3 1", "1>2:1 2>3:1 3>1:1", 0),
        ("1,2,3\n2,3,4\n3,4,5", "1>2:3 2>3:4 3>4:5", 0),
        ("source,target\na,b", "a>b:1", 1),
        ("u,v\nv,w", "u>v:1 v>w:1", 0),
        ("a,b\nb,c,4", "a>b:1 b>c:4", 1),
        ("New York,Gate 5\nGate 5,Pier 9", "Gate 5>Pier 9:1 New York>Gate 5:1", 0),
        ("a,B,1\nb,c,2", "a>B:1 b>c:2", 1),
        ("a,b,3\na,b,2\na,b,4", "a>b:2", 0),
        ("a,Gate # 3,5 ", "a>Gate # 3:5", 0),
        ("p,q,1\nc,a,2", "c>a:2 p>q:1", 0),
        ("a b 1.250\nb c 12.125", "a>b:1.25 b>c:12.125", 0),
        (",a,b\na,0,3\nb,4,0", "a>b:3 b>a:4", 1),
    ] {
        assert_eq!(summary(text), (edges.into(), notes), "{text}");
    }
}

#[test]
fn a_fault_or_a_second_reading_is_named() {
    for (text, words) in [
        ("", "there is no edge"),
        ("a,b,1\nb,c,-2", "line 2: the cost from 'b' to 'c', '-2', is negative"),
        ("a,b,-2\nb,c,1", "line 1: the cost from 'a' to 'b', '-2', is negative"),
        ("a,b,1\nb,c,NaN", "line 2: the cost from 'b' to 'c', 'NaN', is not a number"),
        ("a,b,five\nb,c,1", "line 1: this could be a heading or an edge"),
        ("a,b,1\nb,c,1,5", "line 2: there are 4 cells, not 3"),
        ("a b 1\nNew York b 2", "line 2: there are 4 cells, not 3; put quotes"),
        ("a,b,1\nb,\"New\nYork\",2", "line 2: a cell begins with a quote"),
        ("a,b,1\n,c,2", "line 2: an edge needs two names"),
        ("a,b,1\nc\nb,c,1", "line 2: an edge needs two names"),
        ("a,b,1e20\nb,c,1e-20", "line 2: the cost from 'b' to 'c', '1e-20', has too many digits"),
        ("a;b;1.200\nb;c;900", "line 1: the cost from 'a' to 'b', '1.200', could be thousands or decimals"),
        ("from,to,km,time\na,b,1,2", "line 1: the cost could be 'km' or 'time'"),
        ("3 2\n1 2 5\n2 3 5", "line 1: this could be an edge, or the numbers of nodes and edges"),
        ("a,#1,1\n#1,b,1", "line 2: this could be a comment or an edge"),
        ("0,5,3\n5,0,2\n3,2,0", "line 1: this could be a matrix or a list"),
        (",a,b\na,0,1\nb,0,0", "line 3: 0 could mean no edge, or one that costs nothing"),
        (",a,b,c\na,0,1,2\nb,1,0\nc,2,1,0", "line 3: the matrix is ragged"),
        (",a,b,c\na,0,1,2\nb,1,0,3", "line 1: 'c' has a column but no row"),
        (",a,b,c\na,0,1,2\nb,1,0,3\nd,1,1,0", "line 4: the row begins with 'd'"),
        (",a,b,c\nA,0,1,2\nB,1,0,3\nC,1,1,0", "line 2: the row begins with 'A'"),
        ("p sp 2 2\na 1 2 1", "line 1: this states 2 arcs, but 1 follow"),
        ("p sp 2 1\na 1 3 1", "line 2: there is no node '3'"),
        ("p sp 2 1\na 1 2 -1", "line 2: the cost from '1' to '2', '-1', is negative"),
        ("p sp 4000000000 0", "line 1: a graph may have 25 million"),
    ] {
        let error = edges_with(text, None).expect_err(text);
        assert!(error.starts_with(words), "{text:?}: {error}");
    }
}

const NAMES: [&str; 9] = [
    "Arad",
    "7",
    "007",
    "Târgu Mureș",
    "St. John's",
    "Portland, OR",
    "The \"Loop\"",
    "Gate #3",
    "a name of more than eleven bytes",
];

fn cell(text: &str, delimiter: char) -> String {
    if text.contains([delimiter, '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text.into() }
}

fn lines(rows: &[Vec<String>], delimiter: char) -> String {
    let line = |row: &Vec<String>| {
        row.iter().map(|text| cell(text, delimiter)).collect::<Vec<_>>().join(&delimiter.to_string())
    };
    rows.iter().map(|row| line(row) + "\n").collect()
}

/// With short and long names, and enough of them for their table to grow.
#[test]
fn a_large_graph_keeps_the_order_of_its_edges() {
    const NODES: usize = 3000;
    const STRIDES: usize = 10;
    let mut builder = Builder::default();
    let nodes: Vec<_> =
        (0..NODES).map(|node| builder.node(&format!("{node:0>0$}", node % 20)).unwrap()).collect();
    for stride in 1..=STRIDES {
        for from in 0..NODES {
            builder.edge(nodes[from], nodes[(from + stride) % NODES], Amount::from(stride as u64)).unwrap();
        }
    }
    let graph = builder.build(Direction::Undirected);
    for node in graph.nodes().step_by(7) {
        assert_eq!(graph.find(graph.name(node)), Some(node));
        let costs = (1..=STRIDES as u64).flat_map(|stride| [Amount::from(stride); 2]);
        assert!(graph.edges(node).map(|(_, cost)| cost).eq(costs));
    }
}

proptest! {
    #![proptest_config(crate::seeded(500))]

    #[test]
    fn what_is_written_is_read_back(
        costs in prop::collection::btree_map((0..NAMES.len(), 0..NAMES.len()), (1..u64::MAX, 0..64u32, 0..3u32), 1..40),
        delimiter in prop::sample::select(&[',', ';', '\t', '|', ' ']),
        has_header: bool,
    ) {
        let mut expected = Edges::new();
        let mut matrix = vec![vec!["0".to_string(); NAMES.len()]; NAMES.len()];
        for ((from, to), (number, shift, decimals)) in costs {
            let cost = format!("{}{}", (number >> shift).max(1), ["", ".5", ".0000625"][decimals as usize]);
            expected.push((NAMES[from].into(), NAMES[to].into(), cost.clone()));
            matrix[from][to] = cost;
        }
        let header = has_header.then(|| ["from", "to", "cost"].map(String::from).into());
        let list: Vec<_> = header.into_iter().chain(expected.iter().cloned().map(|edge| <[_; 3]>::from(edge).into())).collect();
        expected.sort();
        prop_assert_eq!(edges_with(&lines(&list, delimiter), None), Ok((expected.clone(), has_header.into())));

        matrix.insert(0, NAMES.map(String::from).into());
        for (row, label) in matrix.iter_mut().zip(["from"].into_iter().chain(NAMES)) {
            row.insert(0, label.into());
        }
        prop_assert_eq!(edges_with(&lines(&matrix, delimiter), Some(Zero::NoEdge)), Ok((expected, 1)));
    }
}

#[test]
fn the_largest_number_in_a_first_row_does_not_overflow() {
    let largest = usize::MAX.to_string();
    let (edges, _) = edges_with(&format!("45 {largest}"), None).unwrap();
    assert_eq!(edges, [("45".to_string(), largest.clone(), "1".to_string())]);
    let error = edges_with(&format!("{largest} 1\n1 2"), None).unwrap_err();
    assert!(error.contains("the numbers of nodes and edges"), "{error}");
}
