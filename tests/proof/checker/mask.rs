//! The mask is accepted just for seven pairs, all green and thirteen orphans.
//!
//! Tiles give too many masks to walk through. But every even mask is accepted, so only the lowest
//! bit need be followed for those; and the odd ones that are accepted are few enough to list.

use super::golf::Golf;
use super::place::Place;
use super::walk::walk;

/// The mask so far, beside the plain definitions.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Forms {
    mask: usize,
    pairs: bool,
    green: bool,
    orphans: bool,
}

/// Some tiles, their mask, and whether they win in one of the three forms.
struct End {
    tiles: String,
    forms: Forms,
    wins: bool,
}

pub fn check(golf: &Golf) -> Result<String, String> {
    let places = Place::all(golf);
    let ends =
        |bits: usize, wanted: &dyn Fn(&Forms, &Place) -> bool| ends(golf, &places, bits, wanted);
    let wrongly = |verb: &str, end: Option<End>| match end {
        Some(end) => Err(format!("the mask wrongly {verb} {}", end.tiles)),
        None => Ok(()),
    };

    for end in ends(1, &|_, _| true) {
        match end.forms.mask {
            0 if !end.wins => wrongly("accepts", Some(end))?,
            1 if end.wins && end.forms.pairs => wrongly("refuses", Some(end))?,
            _ => {}
        }
    }
    let special = ends(!0, &|forms, _| forms.green || forms.orphans);
    wrongly("refuses", special.into_iter().find(|end| end.wins && !golf.accepts(end.forms.mask)))?;

    let reach = Reach::new(golf, &places);
    let mut listed: usize = 0;
    for mask in odd_accepted(golf, &reach) {
        listed += 1;
        let on_course = |forms: &Forms, place: &Place| {
            forms.mask & !mask == 0 && mask & !forms.mask & !reach.after[place.i] == 0
        };
        wrongly("accepts", ends(!0, &on_course).into_iter().find(|end| !end.wins))?;
    }
    Ok(format!("mask: right on every count; {listed} odd values needed a search for their tiles"))
}

/// Follows only these `bits` of the mask, and only the states that are `wanted`.
fn ends(
    golf: &Golf,
    places: &[Place],
    bits: usize,
    wanted: &dyn Fn(&Forms, &Place) -> bool,
) -> Vec<End> {
    let start = Forms { mask: golf.empty & bits, pairs: true, green: true, orphans: true };
    let ends = walk(places, start, |forms, place, copies| {
        let next = Forms {
            mask: forms.mask | ((golf.mark)(copies + 1, place.i) & bits),
            pairs: forms.pairs && copies % 2 == 0,
            green: forms.green && (copies == 0 || place.is_green),
            orphans: forms.orphans && (copies > 0) == place.is_orphan,
        };
        if wanted(&next, place) { vec![next] } else { Vec::new() }
    });
    let ends = ends.into_iter().map(|(forms, tiles)| End {
        tiles: tiles.describe(places),
        wins: (forms.pairs || forms.green || forms.orphans) && !tiles.is_illegal,
        forms,
    });
    ends.collect()
}

/// Each multiple of the modulus plus each remainder that is allowed, short of those out of reach.
fn odd_accepted(golf: &Golf, reach: &Reach) -> impl Iterator<Item = usize> {
    let (modulus, allowed) = (golf.modulus, !golf.forbidden);
    // The next larger number with no bits but `allowed`.
    let next =
        move |&bits: &usize| Some(bits.wrapping_sub(allowed) & allowed).filter(|&next| next != 0);
    let remainders = move || std::iter::successors(Some(0), next).take_while(move |&r| r < modulus);
    // Adding a remainder changes these bits by a carry at most.
    let high = !(usize::MAX.checked_shr(allowed.leading_zeros()).unwrap_or(0));
    let multiples = (0..=usize::MAX).step_by(modulus).filter(move |&multiple| {
        [multiple, multiple.wrapping_add(!high)].iter().any(|sum| reach.may_give(sum & high))
    });
    let masks = multiples
        .flat_map(move |multiple| remainders().map_while(move |r| multiple.checked_add(r)));
    masks.filter(|&mask| mask % 2 == 1 && reach.may_give(mask))
}

/// Bounds on the masks that tiles can give.
struct Reach {
    /// For each `i`, the bits that later places can set.
    after: Vec<usize>,
    /// The bits that only an illegal count sets, and the most of them that one such count sets.
    illegal: usize,
    most_illegal: u32,
}

impl Reach {
    fn new(golf: &Golf, places: &[Place]) -> Self {
        let mut after = vec![0; golf.lanes];
        let (mut any, mut legal): (usize, usize) = (0, golf.empty);
        let mut marks: Vec<usize> = Vec::new();
        for place in places.iter().rev() {
            after[place.i] = any;
            for copies in 0..=place.most_copies() {
                let mark = (golf.mark)(copies + 1, place.i);
                any |= mark;
                legal |= if place.is_illegal(copies) { 0 } else { mark };
                marks.push(mark);
            }
        }
        let most_illegal = marks.iter().map(|mark| (mark & !legal).count_ones()).max().unwrap_or(0);
        Self { after, illegal: !legal, most_illegal }
    }

    /// False only if no tiles give a mask with all these bits.
    fn may_give(&self, bits: usize) -> bool {
        (bits & self.illegal).count_ones() <= self.most_illegal
    }
}
