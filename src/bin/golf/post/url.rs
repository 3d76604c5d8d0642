//! The URL format of Attempt This Online: a MessagePack array, in raw DEFLATE, in base64url.

use crate::answer::ProgramText;

/// The site's web server refuses a longer request line.
pub const LONGEST_URL: usize = 8 * 1_024;

/// What a link asks the site to build and run.
pub struct Fields {
    pub language: &'static str,
    pub options: Vec<String>,
    pub program: ProgramText,
    pub arguments: Vec<String>,
    pub stdin: String,
}

impl Fields {
    pub fn url(&self) -> String {
        let with_encoding =
            |text: &[u8]| [String::from_utf8_lossy(text).into_owned(), "utf-8".to_owned()];
        let mut strings = vec![self.language.to_owned(), json(&self.options)];
        for part in [&self.program.header, &self.program.code, &self.program.footer] {
            strings.extend(with_encoding(part));
        }
        strings.push(json(&self.arguments));
        strings.extend(with_encoding(self.stdin.as_bytes()));
        let data = base64(&deflate(&message_pack(&strings)));
        let data = data.trim_end_matches('=').replace('+', "-").replace('/', "_");
        format!("https://ato.pxeger.com/run?1={data}")
    }
}

/// A JSON array, or for no words nothing at all.
fn json(words: &[String]) -> String {
    let escape = |c: char| match c {
        '"' | '\\' | ..' ' => format!("\\u{:04x}", c as u32),
        _ => c.to_string(),
    };
    let quote = |word: &String| format!("\"{}\"", word.chars().map(escape).collect::<String>());
    let quoted: Vec<String> = words.iter().map(quote).collect();
    if words.is_empty() { String::new() } else { format!("[{}]", quoted.join(",")) }
}

/// An array of up to 15 strings.
fn message_pack(fields: &[String]) -> Vec<u8> {
    let mut bytes: Vec<u8> = vec![0x90 | fields.len() as u8];
    for field in fields {
        let [a, b, c, d] = (field.len() as u32).to_be_bytes();
        match field.len() {
            0..0x20 => bytes.push(0xA0 | d),
            0x20..0x100 => bytes.extend([0xD9, d]),
            0x100..0x1_0000 => bytes.extend([0xDA, c, d]),
            _ => bytes.extend([0xDB, a, b, c, d]),
        }
        bytes.extend(field.bytes());
    }
    bytes
}

/// It uses only uncompressed blocks, since golfed code would hardly compress.
fn deflate(bytes: &[u8]) -> Vec<u8> {
    let mut blocks = bytes.chunks(u16::MAX.into()).peekable();
    let mut stream: Vec<u8> = Vec::new();
    while let Some(block) = blocks.next() {
        let length = block.len() as u16;
        stream.push(blocks.peek().is_none().into());
        stream.extend([&length.to_le_bytes(), &(!length).to_le_bytes(), block].concat());
    }
    stream
}

fn base64(bytes: &[u8]) -> String {
    const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let mut text = String::new();
    for group in bytes.chunks(3) {
        let byte = |i: usize| usize::from(group.get(i).copied().unwrap_or(0));
        let bits = byte(0) << 16 | byte(1) << 8 | byte(2);
        for i in 0..4 {
            let digit = DIGITS[bits >> (18 - 6 * i) & 63];
            text.push(if i <= group.len() { digit.into() } else { '=' });
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_the_known_link() {
        let code = br#"fn main(){print!("hi")}"#.to_vec();
        let fields = Fields {
            language: "rust",
            options: vec!["--edition=2024".to_owned(), "-O".to_owned()],
            program: ProgramText { header: Vec::new(), code, footer: Vec::new() },
            arguments: Vec::new(),
            stdin: "30\n".to_owned(),
        };
        assert_eq!(
            fields.url(),
            "https://ato.pxeger.com/run?1=AVUAqv-bpHJ1c3S3WyItLWVkaXRpb249MjAyNCIsIi1PIl2gpXV0Zi04t2Zu\
             IG1haW4oKXtwcmludCEoImhpIil9pXV0Zi04oKV1dGYtOKCjMzAKpXV0Zi04"
        );
    }

    #[test]
    fn long_strings_get_message_packs_longer_headers() {
        let headers: [(usize, &[u8]); 4] =
            [(31, &[0xBF]), (32, &[0xD9, 32]), (256, &[0xDA, 1, 0]), (65_536, &[0xDB, 0, 1, 0, 0])];
        for (length, header) in headers {
            assert!(message_pack(&["x".repeat(length)])[1..].starts_with(header));
        }
    }

    #[test]
    fn base64_matches_rfc_4648() {
        assert_eq!(
            ["f", "fo", "foo"].map(|text| base64(text.as_bytes())),
            ["Zg==", "Zm8=", "Zm9v"]
        );
    }
}
