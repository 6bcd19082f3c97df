//! Types, the objects that they hold, and lists of the form `a b - type c`.

use alloc::format;
use alloc::vec::Vec;

use super::error::Result;
use super::table::Table;
use super::tree::{Items, Node};
use crate::problems::pddl::Pddl;
use crate::problems::pddl::model::{Object, Type, Variable};
use crate::quoted::Quoted;

/// The type of everything.
pub(super) const OBJECT: usize = 0;
const MAX_OBJECTS_TIMES_TYPES: usize = 100_000_000;

#[derive(Clone, Copy)]
struct TypeSet([u64; Pddl::MAX_TYPES.div_ceil(64)]);

impl TypeSet {
    const EMPTY: Self = Self([0; _]);

    const fn contains(&self, type_: usize) -> bool {
        self.0[type_ / 64] >> (type_ % 64) & 1 == 1
    }

    const fn insert(&mut self, type_: usize) {
        self.0[type_ / 64] |= 1 << (type_ % 64);
    }

    fn extend(&mut self, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(own, other)| *own |= other);
    }

    fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).any(|(own, other)| own & other != 0)
    }
}

pub(super) struct Types {
    names: Table,
    /// For each type: itself and all below it.
    subtypes: Vec<TypeSet>,
    pub objects: Table,
    /// For each object, the type that it was declared with.
    declared: Vec<usize>,
}

impl Types {
    /// Reads `:types`. A type may have several parents, and a parent need not be declared.
    #[inline(never)]
    pub fn new(section: Items<'_>) -> Result<Self> {
        let mut types = Self {
            names: Table::new("type"),
            subtypes: Vec::new(),
            objects: Table::new("object"),
            declared: Vec::new(),
        };
        types.names.add("object");
        types.subtypes.push(TypeSet([u64::MAX; _]));
        for (node, parent) in typed_list(section)? {
            let name = node.name("the name of a type")?;
            let child = types.find_or_add(node, name)?;
            for (node, name) in parent.map(alternatives).transpose()?.unwrap_or_default() {
                let parent = types.find_or_add(node, name)?;
                types.link(node, child, parent)?;
            }
        }
        Ok(types)
    }

    fn find_or_add(&mut self, node: Node<'_>, name: &str) -> Result<usize> {
        if let Some(type_) = self.names.find(name) {
            return Ok(type_);
        }
        if self.subtypes.len() == Pddl::MAX_TYPES {
            return Err(node.error(format!("there are more than {} types", Pddl::MAX_TYPES)));
        }
        let type_ = self.names.add(name);
        self.subtypes.push(TypeSet::EMPTY);
        self.subtypes[type_].insert(type_);
        Ok(type_)
    }

    fn link(&mut self, node: Node<'_>, child: usize, parent: usize) -> Result<()> {
        if self.subtypes[parent].contains(child) {
            return Ok(());
        }
        let below = self.subtypes[child];
        if below.contains(parent) {
            let (child, parent) = (Quoted(self.name(child)), Quoted(self.name(parent)));
            return Err(
                node.error(format!("the types {child} and {parent} would each be a kind of the other"))
            );
        }
        self.subtypes.iter_mut().filter(|set| set.contains(parent)).for_each(|set| set.extend(below));
        Ok(())
    }

    /// The type that follows a dash. Each new `either` becomes a type.
    fn resolve(&mut self, node: Option<Node<'_>>) -> Result<usize> {
        let Some(node) = node else { return Ok(OBJECT) };
        let mut members = Vec::new();
        for (node, name) in alternatives(node)? {
            members.push(self.names.get(node, name)?);
        }
        if let [only] = members[..] {
            return Ok(only);
        }
        let mut names = Vec::new();
        for &member in &members {
            names.push(self.name(member));
        }
        let either = self.find_or_add(node, &format!("(either {})", names.join(" ")))?;
        for member in members {
            let below = self.subtypes[member];
            self.subtypes[either].extend(below);
        }
        Ok(either)
    }

