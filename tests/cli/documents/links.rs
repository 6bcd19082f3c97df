//! Each link leads to a file, and to a heading in it.

use super::{between_fences, pages};
use crate::support::root;

fn prose(text: &str) -> impl Iterator<Item = &str> {
    between_fences(text).step_by(2)
}

/// The anchors that GitHub gives a page's headings.
fn anchors(text: &str) -> Vec<String> {
    let headings = prose(text).flat_map(str::lines).filter(|line| line.starts_with('#'));
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.chars().filter(|&letter| letter.is_alphanumeric() || "-_".contains(letter)).collect()
    };
    headings.map(anchor).collect()
}

fn leads_somewhere(page: &str, link: &str) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let page = root().join(page);
    let target = if file.is_empty() { page } else { page.parent().unwrap().join(file) };
    if anchor.is_empty() {
        return target.exists();
    }
    std::fs::read_to_string(target).is_ok_and(|text| anchors(&text).iter().any(|known| known == anchor))
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let mut broken = Vec::new();
    for page in pages() {
        let starts = prose(&page.text).flat_map(|text| text.split("](").skip(1));
        let links = starts.map(|rest| rest.split(')').next().unwrap()).filter(|link| !link.contains("://"));
        let lost = links.filter(|link| !leads_somewhere(&page.name, link));
        broken.extend(lost.map(|link| format!("{}: {link}", page.name)));
    }
    assert!(broken.is_empty(), "{}", broken.join("\n"));
}

#[test]
fn a_broken_link_is_noticed() {
    assert!(leads_somewhere("README.md", "docs/commands.md#exit-codes"));
    for link in ["docs/none.md", "docs/commands.md#none", "#none"] {
        assert!(!leads_somewhere("README.md", link), "{link}");
    }
}
