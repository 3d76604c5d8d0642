//! Joins tokens with only the spaces that keep them apart.

use super::syntax::{ends_value, is_keyword, is_number};
use super::token::{first_length, is_word, tokens};

pub fn minify(source: &str, edition: u16) -> Result<String, String> {
    Ok(join(&tokens(source)?, edition))
}

/// Works from the right, because where a token ends depends only on what follows it.
pub fn join(tokens: &[impl AsRef<str>], edition: u16) -> String {
    let tokens: Vec<&str> = tokens.iter().map(AsRef::as_ref).collect();
    let in_parameters = in_parameters(&tokens);
    let mut pieces: Vec<&str> = Vec::new();
    for (at, &token) in tokens.iter().enumerate().rev() {
        if let Some(next) = pieces.last() {
            // No token's end depends on more than the two characters behind it.
            let following: String =
                pieces.iter().rev().flat_map(|piece| piece.chars()).take(2).collect();
            let merges = first_length(&format!("{token}{following}")) != Some(token.len());
            if merges && !is_split_again(&tokens[..at], &tokens[at..], in_parameters[at])
                || is_reserved(token, next, edition)
            {
                pieces.push(" ");
            }
        }
        pieces.push(token);
    }
    pieces.into_iter().rev().collect()
}

/// Whether rustc's parser would part the first two tokens of `rest`, were they read as one.
fn is_split_again(before: &[&str], rest: &[&str], is_in_parameters: bool) -> bool {
    match rest {
        // Where a type ends, as in `let v: Vec<_> = x`.
        [">" | ">>", "=" | ">" | ">=", ..] => true,
        // Only if `>>` closes generics too: a shift would lose its first half.
        [">", ">>", after, ..] => ["=", ",", ";", ")", "]", ">", ">>"].contains(after),
        ["&", "&" | "&&", ..] => expects_value(before),
        ["|", "|" | "||", ..] => expects_value(before) || is_in_parameters,
        // As in `t.0.1`.
        [_, ".", field, ..] => before.last() == Some(&".") && is_number(field),
        _ => false,
    }
}

/// Whether an operator that comes next has nothing on its left. A `>` may end a type.
fn expects_value(before: &[&str]) -> bool {
    before.last().is_none_or(|&last| {
        is_keyword(last) || !ends_value(last) && !last.ends_with('>') || last == "=>"
    })
}

/// For each token, whether the last `|` before it opened a closure's parameters.
fn in_parameters(tokens: &[&str]) -> Vec<bool> {
    let mut open = vec![false];
    for (at, &token) in tokens.iter().enumerate() {
        open.push(match token {
            "|" => !open[at] && expects_value(&tokens[..at]),
            "=>" | "=" => false,
            _ => open[at],
        });
    }
    open
}

