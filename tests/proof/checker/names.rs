//! The names are the statement's, and each is counted exactly.

use super::golf::Golf;
use super::place::{Place, real_names};
use std::collections::BTreeSet;

pub fn check(golf: &Golf) -> Result<String, String> {
    let (real, places) = (real_names(), Place::all(golf));
    let tried: Vec<String> = golf.tried.iter().map(|&t| (golf.name)(t)).collect();
    let counted = places.iter().map(|place| &place.name);
    for names in [Vec::from_iter(&tried), counted.collect()] {
        let real_ones: Vec<&String> =
            names.into_iter().filter(|name| real.contains(name)).collect();
        if !real_ones.iter().copied().eq(&real) {
            return Err(format!("the real names are {real_ones:?}"));
        }
    }
    if let Some(t) = golf.tried.iter().find(|t| !golf.places.contains(t)) {
        return Err(format!("{} is tried, and never counted", (golf.name)(*t)));
    }
    if places.iter().map(|place| &place.name).collect::<BTreeSet<&String>>().len() < places.len() {
        return Err("two places have one name".to_owned());
    }
    // A match holds one space and no comma, so it cannot reach past a name's neighbour.
    if let Some(place) = places.iter().find(|place| place.name.split([' ', ',']).count() != 2) {
        return Err(format!("{:?} is not two words", place.name));
    }

    let mut texts: Vec<(Vec<&str>, &String)> = Vec::new();
    for a in &real {
        texts.extend(real.iter().map(|b| (vec![a.as_str(), b], &real[0])));
        texts.extend(tried.iter().map(|t| (vec![a.as_str()], t)));
        texts.extend((2..=4).map(|copies| (vec![a.as_str(); copies], a)));
    }
    for hand in full_hands(&real) {
        texts.extend(tried.iter().map(|t| (hand.clone(), t)));
    }
    for (line, t) in &texts {
        let l = Ok(line.join(", "));
        for Place { i, name, .. } in &places {
            let copies = line.iter().filter(|&held| held == name).count() + usize::from(*t == name);
            let c = (golf.count)(&l, t, golf.name, *i);
            if c != copies + 1 {
                return Err(format!(
                    "in {line:?} and {t:?}, {name} is counted as {}",
                    c as isize - 1
                ));
            }
        }
    }
    Ok(format!(
        "names: {} are counted exactly, beside every neighbour and in full hands",
        places.len()
    ))
}

/// Hands with each name in each of the 13 positions, and the longest and the shortest hands.
pub fn full_hands(names: &[String]) -> Vec<Vec<&str>> {
    let mut names: Vec<&str> = names.iter().map(String::as_str).collect();
    let from = |first: usize| names.iter().copied().cycle().skip(first).take(13).collect();
    let mut hands: Vec<Vec<&str>> = (0..names.len()).map(from).collect();
    names.sort_by_key(|name| name.len());
    for _ in ["shortest", "longest"] {
        for &single in &names[3..6] {
            let quads = names[..3].repeat(4);
            hands.extend([[&quads[..], &[single]].concat(), [&[single], &quads[..]].concat()]);
        }
        names.reverse();
    }
    hands
}
