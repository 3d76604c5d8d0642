//! The statement's winning forms, read plainly and a place at a time.

use super::place::Place;
use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    /// Four melds, and a pair at the place that is being watched.
    PairHere,
    PairElsewhere,
    SevenPairs,
    AllGreen,
    ThirteenOrphans,
}

/// One way to read the tiles so far.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Reading {
    /// `None` for melds that have no pair yet.
    form: Option<Form>,
    /// The runs that lack one tile, and those that lack two.
    lack_one: usize,
    lack_two: usize,
}

/// Every way to read the tiles so far.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Readings(BTreeSet<Reading>);

impl Readings {
    pub fn of_no_tiles() -> Self {
        let forms =
            [None, Some(Form::SevenPairs), Some(Form::AllGreen), Some(Form::ThirteenOrphans)];
        Self(forms.map(|form| Reading { form, lack_one: 0, lack_two: 0 }).into())
    }

    pub fn after(&self, place: &Place, copies: usize, is_watched: bool) -> Self {
        let pair = if is_watched { Form::PairHere } else { Form::PairElsewhere };
        Self(self.0.iter().flat_map(|reading| reading.after(place, copies, pair)).collect())
    }

    /// The forms in which the tiles win, once all 14 are read.
    pub fn wins(&self) -> Vec<Form> {
        let whole = self.0.iter().filter(|reading| reading.lack_one + reading.lack_two == 0);
        whole.filter_map(|reading| reading.form).collect()
    }
}

impl Reading {
    fn after(self, place: &Place, copies: usize, pair: Form) -> Vec<Self> {
        let fits = match self.form {
            _ if place.is_illegal(copies) => false,
            _ if !place.is_real => true,
            Some(Form::SevenPairs) => copies.is_multiple_of(2),
            Some(Form::AllGreen) => copies == 0 || place.is_green,
            Some(Form::ThirteenOrphans) => (copies > 0) == place.is_orphan,
            _ => return self.melds_after(place, copies, pair),
        };
        if fits { vec![self] } else { Vec::new() }
    }

    /// The copies go to the runs that lack them, perhaps to a triplet or the pair, and to new runs.
    fn melds_after(self, place: &Place, copies: usize, pair: Form) -> Vec<Self> {
        let mut uses = vec![(0, self.form), (3, self.form)];
        if self.form.is_none() {
            uses.push((2, Some(pair)));
        }
        let reading = |(used, form): (usize, Option<Form>)| {
            let new_runs = copies.checked_sub(self.lack_one + self.lack_two + used)?;
            let next = Self { form, lack_one: self.lack_two, lack_two: new_runs };
            (new_runs == 0 || place.starts_a_run).then_some(next)
        };
        uses.into_iter().filter_map(reading).collect()
    }
}
