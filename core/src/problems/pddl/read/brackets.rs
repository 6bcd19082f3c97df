//! Where the brackets of a file do not match: the place at which they first go wrong.

use super::tree::Node;

/// The first list that holds more lists than its kind can. It lacks its closing bracket, and so has taken
/// its neighbours in.
pub(super) fn overfull(list: Node<'_>) -> Option<Node<'_>> {
    let lists = || list.items().filter(|item| item.is_list());
    let most = match list.head() {
        Some("not") => 1,
        Some("imply" | "when" | "forall" | "exists" | "=" | "increase") => 2,
        Some("and" | "or" | "+" | "define") => usize::MAX,
        Some(head) if head.starts_with(':') => usize::MAX,
        _ => lists().filter(|inner| inner.head() == Some("either")).count(),
    };
    lists().find_map(overfull).or_else(|| (lists().count() > most).then_some(list))
}

/// The first item that has fallen out of its list, since that was closed too soon.
pub(super) fn left_over(define: Node<'_>) -> Option<Node<'_>> {
    define.arguments().skip(1).find_map(|section| match section.head() {
        // After its name, each keyword has one value.
        Some(":action") => section.arguments().skip(1).step_by(2).find(|key| !is_keyword(key.word())),
        Some(":goal") => section.arguments().nth(1),
        head => (!is_keyword(head)).then_some(section),
    })
}

fn is_keyword(word: Option<&str>) -> bool {
    word.is_some_and(|word| word.starts_with(':'))
}
