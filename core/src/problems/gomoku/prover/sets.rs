//! Cells, windows, symmetries and groups by number; sets of them as machine words; and an array
//! with an item for each.

use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Index, IndexMut, Sub, SubAssign};

/// Defines a member, the set of such members in a `$word`, and the array that they index.
macro_rules! numbered {
    ($(#[$doc:meta])* $member:ident, $set:ident, $array:ident, $word:ty) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $member(u8);

        /// A set: `|` is union, `&` intersection and `-` difference. It iterates least member first.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $set($word);

        /// An item for each member.
        #[derive(Clone, Copy)]
        pub struct $array<T>([T; $member::COUNT]);

        // Not every kind needs every method.
        #[allow(dead_code)]
        impl $member {
            pub const COUNT: usize = <$word>::BITS as usize;
            pub const FIRST: Self = Self(0);
            pub const LAST: Self = Self(Self::COUNT as u8 - 1);

            /// `None` if no set has room for `number`.
            #[inline(always)]
            pub fn new(number: usize) -> Option<Self> {
                (number < Self::COUNT).then_some(Self(number as u8))
            }

            /// The remainder changes nothing, but shows the compiler that no index is out of bounds.
            #[inline(always)]
            pub fn number(self) -> usize {
                usize::from(self.0) % Self::COUNT
            }
        }

        #[allow(dead_code)]
        impl $set {
            pub const EMPTY: Self = Self(0);
            pub const ALL: Self = Self(<$word>::MAX);

            #[inline(always)]
            pub fn of(member: $member) -> Self {
                Self(1 << member.number())
            }

            /// The members from `first` to `last`, both included.
            #[inline(always)]
            pub fn between(first: $member, last: $member) -> Self {
                Self(<$word>::MAX << first.number() & <$word>::MAX >> ($member::COUNT - 1 - last.number()))
            }

            #[inline(always)]
            pub fn bits(self) -> $word {
                self.0
            }

            #[inline(always)]
            pub fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether there are at least two members.
            #[inline(always)]
            pub fn has_two(self) -> bool {
                !self.without_first().is_empty()
            }

            #[inline(always)]
            pub fn len(self) -> u32 {
                self.0.count_ones()
            }

            #[inline(always)]
            pub fn contains(self, member: $member) -> bool {
                self.0 >> member.number() & 1 == 1
            }

            #[inline(always)]
            pub fn is_subset_of(self, other: Self) -> bool {
                (self - other).is_empty()
            }

            #[inline(always)]
            pub fn first(self) -> Option<$member> {
                if self.is_empty() { None } else { Some($member(self.0.trailing_zeros() as u8)) }
            }

            /// The set of the first member, if there is one.
            #[inline(always)]
            pub fn only_first(self) -> Self {
                Self(self.0 & self.0.wrapping_neg())
            }

            #[inline(always)]
            fn without_first(self) -> Self {
                Self(self.0 & self.0.wrapping_sub(1))
            }

            #[inline(always)]
            pub fn with(self, member: $member) -> Self {
                self | Self::of(member)
            }

            #[inline(always)]
            pub fn without(self, member: $member) -> Self {
                self - Self::of(member)
            }

            #[inline(always)]
            pub fn insert(&mut self, member: $member) {
                *self = self.with(member);
            }

            #[inline(always)]
            pub fn remove(&mut self, member: $member) {
                *self = self.without(member);
            }

            #[inline(always)]
            pub fn iter(mut self) -> impl Iterator<Item = $member> {
                core::iter::from_fn(move || {
                    let member = self.first()?;
                    self = self.without_first();
                    Some(member)
                })
            }
        }

        impl FromIterator<$member> for $set {
            #[inline(always)]
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                members.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        operator!($set, BitOr::bitor, BitOrAssign::bitor_assign, |left, right| left | right);
        operator!($set, BitAnd::bitand, BitAndAssign::bitand_assign, |left, right| left & right);
        operator!($set, Sub::sub, SubAssign::sub_assign, |left, right| left & !right);

        #[allow(dead_code)]
        impl<T: Copy> $array<T> {
            #[inline(always)]
            pub const fn filled(item: T) -> Self {
                Self([item; $member::COUNT])
            }
        }

        impl<T> Index<$member> for $array<T> {
            type Output = T;

            #[inline(always)]
            fn index(&self, member: $member) -> &T {
                &self.0[member.number()]
            }
        }

        impl<T> IndexMut<$member> for $array<T> {
            #[inline(always)]
            fn index_mut(&mut self, member: $member) -> &mut T {
                &mut self.0[member.number()]
            }
        }
    };
}

/// Defines an operator on sets, and its assigning form, by what it does to their words.
macro_rules! operator {
    ($set:ident, $plain:ident::$apply:ident, $assigning:ident::$assign:ident, |$left:ident, $right:ident| $word:expr) => {
        impl $plain for $set {
            type Output = Self;

            #[inline(always)]
            fn $apply(self, Self($right): Self) -> Self {
                let Self($left) = self;
                Self($word)
            }
        }

        impl $assigning for $set {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = self.$apply(other);
            }
        }
    };
}

numbered! {
    /// A cell that is empty at the root, as the [`Layout`](super::layout::Layout) numbers it.
    Cell, Cells, PerCell, u64
}

numbered! {
    /// A run of cells that would win. Along a line, windows have successive numbers.
    Window, Windows, PerWindow, u128
}

numbered! {
    /// A way to turn or mirror the board. Number 0 is the identity.
    Symmetry, Symmetries, PerSymmetry, u8
}

numbered! {
    /// Neighbouring windows on a line that one pair of a [`Pairing`](super::pairing::Pairing) makes safe.
    Group, Groups, PerGroup, u64
}
