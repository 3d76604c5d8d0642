//! Joins tokens with only the spaces that keep them apart.

use super::token::{first_length, is_word, tokens};

pub fn minify(source: &str) -> Result<String, String> {
    // rustc reads CRLF as LF, inside literals too.
    Ok(join(&tokens(&source.replace("\r\n", "\n"))?))
}

/// Works from the right, because where a token ends depends only on what follows it.
pub fn join(tokens: &[&str]) -> String {
    let mut pieces: Vec<&str> = Vec::new();
    for &token in tokens.iter().rev() {
        if let Some(next) = pieces.last() {
            // No token's end depends on more than the two characters behind it.
            let following: String =
                pieces.iter().rev().flat_map(|piece| piece.chars()).take(2).collect();
            let merges = first_length(&format!("{token}{following}")) != Some(token.len());
            if merges && !closes_generics(token, next) || is_reserved(token, next) {
                pieces.push(" ");
            }
        }
        pieces.push(token);
    }
    pieces.into_iter().rev().collect()
}

/// As in `let v: Vec<_> = x`. rustc splits `>=` and `>>` again where a type ends.
fn closes_generics(token: &str, next: &str) -> bool {
    matches!((token, next), (">" | ">>", "=" | ">" | ">>"))
}

/// Editions 2021 and 2024 keep `name"`, `name'`, `name#`, `#"` and `##` for future use.
fn is_reserved(token: &str, next: &str) -> bool {
    let name = token.strip_prefix('\'').unwrap_or(token);
    let is_name = name.chars().all(is_word) && !name.starts_with(|c: char| c.is_ascii_digit());
    is_name && next.starts_with(['"', '\'', '#']) || token == "#" && next.starts_with(['"', '#'])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::Rng;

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
            ("\u{FEFF}f ( \"a \r\n b\" )\r\n", "f(\"a \n b\")"),
            ("#!/usr/bin/env run\n#![ a ]", "#![a]"),
            ("#!/* a */[ b ]", "#![b]"),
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
        // rustc's parser takes `>` off the front of a token, so `>=` and `> =` count as alike.
        let split = |tokens: &[&str]| -> String {
            tokens.join("\0").replace(">\0", ">").replace(">", ">\0")
        };
        let mut rng = Rng::new(1);
        for _ in 0..20_000 {
            let chosen: Vec<&str> = (0..6).map(|_| rng.pick(&all)).collect();
            let source: String =
                chosen.iter().flat_map(|&token| [rng.pick(&gaps), token]).collect();
            assert_eq!(tokens(&source).unwrap(), chosen, "{source}");
            let minified = minify(&source).unwrap();
            if !minified.starts_with("#!/") {
                assert_eq!(split(&tokens(&minified).unwrap()), split(&chosen), "{minified}");
            }
        }
    }
}
