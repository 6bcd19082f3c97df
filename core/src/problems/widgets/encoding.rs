//! A job as a STRIPS problem.

#[cfg(feature = "text")]
use alloc::{format, string::String};

use super::{Factory, Job, MAX_WIDGETS, Objective};
use crate::path::Cost;
use crate::plan::{Fluent, Planner, Role, Strips};
use crate::store::{Full, Store};

/// A [`Job`] for the [`Planner`].
///
/// The fluents are `at = c` for each factory and for nowhere, and `done[w] = k`. `drive(a, b)`
/// moves the truck and costs the miles; `add(w, k)` needs it at that component's factory.
///
/// That is all for [`Objective::Miles`]. The others have to know what one stop is, so their truck
/// may also drive to where it stands:
///
/// - For fewest stops a drive costs 1, and makes every widget *ready*. The first of two components
///   from one factory uses that up, and the second needs it.
/// - For direct miles a drive makes the first widget ready, and each hands on to the next: it gets
///   its component, or passes if that is not made here. The next drive needs the turn to have come
///   back to the truck, and something to have been added.
#[derive(Clone, Copy, Debug)]
pub struct Encoding<'a> {
    job: Job<'a>,
    factories: u32,
    /// The number of `done[w] = k` fluents.
    stages: u32,
    /// The number of fluents before `at = 0`: one for each widget's turn, the truck's, and "added".
    turns: u32,
}

enum Step {
    /// `from` is the number of factories for nowhere.
    Drive { from: u32, to: u32 },
    /// The work on the widget of `stage`, at `factory`: its next component, or a pass.
    Work { stage: u32, factory: u32 },
}

impl<'a> Encoding<'a> {
    /// The planning problem of `job`.
    pub fn new(job: Job<'a>) -> Self {
        let used = || job.components().max().map_or(0, |last| u32::from(last) + 1);
        Self {
            job,
            factories: job.roads().map_or_else(used, |roads| roads.factories() as u32),
            stages: (job.component_count() + job.widgets.len()) as u32,
            turns: if matches!(job.objective, Objective::Miles(roads) if !roads.are_in_stops()) {
                0
            } else {
                job.widgets.len() as u32 + 2
            },
        }
    }

    /// Replaces `visits` by the stops of the best plan of `planner`, for [`Job::route_into`].
    #[cfg_attr(feature = "std", inline(never))]
    pub fn visits_into<W: Store<u64>, I: Store<u32>>(
        &self,
        planner: &mut Planner<W, I>,
        visits: &mut (impl Store<Factory> + ?Sized),
    ) -> Result<(), Full> {
        visits.keep_first(0);
        let mut room = Ok(());
        let mut served = 0u64;
        planner.plan(|_, action| {
            let stop = match self.step(action) {
                Step::Drive { to, .. } => {
                    served = 0;
                    to
                }
                Step::Work { stage, factory } => {
                    let widget = 1 << (self.widget_of(stage).0 % MAX_WIDGETS);
                    if served & widget == 0 {
                        served |= widget;
                        return;
                    }
                    // A second component at one factory is a second stop.
                    served = widget;
                    factory
                }
            };
            room = room.and_then(|()| visits.try_push(stop as Factory));
        });
        room
    }

    fn drives(&self) -> u32 {
        (self.factories + 1) * self.factories
    }

    fn step(&self, action: u32) -> Step {
        let split = |number: u32| {
            (number.checked_div(self.factories).unwrap_or(0), number.checked_rem(self.factories).unwrap_or(0))
        };
        let Some(work) = action.checked_sub(self.drives()) else {
            let (from, to) = split(action);
            return Step::Drive { from, to };
        };
        let wanted = |(widget, done)| self.job.next(widget, done).into();
        let (stage, factory) =
            if self.takes_turns() { split(work) } else { (work, wanted(self.widget_of(work))) };
        Step::Work { stage, factory }
    }

    /// The widget that `stage` belongs to, and how many components it then has.
    fn widget_of(&self, stage: u32) -> (usize, u8) {
        let mut widget = 0;
        let mut done = stage as usize;
        while let Some(later) = done.checked_sub(self.job.widget(widget).len() + 1) {
            widget += 1;
            done = later;
        }
        (widget, done as u8)
    }

    fn takes_turns(&self) -> bool {
        matches!(self.job.objective, Objective::DirectMiles(_))
    }

    /// The planner covers goals in the order of their numbers, so those that decide most come first.
    fn ready(&self, widget: usize) -> Fluent {
        widget as u32
    }

    fn truck_is_ready(&self) -> Fluent {
        self.ready(self.job.widgets.len())
    }

    fn has_added(&self) -> Fluent {
        self.truck_is_ready() + 1
    }

    fn at(&self, factory: u32) -> Fluent {
        self.turns + factory
    }