    /// Reads `:constants` or `:objects`. Many problems repeat their domain's constants.
    pub fn declare_objects(&mut self, section: Items<'_>) -> Result<()> {
        for (node, type_) in typed_list(section)? {
            let name = node.name("the name of an object")?;
            if let Some(either) = type_.filter(|type_| type_.arguments().count() > 1) {
                return Err(either.error("an object has one type; 'either' is for variables".into()));
            }
            let type_ = self.resolve(type_)?;
            let Some(object) = self.objects.find(name) else {
                self.objects.declare(node, name)?;
                self.declared.push(type_);
                continue;
            };
            if self.declared[object] != type_ {
                let earlier = Quoted(self.name(self.declared[object]));
                return Err(
                    node.error(format!("{} is already declared, with the type {earlier}", Quoted(name)))
                );
            }
        }
        Ok(())
    }

    /// The variables of a list such as `?from ?to - room`, each with its place in the file.
    pub fn variables<'a>(&mut self, list: Items<'a>) -> Result<Vec<(Node<'a>, Variable)>> {
        let mut variables = Vec::new();
        for (node, type_) in typed_list(list)? {
            let name = node.word().filter(|word| word.starts_with('?'));
            let name = name.ok_or_else(|| {
                node.expected("a variable such as ?x, or a dash between spaces and then a type")
            })?;
            if variables.len() == Pddl::MAX_VARIABLES {
                return Err(node.error(format!("there are more than {} variables", Pddl::MAX_VARIABLES)));
            }
            variables.push((node, Variable { name: name.into(), type_: self.resolve(type_)? }));
        }
        Ok(variables)
    }

    pub fn has(&self, name: &str) -> bool {
        self.names.find(name).is_some()
    }

    pub fn name(&self, type_: usize) -> &str {
        self.names.name(type_)
    }

    #[inline]
    pub fn of(&self, object: Object) -> usize {
        self.declared[object as usize]
    }

    #[inline]
    pub fn holds(&self, type_: usize, object: Object) -> bool {
        self.subtypes[type_].contains(self.of(object))
    }

    /// Whether an object could have both types.
    pub fn overlap(&self, one: usize, other: usize) -> bool {
        self.subtypes[one].meets(&self.subtypes[other])
    }

    /// Each type lists its objects, so their product is limited. An error is placed at `define`.
    #[inline(never)]
    pub fn with_their_objects(&self, define: Node<'_>) -> Result<Vec<Type>> {
        if self.declared.len().saturating_mul(self.subtypes.len()) > MAX_OBJECTS_TIMES_TYPES {
            return Err(
                define.error(format!("the objects times the types are more than {MAX_OBJECTS_TIMES_TYPES}"))
            );
        }
        let mut types = Vec::new();
        for name in self.names.names() {
            let mut objects = Vec::new();
            for object in 0..self.declared.len() as Object {
                if self.holds(types.len(), object) {
                    objects.push(object);
                }
            }
            types.push(Type { name: name.into(), objects });
        }
        Ok(types)
    }
}

/// Each item, with the type after the next dash. `-type` is taken for `- type`.
fn typed_list(mut items: Items<'_>) -> Result<Vec<(Node<'_>, Option<Node<'_>>)>> {
    let mut list: Vec<(Node<'_>, Option<Node<'_>>)> = Vec::new();
    let mut untyped = 0;
    while let Some(item) = items.next() {
        let type_ = match item.word() {
            Some("-") => items.next().ok_or_else(|| item.error("a type must follow this dash".into()))?,
            Some(word) if word.starts_with('-') => item,
            _ => {
                list.push((item, None));
                continue;
            }
        };
        list[untyped..].iter_mut().for_each(|entry| entry.1 = Some(type_));
        untyped = list.len();
    }
    Ok(list)
}

/// The names in `type` or in `(either type...)`.
fn alternatives(node: Node<'_>) -> Result<Vec<(Node<'_>, &str)>> {
    if let Some(name) = node.word().and_then(|word| word.strip_prefix('-')).filter(|name| !name.is_empty()) {
        return Ok([(node, name)].into());
    }
    if node.head() != Some("either") || node.arguments().next().is_none() {
        return Ok([(node, node.name("a type")?)].into());
    }
    let mut members = Vec::new();
    for member in node.arguments() {
        members.push((member, member.name("a type")?));
    }
    Ok(members)
}