/// Edition 2021 keeps `name"`, `name'` and `name#` for future use, and 2024 also `#"` and `##`.
fn is_reserved(token: &str, next: &str, edition: u16) -> bool {
    let name = token.strip_prefix('\'').unwrap_or(token);
    let is_name = name.chars().all(is_word) && !is_number(name);
    // In any edition, `r#` starts a raw name or string.
    let is_prefix = edition >= 2021 || matches!(token, "r" | "br") && next == "#";
    is_name && is_prefix && next.starts_with(['"', '\'', '#'])
        || edition >= 2024 && token == "#" && next.starts_with(['"', '#'])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::Rng;

    fn minify(source: &str) -> Result<String, String> {
        super::minify(source, 2024)
    }

    #[test]
    fn older_editions_reserve_less() {
        let source = "for c in \"a\" { if 'a' < c {} }";
        assert_eq!(super::minify(source, 2018).unwrap(), "for c in\"a\"{if'a'<c{}}");
        assert_eq!(super::minify(source, 2021).unwrap(), "for c in \"a\"{if 'a'<c{}}");
    }

    #[test]
    fn drops_what_rust_does_not_need() {
        for (source, minified) in [
            ("fn main ( ) { // hi\n let x = - 1 ; }\n", "fn main(){let x=-1;}"),
            ("a /* b /* c */ d */ e /** f */ //! g", "a e"),
            ("1 . max ( 2 ) .. 3", "1.max(2)..3"),
            ("let v : Vec < Vec < u8 > > = x", "let v:Vec<Vec<u8>>=x"),
            (
                "fn f < 'a > ( x : & 'a str ) { ' ' ; '\\'' ; '\"' }",
                "fn f<'a>(x:&'a str){' ';'\\'';'\"'}",
            ),
            ("0x1e + 1e-3 - 2", "0x1e+1e-3-2"),
            ("#!/usr/bin/env run\n#![ a ]", "#![a]"),
            ("#!/* a */[ b ]", "#![b]"),
            ("#!./run \"\nf ( )", "f()"),
            ("#! run\nf ( )", "f()"),
            ("f ( | | 1 , & & x , | a | | b | a , t . 0 . 1 )", "f(||1,&&x,|a||b|a,t.0.1)"),
            ("let v : A < B < C < u8 > >> = x", "let v:A<B<C<u8>>>=x"),
        ] {
            assert_eq!(minify(source).unwrap(), minified);
        }
    }

    #[test]
    fn keeps_what_rust_needs() {
        for source in [
            "1. .x",
            "a< -b",
            "a& &b",
            "f()& &b",
            "a| |b|b",
            "|a|a| |b|b",
            "8 as T<u8> >>1",
            "0 .1",
            "for c in \"a\"",
            "in 'a'..'z'",
            "'a' as u8",
            "1. as u8",
            "a/ *b",
            "x: ::y",
            "a< <T>::B",
            "1.. ..2",
            "break 'a 1",
            "None::<u8> ==x",
            "# \"a\"",
            "r#\"a \" // b\"#",
            "br\"\\\"+\" \"",
            "b' '+b\" /* \"",
            "r#in r#in",
            "r #a",
        ] {
            assert_eq!(minify(source).unwrap(), source);
        }
    }

    #[test]
    fn names_the_line_of_what_is_never_closed() {
        assert_eq!(minify("a\n\"b\\\"").unwrap_err(), "line 2: this literal is never closed");
        assert_eq!(minify("/* /* */").unwrap_err(), "line 1: this comment is never closed");
    }

    /// The tokens are known from the start, so the lexer is tested and not trusted.
    #[test]
    fn tokens_are_unchanged() {
        let all = r####"a r b br c e é _ in r#in 'a 'r 1 1. 1.5 0x1e 1e-3 1u8 "" "//" "\\" "\""
            r"\" r#"""# br##"#"#"## b"/*" c"a" 'a' '\'' '"' 'é' b'a' . .. ..= ... : :: ; , # $ ? @
            ! != = == => < <= << <<= > >= >> >>= - -> -= + += * *= / /= % ^ & && &= | || ( ) [ ] { }"####;
        let all: Vec<&str> = all.split_whitespace().collect();
        let gaps = [" ", "\n", "\t ", " /* ' /* \" */ */ ", " // \"\n"];
        // rustc's parser takes these apart where it must, so `>=` and `> =` count as alike.
        let split = |tokens: &[&str]| -> String {
            let parted = |text: String, c: char| {
                text.replace(&format!("{c}\0"), &c.to_string()).replace(c, &format!("{c}\0"))
            };
            ['>', '&', '|'].into_iter().fold(tokens.join("\0"), parted)
        };
        let mut rng = Rng::new(1);
        for _ in 0..20_000 {
            let chosen: Vec<&str> = (0..6).map(|_| rng.pick(&all)).collect();
            let source: String =
                chosen.iter().flat_map(|&token| [rng.pick(&gaps), token]).collect();
            assert_eq!(tokens(&source).unwrap(), chosen, "{source}");
            let is_tuple_field = |three: &[&str]| three[0] == "." && three[2] == ".";
            let minified = minify(&source).unwrap();
            if !minified.starts_with("#!") && !chosen.windows(3).any(is_tuple_field) {
                assert_eq!(split(&tokens(&minified).unwrap()), split(&chosen), "{minified}");
            }
        }
    }
}