    fn done(&self, stage: u32) -> Fluent {
        self.at(self.factories) + 1 + stage
    }

    /// Calls `visit` with the first and the last stage of each widget.
    fn each_widget(&self, mut visit: impl FnMut(u32, u32)) {
        let mut first = 0;
        for widget in self.job.widgets {
            visit(first, first + widget.len() as u32);
            first += widget.len() as u32 + 1;
        }
    }
}

/// Widgets are numbered from 1 here, and `spell` gives a factory's letter.
#[cfg(feature = "text")]
impl Encoding<'_> {
    pub(crate) fn fluent_name(&self, fluent: Fluent, spell: &dyn Fn(Factory) -> String) -> String {
        if let Some(stage) = fluent.checked_sub(self.done(0)) {
            let (widget, done) = self.widget_of(stage);
            return format!("done[{}] = {done}", widget + 1);
        }
        match fluent.checked_sub(self.at(0)) {
            Some(factory) => format!("at = {}", self.place_name(factory, spell)),
            None if fluent == self.has_added() => "added".into(),
            None if fluent == self.truck_is_ready() => "ready[truck]".into(),
            None => format!("ready[{}]", fluent + 1),
        }
    }

    pub(crate) fn action_name(&self, action: u32, spell: &dyn Fn(Factory) -> String) -> String {
        match self.step(action) {
            Step::Drive { from, to } => {
                format!("drive({}, {})", self.place_name(from, spell), self.place_name(to, spell))
            }
            Step::Work { stage, factory } => match self.widget_of(stage) {
                (widget, done) if u32::from(self.job.next(widget, done)) == factory => {
                    format!("add({}, {done})", widget + 1)
                }
                (widget, done) => {
                    format!("pass({}, {done}, {})", widget + 1, self.place_name(factory, spell))
                }
            },
        }
    }

    fn place_name(&self, factory: u32, spell: &dyn Fn(Factory) -> String) -> String {
        if factory < self.factories { spell(factory as Factory) } else { "nowhere".into() }
    }
}

impl Strips for Encoding<'_> {
    fn fluents(&self) -> u32 {
        self.done(self.stages)
    }

    fn actions(&self) -> u32 {
        self.drives() + self.stages * if self.takes_turns() { self.factories } else { 1 }
    }

    fn initial(&self, visit: &mut dyn FnMut(Fluent)) {
        visit(self.at(self.factories));
        self.each_widget(|first, _| visit(self.done(first)));
        if self.takes_turns() {
            visit(self.truck_is_ready());
            visit(self.has_added());
        }
    }

    fn goals(&self, visit: &mut dyn FnMut(Fluent)) {
        self.each_widget(|_, last| visit(self.done(last)));
    }

    fn describe(&self, action: u32, visit: &mut dyn FnMut(Role, Fluent)) -> Cost {
        let counts_stops = self.turns > 0 && !self.takes_turns();
        match self.step(action) {
            Step::Drive { from, to } if from == to && self.turns == 0 => Cost::MAX,
            Step::Drive { from, to } => {
                replace(self.at(from), self.at(to), visit);
                if counts_stops {
                    (0..self.job.widgets.len()).for_each(|widget| visit(Role::Adds, self.ready(widget)));
                } else if self.takes_turns() {
                    replace(self.truck_is_ready(), self.ready(0), visit);
                    replace(self.has_added(), self.ready(0), visit);
                }
                self.job.roads().map_or(1, |roads| roads.direct(from as Factory, to as Factory))
            }
            // A finished widget has nothing to add.
            Step::Work { factory, .. } if factory >= self.factories => Cost::MAX,
            Step::Work { stage, factory } => {
                let (widget, done) = self.widget_of(stage);
                let is_made_here = |done| u32::from(self.job.next(widget, done)) == factory;
                visit(Role::Needs, self.at(factory));
                if is_made_here(done) {
                    replace(self.done(stage), self.done(stage + 1), visit);
                } else {
                    visit(Role::Needs, self.done(stage));
                }
                if counts_stops && done.checked_sub(1).is_some_and(is_made_here) {
                    visit(Role::Needs, self.ready(widget));
                }
                if counts_stops && done.checked_add(1).is_some_and(is_made_here) {
                    visit(Role::Deletes, self.ready(widget));
                }
                if self.takes_turns() {
                    replace(self.ready(widget), self.ready(widget + 1), visit);
                    if is_made_here(done) {
                        visit(Role::Adds, self.has_added());
                    }
                }
                0
            }
        }
    }
}

fn replace(old: Fluent, new: Fluent, visit: &mut dyn FnMut(Role, Fluent)) {
    visit(Role::Needs, old);
    visit(Role::Deletes, old);
    visit(Role::Adds, new);
}
